import { at, best, must, range } from '../../engine/lists.ts';
import type { Tile } from './public/atlas.ts';
import { COST } from './public/tables.ts';
import type { Terrain } from './public/terrain.ts';
import type { Step } from './public/types.ts';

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

/** A way to have reached a tile. */
interface Trail {
  tile: Tile;
  worth: number;
  step: Step['type'] | 'rest';
  turn: number;
  previous: Trail | undefined;
  /** One bit for each tile index that it has mapped, in words of 32. */
  mapped: readonly number[];
  rescued: boolean;
}

/** The best trail to each tile, twice over: with that tile still to map, and without. */
type Frontier = (Trail | undefined)[];

/** A trail that is this many points behind the leader is given up. */
const HOPELESS = 12;
/** A token price on each move, so that a party with nothing to gain stays still. */
const STRIDE = 0.001;

/**
 * The first turn of the best journey that it finds over several, and the worth of them all.
 * It goes an action at a time and keeps only the best
 * trails to each tile, so its work grows with the size of the map and not with the number of routes.
 */
export function planJourney(
  start: Tile,
  worths: readonly number[],
  prospects: readonly Prospect[],
): { steps: Step[]; worth: number } {
  const mapped = range(Math.ceil(worths.length / 32)).map(() => 0);
  let trails: Trail[] = [{ tile: start, worth: 0, step: 'rest', turn: 0, previous: undefined, mapped, rescued: false }];
  for (const [turn, prospect] of prospects.entries()) trails = new Turn(turn, prospect, worths).play(trails);

  const steps: Step[] = [];
  const last = must(best(trails, ({ worth }) => worth));
  for (let trail: Trail | undefined = last; trail; trail = trail.previous) {
    if (trail.turn > 0 || trail.step === 'rest') continue;
    steps.unshift(trail.step === 'move' ? { type: 'move', to: trail.tile.id } : { type: trail.step });
  }
  return { steps, worth: last.worth };
}

class Turn {
  readonly #turn: number;
  readonly #prospect: Prospect;
  readonly #worths: readonly number[];
  /** By actions spent. */
  readonly #frontiers: Frontier[];

  constructor(turn: number, prospect: Prospect, worths: readonly number[]) {
    this.#turn = turn;
    this.#prospect = prospect;
    this.#worths = worths;
    this.#frontiers = range(prospect.actions + 1).map(() => new Array(worths.length * 2));
  }

  play(arrivals: readonly Trail[]): Trail[] {
    const { actions, risk, weight } = this.#prospect;
    for (const trail of arrivals) this.#offer(0, trail, 'rest', trail.tile, 0);
    for (let spent = 0; spent < actions; spent++) {
      for (const trail of at(this.#frontiers, spent)) if (trail) this.#extend(trail, spent);
    }
    const ends = at(this.#frontiers, actions).filter((trail) => trail !== undefined);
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
    const rival = frontier[slot];
    if (rival && rival.worth >= worth) return;
    const word = tile.index >> 5;
    const mapped =
      step === 'map' ? previous.mapped.with(word, at(previous.mapped, word) | (1 << tile.index)) : previous.mapped;
    frontier[slot] = {
      tile,
      worth,
      step,
      turn: this.#turn,
      previous,
      mapped,
      rescued: previous.rescued || step === 'rescue',
    };
  }

  #canMap({ mapped }: Trail, { index }: Tile): boolean {
    return this.#worths[index] !== 0 && ((mapped[index >> 5] ?? 0) & (1 << index)) === 0;
  }
}
