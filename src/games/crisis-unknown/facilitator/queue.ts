import { count, must } from '../../../engine/lists.ts';
import type { Actor } from '../../../engine/types.ts';
import type { TeamId } from '../public/terms.ts';
import type { Request } from '../public/views.ts';
import { officeOf } from '../state.ts';
import type { Situation, Turn } from '../turn.ts';

/** Of one kind from one team, so that nobody can flood the queue. */
export const MOST_WAITING = 2;

export function mayRequest({ state, board }: Situation, team: TeamId, kind: Request['kind']): boolean {
  return board.facilitated && count(state.requests, (one) => one.team === team && one.kind === kind) < MOST_WAITING;
}

export function fileRequest(turn: Turn, actor: Actor, plea: Omit<Request, 'id' | 'seat' | 'owner'>): void {
  const office = officeOf(turn.state, plea.team);
  const seat = must(office.seats.find((own) => own === actor));
  const request: Request = { id: `${plea.team}:${++office.requestsMade}`, ...plea, seat, owner: null };
  turn.state.requests.push(request);
  turn.emit({ type: 'request', request }, office.seats);
}
