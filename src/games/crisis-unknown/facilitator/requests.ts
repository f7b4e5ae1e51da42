import { must } from '../../../engine/lists.ts';
import { applyEffects } from '../effects/apply.ts';
import { post } from '../ledger.ts';
import { tableFreeText } from '../modules/council/motions.ts';
import { castOf, type Procedure } from '../procedure.ts';
import type { ActionOf } from '../public/actions.ts';
import type { EventOf, Gamble } from '../public/events.ts';
import { succeeds } from '../public/gambles.ts';
import { remove } from '../public/lookup.ts';
import type { Request } from '../public/views.ts';
import type { Effect } from '../public/vocabulary.ts';
import { covertly } from '../secrecy.ts';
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
    else if (action.type === 'grant') covertly(turn, request.team, () => grant(turn, request, action));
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
  if (request.kind === 'resolution') {
    answer(turn, request, { granted: true, effects, reason });
    tableFreeText(turn, { title, text, kind, effects, proposer: team, threshold: 'majority' });
    return;
  }
  const gamble = rollFor(turn, effects);
  answer(turn, request, { granted: true, effects, ...(gamble.rolls.length > 0 && { gamble }), reason });
  applyEffects(turn, gamble.effects, { self: team }, request.kind === 'help' ? 'A ruling' : 'A special operation');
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
  ruling: Pick<EventOf<'answered'>, 'granted' | 'effects' | 'gamble' | 'reason'>,
): void {
  remove(turn.state.requests, request);
  turn.emit({ type: 'answered', request, ...ruling }, officeOf(turn.state, request.team).seats);
}
