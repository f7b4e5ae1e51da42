import { best, count, must, range, sum, take } from '../../engine/lists.ts';
import { fits, homeOf, type Party, remember, seatsTaken, type Team, teamOf } from './claims.ts';
import { upsetIn } from './seats.ts';

/** Only a list that cannot be seated comes near it. */
const MOST_MOVES = 1500;
/** What draws a party to a team, or keeps it away. Room, which is worth up to 1, settles the rest. */
const PULL = { inPlay: 10, vacated: 7, home: 1.5, eachUpset: -5, eachSeat: -10 };

/**
 * Spreads parties evenly over as few teams as the head count needs, so that nobody sits alone while other tables are
 * full, and where they change the fewest roles of those who stay. Returns those for whom there is no room.
 */
export function spread(parties: readonly Party[], teams: readonly Team[], mergeRoles: boolean): Party[] {
  const unplaced: Party[] = [];
  const queue = parties.toSorted(leastChoiceFirst);
  for (const [index, party] of queue.entries()) {
    const inPlay = teamsFor(sum(queue.slice(index).map(seatsNeeded)), teams);
    const fitting = teams
      .filter((team) => fits([...team.parties, party], team))
      .sort((a, b) => takenInKind(a, teams) - takenInKind(b, teams));
    const pull = (team: Team): number => {
      const there = team.parties.flat();
      return (
        (inPlay.has(team) ? PULL.inPlay : team.open.some(({ kept }) => kept) ? PULL.vacated : 0) +
        PULL.home * Number(party.some((claim) => homeOf(claim, [team]))) +
        PULL.eachUpset * (upsetIn([...there, ...party], team, mergeRoles) - upsetIn(there, team, mergeRoles)) +
        PULL.eachSeat * seatsTaken(party, team) +
        roomIn(team) / team.size
      );
    };
    const team = fitting.length > 1 ? best(fitting, pull) : fitting[0];
    if (team) team.parties = [...team.parties, party];
    else unplaced.push(party);
  }
  const hopeless = unplaced.filter((party) => !teams.some((team) => fits([party], team)));
  const others = unplaced.filter((party) => !hopeless.includes(party));
  return [...hopeless, ...makeRoom(others, teams)];
}

/** Finds a party a place by a chain of moves in which nobody gives way twice. If there is none, nobody has moved. */
export function moveIn(party: Party, teams: readonly Team[], moved = new Set<Party>()): boolean {
  moved.add(party);
  const putBack = remember(teams);
  const ways = teams
    .filter((team) => fits([party], team))
    .flatMap((team) => splitsOf(team.parties).map(([stay, go]) => ({ team, stay, go })))
    .sort((a, b) => a.go.length - b.go.length);
  for (const { team, stay, go } of ways) {
    if (go.some((other) => moved.has(other)) || !fits([...stay, party], team)) continue;
    team.parties = [...stay, party];
    if (go.every((other) => moveIn(other, teams, moved))) return true;
    putBack();
  }
  return false;
}

function leastChoiceFirst(a: Party, b: Party): number {
  const hasTeam = (party: Party): number => Number(teamOf(party) !== undefined);
  const roles = (party: Party): number => party.flatMap((claim) => claim.roles).length;
  const ruledOut = (party: Party): number =>
    party.flatMap(({ player }) => Object.values(player.ruledOut ?? {}).flat()).length;
  return hasTeam(b) - hasTeam(a) || seatsNeeded(b) - seatsNeeded(a) || roles(b) - roles(a) || ruledOut(b) - ruledOut(a);
}

function seatsNeeded(party: Party): number {
  return sum(party.map(({ roles }) => Math.max(1, roles.length)));
}

function roomIn(team: Team): number {
  return team.open.length - seatsTaken(team.parties.flat(), team);
}

function takenInKind({ kind }: Team, teams: readonly Team[]): number {
  return sum(teams.map((team) => (team.kind === kind ? team.size - roomIn(team) : 0)));
}

/** Those that have anyone, and more until there is room and the game has the teams that it needs, the kinds level. */
function teamsFor(seats: number, teams: readonly Team[]): Set<Team> {
  const inPlay = teams.filter((team) => roomIn(team) < team.size);
  const alike = ({ kind }: Team): number => count(inPlay, (team) => team.kind === kind);
  for (;;) {
    const idle = teams.filter((team) => !inPlay.includes(team));
    const next = best(idle, (team) => -alike(team));
    const enough = sum(inPlay.map(roomIn)) >= seats;
    if (!next || (enough && alike(next) >= next.fewest)) return new Set(inPlay);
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
