import type { ReactNode } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { plural } from '../../../../engine/words.ts';
import { atlasOf, type Tile } from '../../public/atlas.ts';
import type { TurnPlan } from '../../public/moves.ts';
import { oddsAt } from '../../public/odds.ts';
import { type Ground, MAPPING_POINTS, POINTS } from '../../public/tables.ts';
import { departedIsland, type Terrain } from '../../public/terrain.ts';
import type { Conditions, Content } from '../../public/types.ts';
import { type Fortunes, tagsOf } from '../fortunes.ts';
import { border, drifted, type Land, lineThrough, spotOf, squares, translate } from './geometry.ts';
import { Flame, Rubble } from './glyphs.tsx';

/** The tiles that have not left with their island. */
export function remaining(tiles: Iterable<Tile>, conditions: Conditions): Tile[] {
  return [...tiles].filter(({ island }) => island !== departedIsland(conditions));
}

export function patch(tiles: Iterable<Tile>, conditions: Conditions, grow = 0): string {
  const placed = remaining(tiles, conditions).map((tile) => drifted(tile, conditions));
  return squares(placed, grow);
}

/** The tiles that the actions left can reach. */
export function Reach({ plan, conditions }: { plan: TurnPlan; conditions: Conditions }): ReactNode {
  const within = [...plan.terrain.routesFrom(plan.tile, plan.actionsLeft).keys()];
  return (
    <>
      <path className="inc-reach" d={patch(within, conditions)} />
      <path className="inc-reach-edge" d={border(within.map((tile) => drifted(tile, conditions)))} />
    </>
  );
}

/** What each tile would score, or a tick once it is mapped. */
export function Worths({ plan, conditions }: { plan: TurnPlan; conditions: Conditions }): ReactNode {
  return remaining(plan.terrain.atlas.tiles, conditions).map((tile) => {
    if (tile.points === 0) return null;
    const { x, y } = spotOf(tile, conditions);
    const fresh = plan.mapped.includes(tile.id);
    const mapped = plan.hasMapped(tile);
    return (
      <g
        key={tile.id}
        className={classes('inc-worth', `is-${tile.ground}`, mapped && 'is-mapped')}
        transform={translate({ x: x - 18, y: y - 18 })}
      >
        <circle r={fresh ? 12 : 8} />
        {mapped && !fresh ? <path d="M-4 0l3 3 5-6" /> : <text y={4.2}>{fresh ? `+${tile.points}` : tile.points}</text>}
      </g>
    );
  });
}

/** The badge that a kind of ground wears on the chart. */
export function WorthBadge({ ground }: { ground: Ground }): ReactNode {
  return (
    <svg
      className={`inc-worth is-${ground}`}
      viewBox="-9 -9 18 18"
      width={20}
      height={20}
      role="img"
      aria-label={plural(MAPPING_POINTS[ground], 'point')}
    >
      <circle r={8} />
      <text y={4.2} textAnchor="middle">
        {MAPPING_POINTS[ground]}
      </text>
    </svg>
  );
}

export function Risks({ conditions, content }: { conditions: Conditions; content: Content }): ReactNode {
  return remaining(atlasOf(content).tiles, conditions).map((tile) => {
    const { death } = oddsAt(tile, conditions, content);
    const { x, y } = spotOf(tile, conditions);
    return (
      <g key={tile.id} className={classes('inc-risk', death === 0 && 'is-safe')}>
        <path d={patch([tile], conditions, -1)} fillOpacity={death === 0 ? 0.3 : Math.min(0.85, 0.18 + death * 1.2)} />
        <text x={x} y={y + 6}>
          {Math.round(death * 100)}%
        </text>
      </g>
    );
  });
}

export function Closures({ terrain, conditions }: { terrain: Terrain; conditions: Conditions }): ReactNode {
  return [...terrain.closed].map(([tile, closure]) => (
    <g key={tile.id} className={`inc-closure is-${closure}`}>
      <path className="inc-closed" d={patch([tile], conditions, -2)} />
      <g transform={`${translate(spotOf(tile, conditions))} translate(6 6)`}>
        {closure === 'wildfire' ? <Flame /> : <Rubble />}
      </g>
    </g>
  ));
}

/** The flag over a shelter where survivors wait. */
export function Signal({ atlas, conditions }: Land): ReactNode {
  if (!conditions.shelter) return null;
  return (
    <g className="inc-signal" transform={translate(spotOf(atlas.tile(conditions.shelter.tile), conditions))}>
      <circle r={28} />
      <circle r={28} className="inc-ring" />
      <path d="M0-6V-50H44L37-39L44-28H0" />
      <text x={19} y={-33.5}>
        +{POINTS.rescue}
      </text>
    </g>
  );
}

interface TrackProps {
  kind: 'planned' | 'offered' | 'beyond' | 'trail';
  tiles: readonly Tile[];
  conditions: Conditions;
}

export function Track({ kind, tiles, conditions }: TrackProps): ReactNode {
  if (tiles.length < 2) return null;
  const path = lineThrough(tiles.map((tile) => spotOf(tile, conditions)));
  return (
    <g className={`inc-track is-${kind}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

/** The way that the viewer's party came, and the ground where whatever hurt it was deadly. */
export function Aftermath({ fortunes, atlas, conditions }: Land & { fortunes: Fortunes }): ReactNode {
  const { seat, walk, harms } = fortunes;
  const struck = new Set(harms.flatMap(({ cause }) => (cause === 'drift' ? [] : [...atlas.hazard(cause).kills])));
  return (
    <g className={`inc-aftermath inc-seat-${seat}`}>
      <path className="inc-scar" d={patch(struck, conditions, -3)} />
      <Track kind="trail" tiles={walk.map((id) => atlas.tile(id))} conditions={conditions} />
    </g>
  );
}

const LETTER_WIDTH = 8.4;

/** A label over the party, or over where it was lost. */
export function Mishaps({
  fortunes,
  tile,
  conditions,
}: {
  fortunes: Fortunes;
  tile: Tile;
  conditions: Conditions;
}): ReactNode {
  const words = tagsOf(fortunes).join(' · ');
  if (!words) return null;
  const width = 16 + words.length * LETTER_WIDTH;
  return (
    <g className="inc-mishaps" transform={translate(spotOf(tile, conditions))}>
      <path d={`M0-19l-7-8H${-width / 2}v-24h${width}v24H7Z`} />
      <text y={-33.5}>{words}</text>
    </g>
  );
}
