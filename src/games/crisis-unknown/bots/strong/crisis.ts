import { atReckoning, frontPercent, response, roomOn } from '../../modules/crisis/public/response.ts';
import { FRONTS, type FrontId } from '../../public/terms.ts';
import type { Mind } from '../mind.ts';

/** The share of its objectives that a strong team reckons to finish with. */
const HOPED = 0.85;
/** How far the response may be from its forecast, for each round that is left. */
const ERROR = 5;
/** Others ease off when the response runs ahead, so help that is given before the last round counts for this much. */
const EARLY = 0.5;
/** A front that is below its minimum loses everything, whatever the others do. */
const NEGLECTED = 3;

/** In objectives: what one more of help on a front adds to the team's result, by the odds of beating the crisis. */
export function aidWorth(mind: Mind, front: FrontId): number {
  const { board, roundsLeft } = mind;
  const { crisis } = board;
  if (!crisis || mind.team.temperament.crisis === 'refuses' || roomOn(crisis.fronts[front]) === 0) return 0;
  const { threat } = atReckoning(crisis, board);
  const past = board.round - crisis.brokeIn;
  const trend = past > 0 ? (crisis.opening * (past + roundsLeft)) / past : threat;
  const margin = Math.max(response(crisis) - threat, (trend - threat) / (1 + roundsLeft / 2));
  const spread = 0.55 * Math.hypot(crisis.doubt / Math.sqrt(3), ERROR * Math.sqrt(roundsLeft));
  const odds = 1 / (1 + Math.exp(-margin / spread));
  const stake = (HOPED * mind.team.objectives.length * mind.number('crisisForfeit')) / 100;
  const { progress, need } = crisis.fronts[front];
  const points = 100 / (FRONTS.length * need * (progress >= need ? 2 : 1));
  const isNeglected = past > 0 && frontPercent(crisis.fronts[front]) < crisis.leastPercent;
  return ((stake * odds * (1 - odds)) / spread) * points * (isNeglected ? NEGLECTED : roundsLeft > 1 ? EARLY : 1);
}
