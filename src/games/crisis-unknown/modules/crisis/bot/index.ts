import { sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { gainIn, OBJECTIVE, wanted } from '../../../bots/wants.ts';
import { worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import { type Board, standingOf } from '../../../public/board.ts';
import { clamp } from '../../../public/lookup.ts';
import type { FrontId, TeamId } from '../../../public/terms.ts';
import { EFFORT, effortsOf } from '../../relations/public/standing.ts';
import { chanceOf, frontPercent, growthOf, MOST_THREAT, response, roomOn } from '../public/response.ts';
import { roundsOf } from '../public/stake.ts';
import type { CrisisStatus } from '../public/types.ts';

/** The part of its Support, Capital or vote cards that a team gives in a round, at the pace that meets every need. */
const TITHE = { planning: 0.25, markets: 0.3, council: 0.5 };
/** The most that a team gives, in those tithes. */
const MOST_EFFORT = 1.4;
/** How much of its part a team does for nothing, what its conscience can add, and what each objective at stake adds. */
const WILL = { least: 0.42, conscience: 0.4, objective: 0.15 };
/** The objectives' worth that a team reckons to finish with, which a failed crisis would cut. */
const RESULT = 3 * OBJECTIVE;
const DEVOTED = 1.05;
/** How far above the threat a team aims. All but the devoted trust to luck instead, as far as the threat is in doubt. */
const CUSHION = 10;
/** The part of a team's conscience that is its temperament's. The rest is by lot. */
const TEMPERED = 0.6;
/** A team whose conscience is below the first profiteers. Below the second it gives nothing, if no objective is at stake. */
const UNSCRUPULOUS = 0.35;
const SHAMELESS = 0.12;

export const crisisBot: ModuleBot = {
  desk: {
    candidates: () => [{ type: 'profiteer' }],
    choose: (mind) => (isTempted(mind) ? { type: 'profiteer' } : undefined),
    isIdle: (ask) => !ask.mayProfiteer,
    shared: true,
  },
};

/** How hard the team works on one front now: 1 is its part of meeting every need, and more makes up for others. */
export function zealFor(mind: Mind, front: FrontId): number {
  const { crisis } = mind.board;
  if (!crisis || mind.stanceOnCrisis === 'refuses') return 0;
  if (roomOn(crisis.fronts[front]) === 0 || isSafe(mind, crisis)) return 0;
  const effort = willOf(mind, crisis) * paceOn(mind, crisis, front) * coverOn(mind, crisis, front);
  return mind.zealOn(front, Math.min(MOST_EFFORT, effort));
}

/** What the team gives to a front out of what it has. Fractions are settled by whim, so that they add up over time. */
export function giftTo(mind: Mind, front: keyof typeof TITHE, means: number): number {
  const { crisis } = mind.board;
  const share = zealFor(mind, front) * TITHE[front] * means;
  if (!crisis || share === 0) return 0;
  return Math.min(means, roomOn(crisis.fronts[front]), Math.floor(share + mind.whim(`gift ${front}`)));
}

function isTempted(mind: Mind): boolean {
  return !isDevoted(mind) && conscienceOf(mind) < UNSCRUPULOUS;
}

/** From 0 to 1. */
function conscienceOf(mind: Mind): number {
  return TEMPERED * mind.traits.dutiful + (1 - TEMPERED) * mind.leaning('conscience');
}

/** Made to help, or out to be seen helping. */
function isDevoted(mind: Mind): boolean {
  return (
    mind.stanceOnCrisis === 'helps' ||
    wanted(mind, 'feats').some(({ measure, gap }) => measure.feat === 'aid' && gap > 0)
  );
}

function willOf(mind: Mind, crisis: CrisisStatus): number {
  if (isDevoted(mind)) return DEVOTED;
  const later = mind.atTheEnd();
  const forfeit = (RESULT * mind.number('crisisForfeit')) / 100;
  const stake = forfeit + gainIn(later, 'beaten', ({ gap }) => (gap > 0 ? 1 : 0)) - worthOf(later, crisis.stakes, {});
  const conscience = conscienceOf(mind);
  if (conscience < SHAMELESS && stake < forfeit + OBJECTIVE / 2 && !mind.hasPerson(mind.id)) return 0;
  const will = WILL.least + WILL.conscience * conscience + (WILL.objective * stake) / OBJECTIVE;
  return clamp(will, 0, DEVOTED);
}

/** The pace that would bring the response up to the threat, or save a neglected front. */
function paceOn(mind: Mind, crisis: CrisisStatus, front: FrontId): number {
  const usual = (100 * mind.roundsLeft) / roundsOf(mind.board, crisis);
  const neglect = crisis.leastPercent - frontPercent(crisis.fronts[front]);
  const cushion = isDevoted(mind) ? Math.max(CUSHION, crisis.doubt) : Math.max(0, CUSHION - crisis.doubt);
  const aim = finalThreat(mind, crisis, cushion);
  const pace = Math.max(0, aim - crisis.opening) / Math.max(1, usual);
  return neglect > 0 && mind.board.round > crisis.brokeIn ? Math.max(pace, MOST_EFFORT) : pace;
}

/** What is left to the rest by those who gave next to nothing in the crisis's earlier rounds. */
function coverOn({ board }: Mind, crisis: CrisisStatus, front: FrontId): number {
  if (board.round === crisis.brokeIn) return 1;
  const teams = front === 'markets' ? board.corporations : board.nations;
  const shirkers = effortsOf(board).flatMap(([team, effort]) => (effort < EFFORT.shirks ? team : []));
  const size = (some: TeamId[]): number => sum(some.map((team) => sizeOf(board, team)));
  return size(teams) / size(teams.filter((team) => !shirkers.includes(team)));
}

function sizeOf(board: Board, team: TeamId): number {
  return team in board.standings ? Math.max(1, standingOf(board, team).baseSupport) : 1;
}

/** What the threat will come to, if every warhead that is armed is fired. */
function finalThreat(mind: Mind, crisis: CrisisStatus, allowance: number): number {
  const strikes = mind.board.map.armed.length * mind.number('strikeThreat');
  return Math.min(MOST_THREAT, crisis.threat + strikes + allowance + growthOf(crisis) * mind.roundsLeft);
}

function isSafe(mind: Mind, crisis: CrisisStatus): boolean {
  return chanceOf(crisis) === 1 && response(crisis) >= finalThreat(mind, crisis, crisis.doubt);
}
