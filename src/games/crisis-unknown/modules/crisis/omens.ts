import { idsOf } from '../../public/lookup.ts';
import type { Crisis, Omen } from '../../scenario/types.ts';
import type { Turn } from '../../turn.ts';

/** The crises that must still be possible after the first omen, and after any other. */
const SUSPECTS = { first: 3, later: 2 };

/** The omens that may be told next: each fits the crisis, and with those already told leaves enough others possible. */
export function omensOpen(pool: readonly Omen[], crises: string[], drawn: string, told: readonly string[]): Omen[] {
  const suspects = crises.filter((id) => pool.every((omen) => !told.includes(omen.id) || omen.crises.includes(id)));
  const fewest = Math.min(suspects.length, told.length === 0 ? SUSPECTS.first : SUSPECTS.later);
  return pool.filter(
    (omen) =>
      !told.includes(omen.id) &&
      omen.crises.includes(drawn) &&
      suspects.filter((id) => omen.crises.includes(id)).length >= fewest,
  );
}

/** One from the pool, by lot, or with none left there the next of the crisis's own. */
export function tellOmen(turn: Turn, crisis: Crisis): void {
  const { board, scenario, state } = turn;
  const told = state.looming.omens;
  const open = omensOpen(scenario.omens, idsOf(scenario.crises), crisis.id, told);
  const omen = open.length > 0 ? turn.rng('omens').pick(open) : undefined;
  const text = omen?.text ?? crisis.omens[board.omens.length - told.length];
  if (omen) told.push(omen.id);
  if (text !== undefined) tell(turn, text);
}

export function tellOwnOmens(turn: Turn, crisis: Crisis): void {
  for (const text of crisis.omens.slice(turn.board.omens.length - turn.state.looming.omens.length)) tell(turn, text);
}

function tell(turn: Turn, text: string): void {
  turn.board.omens.push(text);
  turn.emit({ type: 'omen', text });
}
