import { count, sum } from '../../../engine/lists.ts';

const MONEY = ['money-100', 'money-250', 'money-500'] as const;
export type Money = (typeof MONEY)[number];

/** The cards that are stockpiled and scored. */
export const ASSETS = ['nuke', ...MONEY] as const;
export type Asset = (typeof ASSETS)[number];

/** The orders that are aimed at cards in stockpiles. */
export const AIMED_ORDERS = ['spy', 'inspection', 'sanctions', 'economic-failure', 'cover-up'] as const;
export type AimedOrder = (typeof AIMED_ORDERS)[number];

/** The cards that are played face up for their effect. */
export const ORDERS = [...AIMED_ORDERS, 'civil-unrest', 'peace', 'war'] as const;
export type Order = (typeof ORDERS)[number];

export const FACES = [...ASSETS, ...ORDERS] as const;
export type Face = (typeof FACES)[number];

/** How many there are of each card. */
export type Deck = Record<Face, number>;

export const RULEBOOK_DECK: Deck = {
  nuke: 12,
  'money-100': 8,
  'money-250': 6,
  'money-500': 3,
  spy: 6,
  inspection: 6,
  sanctions: 5,
  'economic-failure': 4,
  'cover-up': 4,
  'civil-unrest': 3,
  peace: 3,
  war: 10,
};

export const RULEBOOK_WAR_LINE = 7;

export const OPENING_HAND = 5;
export const DRAW_AFTER_UNREST = 6;
/** In millions of dollars. */
export const ECONOMIC_FAILURE_LIMIT = 500;

const MILLIONS: Record<Asset, number> = { nuke: 0, 'money-100': 100, 'money-250': 250, 'money-500': 500 };

export const CARD_NAMES: Record<Face, string> = {
  nuke: 'Nuke',
  'money-100': '$100m',
  'money-250': '$250m',
  'money-500': '$500m',
  spy: 'Spy',
  inspection: 'Inspection',
  sanctions: 'Sanctions',
  'economic-failure': 'Economic Failure',
  'cover-up': 'Political Cover-up',
  'civil-unrest': 'Civil Unrest',
  peace: 'Peace',
  war: 'War',
};

/** Every card of a deck, in the order of the deck list. */
export function cardsIn(deck: Deck): Face[] {
  return FACES.flatMap((face) => Array<Face>(deck[face]).fill(face));
}

/** How many cards a deck has, or how many of these kinds. */
export function sizeOf(deck: Deck, kinds: readonly Face[] = FACES): number {
  return sum(kinds.map((face) => deck[face]));
}

export function isAsset(face: Face): face is Asset {
  return face in MILLIONS;
}

export function millionsOf(asset: Asset): number {
  return MILLIONS[asset];
}

/** "$250m", "$1,350m". */
export function dollars(millions: number): string {
  return `$${millions.toLocaleString('en-US')}m`;
}

/** In the order of the deck list, which says nothing of the order that they were drawn in. */
export function sortedFaces<Kind extends Face>(faces: readonly Kind[]): Kind[] {
  return faces.toSorted((a, b) => FACES.indexOf(a) - FACES.indexOf(b));
}

/** Each kind of card among these, and how many there are of it. */
export function kindsOf(cards: readonly Face[]): { face: Face; copies: number }[] {
  return sortedFaces([...new Set(cards)]).map((face) => ({ face, copies: count(cards, (card) => card === face) }));
}
