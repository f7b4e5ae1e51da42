import { best, must } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import type { Building, Cost } from './cards.ts';
import { lacking, RESOURCES, type Resource, type Stock, sizeOf, spell, stockOf, without } from './resources.ts';

/** One Food and any other card, or three cards of one resource. */
export const RECRUIT_COSTS: readonly Cost[] = [
  { named: ['food'], misc: 1 },
  ...RESOURCES.map((resource): Cost => ({ named: [resource, resource, resource], misc: 0 })),
];

export const RECRUIT_PRICE = '1 Food and 1 Misc., or 3 of one resource';

export function anyCards(misc: number): Cost {
  return { named: [], misc };
}

export function costOf({ cost }: Building, discount: number): Cost {
  return { named: cost.named, misc: Math.max(0, cost.misc - discount) };
}

export function cardsNeeded({ named, misc }: Cost): number {
  return named.length + misc;
}

/** "2 Culture and 3 Misc." */
export function spellCost({ named, misc }: Cost): string {
  if (named.length === 0) return plural(misc, 'resource');
  return misc > 0 ? `${spell(named)} and ${misc} Misc.` : spell(named);
}

/** How many more cards, of the right kinds, a hand needs to pay a cost. */
export function shortfall(hand: Stock, cost: Cost): number {
  return Math.max(lacking(hand, cost.named).length, cardsNeeded(cost) - sizeOf(hand));
}

export function canPay(hand: Stock, cost: Cost): boolean {
  return shortfall(hand, cost) === 0;
}

/** Whether these cards are the cost, with none over. */
export function settles(pay: readonly Resource[], cost: Cost): boolean {
  return pay.length === cardsNeeded(cost) && lacking(stockOf(pay), cost.named).length === 0;
}

/** Pays a cost that the hand can afford, taking each Misc. from the resource that is then easiest to `spare`. */
export function payment(hand: Stock, cost: Cost, spare: (resource: Resource, left: number) => number): Resource[] {
  const pay = [...cost.named];
  const rest = without(hand, pay);
  for (let n = 0; n < cost.misc; n++) {
    const held = RESOURCES.filter((resource) => rest[resource] > 0);
    const card = must(best(held, (resource) => spare(resource, rest[resource])));
    rest[card]--;
    pay.push(card);
  }
  return pay;
}

/** The payment that leaves the most of what the `planned` buildings name, and then the most Food. */
export function proposePayment(
  hand: Stock,
  costs: readonly Cost[],
  planned: readonly Building[],
): Resource[] | undefined {
  const wanted = stockOf(planned.flatMap((building) => building.cost.named));
  wanted.food += 0.5;
  const spare = (resource: Resource, left: number): number => left - wanted[resource];
  const options = costs.filter((cost) => canPay(hand, cost)).map((cost) => payment(hand, cost, spare));
  return best(options, (pay) => -pay.length);
}
