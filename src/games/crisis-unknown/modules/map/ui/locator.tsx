import { type ReactNode, Suspense, useEffect } from 'react';
import { usePicture } from '../../../../../client/kit/pictures.ts';
import type { Picture } from '../../../../../engine/pictures.ts';
import { clamp } from '../../../public/lookup.ts';
import type { Anchor } from '../../../public/reference.ts';
import { useFacts } from '../../../ui/parts/facts.tsx';
import { earthWhenLoaded, loadEarth } from './chart.ts';
import { pictureSurface } from './surface.ts';

const [WIDTH, HEIGHT] = [460, 260];
const FRAME = { className: 'cu-locator', preserveAspectRatio: 'xMidYMid slice' } as const;

/** The corner of the map round a place, as the background of a card. The page must also have one `LocatorSource`. */
export function Locator({ anchor }: { anchor: Anchor }): ReactNode {
  const { mapPicture } = useFacts().reference;
  return (
    <Suspense>{mapPicture ? <OnPicture picture={mapPicture} anchor={anchor} /> : <OnEarth anchor={anchor} />}</Suspense>
  );
}

/** Earth's outline is long, so it is in the page once. */
export function LocatorSource(): ReactNode {
  return <Suspense>{!useFacts().reference.mapPicture && <Continents />}</Suspense>;
}

/** Fetches the atlas as a table on Earth opens, so that the map is there even if the Wi-Fi has since gone. */
export function AtlasAhead(): ReactNode {
  const isEarth = !useFacts().reference.mapPicture;
  useEffect(() => {
    if (isEarth) loadEarth().catch(() => undefined);
  }, [isEarth]);
  return null;
}

function Continents(): ReactNode {
  return (
    <svg className="visually-hidden" aria-hidden="true">
      <path id="cu-continents" d={earthWhenLoaded().earthSurface().earth?.continents} />
    </svg>
  );
}

function OnEarth({ anchor }: { anchor: Anchor }): ReactNode {
  const [x, y] = earthWhenLoaded().earthSurface().pointOf(anchor);
  return (
    <svg {...FRAME} aria-hidden="true" viewBox={`${x - WIDTH / 2} ${y - HEIGHT / 2} ${WIDTH} ${HEIGHT}`}>
      <use href="#cu-continents" />
    </svg>
  );
}

function OnPicture({ picture, anchor }: { picture: Picture; anchor: Anchor }): ReactNode {
  const address = usePicture(picture);
  const { width, height, pointOf } = pictureSurface(picture, 0);
  const [x, y] = pointOf(anchor);
  const [left, top] = [clamp(x - WIDTH / 2, 0, width - WIDTH), clamp(y - HEIGHT / 2, 0, height - HEIGHT)];
  return (
    <svg {...FRAME} aria-hidden="true" viewBox={`${left} ${top} ${WIDTH} ${HEIGHT}`}>
      {address && <image href={address} width={width} height={height} opacity={0.28} />}
    </svg>
  );
}
