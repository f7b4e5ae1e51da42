import { count, sum } from '../../../../engine/lists.ts';
import type { Facts } from '../../public/conditions.ts';
import { inForce, total } from '../../public/numbers.ts';
import { AREAS, type FrontId, type TeamId } from '../../public/terms.ts';
import { CRISIS_ROUNDS, STANDARD_MEANS } from '../../scenario/types.ts';
import { voteCards } from '../council/public/votes.ts';
import { capitalIncome, supportIncome } from '../planning/public/income.ts';

/** About how often a pair wins one game of Partnerships. */
const ODDS_OF_A_DEAL = 0.6;

/** Most of the work on the map is near where the units stand. */
const REACH_IN_ONE_PULSE = 0.9;

/** The vote cards that a nation soon has. */
const FEWEST_CARDS = 3;

/** What the cast has to give to each front in a round, as the board stands. */
export function meansOf(facts: Facts): Record<FrontId, number> {
  const { board } = facts;
  const { nations, corporations } = board;
  const ofAll = (teams: TeamId[], amount: (team: TeamId) => number): number => sum(teams.map(amount));
  const units = count(board.map.units, ({ owner, region }) => region !== null && nations.includes(owner));
  const pairs = Math.max(nations.length, corporations.length);
  // A crisis that is brought forward may come before any city is won or contract awarded, so those two have floors.
  const cards = ofAll(nations, (nation) => total(voteCards(facts, nation, false)));
  const capital = ofAll(corporations, (corporation) => total(capitalIncome(facts, corporation)));
  return {
    planning: ofAll(nations, (nation) => total(supportIncome(board, nation, 0))),
    council: Math.max(cards, FEWEST_CARDS * nations.length),
    // A hazard has only so many places, so twice the units do much less than twice the work.
    map: Math.sqrt(units) * (inForce(board, 'pulses') > 1 ? 1 : REACH_IN_ONE_PULSE),
    markets: Math.max(capital, nations.length * AREAS.length * inForce(board, 'contractCapital')),
    partnerships: pairs * (1 - (1 - ODDS_OF_A_DEAL) ** inForce(board, 'partnershipGames')),
    operations: nations.length,
  };
}

/** A need that was written for the standard means and length, for these. */
export function scaledNeed(need: number, front: FrontId, means: number, rounds: number): number {
  return Math.max(1, Math.round((need * rounds * means) / (CRISIS_ROUNDS * STANDARD_MEANS[front])));
}
