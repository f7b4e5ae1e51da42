import { must, sum } from '../../../../../engine/lists.ts';
import { gather } from '../../../bots/gather.ts';
import { angerAt, FURY, hostilityTo, wordTo } from '../../../bots/grudges.ts';
import { cityWorth } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { alliesOf, cityOf, unitsOf } from '../../../public/board.ts';
import { get } from '../../../public/lookup.ts';
import type { NationId, RegionId } from '../../../public/terms.ts';
import { agreedTargets } from '../../trade/public/pledges.ts';
import { fightersIn } from '../public/combat.ts';
import { isSea } from './geography.ts';
import { betrayalIn, guessedStrength, type Mission, resistance, SAFE_LEAD, victoryWorth } from './mission.ts';

/** Matching a hostile force, for the calmest nation, and what more at the greatest ill will. */
const WATCH = { least: 1.5, illWill: 4 };

/** Whether it wants to fight a nation for what that nation has done, or has promised or been told to. */
export function isFoe(mind: Mind, nation: NationId): boolean {
  if (mind.team.guidance?.oppose === nation) return true;
  return !mind.isLed && (angerAt(mind, nation) >= FURY || agreedTargets(mind).includes(nation));
}

/** What other nations' conduct calls for: cities to win back, blows to return, and forces to match. */
export function quarrels(mind: Mind): Mission[] {
  const { board, id } = mind;
  const friends = [id, ...alliesOf(board, id)];
  return gather(board.nations, (nation) => {
    if (friends.includes(nation) || (mind.isLed && !isFoe(mind, nation))) return [];
    return [...liberations(mind, nation), ...reprisals(mind, nation), ...watches(mind, nation)];
  });
}

function liberations(mind: Mind, enemy: NationId): Mission[] {
  return gather(mind.reference.cities, ({ id: city, region }) => {
    const { holder, occupier } = cityOf(mind.board, city);
    return holder === mind.id && occupier === enemy ? [assault(mind, region, enemy, cityWorth(mind, city))] : [];
  });
}

/** One battle, wherever it comes cheapest. */
function reprisals(mind: Mind, enemy: NationId): Mission[] {
  if (!isFoe(mind, enemy)) return [];
  const quota = { aim: must(mind.board.teams[enemy]), most: 1 };
  return postsOf(mind, enemy).map((region) => ({ ...assault(mind, region, enemy, 0), quota }));
}

/** Its units that are within a step of a hostile nation's are brought up to their strength. */
function watches(mind: Mind, enemy: NationId): Mission[] {
  const { board, reference, id } = mind;
  if (!mind.grudge(enemy) || mind.goodwill(enemy) > -FURY / 2) return [];
  const worth = WATCH.least - WATCH.illWill * mind.goodwill(enemy);
  return postsOf(mind, id).flatMap((region) => {
    const around = get(reference.regions, region).neighbours;
    const near = [region, ...around.filter((next) => isSea(reference, next) === isSea(reference, region))];
    const strength = guessedStrength(
      mind,
      gather(near, (next) => fightersIn(board, next, [enemy])),
    );
    const own = sum(fightersIn(board, region, [id]).map((unit) => 1 + (mind.nation.power[unit.id] ?? 0)));
    return strength > own ? { posts: [region], worth, strength, patrol: true } : [];
  });
}

function assault(mind: Mind, region: RegionId, enemy: NationId, prize: number): Mission {
  const revenge = hostilityTo(mind, enemy) + wordTo(mind, enemy);
  const worth = prize + victoryWorth(mind) + revenge - betrayalIn(mind, region, enemy);
  return { posts: [region], worth, strength: resistance(mind, region, enemy) + SAFE_LEAD - 1, enemy };
}

function postsOf(mind: Mind, nation: NationId): RegionId[] {
  return [...new Set(unitsOf(mind, nation).flatMap(({ region, aboard }) => (aboard === null && region) || []))];
}
