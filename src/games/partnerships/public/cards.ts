import { at, must } from '../../../engine/lists.ts';

export const BACKINGS = ['political', 'media', 'business', 'expert'] as const;
export type Backing = (typeof BACKINGS)[number];

export const TACTICS = ['look', 'swap', 'inspect', 'exchange'] as const;
/** The action printed on a card. */
export type Tactic = (typeof TACTICS)[number];

/** The deck has one card for each backing with each tactic. */
export type Face = `${Backing}-${Tactic}`;

const PARTS = Object.fromEntries(
  BACKINGS.flatMap((backing) => TACTICS.map((tactic) => [`${backing}-${tactic}`, { backing, tactic }])),
);

/** As an object's keys the names are interned, so comparing two never reads their letters. */
export const FACES = Object.keys(PARTS) as readonly Face[];

/** The cards in the negotiation. */
export const POSITIONS = [0, 1, 2, 3] as const;

export const CARDS_EACH_NEEDS = 2;

export const BACKING_NAMES: Record<Backing, string> = {
  political: 'Political',
  media: 'Media',
  business: 'Business',
  expert: 'Expert',
};

export const TACTIC_NAMES: Record<Tactic, string> = {
  look: 'Inside & Out',
  swap: 'Feeling Confident',
  inspect: 'Let Me Look Into That',
  exchange: 'Won’t You Reconsider?',
};

export const TACTIC_EFFECTS: Record<Tactic, string> = {
  look: 'Peek at two negotiation cards.',
  swap: 'Swap your other card with a negotiation card or the top of the deck.',
  inspect: 'Peek at one negotiation card, then keep it or replace it from the deck.',
  exchange: 'Trade a negotiation card for any discard, without peeking.',
};

export function backingOf(face: Face): Backing {
  return must(PARTS[face]).backing;
}

export function tacticOf(face: Face): Tactic {
  return must(PARTS[face]).tactic;
}

/** Players know the negotiation's cards as A to D. */
export function positionName(position: number): string {
  return at(['A', 'B', 'C', 'D'], position);
}
