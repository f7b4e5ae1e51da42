import { Agenda, botSeatFor } from '../../bots/agenda.ts';
import { botOf } from '../../bots/levels.ts';
import type { Decision, Input } from '../../engine/game.ts';
import { seededRng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/types.ts';
import { consultSafely } from '../bots/consulting.ts';
import { standingMove } from '../bots/standing-moves.ts';
import { playOf } from '../guards.ts';
import { inputOf } from '../held-moves.ts';
import type { Platform } from '../platform.ts';
import { advance, advanceAfterDrafts } from '../play.ts';
import { randomWord } from '../randomness.ts';
import { peopleSeats } from '../record.ts';
import type { Transaction } from '../transaction.ts';
import { countMisses, hasBeenActive } from './attendance.ts';
import { awaitingPeople, seatsAsked, turnOf } from './turns.ts';

/** A whole hall of absentees makes a few hundred. */
const MOST_MOVES_FOR_ABSENTEES = 5000;

/**
 * Ends a turn at its deadline. Whoever it still waits for gets their draft, and then an autopilot's moves. In a hall those
 * who came have left the rest as they meant to, so the autopilot plays only for those who never did.
 */
export function passDeadline(tx: Transaction, clock: string, platform: Platform): void {
  const due = awaitingPeople(tx).filter((decision) => decision.clock === clock);
  const turn = due[0] && turnOf(tx, due[0]);
  const late = seatsAsked(tx, due);
  const absent = late.filter((seat) => !hasBeenActive(tx.record, seat, turn));
  const covered = tx.ruleset.game.hall ? absent : late;
  const [drafts, covering]: [Input<unknown>[], Seat[]] = [[], []];
  tx.editPlay({ type: 'expire', clock, drafts, absent, covering });
  const note = (seat: Seat, played: 'draft' | 'autopilot'): void => {
    playOf(tx.record).timeOuts[seat] = { at: tx.now, played };
  };
  for (const held of playOf(tx.record).held.filter(({ seat }) => covered.includes(seat))) {
    const drafted = inputOf(tx, held, false);
    if (!drafted) continue;
    drafts.push(drafted);
    advance(tx, drafted);
    note(held.seat, 'draft');
  }
  covering.push(...playFor(tx, covered, due, platform));
  for (const seat of covering) note(seat, 'autopilot');
  if (tx.decisionsNow.some((decision) => decision.clock === clock)) {
    advanceAfterDrafts(tx, { type: 'expire', clock }, drafts);
  }
  if (!playOf(tx.record).outcome) countMisses(tx, absent, turn);
}

/** Plays out a turn for these seats, and gives those for which there was anything to do. */
function playFor(tx: Transaction, seats: readonly Seat[], due: readonly Decision[], platform: Platform): Set<Seat> {
  const played = new Set<Seat>();
  const [first] = due;
  if (!first) return played;
  const people = peopleSeats(tx.record).filter((seat) => !seats.includes(seat));
  const [agenda, rng] = [new Agenda(), seededRng(randomWord(platform) | 0)];
  const isTheirs = (decision: Decision): boolean =>
    !decision.signOff &&
    (first.turn === undefined ? decision.clock === first.clock : decision.turn === first.turn) &&
    seats.includes(botSeatFor(decision, people) ?? -1);
  const interrupts = ({ turn, optional }: Decision): boolean => first.turn !== undefined && !turn && !optional;
  for (let moves = 0; moves < MOST_MOVES_FOR_ABSENTEES; moves++) {
    const decision = agenda.next(tx.decisionsNow.filter(isTheirs)) ?? tx.decisionsNow.find(interrupts);
    if (!decision) break;
    const seat = botSeatFor(decision, people);
    const player = seat !== undefined && { seat, people, rng, bot: botOf(tx.ruleset.game, 'standard') };
    const input = player ? consultSafely(agenda, tx, decision, player, platform.report) : standingMove(tx, decision);
    if (input) advance(tx, input);
    else if (!decision.optional) break;
    if (player && isTheirs(decision)) played.add(player.seat);
  }
  return played;
}
