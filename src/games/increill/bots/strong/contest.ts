import { at, sum } from '../../../../engine/lists.ts';
import type { Tile } from '../../public/atlas.ts';
import { distance } from '../../public/grid.ts';
import { ROUNDS } from '../../public/tables.ts';
import type { Conditions, Content } from '../../public/types.ts';
import { expectedPoints, type Itinerary, type Rival } from './itinerary.ts';
import { chanceOfWinning, VARIANCE } from './leads.ts';
import { lossFrom, type Peril } from './perils.ts';
import { shelterSwings } from './shelters.ts';

/** Something that may change the bot's lead. */
interface Swing {
  chance: number;
  points: number;
}

/** How often a peril that the bot plans to share is shared, by when the rival moves. */
const FORESEEN = { earlier: 0.93, later: 0.88 };
/** A swing of fewer points is counted as noise. */
const DECISIVE = 3;
/** Parties this many tiles beyond each other's neighbours are quite apart. */
const APART = 8;
/** The least variance of a lead, in points². */
const DOUBT = 0.3;
/** Survivors break a tie. */
const TIE_BREAK = 0.5;

/** The tiles between two camps. */
export function gapBetween(one: Tile, other: Tile): number {
  return Math.max(0, distance(one, other) - 1);
}

/** Follows both itineraries until the first night that parts their fortunes, and prices the lead that is left. */
export function chanceOfBeating(own: Itinerary, rival: Rival, conditions: Conditions, content: Content): number {
  let lead = expectedPoints(own) - expectedPoints(rival) + TIE_BREAK * Math.sign(own.members - rival.members);
  let variance = DOUBT;
  const nights = own.nights.map(({ camp, perils }, turn) => {
    const theirs = at(rival.nights, turn);
    const foreseen = rival.movesLater ? FORESEEN.later : turn === 0 ? 1 : FORESEEN.earlier;
    const swings = swingsBetween(perils, theirs.perils, foreseen);
    const closeness = Math.max(0, 1 - gapBetween(camp, theirs.camp) / APART);
    const eve = { ...conditions, round: conditions.round + turn };
    const shelters = shelterSwings(eve, content, { ...own, camp }, { ...rival, camp: theirs.camp });
    const fromShelter = meanOf(shelters);
    lead += fromShelter;
    variance += meanOf(shelters.map((points) => (points - fromShelter) ** 2));
    for (const { chance, points } of swings)
      if (Math.abs(points) < DECISIVE) variance += chance * (1 - chance) * points ** 2;
    return {
      roundsLeft: ROUNDS - eve.round,
      closeness,
      swings: swings.filter(({ points }) => Math.abs(points) >= DECISIVE),
    };
  });

  let wins = 0;
  let calm = 1;
  for (const [turn, { roundsLeft, closeness, swings }] of nights.entries()) {
    if (turn > 0) variance += VARIANCE.apart + (VARIANCE.together - VARIANCE.apart) * closeness;
    for (const { chance, points } of swings) {
      lead -= chance * points;
      wins += calm * chance * chanceOfWinning(lead + points, variance, roundsLeft, closeness);
      calm *= 1 - chance;
    }
  }
  const { roundsLeft, closeness } = at(nights, nights.length - 1);
  return wins + calm * chanceOfWinning(lead, variance, roundsLeft, closeness);
}

export function meanOf(numbers: readonly number[]): number {
  return numbers.length > 0 ? sum(numbers) / numbers.length : 0;
}

function swingsBetween(own: readonly Peril[], theirs: readonly Peril[], foreseen: number): Swing[] {
  const alone = (perils: readonly Peril[], others: readonly Peril[], sign: number): Swing[] =>
    perils.map(({ cause, chance, loss }) => ({
      chance: chance * (lossFrom(cause, others) > 0 ? 1 - foreseen : 1),
      points: sign * loss,
    }));
  const shared = own
    .filter(({ cause }) => lossFrom(cause, theirs) > 0)
    .map(({ cause, chance, loss }) => ({ chance: chance * foreseen, points: lossFrom(cause, theirs) - loss }));
  return [...shared, ...alone(own, theirs, -1), ...alone(theirs, own, 1)];
}
