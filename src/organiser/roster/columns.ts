import { best, count, range } from '../../engine/lists.ts';
import { squash } from '../files/text.ts';
import { isOpen, type Vocabulary } from './vocabulary.ts';

/** Each list of headings is tried only if those before it name no column: "Country" may be where someone lives. */
const HEADINGS = {
  name: [
    'name player playername fullname participant participantname attendee attendeename person student studentname yourname guest member who',
    'nickname displayname',
  ],
  given: ['firstname first givenname forename'],
  family: ['lastname last surname familyname'],
  team: [
    'team teamname faction side delegation nationcorporation nationorcorporation nationcorp countrycorporation',
    'nation corporation corp',
    'country company',
  ],
  roles: ['role rolename', 'position job seat post'],
  group: ['group groupname keeptogether together keepwith party friend friendgroup'],
};
type Topic = keyof typeof HEADINGS;

const TOPICS = Object.keys(HEADINGS) as Topic[];
const MEANINGS = new Map(
  TOPICS.flatMap((topic) =>
    HEADINGS[topic].flatMap((words, rank) => words.split(' ').map((word) => [word, { topic, rank }] as const)),
  ),
);
const ROWS_SEARCHED = 50;
export const ROLE_SEPARATOR = /[,;/+&|\r\n]|\band\b/i;

/** Which columns hold what. */
export interface Layout extends Record<Topic, number[]> {
  /** The index of the row of headings, or -1. */
  header: number;
  /** With no headings, the columns that hold something else. */
  unexplained: number[];
  /** How much of the table it makes sense of. */
  score: number;
}

export function layoutOf(rows: readonly string[][], vocabulary: Vocabulary): Layout {
  const top = rows.slice(0, ROWS_SEARCHED);
  const header = best(range(top.length), (row) => headingsIn(top[row] ?? [])) ?? 0;
  const headings = top[header] ?? [];
  const guess = layoutByContents(top, vocabulary);
  const found = headingsIn(headings);
  // A lone "Players" above rows that have teams or roles in them is a title.
  if (found === 0) return guess;
  if (count(headings, Boolean) === 1 && guess.score > 0) return { ...guess, header };
  const layout: Layout = { ...emptyLayout(), header, score: 2 * found };
  const meanings = headings.map(meaningOf);
  for (const topic of TOPICS) {
    const rank = Math.min(...meanings.map((meaning) => (meaning?.topic === topic ? meaning.rank : Infinity)));
    layout[topic] = range(headings.length).filter((at) => meanings[at]?.topic === topic && meanings[at].rank === rank);
  }
  return layout;
}

export function headingsIn(row: readonly string[]): number {
  return new Set(row.flatMap((cell) => meaningOf(cell)?.topic ?? [])).size;
}

/** "Role(s)", "Preferred role", "Role 2" and "ROLES:" are all one. */
function meaningOf(heading: string): { topic: Topic; rank: number } | undefined {
  const word = squash(heading.replace(/\(.*\)|\b(preferred|assigned|preference)\b|['’]s\b/gi, ''));
  const unnumbered = word.replace(/(?<=role)\d$/, '');
  return MEANINGS.get(unnumbered) ?? MEANINGS.get(unnumbered.replace(/s$/, ''));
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
  return { name: [], given: [], family: [], team: [], roles: [], group: [], header: -1, unexplained: [], score: 0 };
}
