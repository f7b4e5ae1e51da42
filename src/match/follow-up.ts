import { noteTurns } from './days/notices.ts';
import { returnKeptPlaces } from './hall/kept-places.ts';
import { usher } from './hall/rooms.ts';
import { adjournIfDue } from './hall/sittings.ts';
import { dropSpentDrafts } from './held-moves.ts';
import { rememberNames } from './people/former-names.ts';
import { dropIdle } from './people/people.ts';
import { settle } from './play.ts';
import { type MatchRecord, peopleSeats, statusOf } from './record.ts';
import { dropOthersTimeOuts } from './time-outs.ts';
import type { Transaction } from './transaction.ts';

/** What follows from a change, whatever made it, so that no command has to remember it. */
export function followUp(tx: Transaction, before: MatchRecord): void {
  // A move in the game leaves the seating uncopied.
  if (tx.record.chairs !== before.chairs) {
    returnKeptPlaces(tx);
    dropIdle(tx.record);
    rememberNames(tx, before);
    dropOthersTimeOuts(tx, before);
  }
  handOver(tx, before);
  dropSpentDrafts(tx, before);
  usher(tx);
  adjournIfDue(tx, before);
  noteTurns(tx, before);
}

/** Tells the game of each seat that a person has taken over, from a bot or from someone else. */
function handOver(tx: Transaction, before: MatchRecord): void {
  const { hall } = tx.ruleset.game;
  if (!hall || statusOf(before) !== 'playing') return;
  const taken = peopleSeats(tx.record).filter((seat) => {
    const was = before.chairs[seat];
    return was?.bot !== null || was.person !== tx.record.chairs[seat]?.person;
  });
  if (taken.length === 0) return;
  const play = tx.editState({ type: 'hand-over' }, (state) => {
    for (const seat of taken) hall.handOver(state, seat);
  });
  settle(tx, play);
}
