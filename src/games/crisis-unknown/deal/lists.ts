import { must } from '../../../engine/lists.ts';
import type { Facts } from '../public/conditions.ts';
import { find } from '../public/lookup.ts';
import type { Measure } from '../public/vocabulary.ts';

const LISTS = ['cities', 'regions', 'markets', 'nations', 'fields', 'areas', 'kinds'] as const;

/** What a deal depends on. A board will do, and so will a table that has yet to begin. */
export interface Setting {
  board: Pick<Facts['board'], 'nations' | 'corporations' | 'rounds'>;
  /** With only the cities that are in play. */
  reference: Facts['reference'];
}

/** One of the lists that narrow a measure. */
export interface List {
  key: (typeof LISTS)[number];
  written: string[];
  inPlay: string[];
}

export function listsIn(measure: Measure, { board, reference }: Setting): List[] {
  const lists: Partial<Record<List['key'], string[]>> & Pick<Measure, 'type'> = measure;
  const isInPlay = (key: List['key'], word: string): boolean => {
    if (word.startsWith('$')) return true;
    if (key === 'cities') return find(reference.cities, word) !== undefined;
    if (key === 'nations') return board.nations.includes(word);
    return measure.type !== 'bases' || !reference.absentCities?.some(({ region }) => region === word);
  };
  return LISTS.filter((key) => lists[key]).map((key) => {
    const written = must(lists[key]);
    return { key, written, inPlay: written.filter((word) => isInPlay(key, word)) };
  });
}
