import { count, range } from '../../engine/lists.ts';
import { squash } from '../files/text.ts';
import { isOpen, type Vocabulary } from './vocabulary.ts';

/** Each list of headings is tried only if those before it name no column: "Country" may be where someone lives. */
const HEADINGS = {
  name: [
    'name player playername fullname participant participantname attendee attendeename person student studentname guest member who',
    'nickname displayname',
  ],
  given: ['firstname first givenname forename'],
  family: ['lastname last surname familyname'],
  team: ['team teamname faction side delegation', 'nation corporation corp', 'country company'],
  roles: ['role rolename', 'position job seat post'],
  group: ['group groupname keeptogether together keepwith sitwith playwith with party friend friendgroup'],
};
type Topic = keyof typeof HEADINGS;

const TOPICS = Object.keys(HEADINGS) as Topic[];
const MEANINGS = new Map(
  TOPICS.flatMap((topic) =>
    HEADINGS[topic].flatMap((words, rank) => words.split(' ').map((word) => [word, { topic, rank }] as const)),
  ),
);
/** The words round a heading on a sign-up form, as in "Which team would you like?" */
const PADDING =
  /\(.*\)|['’]s\b|\b(preferred|assigned|requested|preference|choice|what|which|is|your|would|do|you|like|want|to play)\b/gi;
const ROWS_SEARCHED = 50;
export const ROLE_SEPARATOR = /[,;/+&|\r\n]|\band\b/i;

/** Which columns hold what. */
export interface Layout extends Record<Topic, number[]> {
  /** The index of the row of headings, or -1. */
  header: number;
  /** With no headings, the columns that hold something else. */
  unexplained: number[];
  /** Columns whose headings mean nothing here, but which hold teams or roles. */
  inferred: number[];
  /** How much of the table it makes sense of. */
  score: number;
}

export function layoutOf(rows: readonly string[][], vocabulary: Vocabulary): Layout {
  const top = rows.slice(0, ROWS_SEARCHED);
  const header = headerIn(top, vocabulary);
  const headings = top[header] ?? [];
  const found = headingsIn(headings);
  if (found === 0) return layoutByContents(top, vocabulary);
  const below = layoutByContents(top.slice(header + 1), vocabulary);
  const lone = count(headings, Boolean) === 1;
  // A lone "Players" above teams or roles is a title.
  if (lone && below.score > 0) return { ...below, header };

  const layout: Layout = { ...emptyLayout(), header, score: lone ? 1 : 2 * found };
  const meanings = headings.map(meaningOf);
  for (const topic of TOPICS) {
    const rank = Math.min(...meanings.map((meaning) => (meaning?.topic === topic ? meaning.rank : Infinity)));
    layout[topic] = range(headings.length).filter((at) => meanings[at]?.topic === topic && meanings[at].rank === rank);
  }
  for (const topic of ['team', 'roles'] as const) {
    // Roles with commas between and no quotation marks spill into columns that have no heading.
    const wanted = (at: number): boolean => layout[topic].length === 0 || (topic === 'roles' && !headings[at]);
    const inferred = below[topic].filter((at) => !meanings[at] && wanted(at));
    layout[topic].push(...inferred);
    layout.inferred.push(...inferred);
  }
  return layout;
}

/** The row that is most like headings, or -1. */
function headerIn(rows: readonly string[][], vocabulary: Vocabulary): number {
  const likeness = (row: readonly string[]): number => {
    const [found, cells] = [headingsIn(row), row.filter(Boolean)];
    if (found !== 1) return found;
    // By itself or beside a team, "Job" is someone's name.
    if (cells.length === 1) return meaningOf(cells.join(''))?.topic === 'name' ? 0.5 : 0;
    return cells.some((cell) => vocabulary.teamsCalled(cell).length > 0) ? 0 : 1;
  };
  const scores = rows.map(likeness);
  const header = scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
  // Of "Players" and then "Name", the first is a title.
  const next = rows.findIndex((row, at) => at > header && row.some(Boolean));
  return header >= 0 && scores[next] === scores[header] && headingsIn(rows[header] ?? []) === 1 ? next : header;
}

/** Whether a row below the headings repeats them, as on a second page. */
export function repeatsHeadings(row: readonly string[], headings: readonly string[]): boolean {
  const same = (heading: string, at: number): boolean => heading.toLowerCase() === (row[at] ?? '').toLowerCase();
  return headings.length > 0 && (headings.every(same) || headingsIn(row) > 1);
}

function headingsIn(row: readonly string[]): number {
  return new Set(row.flatMap((cell) => meaningOf(cell)?.topic ?? [])).size;
}

/** "Role(s)", "Preferred role", "Role 2", "Role / Position" and "ROLES:" are all one. */
function meaningOf(heading: string): { topic: Topic; rank: number } | undefined {
  const [first = ''] = heading
    .slice(0, 100)
    .replace(PADDING, '')
    .split(/\/|\bor\b/i);
  const word = squash(first).replace(/(?<=role)\d$/, '');
  return MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ''));
}

function layoutByContents(rows: readonly string[][], vocabulary: Vocabulary): Layout {
  const layout = emptyLayout();
  for (const column of range(Math.min(ROWS_SEARCHED, Math.max(0, ...rows.map((row) => row.length))))) {
    const cells = rows.map((row) => row[column] ?? '').filter((cell) => !isOpen(cell));
    const mostly = (fits: (cell: string) => boolean): boolean => count(cells, fits) * 2 >= cells.length;
    if (cells.length === 0 || cells.every((cell) => /^\d+\.?$|^\S+@\S+\.\w+$/.test(cell))) continue;
    if (mostly((cell) => vocabulary.teamsCalled(cell).length > 0)) layout.team.push(column);
    else if (mostly((cell) => vocabulary.rolesCalled(cell.split(ROLE_SEPARATOR)[0] ?? '').length > 0)) {
      layout.roles.push(column);
    } else (layout.name.length === 0 ? layout.name : layout.unexplained).push(column);
  }
  return { ...layout, score: 1.5 * (layout.team.length + layout.roles.length) };
}

function emptyLayout(): Layout {
  return {
    name: [],
    given: [],
    family: [],
    team: [],
    roles: [],
    group: [],
    header: -1,
    unexplained: [],
    inferred: [],
    score: 0,
  };
}
