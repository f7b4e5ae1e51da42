import type { ReactNode } from 'react';
import { classes } from '../../../client/kit/classes.ts';
import { at } from '../../../engine/lists.ts';
import { listed } from '../../../engine/words.ts';
import type { Roll } from '../public/types.ts';

/** For each face, the cells of a three by three grid that hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DiceProps {
  roll: Roll;
  /** The dice for plate movement are red. */
  red?: boolean;
  /** It had to be rolled again. */
  discarded?: boolean;
}

export function Dice({ roll, red, discarded }: DiceProps): ReactNode {
  return (
    <span
      className={classes('inc-dice', red && 'is-red', discarded && 'is-discarded')}
      role="img"
      aria-label={`${listed(roll.map(String))}${discarded ? ', rolled again' : ''}`}
    >
      {roll.map((face, index) => (
        <svg key={index} viewBox="0 0 24 24" aria-hidden="true">
          <rect x={0.5} y={0.5} width={23} height={23} rx={5} />
          {at(PIPS, face - 1).map((cell) => (
            <circle key={cell} cx={6.5 + (cell % 3) * 5.5} cy={6.5 + Math.floor(cell / 3) * 5.5} r={2.1} />
          ))}
        </svg>
      ))}
    </span>
  );
}

/** Rolls for one thing, of which only the last counted. */
export function Throws({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  return rolls.map((roll, index) => <Dice key={index} roll={roll} discarded={index < rolls.length - 1} />);
}
