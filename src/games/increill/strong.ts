import { type Bot, type Sight, searchBot } from '../../engine/bot.ts';
import { at, best, count, must, range, sum } from '../../engine/lists.ts';
import { chanceFromLead } from '../../engine/search.ts';
import type { Seat } from '../../engine/types.ts';
import { ELIMINATION, memberWorth, Outlook, rivalsOf, STANDARD } from './outlook.ts';
import { type Prospect, planJourney } from './planner.ts';
import { atlasOf, type Hazard, type Tile } from './public/atlas.ts';
import { distance } from './public/grid.ts';
import { chanceOfAny, membersKilled, oddsAt } from './public/odds.ts';
import { scoreOf } from './public/score.ts';
import { AFTER_EFFECTS, LINGERS, ROUNDS, SHELTER_ROUNDS } from './public/tables.ts';
import { Terrain } from './public/terrain.ts';
import type { IncreillPublic, Party, Step } from './public/types.ts';

const ITERATIONS = 10;
/** A camp whose plan is this many points worse than the best is not worth imagining from. */
const OUT_OF_REACH = 6;
const FORBIDDEN = 1000;
/** How a party's final score varies with each round left: by its chance of a death, and by all else, in points². */
const VARIANCE = { deathChance: 0.08, otherwise: 8 };
/** What each shelter to come is worth to the first of two parties to move, if they are within so many tiles. */
const FIRST_TO_SHELTER = { points: 2, reach: 6 };
/** Two dice show 7 or more this often. */
const AFTER_EFFECT_CHANCE = 21 / 36;
/** A party that can reach no more tiles than this, its own included, has nothing to do. */
const HEMMED_IN = 3;

/** Where a party will spend the night, and how it stands. */
interface Camp {
  tile: Tile;
  steps: Step[];
  /** Its expected final score, before tonight's deaths. */
  points: number;
  /** What each hazard that kills there would cost it, and how likely each is. */
  perils: Map<Hazard, { chance: number; loss: number }>;
}

/**
 * Nothing is hidden in Increill but the dice, and they are the same for everyone. So it plays for the win and not for
 * points: it foresees each rival's camp with the standard planner, imagines every night that could follow each of its
 * own best camps, and takes the one with the best chance of winning. An iteration plans for one camp.
 */
export const strongBot: Bot<IncreillPublic> = searchBot(ITERATIONS, (sight, _rng, iterations) => {
  const { seat, view, ask } = sight;
  const { parties, order } = view.public;
  const own = new Route(sight, seat);
  const first = own.camp(() => true);
  if (ask.world.round === ROUNDS) return { steps: first.steps };

  const shelterGone = first.steps.some(({ type }) => type === 'rescue');
  const rivals = rivalsOf(view.public, seat).map((party) => {
    const movesLater = order.indexOf(parties.indexOf(party)) > order.indexOf(seat);
    const route = new Route(sight, parties.indexOf(party), { hasMoved: !movesLater, shelterGone });
    return { movesLater, camp: route.camp(() => true) };
  });
  const beside = rivals.map(({ camp }) => ({ wanted: camp.tile, camp: own.camp((tile) => tile === camp.tile) }));
  const camps = [first, ...beside.flatMap(({ wanted, camp }) => (camp.tile === wanted ? camp : []))];
  const isNew = (tile: Tile): boolean => camps.every((camp) => camp.tile !== tile);
  while (camps.length < iterations) {
    const camp = own.camp(isNew);
    if (!isNew(camp.tile) || meanOf(camp) < meanOf(first) - OUT_OF_REACH) break;
    camps.push(camp);
  }
  const logOdds = (camp: Camp): number =>
    sum(rivals.map((rival) => Math.log(chanceOfBeating(camp, rival.camp, ask.world.round, rival.movesLater))));
  return { steps: must(best(camps, rivals.length > 0 ? logOdds : meanOf)).steps };
});

function meanOf({ points, perils }: Camp): number {
  return points - sum([...perils.values()].map(({ chance, loss }) => chance * loss));
}

