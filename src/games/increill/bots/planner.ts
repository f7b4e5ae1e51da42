import { at, best, must, range } from '../../../engine/lists.ts';
import { deriveSeed } from '../../../engine/rng.ts';
import type { Tile } from '../public/atlas.ts';
import { COST } from '../public/tables.ts';
import type { Terrain } from '../public/terrain.ts';
import type { Step } from '../public/types.ts';

/** What one turn offers. Worth is in points. */
export interface Prospect {
  actions: number;
  terrain: Terrain;
  /** What ending the turn on a tile is expected to cost. */
  risk(tile: Tile): number;
  shelter: { tile: Tile; worth: number } | undefined;
  /** How much this turn counts, against the present one. */
  weight: number;
}

/** One turn of a journey. */
export interface Leg {
  steps: Step[];
  mapped: Tile[];
  rescued: boolean;
  camp: Tile;
}

/** A way to have reached a tile. */
interface Trail {
  tile: Tile;
  worth: number;
  step: Step['type'] | 'rest';
  turn: number;
  previous: Trail | undefined;
  /** One bit for each tile index that it has mapped, in words of 32. */
  mapped: readonly number[];
  /** The same for trails that have mapped the same tiles, in whatever order. */
  signature: number;
  rescued: boolean;
}

/** A trail that is this many points behind the leader is given up. */
const HOPELESS = 12;
/** A token price on each move, so that a party with nothing to gain stays still. */
const STRIDE = 0.001;

/**
 * The best journey that it finds, with a leg for each prospect. It goes an action at a time and keeps only the
 * `breadth` best trails to each tile, so its work grows with the size of the map and not with the number of routes.
 */
export function planJourney(
  start: Tile,
  worths: readonly number[],
  prospects: readonly Prospect[],
  breadth = 1,
): Leg[] {
  const mapped = range(Math.ceil(worths.length / 32)).map(() => 0);
  let trails: Trail[] = [
    { tile: start, worth: 0, step: 'rest', turn: 0, previous: undefined, mapped, signature: 0, rescued: false },
  ];
  for (const [turn, prospect] of prospects.entries()) trails = new Turn(turn, prospect, worths, breadth).play(trails);

  const legs: Leg[] = [];
  for (let trail = best(trails, ({ worth }) => worth); trail; trail = trail.previous) {
    const { step, tile, turn } = trail;
    const leg = legs[turn] ?? { steps: [], mapped: [], rescued: false, camp: tile };
    legs[turn] = leg;
    if (step === 'map') leg.mapped.unshift(tile);
    if (step === 'rescue') leg.rescued = true;
    if (step !== 'rest') leg.steps.unshift(step === 'move' ? { type: step, to: tile.id } : { type: step });
  }
  return legs;
}

/** The best trails that have spent the same actions. A tile has two slots: with that tile still to map, and without. */
class Frontier {
  /** `breadth` places for each slot, the best first. */
  readonly trails: (Trail | undefined)[];
  readonly #breadth: number;

  constructor(tiles: number, breadth: number) {
    this.trails = new Array(tiles * 2 * breadth).fill(undefined);
    this.#breadth = breadth;
  }

  /** Most trails fail here, so it is asked first. */
  isFullOfBetter(slot: number, worth: number): boolean {
    const worst = this.trails[(slot + 1) * this.#breadth - 1];
    return worst !== undefined && worst.worth >= worth;
  }

  /** The place that a new trail would take: its twin's, an empty one or the last. Nothing if it is no better. */
  placeFor(slot: number, worth: number, signature: number): number | undefined {
    const last = (slot + 1) * this.#breadth - 1;
    for (let place = slot * this.#breadth; ; place++) {
      const held = this.trails[place];
      if (!held) return place;
      if (place === last || held.signature === signature) return worth > held.worth ? place : undefined;
    }
  }

  put(vacated: number, trail: Trail): void {
    let place = vacated;
    for (; place % this.#breadth > 0 && must(this.trails[place - 1]).worth < trail.worth; place--) {
      this.trails[place] = this.trails[place - 1];
    }
    this.trails[place] = trail;
  }
}

class Turn {
  readonly #turn: number;
  readonly #prospect: Prospect;
  readonly #worths: readonly number[];
  /** By actions spent. */
  readonly #frontiers: Frontier[];

  constructor(turn: number, prospect: Prospect, worths: readonly number[], breadth: number) {
    this.#turn = turn;
    this.#prospect = prospect;
    this.#worths = worths;
    this.#frontiers = range(prospect.actions + 1).map(() => new Frontier(worths.length, breadth));
  }

  play(arrivals: readonly Trail[]): Trail[] {
    const { actions, risk, weight } = this.#prospect;
    for (const trail of arrivals) this.#offer(0, trail, 'rest', trail.tile, 0);
    for (let spent = 0; spent < actions; spent++) {
      for (const trail of at(this.#frontiers, spent).trails) if (trail) this.#extend(trail, spent);
    }
    const ends = at(this.#frontiers, actions).trails.filter((trail) => trail !== undefined);
    for (const trail of ends) trail.worth -= weight * risk(trail.tile);
    const lead = must(best(ends, ({ worth }) => worth)).worth;
    return ends.filter(({ worth }) => worth > lead - HOPELESS);
  }

  #extend(trail: Trail, spent: number): void {
    const { terrain, shelter, weight } = this.#prospect;
    const { tile } = trail;
    if (this.#canMap(trail, tile))
      this.#offer(spent + COST.map, trail, 'map', tile, weight * at(this.#worths, tile.index));
    if (tile === shelter?.tile && !trail.rescued)
      this.#offer(spent + COST.rescue, trail, 'rescue', tile, weight * shelter.worth);
    this.#offer(spent + 1, trail, 'rest', tile, 0);
    for (const { to, cost } of terrain.exits(tile)) this.#offer(spent + cost, trail, 'move', to, -STRIDE);
  }

  #offer(spent: number, previous: Trail, step: Trail['step'], tile: Tile, gain: number): void {
    const frontier = this.#frontiers[spent];
    if (!frontier) return;
    const slot = tile.index * 2 + (step !== 'map' && this.#canMap(previous, tile) ? 1 : 0);
    const worth = previous.worth + gain;
    if (frontier.isFullOfBetter(slot, worth)) return;
    const signature = step === 'map' ? previous.signature ^ (deriveSeed(1, tile.index) >> 2) : previous.signature;
    const place = frontier.placeFor(slot, worth, signature);
    if (place === undefined) return;
    const mapped = step === 'map' ? withTile(previous.mapped, tile) : previous.mapped;
    const rescued = previous.rescued || step === 'rescue';
    frontier.put(place, { tile, worth, step, turn: this.#turn, previous, mapped, signature, rescued });
  }

  #canMap({ mapped }: Trail, { index }: Tile): boolean {
    return this.#worths[index] !== 0 && ((mapped[index >> 5] ?? 0) & (1 << index)) === 0;
  }
}

function withTile(mapped: readonly number[], { index }: Tile): number[] {
  const words = mapped.slice();
  words[index >> 5] = at(words, index >> 5) | (1 << index);
  return words;
}
