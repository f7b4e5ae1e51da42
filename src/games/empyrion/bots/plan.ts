import { best } from '../../../engine/lists.ts';
import { type Building, type BuildingId, type Content, type Cost, citizenOf } from '../public/cards.ts';
import { cardsNeeded, costOf, payment, shortfall } from '../public/payment.ts';
import { lacking, type Resource, type Stock, stockOf, without } from '../public/resources.ts';
import type { Hand } from '../public/types.ts';
import type { Leanings } from './leanings.ts';

/** A card of one particular resource takes about this many turns longer to come by than any card. */
const WAIT_FOR_NAMED = 1;

export interface Means extends Hand {
  buildings: readonly BuildingId[];
  influence: number;
  discount: number;
}

/** The building that a bot is saving toward, and what that makes each card worth to it. */
export class BuildingPlan {
  readonly leanings: Leanings;
  readonly goal: Building | undefined;
  /** The goal's cost, once every Engineer in hand has been played. */
  readonly cost: Cost;
  /** The cards that the goal names and the hand lacks. */
  readonly missing: Resource[];
  /** How many more cards the goal needs. */
  readonly short: number;
  readonly #hand: Stock;
  readonly #namedNow: Stock;
  readonly #namedLater: Stock;

  constructor(means: Means, content: Content, leanings: Leanings) {
    this.leanings = leanings;
    const { resources } = means;
    const unbuilt = content.buildings.filter(({ id, influence }) => influence > 0 && !means.buildings.includes(id));
    const discount = means.discount + discountIn(means, content);
    const gameLeft = Math.max(0, 1 - means.influence / content.influenceToWin);
    this.goal = best(unbuilt, (building) => {
      const cost = costOf(building, discount);
      const wait = shortfall(resources, cost) + WAIT_FOR_NAMED * lacking(resources, cost.named).length;
      const wins = means.influence + building.influence >= content.influenceToWin;
      if (wins) return content.influenceToWin / (1 + wait);
      const likeEric = building.id === 'propaganda' && content.propaganda === 'commandeer';
      return (
        (building.influence + (likeEric ? 0 : leanings.abilities[building.id]) * gameLeft) / (cardsNeeded(cost) + wait)
      );
    });
    this.cost = this.goal ? costOf(this.goal, discount) : { named: [], misc: 0 };
    this.missing = lacking(resources, this.cost.named);
    this.short = shortfall(resources, this.cost);
    this.#hand = resources;
    this.#namedNow = stockOf(this.cost.named);
    this.#namedLater = stockOf(unbuilt.flatMap(({ cost }) => cost.named));
  }

  /** The worth of the hand's `nth` card of a resource, where any card is worth 1. */
  worth(resource: Resource, nth: number): number {
    if (nth <= this.#namedNow[resource]) return 2;
    if (nth <= this.#namedLater[resource]) return 1.3;
    if (resource === 'food') return this.goal ? 1.2 : 1.6;
    return 1 - nth / 100;
  }

  worthOfAnother(resource: Resource): number {
    return this.worth(resource, this.#hand[resource] + 1);
  }

  /** Pays with the cards that it will miss least. */
  pay(cost: Cost): Resource[] {
    return payment(this.#hand, cost, (resource, left) => -this.worth(resource, left));
  }

  /** Whether spending these cards leaves the goal no further off. */
  canSpare(cards: readonly Resource[]): boolean {
    return shortfall(without(this.#hand, cards), this.cost) <= this.short;
  }
}

function discountIn({ citizens }: Hand, content: Content): number {
  const effects = citizens.map((id) => citizenOf(content, id).effect);
  return Math.max(0, ...effects.map((effect) => (effect.type === 'discount' ? effect.cards : 0)));
}
