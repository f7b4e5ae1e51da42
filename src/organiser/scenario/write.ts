import type { CellObject, Sheet } from 'write-excel-file/node';
import type { Game } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import { cellOf, HEADING, writeWorkbook } from '../files/xlsx.ts';
import { writeCell } from './cells.ts';
import { PICTURE_ABOUT, PICTURE_HEADINGS, PICTURE_SHEET, PictureWriter } from './picture-sheet.ts';
import { shapeOf } from './shape.ts';
import { type Column, GAME_ROW, layoutsOf, type SheetLayout, VALUE_HEADINGS } from './sheets.ts';
import { VOCABULARY_HEADINGS, vocabularyOf } from './vocabulary-sheet.ts';
import { oneOf } from './words.ts';

type Row = (string | number)[];
type Write = typeof writeCell;

const NOTE: CellObject = { fontSize: 9, textColor: '#44515e', backgroundColor: '#eef2f6', wrap: true };
const WIDTHS = { least: 16, most: 60 };
const LINE_POINTS = 15;

const GUIDE: Row[] = [
  [
    'To edit',
    'Change cells, and add or delete rows. Keep the names of the sheets and the headings. Any other sheet or column is yours, and is ignored.',
  ],
  [
    'To use',
    'Open the file in the studio, choose it under "Scenario" when you make a table, or run: brink scenario check FILE',
  ],
];

export async function writeScenario(game: Game, content: unknown, format: 'xlsx' | 'json'): Promise<Uint8Array> {
  if (format === 'json') return Buffer.from(`${JSON.stringify(content, null, 2)}\n`);
  const layouts = layoutsOf(game);
  const pictures = new PictureWriter();
  const write: Write = (value, shape) =>
    shape.kind === 'picture' && typeof value === 'string' ? pictures.nameOf(value) : writeCell(value, shape);
  const sheets = layouts.map((layout) =>
    layout.isList ? listSheet(layout, content, write) : valueSheet(layout, content, game, write),
  );
  const contents = layouts.map(({ name, about }) => [name, about]);
  const terms = vocabularyOf(shapeOf(game.schemas.content), content);
  if (terms.length > 0) {
    contents.push([
      'Vocabulary',
      'Every effect and condition. Values go in order, lists in [brackets] and sentences in "quotes". A field marked ? may be left out.',
    ]);
    sheets.push(sheetOf('Vocabulary', [], Object.keys(VOCABULARY_HEADINGS), terms, Object.values(VOCABULARY_HEADINGS)));
  }
  if (pictures.rows.length > 0) {
    contents.push([PICTURE_SHEET, PICTURE_ABOUT]);
    sheets.push(pictureSheet(pictures.rows));
  }
  const guideRows = [...GUIDE, ['', ''], ...contents];
  const guide = sheetOf('Read me', [], [game.title, 'A scenario for Brink'], guideRows, [22, 110]);
  return writeWorkbook([guide, ...sheets]);
}

function listSheet({ name, path, owner, columns }: SheetLayout, content: unknown, write: Write): Sheet<never> {
  const [outer = '', inner] = path.split('.*.');
  const itemsAt = (root: unknown, at: string): unknown[] => (valueAt(root, at) ?? []) as unknown[];
  const cells = (item: unknown): Row =>
    // A row must hold something, or it would be passed over.
    columns.map(({ key, shape }) => (key ? write(valueAt(item, key), shape) : writeCell(item, shape) || '[]'));
  const rows = itemsAt(content, outer).flatMap((item) =>
    inner ? itemsAt(item, inner).map((part) => [String(valueAt(item, 'id')), ...cells(part)]) : [cells(item)],
  );
  const notes = [...(owner ? [`The id of its ${owner.toLowerCase()}.`] : []), ...columns.map(noteOn)];
  return sheetOf(name, notes, [...(owner ? [owner] : []), ...columns.map(({ heading }) => heading)], rows);
}

function valueSheet(
  { name, path, about, columns }: SheetLayout,
  content: unknown,
  game: Game,
  write: Write,
): Sheet<never> {
  const holder = path ? valueAt(content, path) : content;
  const rows = columns.map((column) => [column.key, write(valueAt(holder, column.key), column.shape), noteOn(column)]);
  if (!path) rows.unshift([GAME_ROW, game.id, 'The game that this workbook is for. Leave it as it is.']);
  return sheetOf(name, ['Leave these as they are.', about, ''], [...VALUE_HEADINGS], rows);
}

/** Its rows are not wrapped, since each would fill several screens. */
function pictureSheet(rows: Row[]): Sheet<never> {
  const top = sheetOf(PICTURE_SHEET, ['', '', PICTURE_ABOUT], PICTURE_HEADINGS, [], [16, 8, 80]);
  return { ...top, data: [...top.data, ...rows.map((row) => row.map((cell) => cellOf(cell)))] };
}

function noteOn({ note, shape, optional }: Column): string {
  const one = shape.kind === 'list' ? shape.item : shape;
  const hints = [
    one.kind === 'choice' && `Write ${oneOf(one.orNumber ? ['a number', ...one.choices] : one.choices)}.`,
    one.kind === 'picture' && `Its name on the ${PICTURE_SHEET} sheet.`,
    one.kind === 'flag' && 'Write yes or no.',
    one.kind === 'term' && 'See the Vocabulary sheet.',
    one.kind === 'number' && one.min !== null && one.max !== null && `From ${one.min} to ${one.max}.`,
    shape.kind === 'list' && (shape.long ? 'One to a line.' : 'Commas between.'),
    optional && 'May be empty.',
  ];
  return [note, ...hints].filter(Boolean).join(' ');
}

/** Notes go above the headings, so that sorting the rows leaves them where they are. */
function sheetOf(sheet: string, notes: string[], headings: string[], rows: Row[], given?: number[]): Sheet<never> {
  const longest = (column: number): number =>
    Math.max(...[headings, ...rows].flatMap((row) => `${row[column]}`.split('\n').map((line) => line.length + 3)));
  const least = (column: number): number => Math.max(WIDTHS.least, Math.ceil((notes[column]?.length ?? 0) / 4));
  const widths = given ?? headings.map((_, column) => Math.min(WIDTHS.most, Math.max(least(column), longest(column))));
  // LibreOffice does not fit rows to their text as it opens a file.
  const styled = (row: Row, style: CellObject): CellObject[] => {
    const lines = row.map((cell, column) =>
      sum(`${cell}`.split('\n').map((line) => Math.ceil((line.length + 1) / (widths[column] ?? 1)))),
    );
    const height = Math.max(...lines) * LINE_POINTS + 3;
    return row.map((cell) => cellOf(cell, { wrap: true, align: 'left', height, ...style }));
  };
  const top = [...(notes.length > 0 ? [styled(notes, NOTE)] : []), styled(headings, HEADING)];
  // Columns of letters, such as a map's, line up only in a fixed-width font.
  const font = headings.length === 1 ? { fontFamily: 'Courier New' } : {};
  return {
    sheet,
    data: [...top, ...rows.map((row) => styled(row, font))],
    columns: widths.map((width) => ({ width: headings.length === 1 ? Math.max(width, WIDTHS.most) : width })),
    stickyRowsCount: top.length,
    stickyColumnsCount: headings.length > 4 ? 1 : 0,
  };
}
