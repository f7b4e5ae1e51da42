import type { Draft } from '../draft.ts';
import { settle } from '../play.ts';
import { type MatchRecord, peopleSeats, statusOf } from '../record.ts';

/** Tells the game of each seat that a person has taken over, from a bot or from someone else. */
export function handOver(draft: Draft, before: MatchRecord): void {
  const { hall } = draft.edition.game;
  if (!hall || statusOf(before) !== 'playing') return;
  const taken = peopleSeats(draft.record).filter((seat) => {
    const was = before.chairs[seat];
    return was?.bot !== null || was.person !== draft.record.chairs[seat]?.person;
  });
  if (taken.length === 0) return;
  const play = draft.editState({ type: 'hand-over' });
  for (const seat of taken) hall.handOver(play.state, seat);
  settle(draft, play);
}
