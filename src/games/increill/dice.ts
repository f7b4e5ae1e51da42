import { range, sum } from '../../engine/lists.ts';
import type { Rng } from '../../engine/rng.ts';
import { type DiceTable, lookUp } from './public/tables.ts';
import type { Roll } from './public/types.ts';

export interface Rolled<Result> {
  result: Result;
  /** The roll that counted. */
  roll: Roll;
  /** Every roll that was made, in order. */
  rolls: Roll[];
}

export function rollDice(rng: Rng, dice: number): Roll {
  return range(dice).map(() => rng.die());
}

/** Rolls again for as long as the dice read as nothing. */
export function rollUntil<Result>(rng: Rng, dice: number, read: (roll: Roll) => Result | undefined): Rolled<Result> {
  const rolls: Roll[] = [];
  for (;;) {
    const roll = rollDice(rng, dice);
    rolls.push(roll);
    const result = read(roll);
    if (result !== undefined) return { result, roll, rolls };
  }
}

export function rollOn<Result>(rng: Rng, table: DiceTable<Result>, taken: readonly Result[] = []): Rolled<Result> {
  return rollUntil(rng, table.dice, (roll) => {
    const result = lookUp(table, sum(roll));
    return result !== undefined && taken.includes(result) ? undefined : result;
  });
}
