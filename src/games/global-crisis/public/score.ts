import type { Seat } from '../../../engine/types.ts';
import { type Asset, millionsOf } from './cards.ts';
import type { Holding, HouseValues, Score } from './types.ts';

export const MOST_NUKES_BONUS = 200;
export const MOST_MONEY_BONUS = 300;
export const WAR_PENALTY = 200;

/** As much of a table as tells who went first. */
type Course = { turn: number; active: Seat; countries: readonly unknown[] };

/** Face-down cards count for nothing. */
export function holdingOf(stockpile: readonly (Asset | null)[]): Holding {
  const holding: Holding = { nukes: 0, millions: 0 };
  for (const card of stockpile) {
    if (card === 'nuke') holding.nukes++;
    else if (card) holding.millions += millionsOf(card);
  }
  return holding;
}

/** What the cards are worth, before any bonus or penalty. */
export function faceValue({ nukes, millions }: Holding, house: HouseValues): number {
  return nukes * house.nukePoints + millions;
}

/** The first player is the active one before play begins, and in each odd turn of a game of two. */
export function pointsForGoingSecond(seat: Seat, { turn, active, countries }: Course, house: HouseValues): number {
  const firstIsActive = turn === 0 || turn % 2 === 1;
  return countries.length === 2 && (seat === active) !== firstIsActive ? house.goingSecond : 0;
}

/** A bonus needs at least one card of its kind, and everyone who ties for it gets all of it. */
export function scoresOf(
  holdings: readonly Holding[],
  declarer: Seat | null,
  course: Course,
  house: HouseValues,
): Score[] {
  const mostNukes = Math.max(1, ...holdings.map((holding) => holding.nukes));
  const mostMoney = Math.max(1, ...holdings.map((holding) => holding.millions));
  return holdings.map(({ nukes, millions }, seat): Score => {
    const nukePoints = nukes * house.nukePoints;
    const nukeBonus = nukes === mostNukes ? MOST_NUKES_BONUS : 0;
    const moneyBonus = millions === mostMoney ? MOST_MONEY_BONUS : 0;
    const penalty = seat === declarer && nukes < mostNukes ? -WAR_PENALTY : 0;
    const goingSecond = pointsForGoingSecond(seat, course, house);
    const total = nukePoints + millions + nukeBonus + moneyBonus + goingSecond + penalty;
    return { nukes, millions, nukePoints, nukeBonus, moneyBonus, goingSecond, penalty, total };
  });
}

export function winnersOf(scores: readonly Score[]): Seat[] {
  const highest = Math.max(...scores.map((score) => score.total));
  return scores.flatMap((score, seat) => (score.total === highest ? [seat] : []));
}
