import { copy } from '../../../../engine/json.ts';
import { aid, applyEffects } from '../../effects/apply.ts';
import { post } from '../../ledger.ts';
import type { Board } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { clamp, get } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import { CRISIS, FRONTS, type FrontId, type NationId, recordOf } from '../../public/terms.ts';
import type { Crisis } from '../../scenario/types.ts';
import type { Situation, Turn } from '../../turn.ts';
import { tableMotion } from '../council/module.ts';
import { HAZARD_RULES } from './hazards.ts';
import { meansOf, scaledNeed } from './needs.ts';
import { tellOmen, tellOwnOmens } from './omens.ts';
import { isBeaten, MOST_THREAT, response } from './public/response.ts';
import { roundsOf } from './public/stake.ts';
import type { CrisisStatus } from './public/types.ts';

/** The crisis that was drawn, and what has been done to it before it breaks. */
export interface Looming {
  crisis: string;
  threat: number;
  progress: Record<FrontId, number>;
  /** The nations that have read the omens. */
  readers: NationId[];
  /** Those of the pool that have been told. */
  omens: string[];
}

export function drawnCrisis({ state, scenario }: Situation): Crisis {
  return get(scenario.crises, state.looming.crisis);
}

/** The first round of the game's second half. */
export function breakingRound(board: Board): number {
  return board.crisis?.brokeIn ?? Math.floor(board.rounds / 2) + 1;
}

/** As a round starts: an omen, or the crisis itself, or its motion once more. */
export function stirCrisis(turn: Turn): void {
  const { board } = turn;
  if (board.crisis) tableCrisisMotion(turn);
  else if (board.round >= breakingRound(board)) breakCrisis(turn);
  else tellOmen(turn, drawnCrisis(turn));
  if (board.crisis) board.crisis.opening = response(board.crisis);
}

export function breakCrisis(turn: Turn): void {
  const { board, state } = turn;
  const crisis = drawnCrisis(turn);
  const { id, title, text, hazard } = crisis;
  const means = meansOf(turn);
  const threat = crisis.threat + inForce(board, 'extraThreat') + state.looming.threat;
  // Fallout that the limit has swallowed is not there to be worked off.
  board.map.fallout = Math.max(0, board.map.fallout - Math.max(0, threat - MOST_THREAT));
  tellOwnOmens(turn, crisis);
  board.crisis = {
    id,
    title,
    text,
    brokeIn: board.round,
    threat: clamp(threat, 0, MOST_THREAT),
    opening: 0,
    means,
    hazard,
    regions: [...crisis.regions],
    ...termsOf(turn, { brokeIn: board.round, means }, (front) => state.looming.progress[front]),
  };
  turn.emit({ type: 'crisis', title, text });
  for (const nation of state.looming.readers) aid(turn, nation, 'operations', 1, { id: 'omens-read' });
  HAZARD_RULES[hazard].release?.(turn, crisis, board.crisis);
  applyEffects(turn, crisis.effects, {}, { id: 'crisis', text: title });
  tableCrisisMotion(turn);
}

/** Brings what the board says of the crisis into line with an amended scenario, or a new number of rounds. */
export function restateCrisis(turn: Turn): void {
  const { crisis } = turn.board;
  if (!crisis) return;
  const terms = termsOf(turn, crisis, (front) => crisis.fronts[front].progress);
  Object.assign(crisis, terms);
}

export function endCrisisRound(turn: Turn): void {
  const { board } = turn;
  if (!board.crisis) return;
  const crisis = drawnCrisis(turn);
  const cause: Cause = { id: 'crisis', text: crisis.title };
  HAZARD_RULES[crisis.hazard].advance(turn, crisis, board.crisis);
  applyEffects(turn, crisis.eachRound, {}, cause);
  if (board.round < board.rounds) return;
  reckon(turn, board.crisis);
  if (!isBeaten(board.crisis)) applyEffects(turn, crisis.stakes, {}, cause);
}

/** The threat was a forecast, and now the truth is drawn. */
function reckon(turn: Turn, status: CrisisStatus): void {
  const { threat: forecast, doubt } = status;
  if (doubt === 0) return;
  status.doubt = 0;
  post(turn, { type: 'threat' }, turn.rng('reckoning').int(2 * doubt + 1) - doubt, { id: 'reckoning' });
  turn.emit({ type: 'reckoning', forecast, threat: status.threat });
}

type Terms = 'leastPercent' | 'doubt' | 'temptations' | 'fronts' | 'effects' | 'eachRound' | 'stakes' | 'operations';

function termsOf(
  situation: Situation,
  status: Pick<CrisisStatus, 'brokeIn' | 'means'>,
  progress: (front: FrontId) => number,
): Pick<CrisisStatus, Terms> {
  const { leastPercent, doubt, temptations, fronts, effects, eachRound, stakes, operations } = drawnCrisis(situation);
  const rounds = roundsOf(situation.board, status);
  return {
    leastPercent,
    doubt,
    fronts: recordOf(FRONTS, (front) => {
      const { title, text, need } = get(fronts, front);
      return { title, text, progress: progress(front), need: scaledNeed(need, front, status.means[front], rounds) };
    }),
    ...copy({ temptations, effects, eachRound, stakes, operations }),
  };
}

function tableCrisisMotion(turn: Turn): void {
  tableMotion(turn, { id: CRISIS, ...drawnCrisis(turn).motion, resolution: null, targets: {}, proposer: null });
}
