import type { Place } from '../../engine/types.ts';
import { ROLE_NAMES, ROLES, type Role } from '../../games/crisis-unknown/public/terms.ts';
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
  ...'any anything anywhere anyteam anyrole either whatever random no none na null tbd tba tbc nopref nopreference dontmind dontcare unassigned'.split(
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
      const role = ROLES.find((known) => ROLE_NAMES[known] === name);
      return [name, ...(role ? ROLE_ALIASES[role].split(',') : [])];
    });
  }

  /** Every team that the text could mean. */
  teamsCalled(text: string): Team[] {
    const exact = this.teams.filter(({ name }) => name === text);
    return exact.length > 0 ? exact : (this.#teamsByKey.get(teamKey(text)) ?? []);
  }

  rolesCalled(text: string): string[] {
    return this.#rolesByKey.get(roleKey(text)) ?? [];
  }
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
