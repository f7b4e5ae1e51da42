import { askedOf } from '../../engine/game.ts';
import { at, must } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { playOf } from '../guards.ts';
import { botLevelOf, type MatchRecord, type Person, peopleSeats, seatsOf, sitterOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { turnOf } from './turns.ts';

const MISSES_BEFORE_A_STAND_IN = 2;

/** Notes that something is about to be done for a seat in the turn under way, by a person. */
export function noteActive(tx: Transaction, seat: Seat, input: object): void {
  if (tx.header.pace !== 'daily') return;
  const decision = tx.decisions.find((one) => !one.optional && askedOf(one).includes(seat));
  const { attendance = {} } = playOf(tx.record);
  const activeIn = decision ? turnOf(tx, decision) : attendance[seat]?.activeIn;
  tx.editPlay(input).attendance = { ...attendance, [seat]: { missed: 0, activeIn } };
}

/** The seats of someone who has missed a deadline since they last looked in. */
export function seatsMissedBy(record: MatchRecord, person: Person): Seat[] {
  return seatsOf(record, person).filter((seat) => record.play?.attendance?.[seat]?.missed);
}

/** Looking in is enough to count as back, and to take one's seats over from a stand-in. */
export function welcomeBack(tx: Transaction, person: Person): void {
  const seats = seatsMissedBy(tx.record, person);
  if (seats.length === 0) return;
  const record = tx.edit({ type: 'return', person: person.id });
  const attendance = must(playOf(record).attendance);
  const covered = seats.filter((seat) => must(attendance[seat]).missed >= MISSES_BEFORE_A_STAND_IN);
  if (covered.some((seat) => at(record.chairs, seat).bot)) tx.say({ from: null, text: `${person.name} is back.` });
  for (const seat of covered) at(record.chairs, seat).bot = null;
  for (const seat of seats) delete attendance[seat];
}

/** Whoever has acted in one of their roles has come for all. */
export function hasBeenActive(record: MatchRecord, seat: Seat, turn: string | undefined): boolean {
  const seats = seatsOf(record, must(sitterOf(record, seat)));
  return seats.some((own) => record.play?.attendance?.[own]?.activeIn === turn);
}

/** Someone is always left in their seat, or the bots would finish the game while everyone was on holiday. */
export function countMisses(tx: Transaction, absent: readonly Seat[], turn: string | undefined): void {
  if (absent.length === 0) return;
  const record = tx.edit({ type: 'expire' });
  const play = playOf(record);
  const attendance = play.attendance ?? {};
  play.attendance = attendance;
  for (const person of new Set(absent.map((seat) => must(sitterOf(record, seat))))) {
    const seats = seatsOf(record, person);
    // A turn that is interrupted can have a second deadline.
    if (seats.some((seat) => attendance[seat]?.missedIn === turn)) continue;
    const missed = 1 + Math.max(...seats.map((seat) => attendance[seat]?.missed ?? 0));
    for (const seat of seats) attendance[seat] = { missed, missedIn: turn };
    if (missed < MISSES_BEFORE_A_STAND_IN || peopleSeats(record).every((seat) => seats.includes(seat))) continue;
    for (const seat of seats) at(record.chairs, seat).bot ??= botLevelOf(record);
    tx.say({ from: null, text: `${person.name} has missed two deadlines, so a bot stands in until they return.` });
  }
}
