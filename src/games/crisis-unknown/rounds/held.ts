import { copy, fixed } from '../../../engine/json.ts';
import { must } from '../../../engine/lists.ts';
import { seededRng } from '../../../engine/rng.ts';
import { Overrun } from '../../../engine/work.ts';
import { snapshot } from '../epilogue/epilogue.ts';
import { record } from '../ledger.ts';
import { endCrisisRound } from '../modules/crisis/crisis.ts';
import { expirePacts } from '../modules/map/pacts.ts';
import { countRound } from '../modules/objectives/objectives.ts';
import { expireFunds } from '../modules/planning/income.ts';
import { resolveSheets } from '../modules/planning/sheets.ts';
import { reviewObligations, reviewUpheaval } from '../modules/planning/stability.ts';
import type { Event } from '../public/events.ts';
import { remove } from '../public/lookup.ts';
import { type Situation, type Turn, turnOf } from '../turn.ts';
import { review } from './review.ts';

/** Resolves the sheets or the end of the round, with the luck that was fixed when it was held. */
export function resolveHeld(outer: Turn): void {
  const luck = seededRng(must(outer.state.held).seed);
  const turn: Turn = { ...outer, rng: () => luck };
  if (turn.board.phase === 'sheets') {
    resolveSheets(turn);
    review(turn);
  } else resolveRound(turn);
}

/** The same resolution, run on a copy. One that is too much work shows nothing, so that the console still opens. */
export function preview({ state, scenario }: Situation): Event[] {
  const events: Event[] = [];
  const rng = (): never => {
    throw new Error('A held result has luck of its own');
  };
  try {
    resolveHeld(turnOf(copy(state), { content: scenario, rng, emit: (event) => events.push(event) }));
  } catch (error) {
    if (error instanceof Overrun) return [];
    throw error;
  }
  return events;
}

function resolveRound(turn: Turn): void {
  expireFunds(turn);
  reviewObligations(turn);
  endCrisisRound(turn);
  reviewUpheaval(turn);
  review(turn);
  countRound(turn);
  turn.state.history.push(fixed(snapshot(turn)));
  if (turn.board.round === turn.board.rounds) return;
  expirePacts(turn);
  expireModifiers(turn);
}

function expireModifiers(turn: Turn): void {
  const { modifiers, round } = turn.board;
  for (const modifier of modifiers.filter(({ until }) => until !== null && until <= round)) {
    const { rule, team, place, cause } = modifier;
    record(turn, { type: 'rule', rule, team, place }, `${cause} ran out`, () => remove(modifiers, modifier));
  }
}
