import { best, count, sum } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { alliesOf, standingOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import type { RegionId } from '../../../public/terms.ts';
import { airTheaters, theaterOf } from '../public/combat.ts';
import { type Force, neighboursOf } from '../public/orders.ts';
import { isReady } from '../public/warheads.ts';
import { distance, isSea, offshore } from './geography.ts';
import type { Mission } from './mission.ts';
import { missionsFor } from './missions.ts';

/** An army walks this far before it looks for a ship. */
const LONG_MARCH = 4;

export type Fielded = Force & { region: RegionId };

/** A mission with the units that are sent on it. The sheet pays for these, and the commander carries them out. */
export interface Assignment {
  mission: Mission;
  units: Fielded[];
  /** The ship that carries its army. */
  ferry: Fielded | undefined;
  /** Power still to buy. */
  power: number;
  /** In Military, to see it through. */
  cost: number;
}

interface Trip {
  unit: Fielded;
  ferry: Fielded | undefined;
  length: number;
}

/** Best value first, each unit on one mission. */
export function campaignOf(mind: Mind): Assignment[] {
  const doomed = doomedRegions(mind);
  const forces = forcesOf(mind);
  const campaign = forces.flatMap((unit) => (doomed.includes(unit.region) && escapeOf(mind, unit, doomed)) || []);
  let free = forces.filter((unit) => !campaign.some(({ units }) => units.includes(unit)));
  let options = missionsFor(mind)
    .map((mission) => ({ ...mission, posts: mission.posts.filter((post) => !doomed.includes(post)) }))
    .flatMap((mission) => (mission.posts.length > 0 && staff(mind, mission, free)) || []);
  for (;;) {
    const next = best(options, ({ mission, cost }) => mission.worth / (cost + 2));
    if (!next) return campaign;
    campaign.push(next);
    const isTaken = (unit: Fielded | undefined): boolean =>
      unit !== undefined && (next.units.includes(unit) || unit === next.ferry);
    const isNeeded = ({ quota }: Mission): boolean =>
      !quota || count(campaign, ({ mission }) => mission.quota?.aim === quota.aim) < quota.most;
    free = free.filter((unit) => !isTaken(unit));
    options = options
      .filter((option) => option !== next && isNeeded(option.mission))
      .flatMap((option) =>
        option.units.some(isTaken) || isTaken(option.ferry) ? (staff(mind, option.mission, free) ?? []) : option,
      );
  }
}

/** Where a warhead can fall in this round. */
function doomedRegions({ board }: Mind): RegionId[] {
  return board.map.armed.flatMap((warhead) => (isReady(board, warhead) ? warhead.region : []));
}

function escapeOf(mind: Mind, unit: Fielded, doomed: RegionId[]): Assignment | undefined {
  const { reference } = mind;
  const ways = neighboursOf(unit.region, unit.kind === 'army' ? 'land' : 'sea', reference);
  const costOf = (way: RegionId): number => mind.number(get(reference.regions, way).rugged ? 'ruggedCost' : 'moveCost');
  const posts = ways.filter((way) => !doomed.includes(way));
  if (unit.aboard || posts.length === 0) return undefined;
  const mission = { posts, worth: mind.number('rebuildCost') + unit.power, strength: 1 };
  return { mission, units: [unit], ferry: undefined, power: 0, cost: Math.min(...posts.map(costOf)) };
}

function forcesOf({ board, id, nation }: Mind): Fielded[] {
  return board.map.units.flatMap(({ id: unit, owner, kind, region, aboard }) =>
    owner === id && region !== null ? { id: unit, kind, region, aboard, power: nation.power[unit] ?? 0 } : [],
  );
}

/** How far an army has to go on foot, crossing one sea that a friendly ship bridges if that is shorter. */
export function march(mind: Mind, from: RegionId, posts: readonly RegionId[]): number {
  const { board, reference, id } = mind;
  const overland = distance(reference, from, posts);
  if (overland <= 1) return overland;
  const friends = [id, ...alliesOf(board, id)];
  const landings = neighboursOf(from, 'sea', reference)
    .filter((sea) =>
      board.map.units.some(({ owner, region, kind }) => region === sea && kind !== 'army' && friends.includes(owner)),
    )
    .flatMap((sea) => neighboursOf(sea, 'land', reference));
  return Math.min(overland, ...landings.map((land) => 1 + distance(reference, land, posts)));
}

function staff(mind: Mind, mission: Mission, free: Fielded[]): Assignment | undefined {
  const reach = mind.roundsLeft * mind.number('pulses');
  const trips = free
    .map((unit) => tripOf(mind, unit, mission, free))
    .filter(({ unit, length }) => length <= reach * mind.number(unit.kind === 'army' ? 'armyRange' : 'shipRange'))
    .sort((a, b) => a.length - b.length || b.unit.power - a.unit.power);
  const [first] = trips;
  if (!first) return undefined;
  const most = 1 + mind.number('mostPower');
  const isAssault = mission.enemy !== undefined && !mission.patrol;
  const needed = mission.strength - (isAssault ? airCover(mind, mission) : 0);
  const sent = first.ferry
    ? [first]
    : trips.filter(
        (trip, index) => !trip.ferry && (index * most < needed || (trip.length === 0 && needed > 1) || index === 0),
      );
  const room = sum(sent.map(({ unit }) => Math.max(0, most - 1 - unit.power)));
  const short = Math.max(0, needed - sum(sent.map(({ unit }) => 1 + unit.power)));
  if (isAssault && short > room + 1) return undefined;
  const power = Math.min(short, room);
  const cost =
    sum(sent.map(({ length }) => length)) +
    power * mind.number('powerCost') +
    (mission.base ? mind.number('baseCost') : 0);
  return cost > 1.5 * mission.worth + 1
    ? undefined
    : { mission, units: sent.map(({ unit }) => unit), ferry: first.ferry, power, cost };
}

function airCover(mind: Mind, { posts }: Mission): number {
  const { board, id } = mind;
  const reached = airTheaters(mind, id);
  const isInRange = posts.some((post) => reached.includes(theaterOf(mind, post)));
  return isInRange ? Math.min(2, standingOf(board, id).air) * mind.number('airBonus') : 0;
}

function tripOf(mind: Mind, unit: Fielded, { posts }: Mission, free: Fielded[]): Trip {
  const { reference } = mind;
  if (unit.kind !== 'army') return { unit, ferry: undefined, length: distance(reference, unit.region, posts) };
  const lands = posts.filter((post) => !isSea(reference, post));
  const onFoot = unit.aboard || lands.length === 0 ? Number.POSITIVE_INFINITY : march(mind, unit.region, lands);
  let trip: Trip = { unit, ferry: undefined, length: onFoot };
  if (onFoot <= LONG_MARCH || lands.length === 0) return trip;
  const beaches = offshore(reference, lands);
  for (const ferry of free) {
    if (unit.aboard ? ferry.id !== unit.aboard : ferry.kind === 'army') continue;
    for (const port of unit.aboard ? [ferry.region] : offshore(reference, [unit.region])) {
      const length = distance(reference, ferry.region, [port]) + distance(reference, port, beaches) + 1;
      if (length < trip.length) trip = { unit, ferry, length };
    }
  }
  return trip;
}
