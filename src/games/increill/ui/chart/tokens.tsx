import { Anchor, Compass, Feather, Telescope } from 'lucide-react';
import { motion } from 'motion/react';
import type { ReactNode } from 'react';
import { classes } from '../../../../client/kit/classes.ts';
import { at } from '../../../../engine/lists.ts';
import type { Seat } from '../../../../engine/types.ts';
import type { Tile } from '../../public/atlas.ts';
import { walkOf } from '../../public/replay.ts';
import type { Conditions, Event, Party } from '../../public/types.ts';
import { type Land, spotOf, translate } from './geometry.ts';
import { Track } from './marks.tsx';

const EMBLEMS = [Compass, Anchor, Feather, Telescope];
/** Where each seat stands on a tile that it shares. */
const CORNERS = [
  { x: -14, y: -12 },
  { x: 14, y: -12 },
  { x: -14, y: 14 },
  { x: 14, y: 14 },
];

/** A seat's sign, so that colour is never the only way to tell parties apart. */
export function Emblem({ seat }: { seat: Seat }): ReactNode {
  const Icon = at(EMBLEMS, seat);
  return (
    <span className={`inc-emblem inc-seat-${seat}`}>
      <Icon />
    </span>
  );
}

interface TokensProps extends Land {
  parties: readonly Party[];
  active: Seat | null;
  /** The turn that is being shown. */
  turn: Extract<Event, { type: 'travelled' }> | undefined;
}

export function Tokens({ parties, atlas, conditions, active, turn }: TokensProps): ReactNode {
  return parties.map((party, seat) => {
    if (party.members === 0) return null;
    const crowded = parties.some((other) => other !== party && other.members > 0 && other.tile === party.tile);
    const corner = crowded ? at(CORNERS, seat) : { x: 2, y: 2 };
    const walk = (turn?.seat === seat ? walkOf(turn.from, turn.steps) : [party.tile]).map((id) => atlas.tile(id));
    const spots = walk.map((tile) => spotOf(tile, conditions));
    const along = (axis: 'x' | 'y'): number | number[] =>
      spots.length > 1 ? spots.map((spot) => spot[axis] + corner[axis]) : at(spots, 0)[axis] + corner[axis];
    return (
      <g key={seat} className={`inc-seat-${seat}`}>
        <Track kind="planned" tiles={walk} conditions={conditions} />
        <motion.g initial={false} animate={{ x: along('x'), y: along('y') }} transition={{ duration: 1 }}>
          <g
            className={classes('inc-token', seat === active && 'is-active')}
            transform={`scale(${crowded ? 0.75 : 1})`}
          >
            <Disc seat={seat} />
            <circle className={classes('inc-count', party.injured && 'is-injured')} cx={14} cy={13} r={9} />
            <text x={14} y={17.5}>
              {party.members}
            </text>
          </g>
        </motion.g>
      </g>
    );
  });
}

/** Where a party will stand if its plan is sent. */
export function Ghost({ seat, tile, conditions }: { seat: Seat; tile: Tile; conditions: Conditions }): ReactNode {
  return (
    <g className="inc-token is-ghost" transform={`${translate(spotOf(tile, conditions))} translate(3 3) scale(0.9)`}>
      <Disc seat={seat} />
    </g>
  );
}

function Disc({ seat }: { seat: Seat }): ReactNode {
  const Icon = at(EMBLEMS, seat);
  return (
    <>
      <circle className="inc-token-shadow" cy={2.5} r={20} />
      <circle className="inc-disc" r={18} />
      <Icon x={-11} y={-11} size={22} />
    </>
  );
}
