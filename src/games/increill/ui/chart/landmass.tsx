import { memo, type PropsWithChildren, type ReactElement, type ReactNode, useId } from 'react';
import { at, best, range } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import type { Atlas, Hazard, Tile } from '../../public/atlas.ts';
import type { Point } from '../../public/grid.ts';
import { HAZARD_NAMES, type Island, type Region } from '../../public/tables.ts';
import type { Area } from '../../public/types.ts';
import { ARROWS } from '../arrows.ts';
import { shorelines } from './coastline.ts';
import { between, centreOf, lineThrough, penFor, squares, translate, wobble } from './geometry.ts';
import { Cone, Fort, Hut, Name, Peak, Tree, Tuft } from './glyphs.tsx';
import { Letters } from './sea.tsx';

/** In tiles out from the shore. */
const WATERLINES = [0.3, 0.17, 0.075];

const PEAKS = [
  { x: 2, y: -11 },
  { x: -13, y: 5 },
  { x: 12, y: 9 },
];
const TREES = [
  { x: -4, y: -17 },
  { x: 14, y: -11 },
  { x: -17, y: -4 },
  { x: 1, y: 0 },
  { x: 17, y: 8 },
  { x: -9, y: 13 },
];

const WASHES: Record<Region, string> = {
  anyita: '#a5b35f',
  plusia: '#de9a7c',
  fysin: '#e6b83f',
  tescoth: '#b59ab8',
  poland: '#9b8a78',
  corer: '#e08f4a',
  hold: 'none',
};

interface Outline {
  shore: string;
  waterlines: string[];
  washes: { region: Region; path: string }[];
}

const outlines = new WeakMap<Atlas, Map<Island | undefined, Outline>>();

export function outlineOf(atlas: Atlas, island: Island | undefined): Outline {
  const known = getOrMake(outlines, atlas, () => new Map<Island | undefined, Outline>());
  return getOrMake(known, island, () => {
    const tiles = atlas.tiles.filter((tile) => tile.island === island);
    const [shore = '', ...waterlines] = shorelines(tiles, [0, ...WATERLINES]);
    const regions = [...new Set(tiles.map(({ region }) => region))];
    const within = (region: Region): Tile[] => tiles.filter((tile) => tile.region === region);
    const wash = (region: Region): string => at(shorelines(within(region), [0.08]), 0);
    return { shore, waterlines, washes: regions.map((region) => ({ region, path: wash(region) })) };
  });
}

type LandmassProps = { atlas: Atlas; island?: Island | undefined };

/** An island, or with none named the mainland, with all that is engraved on it. */
export const Landmass = memo(function Landmass({ atlas, island }: LandmassProps): ReactElement {
  const id = useId();
  const { map } = atlas;
  const { shore, waterlines, washes } = outlineOf(atlas, island);
  const tiles = atlas.tiles.filter((tile) => tile.island === island);
  const hazards = atlas.hazards.filter((hazard) => hazard.kind !== 'tsunami' && hazard.island === island);
  const volcanoes = hazards.filter(({ kind }) => kind === 'eruption');
  const coast = tiles.filter((tile) => atlas.hazards.some(({ kind, kills }) => kind === 'tsunami' && kills.has(tile)));
  const within = (areas: readonly Area[]): Tile[] =>
    tiles.filter((tile) => areas.some((area) => area.tiles.includes(tile.id)));
  const sites = map.shelters.filter(({ tile }) => atlas.tile(tile).island === island);
  const nearestLand = ({ x, y }: Point): Tile | undefined =>
    best(atlas.tiles, (tile) => -Math.hypot(tile.x + 0.5 - x, tile.y + 0.5 - y));
  return (
    <g>
      <defs>
        <path id={`${id}-shore`} d={shore} />
        <clipPath id={`${id}-land`}>
          <use href={`#${id}-shore`} />
        </clipPath>
        <clipPath id={`${id}-coast`}>
          <path d={squares(coast, 0) + squares(seaBeside(coast, atlas), 0)} />
        </clipPath>
      </defs>
      {waterlines.map((path) => (
        <path key={path.length} className="inc-waterline" d={path} />
      ))}
      <use href={`#${id}-shore`} className="inc-land" />
      <g clipPath={`url(#${id}-land)`}>
        {washes.map(({ region, path }) => (
          <path key={region} className="inc-wash" fill={WASHES[region]} d={path} />
        ))}
        <use href={`#${id}-shore`} className="inc-beach" />
        <use href={`#${id}-shore`} className="inc-flood" clipPath={`url(#${id}-coast)`} />
        <path className="inc-grid" d={squares(tiles)} />
      </g>
      <use href={`#${id}-shore`} className="inc-shore" />
      <Scatter tiles={tiles.filter((tile) => !atlas.landmark(tile))} spots={[{ x: 0, y: 0 }]} reach={12}>
        <Tuft />
      </Scatter>
      <Scatter tiles={within(map.forests)} spots={TREES} reach={3}>
        <Tree />
      </Scatter>
      <Scatter tiles={within(map.ranges)} spots={PEAKS} reach={3}>
        <Peak />
      </Scatter>
      {hazards.map((hazard) => hazard.kind === 'earthquake' && <FaultLine key={hazard.id} fault={hazard} />)}
      {volcanoes.map(({ id, tiles }) => (
        <Named key={id} tile={at(tiles, 0)} name={HAZARD_NAMES[id]} kind="volcano">
          <Cone />
        </Named>
      ))}
      {sites.map(({ name, tile }) => (
        <Named key={tile} tile={atlas.tile(tile)} name={name} kind="site">
          <Hut />
        </Named>
      ))}
      {!island && (
        <Named tile={atlas.hold} name="The Hold" kind="hold">
          <Fort />
        </Named>
      )}
      <Letters
        lettering={map.lettering.filter(
          (name) => (name.style === 'sea' || name.style === 'title' ? undefined : nearestLand(name)?.island) === island,
        )}
      />
    </g>
  );
});

