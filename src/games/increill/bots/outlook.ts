import { range } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/types.ts';
import { atlasOf, type Tile } from '../public/atlas.ts';
import { actionsOf } from '../public/moves.ts';
import { membersKilled, type Odds, oddsAt } from '../public/odds.ts';
import { CONTINENTS, COST, DEPARTURE_ROUND, POINTS, ROUNDS } from '../public/tables.ts';
import { Terrain } from '../public/terrain.ts';
import type { Conditions, Content, Expedition, Party, Situation } from '../public/types.ts';
import type { Prospect } from './planner.ts';

export interface Temperament {
  /** How many turns it plans for. */
  foresight: number;
  /** How much each turn counts against the one before. */
  patience: number;
  /** The points that it expects from an action. */
  actionWorth: number;
  /** Multiplies every expected loss. */
  caution: number;
}

/** A rival who is still in the game. */
export interface Neighbour {
  seat: Seat;
  party: Party;
  /** Its turn comes after this party's in each round. */
  movesLater: boolean;
}

export const STANDARD: Temperament = { foresight: 4, patience: 0.95, actionWorth: 1.2, caution: 1 };

/** In points, on top of the members: an eliminated party ranks below every survivor. */
export const ELIMINATION = 60;
/** The chance of being cut off by fire or injury on a drifting island, by the turns left in which to leave it. */
const STRANDING = [1, 0.15, 0.03];
/** What is left of a shelter's worth when a rival can take it first. */
const CONTESTED = 0.15;
/** How much less it may fancy a continent as it sets out, so that parties spread. Its place in the order has no say. */
const FANCY = 0.2;
/** Varies its routes among those that are nearly as good. */
const WHIM = 0.04;

/** Prices the land, in points, for one party. */
export class Outlook {
  readonly #conditions: Conditions;
  readonly #party: Party;
  readonly #rivals: readonly Neighbour[];
  readonly #content: Content;
  readonly #temperament: Temperament;
  /** In actions. */
  readonly #injuryCost: number;

  constructor(
    { world: conditions, party }: Situation,
    rivals: readonly Neighbour[],
    content: Content,
    temperament: Temperament,
  ) {
    this.#conditions = conditions;
    this.#party = party;
    this.#rivals = rivals;
    this.#content = content;
    this.#temperament = temperament;
    this.#injuryCost = party.members - actionsOf({ ...party, injured: true }, content);
  }

  /** What mapping each tile is worth. Without `rng` it has no whims. */
  worths(rng?: Rng): number[] {
    const atlas = atlasOf(this.#content);
    const mapped = new Set(this.#party.mapped);
    const fancies = new Map<Tile['region'], number>();
    if (rng && this.#conditions.round === 1 && this.#rivals.length > 0) {
      for (const continent of CONTINENTS) fancies.set(continent, 1 - FANCY * rng.fraction());
    }
    return atlas.tiles.map(({ id, points, region }) =>
      mapped.has(id) ? 0 : points * (fancies.get(region) ?? 1) * (1 + WHIM * (rng?.fraction() ?? 0)),
    );
  }

  /** The turns that it plans for, the present one first. */
  prospects(): Prospect[] {
    const turns = Math.min(this.#temperament.foresight, ROUNDS - this.#conditions.round + 1);
    return range(turns).map((turn) => this.#prospect(turn));
  }

  /** The turn that lies this many ahead, as far as it can be foreseen. */
  #prospect(turn: number): Prospect {
    const conditions = { ...this.#conditions, round: this.#conditions.round + turn };
    const terrain = new Terrain(conditions, this.#content);
    return {
      actions: turn === 0 ? actionsOf(this.#party, this.#content) : this.#party.members,
      terrain,
      risk: (tile) => this.#risk(tile, oddsAt(tile, conditions, this.#content), conditions),
      shelter: this.#shelter(turn, terrain),
      weight: this.#temperament.patience ** turn,
    };
  }

  #risk(tile: Tile, { adrift, injury, threats }: Odds, conditions: Conditions): number {
    const { actionWorth, caution } = this.#temperament;
    const party = this.#party;
    // A member is worth their points for surviving, and the actions that they would still take.
    const each = POINTS.survivor + actionWorth * (ROUNDS - conditions.round);
    const losing = (lost: number): number => lost * each + (lost === party.members ? ELIMINATION : 0);
    if (adrift) return losing(party.members);
    let risk = injury * actionWorth * this.#injuryCost;
    for (const { hazard, effect, chance } of threats) {
      if (effect === 'death') risk += chance * losing(membersKilled(hazard, party, this.#content));
    }
    return caution * risk + chanceOfStranding(tile, conditions) * losing(party.members);
  }

  /**
   * Every rival has a turn before this party's next, and a shelter taken from under one is worth their loss too. Where a
   * round's rescues tie, only a rival who has yet to move in this one can close it before the next.
   */
  #shelter(turn: number, terrain: Terrain): Prospect['shelter'] {
    const { shelter, round } = this.#conditions;
    if (!shelter || shelter.until < round + turn) return undefined;
    const tile = terrain.atlas.tile(shelter.tile);
    const canTakeIt = ({ party: rival }: Neighbour): boolean => {
      const spare = actionsOf(rival, this.#content) - COST.rescue;
      return spare >= 0 && terrain.routesFrom(terrain.atlas.tile(rival.tile), spare).has(tile);
    };
    const ties = this.#content.rescues === 'round';
    const racers = ties ? this.#rivals.filter(({ movesLater }) => movesLater && turn > 0) : this.#rivals;
    if (!racers.some(canTakeIt)) return { tile, worth: POINTS.rescue };
    const denial = POINTS.rescue / this.#rivals.length;
    return { tile, worth: turn === 0 ? POINTS.rescue + denial : POINTS.rescue * CONTESTED };
  }
}

export function rivalsOf({ parties, order }: Expedition, own: Seat): Neighbour[] {
  return parties
    .map((party, seat) => ({ seat, party, movesLater: order.indexOf(seat) > order.indexOf(own) }))
    .filter(({ seat, party }) => seat !== own && party.members > 0);
}

export function chanceOfStranding({ island }: Tile, { round, drift }: Conditions): number {
  return island === drift ? (STRANDING[DEPARTURE_ROUND - 1 - round] ?? 0) : 0;
}
