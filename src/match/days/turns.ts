import { botSeatFor } from '../../bots/agenda.ts';
import { askedOf, type Decision } from '../../engine/game.ts';
import type { Seat } from '../../engine/types.ts';
import { standingMove } from '../bots/standing-moves.ts';
import { peopleSeats } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** The name of the turn that a decision is part of. In a hall a whole phase is one turn. */
export function turnOf({ ruleset, state, record }: Transaction, { turn, clock, id }: Decision): string {
  return `${record.play?.rewinds} ${ruleset.game.hall?.phase(state) ?? turn ?? clock ?? id}`;
}

/** The decisions for which play is waiting on people, and not on a bot or a standing answer. */
export function awaitingPeople(tx: Transaction): Decision[] {
  const people = peopleSeats(tx.record);
  return tx.decisionsNow.filter(
    (decision) => !decision.optional && botSeatFor(decision, people) === undefined && !standingMove(tx, decision),
  );
}

/** The seats whose people are asked any of these. */
export function seatsAsked({ record }: Transaction, decisions: readonly Decision[]): Seat[] {
  const asked = new Set(decisions.flatMap(askedOf));
  return peopleSeats(record).filter((seat) => asked.has(seat));
}
