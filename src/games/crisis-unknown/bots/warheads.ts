import { sum } from '../../../engine/lists.ts';
import { cityIn } from '../modules/map/public/combat.ts';
import type { Warhead } from '../modules/map/public/types.ts';
import { armedBy, hasStakeIn } from '../modules/map/public/warheads.ts';
import { cityOf, masterOf } from '../public/board.ts';
import { get } from '../public/lookup.ts';
import type { CityId, NationId, RegionId } from '../public/terms.ts';
import { hasAttacked } from './grudges.ts';
import { handoverWorth, stabilityWorth } from './holdings.ts';
import type { Mind } from './mind.ts';

/** The most that a team minds a strike or a ruin that costs it nothing. How much of that is a whim. */
const HORROR = 8;
/** A whim below this leaves it unmoved. */
const INDIFFERENT = 0.4;
/** What it allows a nation that was provoked. */
const SYMPATHY = 3;
/** A point of threat that nothing may be done about in time. */
const THREAT = 0.6;
const UNIT = 3;
/** A point of fallout. */
const FALLOUT = 2.5;

/** What it is worth to the team to have a nation's warheads stood down. */
export function disarmingWorth(mind: Mind, nation: NationId): number {
  const armed = armedBy(mind.board, nation);
  if (nation === mind.id) return -HORROR * armed.length;
  const horror = HORROR * (mind.whim(`warheads of ${nation}`) - INDIFFERENT - mind.regard(nation));
  const alarm = (warhead: Warhead): number => (wasProvoked(mind, warhead) ? -SYMPATHY : falloutCost(mind));
  return sum(armed.map((warhead) => horror + alarm(warhead) - blastWorth(mind, warhead.region)));
}

/** What the team loses by the threat that one strike adds to the crisis. */
export function falloutCost(mind: Mind): number {
  if (mind.stanceOnCrisis === 'refuses') return 0;
  return THREAT * (0.5 + mind.traits.dutiful) * mind.number('strikeThreat');
}

/** What the team gains by all that a strike on a region destroys. */
export function blastWorth(mind: Mind, region: RegionId): number {
  const { board, reference } = mind;
  const city = cityIn(region, reference);
  const ruin = city ? handoverWorth(mind, city.id, masterOf(cityOf(board, city.id)), null) : 0;
  const native = board.nations.find((nation) => get(reference.nations, nation).homeland.includes(region));
  const shock = native ? stabilityWorth(mind, native, -mind.number('homelandHit')) : 0;
  const units = board.map.units.filter((unit) => unit.region === region);
  return ruin + shock - UNIT * sum(units.map(({ owner }) => mind.regard(owner)));
}

export function rebuildingWorth(mind: Mind, city: CityId): number {
  const { ruined, heldBefore } = cityOf(mind.board, city);
  if (!ruined) return 0;
  const chance = mind.incomesLeft > 0 && heldBefore !== mind.id ? handoverWorth(mind, city, null, mind.id) / 2 : 0;
  return handoverWorth(mind, city, null, heldBefore ?? null) + chance + HORROR * mind.whim(`ruins of ${city}`);
}

export function cleaningWorth({ board, stanceOnCrisis }: Mind, amount: number): number {
  return stanceOnCrisis === 'refuses' ? 0 : FALLOUT * Math.min(amount, board.map.fallout);
}

/** Whether it is aimed at a nation that has just attacked its owner, or that aimed one first. */
function wasProvoked(mind: Mind, warhead: Warhead): boolean {
  const { nations, map } = mind.board;
  const earlier = map.armed.slice(0, map.armed.indexOf(warhead));
  const hasAimed = (other: NationId): boolean =>
    earlier.some(({ nation, region }) => nation === other && hasStakeIn(mind, warhead.nation, region));
  return nations
    .filter((other) => other !== warhead.nation && other !== mind.id && hasStakeIn(mind, other, warhead.region))
    .some((other) => hasAimed(other) || hasAttacked(mind, other, warhead.nation));
}
