import type { Card } from '../../engine/cards.ts';
import type { Context } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { Asset, Face } from './public/cards.ts';
import { holdingOf, scoresOf, winnersOf } from './public/score.ts';
import type { Content, Event, HouseValues, Played, Result, Step } from './public/types.ts';

export interface Country {
  name: string | null;
  hand: Face[];
  /** A card that everyone knows is flipped. Any other is known to its owner alone. */
  stockpile: Card<Asset>[];
  inUnrest: boolean;
}

export interface State {
  /** By seat. */
  countries: Country[];
  /** The top card of each pile is the last. */
  drawPile: Face[];
  discards: Face[];
  warLine: number;
  /** From 1, or 0 while countries are being named. */
  turn: number;
  active: Seat;
  played: Played;
  step: Step;
}

export type TableContext = Context<{ content: Content; event: Event }>;

export function activeCountry(table: State): Country {
  return at(table.countries, table.active);
}

export function unnamedSeats(table: State): Seat[] {
  return table.countries.flatMap((country, seat) => (country.name === null ? [seat] : []));
}

export function resultOf(table: State, declarer: Seat | null, house: HouseValues): Result {
  const holdings = table.countries.map(({ stockpile }) => holdingOf(stockpile.map((card) => card.face)));
  const scores = scoresOf(holdings, declarer, house);
  return { declarer, scores, winners: winnersOf(scores) };
}
