import { best, count, sum } from '../../../engine/lists.ts';
import { cityIn } from '../modules/map/public/combat.ts';
import type { Warhead } from '../modules/map/public/types.ts';
import { armedBy, hasStakeIn, targetsOf } from '../modules/map/public/warheads.ts';
import type { Deed } from '../modules/relations/public/deeds.ts';
import { alliesOf, cityOf, masterOf, standingOf } from '../public/board.ts';
import { get } from '../public/lookup.ts';
import type { NationId, RegionId } from '../public/terms.ts';
import { angerAt, wordTo } from './grudges.ts';
import { stabilityWorth } from './holdings.ts';
import type { Mind } from './mind.ts';
import { blastWorth, falloutCost } from './warheads.ts';

/** Whether, and where, a nation aims a warhead and fires it. */

export type StrikeStep = 'arm' | 'fire';

/** A strike on a team at the greatest anger, to the boldest nation. */
const WRATH = 36;
/** The wrongs that it may answer with one. A mere threat is answered with a threat. */
const GRAVE: readonly Deed[] = ['attacked', 'occupied', 'struck-us', 'broke-promise', 'spied', 'exposed-spy'];
/** What it counts against a strike that a warhead is aimed back at it. */
const DETERRED = 16;
/** In a round, the boldest nations of a game think of arming this often between them. */
const TEMPTED = 1.1;
/** How far short of paying the boldest will still arm, as a threat, and at most still fire. */
const NERVE = { arm: 6, fire: 16 };

/** What a strike must be worth before the nation takes a step toward it. On a team with a person, it takes none. */
export function usualStrikeBar(mind: Mind, step: StrikeStep): number {
  const { board, id } = mind;
  if (mind.hasPerson(id)) return Number.POSITIVE_INFINITY;
  const { bold } = mind.traits;
  if (step === 'fire') return -NERVE.fire * bold * mind.whim('fire');
  const powers = count(board.nations, (nation) => standingOf(board, nation).warheads > 0);
  const isTempted = armedBy(board, id).length === 0 && mind.whim('arm') * powers < TEMPTED * bold;
  return isTempted ? -NERVE.arm * bold : Number.POSITIVE_INFINITY;
}

/** Where it would aim a warhead now, unasked. */
export function firstStrike(mind: Mind): RegionId | undefined {
  const bar = mind.strikeBar('arm');
  if (bar === Number.POSITIVE_INFINITY) return undefined;
  const region = bestTarget(mind, mind.board.nations);
  return region !== undefined && strikeWorth(mind, region) >= bar ? region : undefined;
}

/** The regions that it means to strike in this round. */
export function intendedStrikes(mind: Mind): RegionId[] {
  const ready = [...new Set(targetsOf(mind.board, mind.id))];
  return ready.filter((region) => wouldFire(mind, region));
}

export function wouldFire(mind: Mind, region: RegionId): boolean {
  const bar = mind.strikeBar('fire');
  return bar < Number.POSITIVE_INFINITY && strikeWorth(mind, region) >= bar;
}

/** The best place to hurt any of these nations, where it and its allies have nothing to lose and nothing is aimed yet. */
export function bestTarget(mind: Mind, nations: readonly NationId[]): RegionId | undefined {
  const { board, reference, id } = mind;
  const friends = [id, ...alliesOf(board, id)];
  const regions = nations
    .flatMap((nation) => [
      ...get(reference.nations, nation).homeland,
      ...reference.cities.filter((city) => masterOf(cityOf(board, city.id)) === nation).map(({ region }) => region),
    ])
    .filter((region) => !armedBy(board, id).some((warhead) => warhead.region === region))
    .filter((region) => !friends.some((friend) => hasStakeIn(mind, friend, region)));
  return best(regions, (region) => strikeWorth(mind, region) + mind.leaning(`strike ${region}`) / 10);
}

/** The other nations' warheads that would fall on something of this one's. */
export function menacesTo(mind: Mind): Warhead[] {
  const { board, id, isNation } = mind;
  return board.map.armed.filter(({ nation, region }) => isNation && nation !== id && hasStakeIn(mind, id, region));
}

/** The other nations that have something to lose in a region. */
export function victimsAt(mind: Mind, region: RegionId): NationId[] {
  return mind.board.nations.filter((nation) => nation !== mind.id && hasStakeIn(mind, nation, region));
}

/** Whose region it is: the nation whose homeland it is, or else its city's master. */
export function ownerOf({ board, reference }: Mind, region: RegionId): NationId | null {
  const city = cityIn(region, reference);
  const native = board.nations.find((nation) => get(reference.nations, nation).homeland.includes(region));
  return native ?? (city ? masterOf(cityOf(board, city.id)) : null);
}

/** As of the round in which it would land. */
function strikeWorth(mind: Mind, region: RegionId): number {
  const { board, id } = mind;
  const victims = victimsAt(mind, region);
  const owner = ownerOf(mind, region);
  const incomes = mind.incomesLeft - (targetsOf(board, id).includes(region) ? 0 : 1);
  const cost =
    mind.number('strikeCost') +
    mind.number('strikeSupport') * incomes -
    stabilityWorth(mind, id, -mind.number('strikeStability') - mind.number('fallout')) +
    falloutCost(mind) +
    sum(victims.map((victim) => wordTo(mind, victim)));
  const isFresh = (deed: Deed): boolean =>
    mind.team.memories.some((one) => one.team === owner && one.deed === deed && one.round >= board.round - 2);
  const isDeterred = isFresh('aimed-at-us') || menacesTo(mind).some(({ nation }) => victims.includes(nation));
  const wrath = owner !== null && GRAVE.some(isFresh) ? WRATH * mind.traits.bold * angerAt(mind, owner) : 0;
  const motive = blastWorth(mind, region) + wrath;
  // Nerve makes up for a price that is too high, and never for the lack of a reason.
  const isPointless = motive < mind.number('strikeCost');
  return motive - cost - (isDeterred ? DETERRED : 0) - (isPointless ? NERVE.fire : 0);
}
