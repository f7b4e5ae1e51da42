import { count, must, sum } from '../../../../../engine/lists.ts';
import { gather } from '../../../bots/gather.ts';
import { hostilityTo } from '../../../bots/grudges.ts';
import { cityWorth, stabilityWorth } from '../../../bots/holdings.ts';
import type { Mind } from '../../../bots/mind.ts';
import { covers, gainOf, wanted } from '../../../bots/wants.ts';
import { alliesOf, cityOf } from '../../../public/board.ts';
import { isBaseSite } from '../../../public/conditions.ts';
import { get, idsOf } from '../../../public/lookup.ts';
import { type CityId, GARRISON, REBELS, ROGUE } from '../../../public/terms.ts';
import { zealFor } from '../../crisis/bot/index.ts';
import { JOINT_LANDING, nationsAt, postsFor } from '../../crisis/public/hazards.ts';
import { fightersIn } from '../public/combat.ts';
import { isSea } from './geography.ts';
import { betrayalIn, guessedStrength, type Mission, resistance, SAFE_LEAD, victoryWorth } from './mission.ts';
import { isFoe, quarrels } from './quarrels.ts';

/** What one point on the crisis's map front is worth to a team that helps in full. */
const HAZARD = 7;
const REBELLION = 3;
/** What a nation reckons to lose in standing by storming a city, unless it is out to win battles. */
const OUTRAGE = 5;
/** Force is a last resort: for a city on which it has spent this much Diplomacy in vain. */
const PATIENCE = 5;

export function missionsFor(mind: Mind): Mission[] {
  const missions = [
    ...atSea(mind),
    ...showingTheFlag(mind),
    ...forBases(mind),
    ...forCities(mind),
    ...quarrels(mind),
    ...againstOutlaws(mind),
    ...forTheCrisis(mind),
  ];
  return missions.filter(({ worth }) => worth > 0);
}

/** On a team with a person in it, the sheet or their guidance must point at a nation or a city before the autopilot fights it. */
function mayFight(mind: Mind, enemy: string, city?: CityId): boolean {
  if (!mind.isLed) return enemy === GARRISON || mind.isRival(enemy) || isFoe(mind, enemy);
  const sheet = mind.instructions;
  return enemy === GARRISON
    ? sheet?.bids.some((bid) => bid.city === city) === true
    : sheet?.target === enemy || isFoe(mind, enemy);
}

function atSea(mind: Mind): Mission[] {
  const { board, reference, id } = mind;
  return wanted(mind, 'seas').flatMap((want) => {
    if (want.direction < 0 || !want.teams.includes(id)) return [];
    const quota = { aim: want, most: want.target };
    const seas = want.measure.regions ?? idsOf(reference.regions).filter((region) => isSea(reference, region));
    return seas.map((sea): Mission => {
      const strengthOf = (nation: string): number => guessedStrength(mind, fightersIn(board, sea, [nation]));
      const strongest = Math.max(0, ...board.nations.filter((nation) => nation !== id).map(strengthOf));
      const own = sum(fightersIn(board, sea, [id]).map((unit) => 1 + (mind.nation.power[unit.id] ?? 0)));
      const master = board.map.control[sea];
      const boldness = strongest > 0 ? Math.floor(3 * mind.whim(sea)) : 0;
      const strength = Math.max(strongest + 1, master === id ? 1 : own + 1) + boldness;
      const isInTheWay =
        master &&
        master !== id &&
        !alliesOf(board, id).includes(master) &&
        mayFight(mind, master) &&
        betrayalIn(mind, sea, master) < want.worth &&
        victoryWorth(mind) >= 0;
      return { posts: [sea], worth: want.worth, strength, patrol: true, quota, ...(isInTheWay && { enemy: master }) };
    });
  });
}

function showingTheFlag(mind: Mind): Mission[] {
  return wanted(mind, 'presence').flatMap((want) => {
    if (want.direction < 0 || !want.teams.includes(mind.id)) return [];
    const quota = { aim: want, most: want.target };
    return (want.measure.regions ?? idsOf(mind.reference.regions)).map((region) => ({
      posts: [region],
      worth: want.worth,
      strength: 1,
      quota,
    }));
  });
}

function forBases(mind: Mind): Mission[] {
  const { reference, id } = mind;
  return wanted(mind, 'bases').flatMap((want) => {
    if (want.gap <= 0 || !want.teams.includes(id)) return [];
    const quota = { aim: want, most: want.gap };
    return reference.cities
      .filter((city) => covers(want.measure.regions, city.region) && isBaseSite(mind, id, city.id))
      .map((city) => {
        const posts = [city.region, ...get(reference.regions, city.region).neighbours];
        return { posts, worth: gainOf(want, 1), strength: 1, base: city.id, quota };
      });
  });
}

function forCities(mind: Mind): Mission[] {
  const { board, reference, id } = mind;
  const glory = victoryWorth(mind);
  const quota = { aim: board.cities, most: 1 };
  return gather(reference.cities, ({ id: city, region }): Mission[] => {
    const { holder, occupier, ruined } = cityOf(board, city);
    if (occupier === id) return [{ posts: [region], worth: holder === id ? 0 : cityWorth(mind, city), strength: 1 }];
    const isLastResort = (mind.nation.influence[city] ?? 0) >= mind.patience(city, PATIENCE);
    const isReprisal = holder !== null && isFoe(mind, holder);
    if (ruined || occupier || holder === id || !(glory > 1 || isLastResort || isReprisal)) return [];
    if (!mayFight(mind, GARRISON, city) || alliesOf(board, id).includes(holder ?? '')) return [];
    const hostility = holder === null ? 0 : hostilityTo(mind, holder);
    const price = (glory > 1 ? 0 : OUTRAGE) - stabilityWorth(mind, id, -mind.number('occupationCost')) - hostility;
    const strength = resistance(mind, region, GARRISON) + SAFE_LEAD;
    return [{ posts: [region], worth: cityWorth(mind, city) + glory - price, strength, enemy: GARRISON, quota }];
  });
}

function againstOutlaws(mind: Mind): Mission[] {
  const { homeland } = get(mind.reference.nations, mind.id);
  const outlaws = mind.board.map.units.filter(
    ({ owner, region }) => region !== null && (owner === REBELS || owner === ROGUE),
  );
  if (outlaws.length === 0) return [];
  const bounty = HAZARD * zealFor(mind, 'map');
  return [...new Map(outlaws.map((unit) => [`${unit.owner} ${unit.region}`, unit])).values()].map((unit) => {
    const region = must(unit.region);
    const worth = victoryWorth(mind) + (unit.owner === ROGUE ? bounty : homeland.includes(region) ? REBELLION : 0);
    return { posts: [region], worth, strength: resistance(mind, region, unit.owner) + SAFE_LEAD, enemy: unit.owner };
  });
}

function forTheCrisis(mind: Mind): Mission[] {
  const { board, reference, id } = mind;
  const { crisis } = board;
  if (!crisis || crisis.hazard === 'uprising') return [];
  const worth = HAZARD * zealFor(mind, 'map');
  return crisis.regions.flatMap((region): Mission[] => {
    const posts = postsFor(crisis.hazard, region, reference);
    const others = count(nationsAt(board, posts), (nation) => nation !== id);
    if (others === 0) return [{ posts, worth, strength: 1 }];
    return crisis.hazard === 'landings' && others === 1
      ? [{ posts, worth: worth * (JOINT_LANDING - 1), strength: 1 }]
      : [];
  });
}
