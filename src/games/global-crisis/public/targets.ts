import { at, must, range } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { type AimedOrder, type Asset, ECONOMIC_FAILURE_LIMIT, millionsOf } from './cards.ts';
import type { HouseValues, PlayAsk, Spot } from './types.ts';

/** What an order is aimed by: public facts only, so that nobody can choose by a hidden face. */
export type Field = Pick<PlayAsk, 'seat' | 'countries'>;

export function rivalsOf({ seat, countries }: Field): Seat[] {
  return range(countries.length).filter((other) => other !== seat);
}

export function unrestTargets(field: Field): Seat[] {
  return rivalsOf(field).filter((rival) => at(field.countries, rival).handSize > 0);
}

export function cardAt({ countries }: Field, { seat, position }: Spot): Asset | null {
  return at(at(countries, seat).stockpile, position);
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.seat === b.seat && a.position === b.position;
}

/** Every card that the order could touch. */
export function reachOf(order: AimedOrder, field: Field): Spot[] {
  const seats = order === 'cover-up' ? [field.seat] : rivalsOf(field);
  const spots: Spot[] = [];
  for (const seat of seats) {
    for (const [position, card] of at(field.countries, seat).stockpile.entries()) {
      if (REACHES[order](card)) spots.push({ seat, position });
    }
  }
  return spots;
}

/** Every set of cards that the order may be played on. "Up to" means as many as can be, without going over. */
export function aimsOf(order: AimedOrder, field: Field, house: HouseValues): Spot[][] {
  const reach = reachOf(order, field);
  const stockpiles = range(field.countries.length)
    .map((seat) => reach.filter((spot) => spot.seat === seat))
    .filter((spots) => spots.length > 0);
  switch (order) {
    case 'spy':
      return stockpiles.flatMap((spots) => upTo(house.spyFlips, spots));
    case 'inspection':
      return oneFromEach(stockpiles);
    case 'sanctions':
      return reach.map((spot) => [spot]);
    case 'economic-failure':
      return stockpiles.flatMap((spots) =>
        upTo(ECONOMIC_FAILURE_LIMIT, spots, (spot) => millionsOf(must(cardAt(field, spot)))),
      );
    case 'cover-up':
      return stockpiles.flatMap((spots) => upTo(house.coverUpCards, spots));
  }
}

const REACHES: Record<AimedOrder, (card: Asset | null) => boolean> = {
  spy: (card) => card === null,
  inspection: (card) => card === null,
  sanctions: (card) => card === 'nuke',
  'economic-failure': (card) => card !== null && card !== 'nuke',
  'cover-up': (card) => card !== null,
};

/** The sets whose size comes closest to the limit without going over. */
function upTo(limit: number, spots: readonly Spot[], sizeOf: (spot: Spot) => number = () => 1): Spot[][] {
  let closest = 0;
  let sets: Spot[][] = [];
  const extend = (chosen: Spot[], size: number, from: number): void => {
    if (size > closest) [closest, sets] = [size, []];
    if (size === closest) sets.push(chosen);
    for (let next = from; next < spots.length; next++) {
      const spot = at(spots, next);
      const larger = size + sizeOf(spot);
      if (larger <= limit) extend([...chosen, spot], larger, next + 1);
    }
  };
  extend([], 0, 0);
  return sets;
}

function oneFromEach([first, ...rest]: readonly Spot[][]): Spot[][] {
  if (!first) return [[]];
  const tails = oneFromEach(rest);
  return first.flatMap((spot) => tails.map((tail) => [spot, ...tail]));
}
