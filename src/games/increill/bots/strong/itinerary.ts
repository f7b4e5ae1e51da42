import { count, sum } from '../../../../engine/lists.ts';
import { atlasOf, type Tile } from '../../public/atlas.ts';
import { scoreOf } from '../../public/score.ts';
import { POINTS, ROUNDS } from '../../public/tables.ts';
import type { Content, Situation } from '../../public/types.ts';
import { type Neighbour, Outlook, STANDARD } from '../outlook.ts';
import { type Leg, planJourney } from '../planner.ts';
import { ACTION_WORTH, type Peril, perilsAt } from './perils.ts';

/** Where a party will be for some rounds, the present one first. */
export interface Itinerary {
  legs: Leg[];
  members: number;
  /** Its final score, if none of these nights harms it. */
  points: number;
  nights: { camp: Tile; perils: Peril[] }[];
}

export interface Rival extends Itinerary {
  /** Its turn comes after the bot's in each round. */
  movesLater: boolean;
}

export function itineraryOf(legs: Leg[], { world: conditions, party }: Situation, content: Content): Itinerary {
  const mapping = sum(legs.flatMap(({ mapped }) => mapped.map(({ points }) => points)));
  const rescues = POINTS.rescue * count(legs, ({ rescued }) => rescued);
  const beyond = ACTION_WORTH.scored * party.members * (ROUNDS - conditions.round + 1 - legs.length);
  const nights = legs.map(({ camp }, turn) => ({
    camp,
    perils: perilsAt(camp, { world: { ...conditions, round: conditions.round + turn }, party }, content),
  }));
  return { legs, members: party.members, points: scoreOf(party, content).total + mapping + rescues + beyond, nights };
}

export function expectedPoints({ points, nights }: Itinerary): number {
  return points - sum(nights.flatMap(({ perils }) => perils.map(({ chance, loss }) => chance * loss)));
}

/** The legs that the standard bot would travel in a rival's place, if every night were calm. */
export function foresee(
  start: Situation,
  others: readonly Neighbour[],
  content: Content,
  { turns, hasMoved }: { turns: number; hasMoved: boolean },
): Leg[] {
  const atlas = atlasOf(content);
  const legs: Leg[] = hasMoved ? [{ steps: [], mapped: [], rescued: false, camp: atlas.tile(start.party.tile) }] : [];
  while (legs.length < turns) {
    const now = after(legs, start);
    const foresight = Math.min(STANDARD.foresight, turns - legs.length);
    const outlook = new Outlook(now, others, content, { ...STANDARD, foresight });
    const plan = planJourney(atlas.tile(now.party.tile), outlook.worths(), outlook.prospects());
    legs.push(...(legs.length + plan.length === turns ? plan : plan.slice(0, 1)));
  }
  return legs;
}

function after(legs: readonly Leg[], { world: conditions, party }: Situation): Situation {
  const last = legs.at(-1);
  if (!last) return { world: conditions, party };
  const shelter = legs.some(({ rescued }) => rescued) ? null : conditions.shelter;
  const mapped = [...party.mapped, ...legs.flatMap((leg) => leg.mapped.map(({ id }) => id))];
  return {
    world: { ...conditions, round: conditions.round + legs.length, shelter },
    party: { ...party, tile: last.camp.id, injured: false, mapped },
  };
}