export function faultPath({ id, tiles }: Hazard): string {
  const pen = penFor(id);
  const centres = tiles.map(centreOf);
  const ends = [
    between(at(centres, 0), at(centres, 1), -0.25),
    ...centres,
    between(at(centres, centres.length - 1), at(centres, centres.length - 2), -0.25),
  ];
  const points = ends.slice(1).flatMap((to, index) => {
    const from = at(ends, index);
    const kinks = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 11);
    return range(kinks).map((kink) => between(from, to, kink / kinks));
  });
  return lineThrough(
    [...points, at(ends, ends.length - 1)].map(({ x, y }) => ({ x: x + wobble(pen, 4.5), y: y + wobble(pen, 4.5) })),
  );
}

function FaultLine({ fault }: { fault: Hazard }): ReactElement {
  const path = faultPath(fault);
  return (
    <>
      <path className="inc-fault-zone" d={path} />
      <path className="inc-fault-scarp" d={path} />
      <path className="inc-fault" d={path} />
    </>
  );
}

type ScatterProps = PropsWithChildren<{ tiles: readonly Tile[]; spots: readonly Point[]; reach: number }>;

function Scatter({ tiles, spots, reach, children }: ScatterProps): ReactNode {
  return tiles.flatMap((tile) => {
    const [pen, centre] = [penFor(tile.id), centreOf(tile)];
    return spots.map(({ x, y }) => {
      const place = translate({ x: centre.x + x + wobble(pen, reach), y: centre.y + y + wobble(pen, reach) });
      return (
        <g key={place} transform={place}>
          {children}
        </g>
      );
    });
  });
}

const NAME_DROP = { site: 18, volcano: 29, hold: 31 };

type NamedProps = PropsWithChildren<{ tile: Tile; name: string; kind: keyof typeof NAME_DROP }>;

function Named({ tile, name, kind, children }: NamedProps): ReactElement {
  return (
    <g transform={translate(centreOf(tile))}>
      {children}
      <Name kind={kind} text={name} y={NAME_DROP[kind]} />
    </g>
  );
}

/** A shore wanders over the edge of its tile, so its colour has to follow it onto the water's squares. */
function seaBeside(tiles: readonly Tile[], atlas: Atlas): Point[] {
  const isSea = (x: number, y: number): boolean => !atlas.tiles.some((tile) => tile.x === x && tile.y === y);
  return tiles.flatMap(({ x, y }) =>
    Object.values(ARROWS)
      .filter((side) => isSea(x + side.x, y + side.y))
      .map((side) => ({ x: x + 0.4 * side.x, y: y + 0.4 * side.y })),
  );
}
