import { listed } from '../../../engine/words.ts';

export const RESOURCES = ['food', 'power', 'culture', 'currency', 'information'] as const;
export type Resource = (typeof RESOURCES)[number];

/** Cards of one resource are all alike, so a hand or a face-up pile is a count of each. */
export type Stock = Record<Resource, number>;

export const RESOURCE_NAMES: Record<Resource, string> = {
  food: 'Food',
  power: 'Power',
  culture: 'Culture',
  currency: 'Currency',
  information: 'Information',
};

export function stockOf(cards: readonly Resource[] = []): Stock {
  const stock: Stock = { food: 0, power: 0, culture: 0, currency: 0, information: 0 };
  add(stock, cards);
  return stock;
}

/** Always in the order of `RESOURCES`, which tells nothing of when a card came. */
export function cardsIn(stock: Stock): Resource[] {
  const cards: Resource[] = [];
  for (const resource of RESOURCES) for (let n = 0; n < stock[resource]; n++) cards.push(resource);
  return cards;
}

export function sizeOf({ food, power, culture, currency, information }: Stock): number {
  return food + power + culture + currency + information;
}

export function add(stock: Stock, cards: readonly Resource[]): void {
  for (const card of cards) stock[card]++;
}

export function remove(stock: Stock, cards: readonly Resource[]): void {
  for (const card of cards) stock[card]--;
}

/** What is left of a stock once it has given as many of these cards as it can. */
export function without(stock: Stock, cards: readonly Resource[]): Stock {
  const rest = { ...stock };
  for (const card of cards) if (rest[card] > 0) rest[card]--;
  return rest;
}

/** The cards among these that a stock cannot supply. */
export function lacking(stock: Stock, cards: readonly Resource[]): Resource[] {
  const rest = { ...stock };
  return cards.filter((card) => rest[card]-- <= 0);
}

/** "2 Food and 1 Power". */
export function spell(cards: readonly Resource[]): string {
  const stock = stockOf(cards);
  return listed(RESOURCES.filter((r) => stock[r] > 0).map((r) => `${stock[r]} ${RESOURCE_NAMES[r]}`));
}
