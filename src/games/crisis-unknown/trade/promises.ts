import { fixed } from '../../../engine/json.ts';
import { type Board, standingOf } from '../public/board.ts';
import type { TeamId } from '../public/terms.ts';
import type { Commitment, Debrief, Offer, Terms } from '../public/views.ts';
import { membersOfTeams, type Turn } from '../turn.ts';

export function recordPromises({ state, board }: Turn, offer: Offer): void {
  const note = (by: TeamId, to: TeamId, { pledges }: Terms, { goods: price }: Terms): void => {
    for (const pledge of pledges) state.promises.push({ round: board.round, by, to, pledge, price, kept: null });
  };
  note(offer.from, offer.to, offer.give, offer.want);
  note(offer.to, offer.from, offer.want, offer.give);
}

/** Breaking a promise costs nothing but a name: the two teams are told now, and everyone at the debrief. */
export function judgePromises(turn: Turn, type: 'contract' | 'vote'): void {
  const { state, board } = turn;
  const due = state.promises.filter(({ pledge }) => pledge.type === type);
  state.promises = state.promises.filter((promise) => !due.includes(promise));
  for (const promise of due) {
    promise.kept = isKept(board, promise);
    state.judged.push(fixed(withoutPrice(promise)));
    turn.emit({ type: 'promise', promise }, membersOfTeams(state, promise.by, promise.to));
  }
}

/** The debrief tells who promised what, and not what they were paid. */
export function withoutPrice({ price: _, ...promise }: Commitment): Debrief['promises'][number] {
  return promise;
}

function isKept(board: Board, { by, to, pledge }: Commitment): boolean {
  if (pledge.type === 'contract') return standingOf(board, by).contracts[pledge.area] === to;
  return pledge.type === 'vote' && board.council.motions.some(({ id, votes }) => id === pledge.motion && by in votes);
}
