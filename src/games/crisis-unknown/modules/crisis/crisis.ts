import { copy } from '../../../../engine/json.ts';
import { aid, applyEffects } from '../../effects/apply.ts';
import type { Board } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { get } from '../../public/lookup.ts';
import { CRISIS, FRONTS, type FrontId, MOST_OF_A_KIND, type NationId, recordOf } from '../../public/terms.ts';
import { CRISIS_ROUNDS, type Crisis } from '../../scenario/types.ts';
import type { Situation, Turn } from '../../turn.ts';
import { tableMotion } from '../council/module.ts';
import { advanceHazard, releaseHazard } from './hazards.ts';
import { isBeaten } from './public/response.ts';
import type { CrisisStatus } from './public/types.ts';

/** The crisis that was drawn, and what has been done to it before it breaks. */
export interface Looming {
  crisis: string;
  threat: number;
  progress: Record<FrontId, number>;
  /** The nations that have read the omens. */
  readers: NationId[];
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
  else tellOmens(turn, board.omens.length + 1);
}

export function breakCrisis(turn: Turn): void {
  const { board, state } = turn;
  const crisis = drawnCrisis(turn);
  const { id, title, text, hazard } = crisis;
  tellOmens(turn, crisis.omens.length);
  board.crisis = {
    id,
    title,
    text,
    brokeIn: board.round,
    threat: Math.max(0, crisis.threat + state.looming.threat),
    hazard,
    regions: [...crisis.regions],
    ...termsOf(turn, board.round, (front) => state.looming.progress[front]),
  };
  turn.emit({ type: 'crisis', title, text });
  for (const nation of state.looming.readers) aid(turn, nation, 'operations', 1, { id: 'omens-read' });
  releaseHazard(turn, crisis);
  applyEffects(turn, crisis.effects, {}, { id: 'crisis', text: title });
  tableCrisisMotion(turn);
}

/** Brings what the board says of the crisis into line with an amended scenario, or a new number of rounds. */
export function restateCrisis(turn: Turn): void {
  const { crisis } = turn.board;
  if (!crisis) return;
  const terms = termsOf(turn, crisis.brokeIn, (front) => crisis.fronts[front].progress);
  Object.assign(crisis, terms);
}

export function endCrisisRound(turn: Turn): void {
  const { board } = turn;
  if (!board.crisis) return;
  const crisis = drawnCrisis(turn);
  const cause: Cause = { id: 'crisis', text: crisis.title };
  advanceHazard(turn, crisis, board.crisis);
  applyEffects(turn, crisis.eachRound, {}, cause);
  if (board.round === board.rounds && !isBeaten(board.crisis)) applyEffects(turn, crisis.stakes, {}, cause);
}

function termsOf(
  situation: Situation,
  brokeIn: number,
  progress: (front: FrontId) => number,
): Pick<CrisisStatus, 'leastPercent' | 'fronts' | 'effects' | 'eachRound' | 'stakes' | 'operations'> {
  const { board } = situation;
  const { leastPercent, fronts, effects, eachRound, stakes, operations } = drawnCrisis(situation);
  const rounds = board.rounds - brokeIn + 1;
  return {
    leastPercent,
    fronts: recordOf(FRONTS, (front) => {
      const { title, text, need } = get(fronts, front);
      const scaled = (need * rounds * handsOn(board, front)) / (CRISIS_ROUNDS * MOST_OF_A_KIND);
      return { title, text, progress: progress(front), need: Math.max(1, Math.round(scaled)) };
    }),
    ...copy({ effects, eachRound, stakes, operations }),
  };
}

/** The teams, or the pairs, that can work on a front. */
function handsOn({ nations, corporations }: Board, front: FrontId): number {
  if (front === 'partnerships') return Math.max(nations.length, corporations.length);
  return front === 'markets' ? corporations.length : nations.length;
}

function tellOmens(turn: Turn, upTo: number): void {
  const { omens } = turn.board;
  for (const text of drawnCrisis(turn).omens.slice(omens.length, upTo)) {
    omens.push(text);
    turn.emit({ type: 'omen', text });
  }
}

function tableCrisisMotion(turn: Turn): void {
  tableMotion(turn, { id: CRISIS, ...drawnCrisis(turn).motion, resolution: null, targets: {}, proposer: null });
}
