import type { Decision, Input } from '../../engine/game.ts';
import { desk } from './desk.ts';
import { amending } from './facilitator/amend.ts';
import { ruling } from './facilitator/console.ts';
import { hearing } from './facilitator/requests.ts';
import { voting } from './modules/council/voting.ts';
import { commanding, launching } from './modules/map/orders.ts';
import { allying } from './modules/map/pacts.ts';
import { bidding, buying, placing } from './modules/markets/auction.ts';
import { operating } from './modules/operations/operations.ts';
import { picking } from './modules/partnerships/pairing.ts';
import { choosing, negotiating } from './modules/partnerships/tables.ts';
import { drafting } from './modules/planning/drafts.ts';
import { answering, lobbying } from './modules/trade/offers.ts';
import { type Procedure, parseDecisionId } from './procedure.ts';
import type { Action, Ask } from './public/actions.ts';
import { recalled } from './recall.ts';
import { expire } from './rounds/clocks.ts';
import { endPhase, proceeding, publishing } from './rounds/phases.ts';
import { isFinished, readying } from './rounds/ready.ts';
import { review } from './rounds/review.ts';
import type { Situation, Turn } from './turn.ts';

/** In the order in which a seat's decisions are listed: the module's own first, and being ready last. */
const PROCEDURES: { [Type in Ask['type']]: Procedure<Type> } = {
  launch: launching,
  orders: commanding,
  bid: bidding,
  place: placing,
  buy: buying,
  project: choosing,
  table: negotiating,
  offer: answering,
  lobby: lobbying,
  desk,
  sheet: drafting,
  partner: picking,
  council: voting,
  operations: operating,
  pacts: allying,
  publish: publishing,
  proceed: proceeding,
  request: hearing,
  console: ruling,
  amend: amending,
  ready: readying,
};

const IN_ORDER = Object.values(PROCEDURES);

/** Most inputs are of these kinds, which leave nothing to review unless they made news. */
const QUIET = new Set<Action['type']>([
  'ready',
  'edit',
  'step',
  'clear',
  'fill',
  'pick',
  'offer',
  'withdraw',
  'answer',
  'bid',
  'orders',
  'table',
]);

export function decisionsOf(situation: Situation): Decision[] {
  const decisions: Decision[] = [];
  if (situation.board.phase === 'over') return decisions;
  for (const procedure of IN_ORDER) decisions.push(...procedure.open(situation));
  return decisions;
}

export function askOf(situation: Situation, id: string): Ask {
  const { type, subject } = parseDecisionId(id);
  const { ask, secrets } = PROCEDURES[type];
  const build = (): Ask => ask(situation, subject);
  return secrets && situation.memo ? recalled(situation, id, secrets(situation, subject), build) : build();
}

export function apply(turn: Turn, input: Input<Action>): void {
  const { state, board } = turn;
  const { held } = state;
  if (input.type === 'expire') expire(turn, input.clock);
  else {
    const { type, subject } = parseDecisionId(input.decision);
    turn.by = input.by;
    turn.closing = input.closing === true;
    (PROCEDURES[type] as Procedure<Ask['type']>).act(turn, subject, input.action, input.actor);
    if (held && input.action.type !== 'claim' && input.action.type !== 'announce') held.revision++;
  }
  if (isFinished(board)) endPhase(turn);
  if (turn.madeNews || input.type === 'expire' || !QUIET.has(input.action.type)) review(turn);
}
