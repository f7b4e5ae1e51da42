import { must } from '../../../engine/lists.ts';
import { closeRequest, requestOf, waitingRequests } from '../../../megagame/requests.ts';
import { applyEffects } from '../effects/apply.ts';
import { post } from '../ledger.ts';
import type { Procedure } from '../module.ts';
import { tableFreeText } from '../modules/council/module.ts';
import { PROPOSAL_THRESHOLD } from '../modules/council/public/votes.ts';
import { phaseOf } from '../phases.ts';
import type { ActionOf } from '../public/actions.ts';
import { castOf } from '../public/board.ts';
import type { Cause } from '../public/causes.ts';
import type { Gamble } from '../public/events.ts';
import { succeeds } from '../public/gambles.ts';
import type { Request } from '../public/views.ts';
import type { Effect } from '../public/vocabulary.ts';
import { covertly } from '../secrecy.ts';
import { ministryOf } from '../state.ts';
import type { Turn } from '../turn.ts';

export const hearing: Procedure<'request'> = {
  open: waitingRequests,
  ask: (situation, id) => ({ type: 'request', request: requestOf(situation, id), ...castOf(situation.board) }),
  act(turn, id, action) {
    const request = requestOf(turn, id);
    if (action.type === 'claim') request.owner = action.owner;
    else if (action.type === 'grant') covertly(turn, request.team, () => grant(turn, request, action));
    else refuse(turn, request, action.reason);
  },
};

export function dismissRequests(turn: Turn): void {
  for (const request of [...turn.state.requests]) refuse(turn, request, null);
}

/** The ledger's cause is public, so it gives neither the team nor the facilitator's reason. */
function grant(turn: Turn, request: Request, { effects, kind = 'humanitarian', reason }: ActionOf<'grant'>): void {
  const { team, title, text } = request;
  if (request.kind === 'resolution') {
    closeRequest(turn, { type: 'answered', request, granted: true, effects, reason });
    tableFreeText(turn, { title: must(title), text, kind, effects, proposer: team, threshold: PROPOSAL_THRESHOLD });
    return;
  }
  const gamble = rollFor(turn, effects);
  closeRequest(turn, {
    type: 'answered',
    request,
    granted: true,
    effects,
    ...(gamble.rolls.length > 0 && { gamble }),
    reason,
  });
  const cause: Cause = request.card
    ? { id: 'card', text: must(title) }
    : { id: request.kind === 'help' ? 'granted' : 'special-operation' };
  applyEffects(turn, gamble.effects, { self: team }, cause);
}

/** Chances are rolled before the answer is given, so that it can say how they fell. */
function rollFor(turn: Turn, effects: readonly Effect[]): Gamble {
  const rolls: Gamble['rolls'] = [];
  const settle = (effect: Effect): Effect[] => {
    if (effect.type !== 'chance') return [effect];
    const rolled = { percent: effect.percent, roll: turn.rng('chance').int(100) + 1 };
    rolls.push(rolled);
    return (succeeds(rolled) ? effect.effects : effect.otherwise).flatMap(settle);
  };
  return { rolls, effects: effects.flatMap(settle) };
}

/** A stake that comes back too late to be spent in Play arrives with the next income. */
function refuse(turn: Turn, request: Request, reason: string | null): void {
  const { team, stake, kind } = request;
  const inPlay = phaseOf(turn.board).inPlay;
  closeRequest(turn, { type: 'answered', request, granted: false, effects: [], reason });
  if (kind === 'resolution') {
    const ministry = ministryOf(turn.state, team);
    ministry.proposals = Math.max(0, ministry.proposals - 1);
  }
  const cause: Cause = { id: 'stake-returned' };
  if (request.card) applyEffects(turn, [{ type: 'card', who: team, card: request.card.id }], {}, cause);
  if (!stake) return;
  if (inPlay) post(turn, { type: 'operations', team, area: stake.area }, stake.amount, cause);
  else post(turn, { type: 'budget', team, field: 'nextSupport' }, stake.amount, cause);
}
