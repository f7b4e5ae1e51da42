import type { Sheet } from 'write-excel-file/node';
import type { PersonReport, Report } from '../../protocol/report.ts';
import { writeCsv } from '../files/delimited.ts';
import { cellOf, HEADING, writeWorkbook } from '../files/xlsx.ts';

type Row = (string | number | null)[];

const WHO = { Name: 28, Team: 20, Roles: 36, 'Played on': 12 };
const FIGURE_WIDTH = 13;

const CREDIT =
  'A move counts for the person who made it, and never for a teammate or a later holder of the seat. A bot’s moves count for nobody, and neither does anything that a rewind undid.';
const PAPER =
  'Someone on paper is credited with every move that a facilitator enters at their seat, and attends the rounds in which one was entered. Nothing else that they do at the table can be counted.';
const WITHHELD =
  'This table has no facilitator, so all but attendance in finished rounds waits for the end of the game.';

/** A row for each person. The workbook adds the memos, the questions for discussion, and how each figure is counted. */
export async function writeReport(report: Report, format: 'csv' | 'xlsx'): Promise<Uint8Array> {
  const { columns, people, questions } = report;
  const widths = { ...WHO, ...Object.fromEntries(columns.map(({ title }) => [title, FIGURE_WIDTH])) };
  const rows = people.map(rowOf);
  if (format === 'csv')
    return writeCsv([Object.keys(widths), ...rows.map((row) => row.map((cell) => String(cell ?? '')))]);
  const memos = people.flatMap(({ name, memos }) =>
    memos.map(({ round, question, text }) => [name, round, question, text]),
  );
  const moments = people.flatMap(({ name, moments }) => moments.map(({ round, text }) => [name, round, text]));
  const discussion = questions.map(({ idea, happened, ask, meaning }) => [idea, happened, ask, meaning]);
  const notes: Row[] = [
    ['Game', `${report.title}, table ${report.code}`],
    ['Rounds covered', String(report.rounds)],
    ...(report.withheld ? [['Empty columns', WITHHELD]] : []),
    ['Credit', CREDIT],
    ['Paper players', PAPER],
    ...columns.map(({ title, help }) => [title, help]),
  ];
  return writeWorkbook([
    { ...sheetOf('Report', widths, rows), stickyColumnsCount: 1 },
    sheetOf('Memos', { Name: 28, Round: 8, Question: 44, Memo: 90 }, memos),
    sheetOf('What they did', { Name: 28, Round: 8, What: 110 }, moments),
    sheetOf('Discussion', { Idea: 24, 'What happened': 56, Question: 56, 'What the idea means': 56 }, discussion),
    sheetOf('Notes', { About: 28, Note: 110 }, notes),
  ]);
}

function rowOf({ name, team, roles, playedOn, figures }: PersonReport): Row {
  return [name, team, roles, playedOn, ...figures];
}

function sheetOf(sheet: string, widths: Record<string, number>, rows: readonly Row[]): Sheet<never> {
  const headings = Object.keys(widths).map((text) => cellOf(text, HEADING));
  const cells = rows.map((row) => row.map((value) => (value === null ? null : cellOf(value, { wrap: true }))));
  const columns = Object.values(widths).map((width) => ({ width }));
  return { sheet, data: [headings, ...cells], columns, stickyRowsCount: 1 };
}
