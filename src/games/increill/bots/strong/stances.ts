import { at, range, sum } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import { atlasOf, type Tile } from '../../public/atlas.ts';
import { actionsOf } from '../../public/moves.ts';
import { POINTS, ROUNDS } from '../../public/tables.ts';
import { Terrain } from '../../public/terrain.ts';
import type { Content, Situation } from '../../public/types.ts';
import { type Prospect, planJourney } from '../planner.ts';
import { gapBetween, meanOf } from './contest.ts';
import { type Itinerary, itineraryOf, type Rival } from './itinerary.ts';
import { lossFrom, type Peril, perilsAt } from './perils.ts';
import { shelterSwings } from './shelters.ts';

/** A way to price camps against those of a rival. */
export interface Stance {
  /** Multiply the expected losses that the bot would bear alone, and those that the rival would bear too. */
  alone: number;
  shared: number;
  /** The points that it would pay for each tile nearer to the rival. */
  pull: number;
}

export const FOR_POINTS: Stance = { alone: 1, shared: 1, pull: 0 };

/** The most useful first. */
export const STANCES: readonly Stance[] = Object.values({
  forPoints: FOR_POINTS,
  keepingClose: { alone: 1.2, shared: 0.5, pull: 0.4 },
  shadowing: { alone: 2, shared: 0, pull: 0.6 },
  breakingAway: { alone: 0.7, shared: 1.5, pull: 0 },
  wary: { alone: 4, shared: 1, pull: 0 },
  reckless: { alone: 0.2, shared: 0.6, pull: 0 },
  desperate: { alone: 0.5, shared: 5, pull: 0 },
  clinging: { alone: 5, shared: -3, pull: 0 },
});

interface Day extends Situation {
  terrain: Terrain;
  /** Of each camp that has been priced. */
  perils: Map<Tile, Peril[]>;
}

/** The trails that the planner keeps to each tile. */
const BREADTH = 2;
/** How much each turn counts against the one before. */
const PATIENCE = 0.92;
/** More than a rescue scores, since a plan that leaves the shelter is made too, and the two are then compared. */
const LURE = 1.8 * POINTS.rescue;

/** Plans the bot's own journeys. */
export class Navigator {
  readonly #start: Situation;
  readonly #content: Content;
  readonly #worths: number[];
  readonly #days: Day[];

  constructor({ world: today, party }: Situation, content: Content, turns: number, worths: number[]) {
    this.#start = { world: today, party };
    this.#content = content;
    this.#worths = worths;
    this.#days = range(turns).map((turn) => {
      const conditions = { ...today, round: today.round + turn };
      return { world: conditions, party, terrain: new Terrain(conditions, content), perils: new Map() };
    });
  }

  /** Its best journey in a stance. It makes for the shelter if it can be there within `shelterTurns`. */
  plan(stance: Stance, rival: Rival | undefined, shelterTurns: number): Itinerary {
    const { world: conditions, party } = this.#start;
    const atlas = atlasOf(this.#content);
    const shelter = conditions.shelter ? { tile: atlas.tile(conditions.shelter.tile), worth: LURE } : undefined;
    const prospects = this.#days.map(({ terrain }, turn): Prospect => {
      const risks = new Map<Tile, number>();
      return {
        actions: turn === 0 ? actionsOf(party, this.#content) : party.members,
        terrain,
        risk: (camp) => getOrMake(risks, camp, () => this.#risk(camp, turn, stance, rival)),
        shelter: turn < shelterTurns ? shelter : undefined,
        weight: PATIENCE ** turn,
      };
    });
    const legs = planJourney(atlas.tile(party.tile), this.#worths, prospects, BREADTH);
    return itineraryOf(legs, this.#start, this.#content);
  }

  #risk(camp: Tile, turn: number, { alone, shared, pull }: Stance, rival: Rival | undefined): number {
    const day = at(this.#days, turn);
    if (day.world.round === ROUNDS) return 0;
    const theirs = rival?.nights[turn];
    const perils = getOrMake(day.perils, camp, () => perilsAt(camp, day, this.#content));
    const losses = perils.map(({ cause, chance, loss }) => {
      if (cause === 'drift') return chance * loss;
      const common = Math.min(loss, lossFrom(cause, theirs?.perils ?? []));
      return chance * (shared * common + alone * (loss - common));
    });
    const racer = theirs && { camp: theirs.camp, members: rival.members, movesLater: rival.movesLater };
    const shelters = shelterSwings(day.world, this.#content, { camp, members: day.party.members }, racer);
    return sum(losses) - meanOf(shelters) + (theirs ? pull * gapBetween(camp, theirs.camp) : 0);
  }
}
