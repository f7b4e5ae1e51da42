import { best, count, must, range, sum, take } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import { FEWEST_OF_A_KIND } from '../../games/crisis-unknown/public/terms.ts';
import type { Player } from './read.ts';

/** People who must share a team. */
export type Party = readonly Player[];

export interface Team {
  name: string;
  /** Teams with the same roles are of one kind. */
  kind: string;
  size: number;
  /** The seats that nobody holds, each with its roles. */
  open: { seat: Seat; roles: string[] }[];
  parties: Party[];
}

/** Only a list that cannot be seated comes near it. */
const MOST_MOVES = 1500;

/**
 * Spreads parties evenly over as few teams as the head count needs, so that nobody sits alone while other tables are
 * full. Returns those for whom there is no room.
 */
export function spread(parties: readonly Party[], teams: readonly Team[]): Party[] {
  const unplaced: Party[] = [];
  const queue = parties.toSorted(leastChoiceFirst);
  for (const [index, party] of queue.entries()) {
    const inPlay = teamsFor(sum(queue.slice(index).map(seatsNeeded)), teams);
    const fitting = teams
      .filter((team) => fits([...team.parties, party], team))
      .sort((a, b) => takenInKind(a, teams) - takenInKind(b, teams));
    const team = best(fitting, (one) => Number(inPlay.has(one)) + roomIn(one) / one.size - seatsTaken(party, one));
    (team?.parties ?? unplaced).push(party);
  }
  const hopeless = unplaced.filter((party) => !teams.some((team) => fits([party], team)));
  const others = unplaced.filter((party) => !hopeless.includes(party));
  return [...hopeless, ...makeRoom(others, teams)];
}

export function teamOf(party: Party): string | undefined {
  return party.find(({ team }) => team !== null)?.team ?? undefined;
}

export function seatsAskedFor({ roles }: Player, { open }: Team): Seat[] {
  return open.filter((one) => one.roles.some((role) => roles.includes(role))).map(({ seat }) => seat);
}

function leastChoiceFirst(a: Party, b: Party): number {
  const hasTeam = (party: Party): number => Number(teamOf(party) !== undefined);
  const roles = (party: Party): number => party.flatMap((player) => player.roles).length;
  return hasTeam(b) - hasTeam(a) || seatsNeeded(b) - seatsNeeded(a) || roles(b) - roles(a);
}

function seatsNeeded(party: Party): number {
  return sum(party.map(({ roles }) => Math.max(1, roles.length)));
}

/** Fewer than they need elsewhere, where one seat holds two of someone's roles. */
function seatsTaken(players: Party, team: Team): number {
  return sum(players.map((player) => Math.max(1, seatsAskedFor(player, team).length)));
}

function roomIn(team: Team): number {
  return team.open.length - seatsTaken(team.parties.flat(), team);
}

function takenInKind({ kind }: Team, teams: readonly Team[]): number {
  return sum(teams.map((team) => (team.kind === kind ? team.size - roomIn(team) : 0)));
}

function fits(parties: readonly Party[], team: Team): boolean {
  const players = parties.flat();
  const asked = players.flatMap((player) => seatsAskedFor(player, team));
  const offered = (role: string): boolean => team.open.some(({ roles }) => roles.includes(role));
  return (
    players.every((player) => (player.team ?? team.name) === team.name && player.roles.every(offered)) &&
    new Set(asked).size === asked.length &&
    seatsTaken(players, team) <= team.open.length
  );
}

/** Those that have anyone, and more until there is room and the game has the teams that it needs, the kinds level. */
function teamsFor(seats: number, teams: readonly Team[]): Set<Team> {
  const inPlay = teams.filter((team) => roomIn(team) < team.size);
  const alike = ({ kind }: Team): number => count(inPlay, (team) => team.kind === kind);
  for (;;) {
    const idle = teams.filter((team) => !inPlay.includes(team));
    const next = best(idle, (team) => -alike(team));
    const enough = sum(inPlay.map(roomIn)) >= seats;
    if (!next || (enough && alike(next) >= FEWEST_OF_A_KIND)) return new Set(inPlay);
    inPlay.push(next);
  }
}

/**
 * Each party that has no place takes one from others, who then look for another. Whoever has moved least gives way
 * first, which keeps the search from going round in circles. Returns the fewest that were ever left over.
 */
function makeRoom(unplaced: Party[], teams: readonly Team[]): Party[] {
  const moves = new Map<Party, number>();
  const reluctance = (party: Party): number => moves.get(party) ?? 1;
  let fewest = [...unplaced];
  for (let move = 0; move < MOST_MOVES && fewest.length > 0; move++) {
    const party = take(unplaced, 0);
    // Ties go to each team in turn.
    const first = move % teams.length;
    const ways = [...teams.slice(first), ...teams.slice(0, first)]
      .filter((team) => fits([party], team))
      .flatMap((team) => splitsOf(team.parties).map(([stay, go]) => ({ team, stay, go })))
      .filter(({ team, stay }) => fits([...stay, party], team));
    const { team, stay, go } = must(best(ways, (way) => -sum(way.go.map(reluctance)) - seatsTaken(party, way.team)));
    moves.set(party, reluctance(party) + 1);
    team.parties = [...stay, party];
    unplaced.push(...go);
    if (unplaced.length < fewest.length) fewest = [...unplaced];
  }
  return fewest;
}

/** Every way to divide some items in two. */
function splitsOf<Item>(items: readonly Item[]): [Item[], Item[]][] {
  return range(2 ** items.length).map((bits) => [
    items.filter((_, index) => bits & (1 << index)),
    items.filter((_, index) => !(bits & (1 << index))),
  ]);
}
