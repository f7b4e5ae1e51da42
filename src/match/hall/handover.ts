import { settle } from '../play.ts';
import { type MatchRecord, peopleSeats, statusOf } from '../record.ts';
import type { Transaction } from '../transaction.ts';

/** Tells the game of each seat that a person has taken over, from a bot or from someone else. */
export function handOver(tx: Transaction, before: MatchRecord): void {
  const { hall } = tx.ruleset.game;
  if (!hall || statusOf(before) !== 'playing') return;
  const taken = peopleSeats(tx.record).filter((seat) => {
    const was = before.chairs[seat];
    return was?.bot !== null || was.person !== tx.record.chairs[seat]?.person;
  });
  if (taken.length === 0) return;
  const play = tx.editState({ type: 'hand-over' });
  for (const seat of taken) hall.handOver(play.state, seat);
  settle(tx, play);
}
