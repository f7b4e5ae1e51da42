import { type ReactNode, useId } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { range } from '../../../../engine/lists.ts';
import { COST, ISLANDS, SPREADING_ROUND } from '../../public/tables.ts';
import { departedIsland } from '../../public/terrain.ts';
import type { Passage } from '../../public/types.ts';
import {
  between,
  driftOf,
  extentOf,
  type Land,
  lineThrough,
  penFor,
  spotOf,
  TILE,
  translate,
  wobble,
} from './geometry.ts';
import { Name } from './glyphs.tsx';
import { Landmass } from './landmass.tsx';
import { FRAME, Sea } from './sea.tsx';

/** In tiles: far enough to take an island off the sheet. */
const GONE = 5;
const STONES = 7;

/** The land and sea as they lie in one round. */
export function Engraving({ atlas, conditions }: Land): ReactNode {
  const id = useId();
  const { width, height } = extentOf(atlas.map);
  const departed = departedIsland(conditions);
  return (
    <>
      <Sea atlas={atlas} />
      <clipPath id={id}>
        <rect x={FRAME} y={FRAME} width={width - 2 * FRAME} height={height - 2 * FRAME} />
      </clipPath>
      <Landmass atlas={atlas} />
      <g clipPath={`url(#${id})`}>
        {ISLANDS.map((island) => (
          <g
            key={island}
            className={classes(
              'inc-island',
              island === conditions.drift && 'is-drifting',
              island === departed && 'is-gone',
            )}
            data-island={island}
            style={{ translate: `${(island === departed ? GONE : driftOf(island, conditions)) * TILE}px` }}
          >
            <Landmass atlas={atlas} island={island} />
          </g>
        ))}
      </g>
      {atlas.map.straits.map((passage) => (
        <Waterway key={passage.name} {...{ passage, atlas, conditions }} state="strait" />
      ))}
      {atlas.map.crossings.map((passage) => {
        const state = conditions.round < SPREADING_ROUND ? 'sunken' : 'risen';
        const gone = atlas.tile(passage.to).island === departed;
        return !gone && <Waterway key={passage.name} {...{ passage, atlas, conditions, state }} />;
      })}
    </>
  );
}

interface WaterwayProps extends Land {
  passage: Passage;
  state: 'strait' | 'sunken' | 'risen';
}

/** A strait is a ferry's line, and a crossing a ridge of stones. */
function Waterway({ passage, atlas, conditions, state }: WaterwayProps): ReactNode {
  const [near, far] = [spotOf(atlas.tile(passage.from), conditions), spotOf(atlas.tile(passage.to), conditions)];
  const inset = (0.36 * TILE) / Math.hypot(far.x - near.x, far.y - near.y);
  const [from, to] = [between(near, far, inset), between(far, near, inset)];
  const slope = (Math.atan((to.y - from.y) / (to.x - from.x)) * 180) / Math.PI;
  const pen = penFor(passage.name);
  const drifting = atlas.tile(passage.to).island === conditions.drift;
  const note = state === 'sunken' ? `round ${SPREADING_ROUND}` : drifting && `${COST.driftingCrossing} actions`;
  return (
    <g className={`inc-waterway is-${state}`}>
      {state === 'strait' ? (
        <>
          <path d={lineThrough([from, to])} />
          <circle cx={from.x} cy={from.y} r={3.5} />
          <circle cx={to.x} cy={to.y} r={3.5} />
        </>
      ) : (
        range(STONES).map((stone) => (
          <g
            key={stone}
            transform={`${translate(between(from, to, stone / (STONES - 1)))} rotate(${wobble(pen, 180)})`}
          >
            <path d="M-7-3L-2-7L6-5L8 2L2 7L-6 5Z" style={{ transitionDelay: `${stone * 0.2}s` }} />
          </g>
        ))
      )}
      <g transform={`${translate(between(from, to))} rotate(${slope})`}>
        <Name kind="passage" text={passage.name} y={state === 'strait' ? -6 : -12} />
        {note && <Name kind="passage" text={note} y={19} />}
      </g>
    </g>
  );
}
