import type { BuildingId } from '../public/cards.ts';

/** Where one bot's habits differ from another's. */
export interface Leanings {
  /** What a building's ability adds to its Influence, in Influence, at the start of the game. */
  abilities: Record<BuildingId, number>;
  /** Whether it recruits even with cards that its next building needs. */
  recruitsFreely: boolean;
  /** What a rival's loss of a card is worth in cards, shared among the rivals, however far they are from winning. */
  spite: number;
}

export const THRIFTY: Leanings = {
  abilities: { firewall: 0, eric: 0.7, propaganda: 1, marketplace: 0.1, villa: 0.2 },
  recruitsFreely: false,
  spite: 0,
};

export const BOLD: Leanings = { abilities: { ...THRIFTY.abilities, propaganda: 4 }, recruitsFreely: true, spite: 0.5 };
