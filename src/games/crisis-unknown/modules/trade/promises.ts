import { fixed } from '../../../../engine/json.ts';
import { allows } from '../../phases.ts';
import { type Board, standingOf } from '../../public/board.ts';
import type { Happening } from '../../public/events.ts';
import type { NationId, TeamId } from '../../public/terms.ts';
import type { Debrief } from '../../public/views.ts';
import { membersOfTeams, type Turn } from '../../turn.ts';
import type { Contracts } from '../planning/public/types.ts';
import { isHostile } from './public/hostility.ts';
import { areasIn, isPromised, lastRoundOf } from './public/pledges.ts';
import type { Commitment, Offer, Terms } from './public/types.ts';

/** Breaking a promise should be a choice, so a contract goes on the sheet: this one in Planning, or else the next. */
export function recordPromises({ state, board }: Turn, offer: Offer): void {
  const note = (by: TeamId, to: TeamId, { pledges }: Terms, { goods: price }: Terms): void => {
    const made = pledges.map((pledge) => ({ round: board.round, by, to, pledge, price, kept: null }));
    state.promises.push(...made);
    if (pledges.some(({ type }) => type === 'vote' || type === 'target')) state.councilNews++;
    for (const area of areasIn(pledges)) {
      const standing = standingOf(board, by);
      if (!isPromised(board, by, area)) standing.promised = [...(standing.promised ?? []), area];
    }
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

export function judgePromises(turn: Turn, type: 'contract' | 'vote'): void {
  const { state, board } = turn;
  for (const promise of state.promises.filter(({ pledge }) => pledge.type === type)) {
    judge(turn, promise, verdictOn(board, promise));
  }
  if (type === 'contract') for (const nation of board.nations) delete standingOf(board, nation).promised;
}

/** A hostile act that a team sees breaks a peace with it, which frees it from its own, or keeps a promise of a target. */
export function judgeHostility(turn: Turn, team: TeamId, event: Happening): void {
  for (const promise of turn.state.promises.filter(({ to }) => to === team)) {
    const { by, pledge } = promise;
    if (pledge.type === 'target' && isHostile(turn, event, by, pledge.team)) judge(turn, promise, true);
    if (pledge.type !== 'peace' || !isHostile(turn, event, by, team)) continue;
    judge(turn, promise, false);
    const own = turn.state.promises.find((one) => one.by === team && one.to === by && one.pledge.type === 'peace');
    if (own && !isHostile(turn, event, team, by)) judge(turn, own, null);
  }
}

/** With no hostile act by the end of its time, a peace has been kept and a target has been let off. */
export function judgeLapsed(turn: Turn): void {
  const { state, board } = turn;
  for (const promise of state.promises.filter(({ pledge }) => pledge.type === 'peace' || pledge.type === 'target')) {
    if (board.round >= lastRoundOf(board, promise)) judge(turn, promise, promise.pledge.type === 'peace');
  }
}

/** The debrief tells who promised what, and not what they were paid. */
export function withoutPrice({ price: _, ...promise }: Commitment): Debrief['promises'][number] {
  return promise;
}

/** Breaking a promise costs nothing but a name: the two teams are told now, and everyone at the debrief. */
function judge(turn: Turn, promise: Commitment, kept: boolean | null): void {
  const { state } = turn;
  state.promises = state.promises.filter((other) => other !== promise);
  promise.kept = kept;
  state.judged.push(fixed(withoutPrice(promise)));
  turn.emit({ type: 'promise', promise }, membersOfTeams(state, promise.by, promise.to));
}

/** A nation is released from a vote that the motion passed without. */
function verdictOn(board: Board, { by, to, pledge }: Commitment): boolean | null {
  if (pledge.type === 'contract') return standingOf(board, by).contracts[pledge.area] === to;
  const motion = board.council.motions.find(({ id }) => pledge.type === 'vote' && id === pledge.motion);
  if (motion && by in motion.votes) return true;
  return motion?.passed ? null : false;
}
