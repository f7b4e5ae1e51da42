import { fixed } from '../../../../engine/json.ts';
import { allows } from '../../phases.ts';
import { type Board, standingOf } from '../../public/board.ts';
import type { NationId, TeamId } from '../../public/terms.ts';
import type { Debrief } from '../../public/views.ts';
import { membersOfTeams, type Turn } from '../../turn.ts';
import type { Contracts } from '../planning/public/types.ts';
import type { Commitment, Offer, Terms } from './public/types.ts';

/** Breaking a promise should be a choice, so a contract goes on the sheet: this one in Planning, or else the next. */
export function recordPromises({ state, board }: Turn, offer: Offer): void {
  const note = (by: TeamId, to: TeamId, { pledges }: Terms, { goods: price }: Terms): void => {
    const made = pledges.map((pledge) => ({ round: board.round, by, to, pledge, price, kept: null }));
    state.promises.push(...made);
    const ministry = state.ministries[by];
    if (!allows(board, 'sheet') || !ministry?.sheet) return;
    ministry.sheet = { ...ministry.sheet, contracts: withPromised(ministry.sheet.contracts, by, made) };
  };
  note(offer.from, offer.to, offer.give, offer.want);
  note(offer.to, offer.from, offer.want, offer.give);
}

/** Of two promises of one contract, the later stands. */
export function withPromised(contracts: Contracts, nation: NationId, promises: readonly Commitment[]): Contracts {
  const awards = { ...contracts };
  for (const { by, to, pledge } of promises) if (by === nation && pledge.type === 'contract') awards[pledge.area] = to;
  return awards;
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
