import { must } from '../../../engine/lists.ts';
import { tableFreeText } from '../council/motions.ts';
import { applyEffects } from '../effects/apply.ts';
import { post } from '../ledger.ts';
import { castOf, type Procedure } from '../procedure.ts';
import type { ActionOf } from '../public/actions.ts';
import { remove } from '../public/lookup.ts';
import type { Request } from '../public/views.ts';
import { ministryOf, officeOf } from '../state.ts';
import type { Situation, Turn } from '../turn.ts';

/** A request waits from phase to phase, so its id names none. */
export const hearing: Procedure<'request'> = {
  open: ({ state }) =>
    state.requests.map(({ id }) => ({ id: `request/${id}`, actors: ['facilitator'], optional: true })),
  ask: (situation, id) => ({ type: 'request', request: requestOf(situation, id), ...castOf(situation.board) }),
  act(turn, id, action) {
    const request = requestOf(turn, id);
    if (action.type === 'claim') request.owner = action.owner;
    else if (action.type === 'grant') grant(turn, request, action);
    else refuse(turn, request, action.reason);
  },
};

export function dismissRequests(turn: Turn): void {
  for (const request of [...turn.state.requests]) refuse(turn, request, 'The game ended before it was heard.');
}

function requestOf({ state }: Situation, id: string): Request {
  return must(
    state.requests.find((request) => request.id === id),
    id,
  );
}

/** The ledger's cause is public, so it gives neither the team nor the facilitator's reason. */
function grant(turn: Turn, request: Request, { effects, kind = 'humanitarian', reason }: ActionOf<'grant'>): void {
  const { team, title, text } = request;
  answer(turn, request, { granted: true, effects, reason });
  if (request.kind === 'resolution') {
    tableFreeText(turn, { title, text, kind, effects, proposer: team, threshold: 'majority' });
  } else applyEffects(turn, effects, { self: team }, request.kind === 'help' ? 'A ruling' : 'A special operation');
}

/** A stake that comes back too late to be spent in Play arrives with the next income. */
function refuse(turn: Turn, request: Request, reason: string): void {
  const { team, stake, kind } = request;
  const inPlay = turn.board.phase === 'play';
  answer(turn, request, { granted: false, effects: [], reason });
  if (kind === 'resolution') {
    const ministry = ministryOf(turn.state, team);
    ministry.proposals = Math.max(0, ministry.proposals - 1);
  }
  if (!stake) return;
  const cause = 'Stake returned';
  if (inPlay) post(turn, { type: 'operations', team, area: stake.area }, stake.amount, cause);
  else post(turn, { type: 'budget', team, field: 'nextSupport' }, stake.amount, cause);
}

function answer(
  turn: Turn,
  request: Request,
  ruling: Pick<ActionOf<'grant'>, 'effects' | 'reason'> & { granted: boolean },
): void {
  remove(turn.state.requests, request);
  turn.emit({ type: 'answered', request, ...ruling }, officeOf(turn.state, request.team).seats);
}
