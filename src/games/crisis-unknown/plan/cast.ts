import { sum } from '../../../engine/lists.ts';
import type { PlanRequest } from '../../../engine/plan.ts';
import { listed, plural } from '../../../engine/words.ts';
import { checkEnough, evenCast, playingIn, pressSeats, seatsFor } from '../cast.ts';
import { MOST_REPORTERS } from '../modules/press/public/papers.ts';
import { clamp } from '../public/lookup.ts';
import { sayIn } from '../public/say.ts';
import { ENOUGH_OF_A_KIND, MOST_OF_A_KIND, type TeamId, type TeamKind } from '../public/terms.ts';
import { CORPORATION_ROLES, FURTHER_ROLES, NATION_ROLES, ROLES, type Role, roleFor } from '../roles.ts';
import { scenario as house } from '../scenario/index.ts';
import type { Scenario } from '../scenario/types.ts';
import { chooseTeams, type Seated } from './teams.ts';

/** Up to this many people have a nation each, and up to twice as many a team each. */
const MOST_NATIONS_OF_ONE = 6;
/** A nation of three and a corporation of two: the fewest who can keep every post at once. */
const FOR_EVERY_POST = 5;
const SMALLEST_FULL_CAST = seatsFor(ENOUGH_OF_A_KIND, ENOUGH_OF_A_KIND);
/** One for each role of every team. Reporters take the places of the last further roles. */
export function mostPeople(scenario: Scenario): number {
  const playing = playingIn(scenario);
  return sum(JOINING.map((kind) => playing[kind].length));
}

export interface PlannedSeat {
  team: TeamId;
  roles: Role[];
  autopilot?: true;
}

type Teams = Record<TeamKind, TeamId[]>;

/** Each person in turn joins the next team of the first kind, and once all of those have one more, of the next kind. */
const JOINING: readonly TeamKind[] = [
  ...(['nation', 'corporation', 'nation', 'corporation', 'nation', 'nation', 'corporation'] as const),
  ...FURTHER_ROLES.map((role) => ROLES[role].team).filter((kind) => kind !== 'press'),
];

/** In the house scenario. */
export const MOST_PEOPLE = mostPeople(house);

/** A seat for each person, and one for each team that has nobody. */
export function castFor(scenario: Scenario, request: PlanRequest): PlannedSeat[] | string {
  const say = sayIn(scenario);
  const { people, press, teams: chosen } = request;
  const seated = new Map(Object.entries(request.seated ?? {}));
  const available = playingIn(scenario);
  const pool = chosen ? teamsNamed(scenario, chosen) : available;
  if (typeof pool === 'string') return pool;
  const beyondRulebook = people - seatsFor(pool.nation.length, pool.corporation.length);
  const reporters = press ?? clamp(beyondRulebook, 0, MOST_REPORTERS);
  const players = people - reporters;
  if (players < 1)
    return `With ${plural(reporters, say`reporter`, say`reporters`)}, nobody would be left to play a team.`;
  const teams = chosen ? pool : teamsFor(scenario, available, players, seated);
  const fullestFirst = (a: TeamId, b: TeamId): number => (seated.get(b) ?? 0) - (seated.get(a) ?? 0);
  const places = JOINING.flatMap((kind) => teams[kind].toSorted(fullestFirst));
  if (players > places.length) {
    return `These teams have room for ${places.length} people, and the press for ${reporters}. That is not ${people}.`;
  }
  const members = places.slice(0, players);
  const seatsOf = (kind: TeamKind): PlannedSeat[] =>
    teams[kind].flatMap((team) => {
      const size = members.filter((one) => one === team).length;
      return shareRoles(kind, Math.max(1, size)).map((roles) => ({
        team,
        roles,
        ...(size === 0 && { autopilot: true }),
      }));
    });
  return [...seatsOf('nation'), ...seatsOf('corporation'), ...pressSeats(scenario, reporters)];
}

function teamsNamed(scenario: Scenario, chosen: readonly string[]): Teams | string {
  const available = playingIn(scenario);
  const known = [...available.nation, ...available.corporation];
  const unknown = chosen.find((team) => !known.includes(team));
  if (unknown !== undefined) return `There is no team "${unknown.slice(0, 80)}". Choose among ${listed(known)}.`;
  const among = (kind: TeamKind): TeamId[] => available[kind].filter((team) => chosen.includes(team));
  const teams = { nation: among('nation'), corporation: among('corporation') };
  const lack = checkEnough(scenario, chosen);
  return lack ? `${lack} Autopilots play any that have nobody.` : teams;
}

function teamsFor(scenario: Scenario, { nation, corporation }: Teams, players: number, seated: Seated): Teams {
  const ofEach = clamp(teamsOfAKind(players), ENOUGH_OF_A_KIND, MOST_OF_A_KIND);
  const full = players < SMALLEST_FULL_CAST ? undefined : evenCast(players, nation.length, corporation.length);
  const { nations = Math.min(ofEach, nation.length), corporations = Math.min(ofEach, corporation.length) } = full ?? {};
  return {
    nation: chooseTeams(scenario, nation, nations, seated),
    corporation: chooseTeams(scenario, corporation, corporations, seated),
  };
}

function teamsOfAKind(players: number): number {
  // One nation more, so that there is always a rival on autopilot.
  if (players <= MOST_NATIONS_OF_ONE) return players + 1;
  if (players <= 2 * MOST_NATIONS_OF_ONE) return Math.ceil(players / 2);
  return players < SMALLEST_FULL_CAST ? Math.ceil(players / FOR_EVERY_POST) : MOST_OF_A_KIND;
}

/** The roles of each member of a team. One who floats is doubled first, and then Partnerships, which has its own stage. */
function shareRoles(kind: TeamKind, size: number): Role[][] {
  const usual = kind === 'nation' ? NATION_ROLES : CORPORATION_ROLES;
  if (size === 1) return [[...usual]];
  const roles = [...usual, ...FURTHER_ROLES.filter((role) => ROLES[role].team === kind)];
  if (size >= usual.length) return roles.slice(0, size).map((role) => [role]);
  if (kind === 'corporation') return [[roleFor(kind, 'buy'), roleFor(kind, 'lobby')], [roleFor(kind, 'table')]];
  const diplomat = [roleFor(kind, 'council'), roleFor(kind, 'operations')];
  const others = [roleFor(kind, 'orders'), roleFor(kind, 'table')];
  return size === 2 ? [diplomat, others] : [diplomat, ...others.map((role) => [role])];
}
