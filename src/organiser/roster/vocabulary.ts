import type { Place, RoleInfo, TeamRules } from '../../engine/types.ts';
import { squash } from '../files/text.ts';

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

export function rolesAt({ role, roles }: Place): readonly RoleInfo[] {
  return roles ?? (role ? [{ id: role, title: role }] : []);
}

/** Lists and messages know a role by its title. */
export function titlesAt(place: Place): string[] {
  return rolesAt(place).map(({ title }) => title);
}

/** Whether a team with these roles has several seats that are all alike, as a press has. */
export function isPool(roles: readonly string[]): boolean {
  return roles.length > 1 && new Set(roles).size === 1;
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
  readonly #rolesByKey: Map<string, RoleInfo[]>;
  readonly #kinds: RegExp | undefined;

  constructor(places: readonly Place[], { aliases = {}, kinds = [] }: TeamRules = {}) {
    const words = kinds
      .toSorted((a, b) => b.length - a.length)
      .map((kind) => kind.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
    this.#kinds =
      words.length > 0 ? new RegExp(`(?<![\\p{L}\\p{N}])(${words.join('|')})(?![\\p{L}\\p{N}])`, 'giu') : undefined;
    this.teams = [...new Set(places.flatMap(({ team }) => team?.name ?? []))].map((name) => {
      return { name, roles: places.filter(({ team }) => team?.name === name).flatMap(titlesAt) };
    });
    const roles = [...new Map(places.flatMap(rolesAt).map((role) => [role.id, role])).values()];
    this.roles = roles.map(({ title }) => title);
    this.#teamsByKey = index(
      this.teams,
      (name) => this.#teamKey(name),
      ({ name }) => [name, ...(Object.hasOwn(aliases, name) ? (aliases[name] ?? []) : [])],
    );
    this.#rolesByKey = index(roles, roleKey, ({ title, aliases = [] }) => [title, ...aliases]);
  }

  /** Every team that the text could mean. */
  teamsCalled(text: string): Team[] {
    const exact = this.teams.filter(({ name }) => name === text);
    if (exact.length > 0) return exact;
    // "Red Colony" and "Red Guild" have one key.
    const spelled = this.#kinds ? this.teams.filter(({ name }) => squash(name) === squash(text)) : [];
    if (spelled.length > 0 && squash(text)) return spelled;
    return this.#teamsByKey.get(this.#teamKey(text)) ?? this.#teamsByKey.get(this.#teamKey(unexplained(text))) ?? [];
  }

  /** "Which colony?" is "Which team?", in a world whose teams are colonies. A team's name stays as it is. */
  asHeading(text: string): string {
    const usual = this.#inUsualWords(text);
    return usual === text || this.teamsCalled(text).length > 0 ? text : usual;
  }

  #inUsualWords(text: string): string {
    return this.#kinds ? text.replace(this.#kinds, 'team') : text;
  }

  #teamKey(text: string): string {
    return squash(this.#inUsualWords(text).replace(/\b(the|team|corp|corporation|inc|ltd)\b/gi, '')) || squash(text);
  }

  rolesCalled(text: string): string[] {
    const roles = this.#rolesByKey.get(roleKey(text)) ?? this.#rolesByKey.get(roleKey(unexplained(text))) ?? [];
    return roles.map(({ title }) => title);
  }

  /** A title may have "and" in it, so a list of titles is split at its commas alone. */
  splitRoles(cell: string): string[] {
    const parts = cell.split(',').map((part) => part.trim());
    return parts.every((part) => this.roles.some((title) => squash(title) === squash(part))) ? parts : wordsIn(cell);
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

/** The longest name wins, so that "Deputy Envoy" is not also "Envoy". */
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

function roleKey(text: string): string {
  return (squash(text.replace(/\b(the|officer|agent)\b/gi, '')) || squash(text)).replace(/s$/, '');
}

/** An item's first name is its own, and no other item answers to that as an alias. */
function index<Item>(
  items: readonly Item[],
  keyOf: (name: string) => string,
  namesOf: (item: Item) => string[],
): Map<string, Item[]> {
  const found = new Map<string, Item[]>();
  const owned = new Set(items.flatMap((item) => namesOf(item).slice(0, 1).map(keyOf)));
  for (const item of items) {
    const keys = namesOf(item)
      .map(keyOf)
      .filter((key, place) => place === 0 || !owned.has(key));
    for (const key of new Set(keys)) found.set(key, [...(found.get(key) ?? []), item]);
  }
  return found;
}
