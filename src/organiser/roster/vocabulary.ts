import type { Place } from '../../engine/types.ts';
import type { Role } from '../../games/crisis-unknown/roles.ts';
import { ROLE_IDS, ROLES } from '../../games/crisis-unknown/roles.ts';
import { squash } from '../files/text.ts';

/** By the name in the rulebook, so that a scenario's own teams answer only to theirs. */
const TEAM_ALIASES: Record<string, string> = {
  'United States': 'US, USA, America, United States of America',
  China: 'CN, CHN, PRC, People’s Republic of China',
  'European Union': 'EU, Europe',
  Japan: 'JP, JPN',
  Russia: 'RU, RUS, Russian Federation',
  'United Kingdom': 'UK, GB, GBR, Britain, Great Britain',
  'South Korea': 'KR, KOR, SK, ROK, Korea, S. Korea, Republic of Korea, Korea South',
  Australia: 'AU, AUS, Oz, Aussie',
};

const ROLE_ALIASES: Record<Role, string> = {
  representative:
    'Representative, Rep, UN, UNSC, UN rep, UNSC rep, UN representative, Security Council, Security Council rep, Security Council representative, UN Security Council, UN Security Council rep, UN Security Council representative, United Nations, United Nations representative, Council, Ambassador, UN ambassador, Diplomat, Delegate, UN delegate',
  intelligence: 'Intelligence, Intel, IO, Spy, Spymaster, Espionage, Floater',
  commander: 'Commander, Cmdr, Cdr, Mil, Mil Commander, Military, Military Cmdr, General, Army, MC',
  'corporate-partnerships': 'Corporate Partnerships, Corp Partnerships, Corporate, CPO, Partnerships',
  markets: 'Markets, Trader, MO',
  lobbyist: 'Lobby, Lobbying',
  'government-partnerships':
    'Government Partnerships, Gov Partnerships, Govt Partnerships, Government, GPO, Partnerships',
};

/** What people write in a cell that they mean to leave open. */
const OPEN = new Set([
  '',
  ...'any anything anywhere anyteam anyrole either whatever random no none na null tbd tba tbc nopref nopreference dontmind dontcare unassigned nope nothing noone nobody anyone nogroup nogroups notsure unsure idontmind idontcare surpriseme noneoftheabove noneofthese'.split(
    ' ',
  ),
]);

export interface Team {
  name: string;
  roles: string[];
}

/** One seat may hold two roles. */
export function rolesAt({ role }: Place): string[] {
  return role?.split(' and ') ?? [];
}

/** The teams or roles in a cell, without what a form adds to explain each, as in "Lobbyist (talks to nations)". */
export function wordsIn(cell: string): string[] {
  return cell
    .replace(/(?<=\S ?)\([^()]*\)/g, '')
    .split(/[,;/+&|>\r\n]|\b(?:and|or|then|otherwise)\b/i)
    .map((word) => word.trim().replace(/^\d[.):] ?/, ''))
    .filter((word) => !isOpen(word));
}

export function isOpen(text: string): boolean {
  return OPEN.has(squash(text));
}

/** The teams and roles of a cast, and the names that people know them by. */
export class Vocabulary {
  readonly teams: Team[];
  readonly roles: string[];
  readonly #teamsByKey: Map<string, Team[]>;
  readonly #rolesByKey: Map<string, string[]>;

  constructor(places: readonly Place[]) {
    this.teams = [...new Set(places.flatMap(({ team }) => team?.name ?? []))].map((name) => {
      return { name, roles: places.filter(({ team }) => team?.name === name).flatMap(rolesAt) };
    });
    this.roles = [...new Set(places.flatMap(rolesAt))];
    this.#teamsByKey = index(this.teams, teamKey, ({ name }) => [name, ...(TEAM_ALIASES[name]?.split(',') ?? [])]);
    this.#rolesByKey = index(this.roles, roleKey, (name) => {
      const role = ROLE_IDS.find((known) => ROLES[known].name === name);
      return [name, ...(role ? ROLE_ALIASES[role].split(',') : [])];
    });
  }

  /** Every team that the text could mean. */
  teamsCalled(text: string): Team[] {
    const exact = this.teams.filter(({ name }) => name === text);
    if (exact.length > 0) return exact;
    return this.#teamsByKey.get(teamKey(text)) ?? this.#teamsByKey.get(teamKey(unexplained(text))) ?? [];
  }

  rolesCalled(text: string): string[] {
    return this.#rolesByKey.get(roleKey(text)) ?? this.#rolesByKey.get(roleKey(unexplained(text))) ?? [];
  }

  /** Those that a sentence mentions. */
  teamsIn(text: string): Team[] {
    // "US" is a team, and "us" is not.
    return mentions(text, (words) => (words === 'us' && text !== words ? [] : this.teamsCalled(words)));
  }

  rolesIn(text: string): string[] {
    return mentions(text, (words) => this.rolesCalled(words));
  }
}

const LONGEST_NAME = 5;
const MOST_WORDS = 40;

/** The longest name wins, so that "Corporate Partnerships" is not also "Partnerships". */
function mentions<Item>(text: string, called: (words: string) => Item[]): Item[] {
  const words = text.split(/[\s,;/]+/, MOST_WORDS);
  const found = new Set<Item>();
  for (let from = 0; from < words.length; ) {
    let length = Math.min(LONGEST_NAME, words.length - from);
    const items = (): Item[] => called(words.slice(from, from + length).join(' '));
    while (length > 1 && items().length === 0) length--;
    for (const item of items()) found.add(item);
    from += length;
  }
  return [...found];
}

/** "Japan", from "Japan (nation)" or "Japan - an island power". */
function unexplained(text: string): string {
  return text.split(/ [-–—] |: | \(/, 1)[0] ?? '';
}

function teamKey(text: string): string {
  return squash(text.replace(/\b(the|team|corp|corporation|inc|ltd)\b/gi, '')) || squash(text);
}

function roleKey(text: string): string {
  return squash(text.replace(/\b(the|officer|agent)\b/gi, '')).replace(/s$/, '');
}

function index<Item>(
  items: readonly Item[],
  keyOf: (name: string) => string,
  namesOf: (item: Item) => string[],
): Map<string, Item[]> {
  const found = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(namesOf(item).map(keyOf))) found.set(key, [...(found.get(key) ?? []), item]);
  }
  return found;
}
