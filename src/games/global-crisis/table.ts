import type { Card } from '../../engine/cards.ts';
import type { Context } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { Asset, Face } from './public/cards.ts';
import { holdingOf, scoresOf, winnersOf } from './public/score.ts';
import type { Content, Event, HouseValues, PublicView, Result } from './public/types.ts';

export interface Country {
  name: string | null;
  hand: Face[];
  /** A card that everyone knows is flipped. Any other is known to its owner alone. */
  stockpile: Card<Asset>[];
  inUnrest: boolean;
}

export interface State extends Omit<PublicView, 'countries' | 'drawPile' | 'result'> {
  /** By seat. */
  countries: Country[];
  /** The top card is the last. */
  drawPile: Face[];
}

export type TableContext = Context<{ content: Content; event: Event }>;

export function activeCountry(table: State): Country {
  return at(table.countries, table.active);
}

export function unnamedSeats(table: State): Seat[] {
  return table.countries.flatMap((country, seat) => (country.name === null ? [seat] : []));
}

/** As things stand, if the game is not over. */
export function resultOf(table: State, house: HouseValues): Result {
  const declarer = table.step.type === 'over' ? table.step.declarer : null;
  const holdings = table.countries.map(({ stockpile }) => holdingOf(stockpile.map((card) => card.face)));
  const scores = scoresOf(holdings, declarer, table, house);
  return { declarer, scores, winners: winnersOf(scores) };
}
