import { quoted, squash, wordsOf } from '../files/text.ts';
import type { Entry } from './people.ts';
import type { Player } from './player.ts';
import { isOpen } from './vocabulary.ts';

type Companions = Pick<Player, 'group' | 'apart'>;

/** Everyone who is linked, by a group's word or by naming one another, gets the same group. */
export function companionsOf(entries: readonly Entry[], notes: string[]): Companions[] {
  const directory = new NameIndex(entries);
  const links = new DisjointSets<Entry | string>();
  const labels = new Map<Entry, string>();
  const apart = entries.map((entry) => {
    const rows: number[] = [];
    for (const { column, text } of entry.answers('group', 'friends', 'apart')) {
      if (isOpen(text)) continue;
      const { found, unknown } = directory.search(text, entry, column.use !== 'group');
      if (column.use === 'apart') rows.push(...found.map(({ row }) => row));
      else {
        // Two who name the same absent friend, or the same club, belong together too.
        for (const other of found.length > 0 ? found : [squash(text)]) links.join(entry, other);
        if (!labels.has(entry)) labels.set(entry, text);
      }
      for (const name of column.use === 'group' && found.length === 0 ? [] : unknown) {
        const why = directory.isShared(name) ? 'could be several people' : 'is not on the list';
        notes.push(`${quoted(entry.name)} in row ${entry.row} names ${quoted(name)}, who ${why}.`);
      }
    }
    return rows;
  });
  const groups = new Map<unknown, string>();
  const taken = new Set<string>();
  for (const [entry, label] of labels) {
    if (groups.has(links.rootOf(entry))) continue;
    const group = taken.has(squash(label)) ? `${label} (row ${entry.row})` : label;
    taken.add(squash(group));
    groups.set(links.rootOf(entry), group);
  }
  return entries.map((entry, index) => ({ group: groups.get(links.rootOf(entry)) ?? null, apart: apart[index] }));
}

/** Finds people by what their friends call them. */
class NameIndex {
  readonly #whole = new Map<string, Entry[]>();
  readonly #short = new Map<string, Entry[]>();

  constructor(entries: readonly Entry[]) {
    const add = (index: Map<string, Entry[]>, key: string, entry: Entry): void => {
      const others = index.get(key) ?? [];
      // Three are enough to tell that a name is shared, even to one of them.
      if (key && others.length < 3) index.set(key, [...others, entry]);
    };
    for (const entry of entries) {
      const [first = '', ...rest] = wordsOf(entry.name.split(',').reverse().join(' ')).split(' ');
      const last = rest.at(-1) ?? '';
      add(this.#whole, keyOf(entry.name), entry);
      for (const short of new Set([first, last, `${first} ${last.charAt(0)}`, `${first} ${last}`].map(keyOf)))
        add(this.#short, short, entry);
    }
  }

  /** With `loosely`, a first name or a surname will do, if nobody else has it. */
  search(text: string, asker: Entry, loosely: boolean): { found: Entry[]; unknown: string[] } {
    const [found, unknown] = [[] as Entry[], [] as string[]];
    // A comma may part two people, or a surname from a first name.
    const look = (name: string, [separator, ...finer]: RegExp[]): void => {
      const matches =
        this.#whole.get(keyOf(name)) ?? (loosely && !name.includes(',') ? this.#short.get(keyOf(name)) : undefined);
      const others = matches?.filter((entry) => entry !== asker) ?? [];
      if (matches && others.length <= 1) found.push(...(others.length > 0 ? others : matches));
      else if (separator) for (const part of name.split(separator)) look(part.trim(), finer);
      else if (!isOpen(name)) unknown.push(name);
    };
    look(text, [/[;/+&|\r\n]|\band\b/i, /,/]);
    return { found, unknown };
  }

  isShared(name: string): boolean {
    return this.#whole.has(keyOf(name)) || this.#short.has(keyOf(name));
  }
}

/** "Quill, Ada" is "Ada Quill". */
function keyOf(name: string): string {
  return wordsOf(name).split(' ').sort().join(' ').trim();
}

/** Sets of things that have been joined. */
class DisjointSets<Item> {
  readonly #parents = new Map<Item, Item>();

  rootOf(item: Item): Item {
    let root = item;
    for (let parent = this.#parents.get(root); parent !== undefined; parent = this.#parents.get(root)) {
      // Shortens the chain for the next search.
      const next: Item = this.#parents.get(parent) ?? parent;
      this.#parents.set(root, next);
      root = next;
    }
    return root;
  }

  join(one: Item, other: Item): void {
    const [from, to] = [this.rootOf(one), this.rootOf(other)];
    if (from !== to) this.#parents.set(from, to);
  }
}
