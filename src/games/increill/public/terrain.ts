import { must, sum } from '../../../engine/lists.ts';
import { type Atlas, atlasOf, type Link, type Tile } from './atlas.ts';
import {
  AFTER_EFFECT_FROM,
  AFTER_EFFECTS,
  COST,
  DEPARTURE_ROUND,
  type Island,
  REGION_NAMES,
  SPREADING_ROUND,
} from './tables.ts';
import type { Conditions, Content, Disaster } from './types.ts';

export type Closure = 'landslide' | 'wildfire';

export interface Exit {
  to: Tile;
  cost: number;
}

export interface Route {
  cost: number;
  /** Each tile entered, in order. */
  tiles: Tile[];
}

export function departedIsland({ drift, round }: Pick<Conditions, 'drift' | 'round'>): Island | null {
  return round >= DEPARTURE_ROUND ? drift : null;
}

export function afterEffectOf({ kind, afterRoll }: Disaster): Closure | null {
  return afterRoll && sum(afterRoll) >= AFTER_EFFECT_FROM ? AFTER_EFFECTS[kind] : null;
}

/** Where a party can go in one round, and at what cost. */
export class Terrain {
  readonly atlas: Atlas;
  readonly closed: Map<Tile, Closure> = new Map();
  readonly #conditions: Conditions;
  readonly #hotSpotCost: number;
  readonly #exits: (Exit[] | undefined)[] = [];

  constructor(conditions: Conditions, content: Content) {
    this.atlas = atlasOf(content);
    this.#conditions = conditions;
    this.#hotSpotCost = content.hotSpotCost;
    for (const { hazard, until } of conditions.closures) {
      const { kind, closes } = this.atlas.hazard(hazard);
      const closure = AFTER_EFFECTS[kind];
      if (!closure || until < conditions.round) continue;
      for (const tile of closes) if (this.closed.get(tile) !== 'wildfire') this.closed.set(tile, closure);
    }
  }

  /** Why a party cannot take this link. */
  barrier({ to, island }: Link): string | undefined {
    if (island && this.#conditions.round < SPREADING_ROUND) {
      return `The crossing to ${REGION_NAMES[island]} does not rise until round ${SPREADING_ROUND}.`;
    }
    if (island && island === departedIsland(this.#conditions)) return `${REGION_NAMES[island]} has drifted away.`;
    const closure = this.closed.get(to);
    return closure && `A ${closure} has closed ${to.id}.`;
  }

  cost({ to, island }: Link): number {
    const passage = island && island === this.#conditions.drift ? COST.driftingCrossing : COST.move;
    return to.hotSpot ? Math.max(passage, this.#hotSpotCost) : passage;
  }

  exits({ index, links }: Tile): readonly Exit[] {
    this.#exits[index] ??= links
      .filter((link) => !this.barrier(link))
      .map((link) => ({ to: link.to, cost: this.cost(link) }));
    return this.#exits[index];
  }

  /** The cheapest route to each tile that can be reached within a budget. Of equal routes it takes the straightest. */
  routesFrom(start: Tile, budget = Number.POSITIVE_INFINITY): Map<Tile, Route> {
    const found = new Map([[start, { cost: 0, length: 0, tiles: [] as Tile[] }]]);
    const queue = [start];
    for (const from of queue) {
      const route = must(found.get(from));
      for (const { to, cost: toll } of this.exits(from)) {
        const cost = route.cost + toll;
        const length = route.length + Math.hypot(to.x - from.x, to.y - from.y);
        const known = found.get(to);
        if (cost > budget || (known && (known.cost - cost || known.length - length) <= 0)) continue;
        found.set(to, { cost, length, tiles: [...route.tiles, to] });
        queue.push(to);
      }
    }
    return found;
  }
}
