import type { Decision } from '../engine/game.ts';
import { count, must, withId } from '../engine/lists.ts';
import type { Actor } from '../engine/types.ts';
import type { HallRequest } from './public/requests.ts';
import type { HallSituation, HallTurn } from './turn.ts';
/** Of one kind from one team, so that nobody can flood the queue. */
export const MOST_WAITING = 2;

type RequestIn<Situation extends HallSituation> = Situation['state']['requests'][number];

export function mayRequest<Situation extends HallSituation>(
  { state, board }: Situation,
  team: string,
  kind: RequestIn<Situation>['kind'],
): boolean {
  return board.facilitated && count(state.requests, (one) => one.team === team && one.kind === kind) < MOST_WAITING;
}

export function fileRequest<Turn extends HallTurn>(
  turn: Turn,
  actor: Actor,
  asked: Omit<RequestIn<Turn>, 'id' | 'seat' | 'owner'> & Pick<HallRequest, 'kind' | 'team' | 'text'>,
): void {
  const office = must(turn.state.offices[asked.team]);
  const seat = must(office.seats.find((own) => own === actor));
  const request: HallRequest = { id: `${asked.team}:${++office.requestsMade}`, ...asked, seat, owner: null };
  turn.state.requests.push(request);
  turn.emit({ type: 'request', request }, office.seats);
}

/** A request waits from phase to phase, so its decision's id names none. */
export function waitingRequests({ state }: HallSituation): Decision[] {
  return state.requests.map(({ id }) => ({ id: `request/${id}`, actors: ['facilitator'], optional: true }));
}

export function requestOf<Situation extends HallSituation>({ state }: Situation, id: string): RequestIn<Situation> {
  return withId(state.requests, id);
}

/** Takes a request out of the queue, and tells its team the answer. */
export function closeRequest<Turn extends HallTurn>(
  turn: Turn,
  answer: Parameters<Turn['emit']>[0] & { type: 'answered'; request: HallRequest },
): void {
  const { state } = turn;
  state.requests = state.requests.filter((request) => request !== answer.request);
  turn.emit(answer, must(state.offices[answer.request.team]).seats);
}