/** Goes through every way that the hazards which threaten either camp could strike. */
function chanceOfBeating(own: Camp, rival: Camp, round: number, movesFirst: boolean): number {
  const closeness = Math.max(0, 1 - distance(own.tile, rival.tile) / FIRST_TO_SHELTER.reach);
  const shelters = count(SHELTER_ROUNDS, (later) => later > round) * FIRST_TO_SHELTER.points * (movesFirst ? 1 : -1);
  const variances = range(ROUNDS - round - 1).map((left) => VARIANCE.deathChance * memberWorth(left) ** 2);
  const scale = 0.6 * Math.sqrt(2 * (sum(variances) + VARIANCE.otherwise * (ROUNDS - round - 0.75)));
  const hazards = [...new Map([...own.perils, ...rival.perils])];
  const after = (index: number, lead: number): number => {
    const [hazard, peril] = hazards[index] ?? [];
    if (!hazard || !peril) return chanceFromLead(lead, scale);
    const swing = (rival.perils.get(hazard)?.loss ?? 0) - (own.perils.get(hazard)?.loss ?? 0);
    return peril.chance * after(index + 1, lead + swing) + (1 - peril.chance) * after(index + 1, lead);
  };
  return after(0, own.points - rival.points + shelters * closeness);
}

/** One party's plans, as the standard bot would make them. */
class Route {
  readonly #sight: Sight<IncreillPublic>;
  readonly #party: Party;
  readonly #worths: number[];
  readonly #prospects: Prospect[];

  constructor(sight: Sight<IncreillPublic>, seat: Seat, { hasMoved = false, shelterGone = false } = {}) {
    const expedition = sight.view.public;
    const world = shelterGone ? { ...expedition.world, shelter: null } : expedition.world;
    this.#sight = sight;
    this.#party = at(expedition.parties, seat);
    const outlook = new Outlook({ world, party: this.#party }, rivalsOf(expedition, seat), sight.reference, STANDARD);
    const { mapped } = this.#party;
    this.#worths = atlasOf(sight.reference).tiles.map(({ id, points }) => (mapped.includes(id) ? 0 : points));
    this.#prospects = outlook.prospects();
    if (hasMoved) at(this.#prospects, 0).actions = 0;
  }

  /** The best plan among those that camp tonight on an allowed tile, if there is one. */
  camp(allows: (tile: Tile) => boolean): Camp {
    const { reference: content, ask } = this.#sight;
    const { round } = ask.world;
    const [atlas, party, today] = [atlasOf(content), this.#party, at(this.#prospects, 0)];
    const risk = (tile: Tile): number => today.risk(tile) + (allows(tile) ? 0 : FORBIDDEN);
    const { steps, worth } = planJourney(
      atlas.tile(party.tile),
      this.#worths,
      this.#prospects.with(0, { ...today, risk }),
    );
    const tile = atlas.tile(steps.findLast((step) => step.type === 'move')?.to ?? party.tile);
    const beyond = STANDARD.actionWorth * party.members * (ROUNDS - round + 1 - this.#prospects.length);
    const camp: Camp = { tile, steps, points: scoreOf(party, content).total + worth + beyond, perils: new Map() };
    for (const { hazard, effect, chance } of oddsAt(tile, ask.world, content).threats) {
      if (effect !== 'death') continue;
      const lost = membersKilled(hazard, party, content);
      const loss = lost * memberWorth(ROUNDS - round) + (lost === party.members ? ELIMINATION : 0);
      camp.perils.set(hazard, { chance, loss });
      camp.points += chance * loss;
    }
    if (round < ROUNDS) camp.points -= STANDARD.actionWorth * party.members * this.#turnsTrapped(tile);
    return camp;
  }

  /** How many turns a landslide or a wildfire is expected to cost, by closing every way out of a camp. */
  #turnsTrapped(camp: Tile): number {
    const { reference: content, ask } = this.#sight;
    const round = ask.world.round + 1;
    let turns = 0;
    for (const hazard of atlasOf(content).hazards) {
      const effect = AFTER_EFFECTS[hazard.kind];
      if (!effect || !hazard.closes.some((tile) => distance(tile, camp) <= 2)) continue;
      const until = Math.min(ROUNDS, round + LINGERS[effect]);
      const terrain = new Terrain({ ...ask.world, round, closures: [{ hazard: hazard.id, until }] }, content);
      if (terrain.routesFrom(camp, HEMMED_IN).size > HEMMED_IN) continue;
      turns += chanceOfAny([hazard], content) * AFTER_EFFECT_CHANCE * (until - round + 1);
    }
    return turns;
  }
}
