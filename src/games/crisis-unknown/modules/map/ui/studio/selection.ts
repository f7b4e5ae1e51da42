import type { Editing, Problem } from '../../../../../../client/kit/studio.ts';
import type { Reference } from '../../../../public/reference.ts';

/** By index, since an id follows its name. */
export interface Selection {
  list: 'regions' | 'markets';
  index: number;
}

export interface MapEditing extends Editing<Reference> {
  selection: Selection | undefined;
  select(selection: Selection | undefined): void;
}

/** The place on the map that a problem lies in. A city's is its region. */
export function placeOf({ cities, regions }: Reference, { path: [list, index] }: Problem): Selection | undefined {
  if (typeof index !== 'number') return undefined;
  if (list === 'regions' || list === 'markets') return { list, index };
  const region = list === 'cities' ? regions.findIndex(({ id }) => id === cities[index]?.region) : -1;
  return region < 0 ? undefined : { list: 'regions', index: region };
}

export function isSame(one: Selection | undefined, other: Selection): boolean {
  return one?.list === other.list && one.index === other.index;
}
