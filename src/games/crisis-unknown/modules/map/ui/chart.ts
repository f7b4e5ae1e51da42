import { use } from 'react';
import { must } from '../../../../../engine/lists.ts';
import { getOrMake } from '../../../../../engine/memo.ts';
import type { Reference } from '../../../public/reference.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { spacesOn } from './spaces.ts';
import { type Chart, pictureSurface } from './surface.ts';

type Earth = typeof import('./earth.ts');

let loading: Promise<Earth> | undefined;

export function loadEarth(): Promise<Earth> {
  loading ??= import('./earth.ts').then((loaded) => {
    // So marked, React reads it at once.
    Object.assign(must(loading), { status: 'fulfilled', value: loaded });
    return loaded;
  });
  return loading;
}

/** For a component as it renders, which it suspends until the atlas has come. */
export function earthWhenLoaded(): Earth {
  // A render that React takes up again must call `use` as the suspended one did.
  return use(loadEarth());
}

const charts = new WeakMap<Reference, Chart>();

/** The table's map. On Earth it suspends until the atlas has come. */
export function useChart(): Chart {
  const { reference } = useFacts();
  const { mapPicture, regions } = reference;
  if (!mapPicture) return earthWhenLoaded().earthChart(regions);
  return getOrMake(charts, reference, () => spacesOn(pictureSurface(mapPicture, regions.length), regions));
}
