import { sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { gainIn, OBJECTIVE, wanted } from '../../../bots/wants.ts';
import { worthOf } from '../../../bots/worth.ts';
import { clamp } from '../../../public/lookup.ts';
import type { FrontId } from '../../../public/terms.ts';
import { isBeaten, response } from '../public/response.ts';
import type { CrisisStatus } from '../public/types.ts';

/** About what helping in full costs a team over the whole crisis. */
const PRICE_OF_HELPING = 24;
/** The most that a team cares for the world apart from its objectives. How much of that is its own leaning. */
const CONSCIENCE = OBJECTIVE;
const SAFE_MARGIN = 6;

/** The part of its Support, Capital or vote cards that a team helping in full gives in a round. */
const TITHE = { planning: 0.25, markets: 0.3, council: 0.5 };

/** From 0 to 1: how hard the team works on one front now. It stops when more help would count for nothing. */
export function zealFor(mind: Mind, front: FrontId): number {
  const { crisis } = mind.board;
  if (!crisis || lacking(mind, front) === 0 || isSafe(mind, crisis)) return 0;
  const { crisis: temperament } = mind.team.temperament;
  if (temperament !== 'self-interest') return temperament === 'helps' ? 1 : 0;
  const later = mind.atTheEnd();
  const stake = gainIn(later, 'beaten', ({ gap }) => (gap > 0 ? 1 : 0)) - worthOf(later, crisis.stakes, {});
  const forItsName = wanted(mind, 'feats').some(({ measure, gap }) => measure.feat === 'aid' && gap > 0);
  return forItsName ? 1 : clamp((stake + CONSCIENCE * mind.leaning('conscience')) / PRICE_OF_HELPING, 0, 1);
}

/** What the team gives to a front out of what it has. Fractions are settled by whim, so that they add up over time. */
export function giftTo(mind: Mind, front: keyof typeof TITHE, means: number): number {
  const share = zealFor(mind, front) * TITHE[front] * means;
  return share === 0 ? 0 : Math.min(means, lacking(mind, front), Math.floor(share + mind.whim(`gift ${front}`)));
}

function lacking({ board: { crisis } }: Mind, front: FrontId): number {
  return crisis ? Math.max(0, crisis.fronts[front].need - crisis.fronts[front].progress) : 0;
}

function isSafe(mind: Mind, crisis: CrisisStatus): boolean {
  const growth = sum(crisis.eachRound.map((effect) => (effect.type === 'threat' ? effect.amount : 0)));
  return isBeaten(crisis) && response(crisis) - crisis.threat >= growth * mind.roundsLeft + SAFE_MARGIN;
}
