import { count, sum } from '../../../engine/lists.ts';
import { cityIn } from '../modules/map/public/combat.ts';
import { armedBy } from '../modules/map/public/warheads.ts';
import { cityOf, masterOf } from '../public/board.ts';
import { get } from '../public/lookup.ts';
import type { CityId, NationId, RegionId } from '../public/terms.ts';
import { handoverWorth, stabilityWorth } from './holdings.ts';
import type { Mind } from './mind.ts';

/** The most that a team minds a strike or a ruin that costs it nothing. How much of that is a whim. */
const HORROR = 8;
/** A whim below this leaves it unmoved. */
const INDIFFERENT = 0.4;
const UNIT = 3;
/** A point of fallout. */
const FALLOUT = 2.5;

/** What it is worth to the team to have a nation's warheads stood down. */
export function disarmingWorth(mind: Mind, nation: NationId): number {
  const armed = armedBy(mind.board, nation);
  if (nation === mind.id) return -HORROR * armed.length;
  const horror = HORROR * (mind.whim(`warheads of ${nation}`) - INDIFFERENT - mind.regard(nation));
  return sum(armed.map(({ region }) => horror + harmOf(mind, region)));
}

export function rebuildingWorth(mind: Mind, city: CityId): number {
  const { ruined, heldBefore } = cityOf(mind.board, city);
  if (!ruined) return 0;
  const chance = mind.incomesLeft > 0 && heldBefore !== mind.id ? handoverWorth(mind, city, null, mind.id) / 2 : 0;
  return handoverWorth(mind, city, null, heldBefore ?? null) + chance + HORROR * mind.whim(`ruins of ${city}`);
}

export function cleaningWorth({ board, team }: Mind, amount: number): number {
  return team.temperament.crisis === 'refuses' ? 0 : FALLOUT * Math.min(amount, board.map.fallout);
}

function harmOf(mind: Mind, region: RegionId): number {
  const { board, reference, id } = mind;
  const city = cityIn(region, reference);
  const ruin = city ? handoverWorth(mind, city.id, masterOf(cityOf(board, city.id)), null) : 0;
  const isHome = mind.isNation && get(reference.nations, id).homeland.includes(region);
  const shock = isHome ? stabilityWorth(mind, id, -mind.number('homelandHit')) : 0;
  return UNIT * count(board.map.units, (unit) => unit.owner === id && unit.region === region) - ruin - shock;
}
