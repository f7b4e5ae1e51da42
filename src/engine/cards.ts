import type { Rng } from './rng.ts';
import type { Seat } from './types.ts';

/**
 * A physical card and who has seen its face. It has no id: players address it by position, so nothing links a card
 * that was shuffled to the card that it was before. Knowledge follows it wherever it is moved in plain sight.
 */
export interface Card<Face> {
  face: Face;
  /** One bit a seat, so a table has at most 31. A game nested in a larger one numbers its own seats from 0. */
  knownTo: number;
}

const NOBODY = 0;
const EVERYONE = -1;

export function unseen<Face>(face: Face): Card<Face> {
  return { face, knownTo: NOBODY };
}

export function showTo<Face>(card: Card<Face>, seat: Seat): Card<Face> {
  card.knownTo |= 1 << seat;
  return card;
}

/** Shows the card to every player and spectator. */
export function reveal<Face>(card: Card<Face>): Card<Face> {
  card.knownTo = EVERYONE;
  return card;
}

/** With no seat: whether spectators know it. */
export function knows(card: Card<unknown>, seat?: Seat): boolean {
  return seat === undefined ? card.knownTo === EVERYONE : (card.knownTo & (1 << seat)) !== 0;
}

/** The face as a view may carry it: null for someone who has not seen it. */
export function faceFor<Face>(card: Card<Face>, seat?: Seat): Face | null {
  return knows(card, seat) ? card.face : null;
}

/** Ends all knowledge of these cards but their keeper's, as when one of them is chosen out of sight. */
export function conceal(cards: readonly Card<unknown>[], keeper?: Seat): void {
  for (const card of cards) card.knownTo = keeper === undefined ? NOBODY : 1 << keeper;
}

/** Shuffles in place. Afterwards only the keeper, if there is one, knows which card is where. */
export function shuffleCards<Face>(cards: Card<Face>[], rng: Rng, keeper?: Seat): Card<Face>[] {
  conceal(cards, keeper);
  return rng.shuffle(cards);
}
