import type { Mind } from './mind.ts';

/** A loss of this much stability in a round is worth looking into. */
const NOTICED = 3;

/** The stability that a nation has lost to hands that it cannot see, in this round and the last. */
export interface Losses {
  /** To Espionage, at each sheet, oldest first: what its Government should have brought, less what it did. */
  sheets: number[];
  operations: number;
}

export function hiddenLosses(mind: Mind): Losses {
  const losses: Losses = { sheets: [], operations: 0 };
  let stability = mind.board.standings[mind.id]?.stability ?? 0;
  let afterSheet: number | undefined;
  for (const event of mind.recent.toReversed()) {
    if (event.type === 'sheet' && event.nation === mind.id) {
      const due = stability + event.sheet.government + mind.number('governmentBonus');
      losses.sheets.unshift(Math.max(0, Math.min(due, mind.number('stabilityCeiling')) - (afterSheet ?? stability)));
      afterSheet = undefined;
    }
    if (event.type !== 'ledger') continue;
    const { account, cause, before, after } = event;
    if (account.type !== 'standing' || account.team !== mind.id || account.field !== 'stability') continue;
    if (cause.id === 'government') afterSheet = after;
    if (cause.id === 'undisclosed') losses.operations += Math.max(0, before - after);
    stability = before;
  }
  return losses;
}

export function tracingWorth(mind: Mind): number {
  const { sheets, operations } = hiddenLosses(mind);
  const lost = Math.max(0, ...sheets) + operations;
  return mind.incomesLeft > 0 && lost >= NOTICED ? 1 + lost / 2 : 0;
}

/** A guard stops some operations, and no Espionage on a sheet. One that still stands is not renewed. */
export function guardingWorth(mind: Mind): number {
  return mind.isNation && mind.nation.guardedUntil < mind.board.round ? hiddenLosses(mind).operations : 0;
}
