import type { Card } from '../../engine/cards.ts';
import { count } from '../../engine/lists.ts';
import { type Backing, backingOf, CARDS_EACH_NEEDS, type Face } from './public/cards.ts';
import { CORPORATION, type Event, NATION, type Options, type Side } from './public/types.ts';

/** One game of Partnerships. It knows nothing of seats, so that a larger game can hold several. */
export interface TableState {
  /** By side. */
  requirements: [Backing, Backing];
  hands: [Card<Face>[], Card<Face>[]];
  negotiation: Card<Face>[];
  /** The top card is the last. */
  deck: Card<Face>[];
  discards: Card<Face>[];
  /** Which way up each discard lies. */
  faceUp: boolean[];
  /** From 1. The corporation has the odd turns. */
  turn: number;
  step: Step;
}

export type Step =
  { type: 'play' } | { type: 'replace'; position: number } | { type: 'glance'; positions: number[] } | { type: 'over' };

/** What a table needs of the game around it. The `to` of a secret holds sides. */
export interface TableContext {
  readonly content: Options;
  emit(event: Event, secret?: { to: readonly Side[]; others: Event }): void;
}

export function activeSide(table: TableState): Side {
  return table.turn % 2 === 1 ? 0 : 1;
}

/** How many of the negotiation's cards this side needs. */
export function cardsFor({ requirements, negotiation }: TableState, side: Side): number {
  return count(negotiation, (card) => backingOf(card.face) === requirements[side]);
}

export function isSatisfied(table: TableState, side: Side): boolean {
  return cardsFor(table, side) >= CARDS_EACH_NEEDS;
}

export function isWon(table: TableState): boolean {
  return isSatisfied(table, CORPORATION) && isSatisfied(table, NATION);
}

export function facesOf(cards: readonly Card<Face>[]): Face[] {
  return cards.map((card) => card.face);
}
