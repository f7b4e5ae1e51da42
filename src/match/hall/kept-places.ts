import { at } from '../../engine/lists.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { giveSeat, idOf } from '../cast.ts';
import type { MatchState } from '../match.ts';
import { seatForArrival, tellOfSeat } from '../plans/head-count.ts';
import { type MatchRecord, type Person, seatsOf, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { bringIn, knownPlaces } from './teams.ts';

export function keptPlaces(match: MatchState, { kept }: Person): Place[] {
  return kept.length === 0 ? [] : knownPlaces(match).filter(({ id }) => kept.some((one) => one === id));
}

/** Those that they are in, and then those that are kept for them. */
export function placesOf(match: MatchState, person: Person): Place[] {
  const held = seatsOf(match.record, person).map((seat) => at(match.ruleset.places, seat));
  return [...held, ...keptPlaces(match, person)];
}

/** Gives a seat to a teammate. If it was someone's who is still expected, it is theirs again when they come. */
export function cover(tx: Transaction, seat: Seat, teammate: Person): void {
  const owner = sitterOf(tx.record, seat);
  if (owner?.attends === 'expected' && teammate.attends !== 'expected') {
    owner.kept.push(idOf(at(tx.ruleset.places, seat), seat));
  }
  giveSeat(tx.record, seat, teammate);
}

/** For someone who has come. Their team comes back if it still can, and nobody loses their last seat to them. */
export function takeKeptPlaces(tx: Transaction, person: Person): void {
  const { record } = tx;
  const [promised] = keptPlaces(tx, person);
  if (promised?.team && !record.play && !record.plan) bringIn(tx, promised.team.id);
  for (const seat of keptSeats(tx, person)) if (canGoBack(record, seat)) giveSeat(record, seat, person);
  person.kept = [];
  if (!promised || !record.plan || seatsOf(record, person).length > 0) return;
  const seat = seatForArrival(tx, promised);
  if (seat === undefined) return;
  giveSeat(record, seat, person);
  if (at(tx.ruleset.places, seat).id !== promised.id) tellOfSeat(tx, person, seat);
}

/** A place that has come back, or that its cover has left, returns to its owner. */
export function returnKeptPlaces(tx: Transaction): void {
  const { record } = tx;
  for (const person of record.people) {
    for (const seat of person.kept.length > 0 ? keptSeats(tx, person) : []) {
      if (sitterOf(record, seat) || !canGoBack(record, seat)) continue;
      giveSeat(record, seat, person);
      person.kept = person.kept.filter((id) => id !== idOf(at(tx.ruleset.places, seat), seat));
    }
  }
}

/** Whether a kept seat is still its owner's to take. A new plan may have made it an autopilot's, or someone's only one. */
export function canGoBack(record: MatchRecord, seat: Seat): boolean {
  const sitter = sitterOf(record, seat);
  return sitter ? seatsOf(record, sitter).length > 1 : !record.plan?.cast[seat]?.autopilot;
}

export function keptSeats({ ruleset: { places } }: MatchState, { kept }: Person): Seat[] {
  return [...places.keys()].filter((seat) => kept.includes(idOf(at(places, seat), seat)));
}
