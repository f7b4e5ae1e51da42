import { count, must, sum } from '../../engine/lists.ts';
import { accepts, type Claim, holds, type OpenSeat, type Party, seatsAskedFor, type Team } from './claims.ts';

type Holding = [Claim, OpenSeat[]];

/** The best way to share out a team's seats among people who fit in it. A team is small enough to try every way. */
export function seatsIn(claims: Party, team: Team, mergeRoles: boolean): Holding[] {
  let leader: { holdings: Holding[]; costs: number[] } | undefined;
  for (const owners of ownersOf(claims, team)) {
    const holdings = claims.map((claim): Holding => [claim, team.open.filter((_, index) => owners[index] === claim)]);
    if (!holdings.every(([claim, seats]) => seats.some((seat) => !claim.stays || holds(claim, seat)))) continue;
    const costs = costsOf(holdings, team, mergeRoles);
    const margin = costs.map((cost, index) => cost - (leader?.costs[index] ?? 0)).find(Boolean) ?? 0;
    if (!leader || margin < 0) leader = { holdings, costs };
  }
  return must(leader, 'way to seat a team').holdings;
}

/** How many of those who stay in a team would find their roles changed. */
export function upsetIn(claims: Party, team: Team, mergeRoles: boolean): number {
  if (!claims.some(({ stays }) => stays)) return 0;
  return count(seatsIn(claims, team, mergeRoles), (holding) => changesTo(holding, team).length > 0);
}

/** Every way to give each seat to someone who may have it, or to nobody, that leaves no one without. */
function ownersOf(claims: Party, team: Team): (Claim | undefined)[][] {
  return team.open.reduce<(Claim | undefined)[][]>(
    (ways, seat, index) => {
      const asker = claims.find((claim) => seatsAskedFor(claim, team).includes(seat));
      const owners = asker ? [asker] : [...claims.filter((claim) => accepts(claim, seat)), undefined];
      const seatsLeft = team.open.length - index - 1;
      return ways
        .flatMap((way) => owners.map((owner) => [...way, owner]))
        .filter((way) => count(claims, (claim) => !way.includes(claim)) <= seatsLeft);
    },
    [[]],
  );
}

/** What matters most comes first. */
function costsOf(holdings: readonly Holding[], team: Team, mergeRoles: boolean): number[] {
  const changes = holdings.map((holding) => changesTo(holding, team));
  const wishesMet = ([{ player }, seats]: Holding): number =>
    count(seats, ({ roles }) => roles.some((role) => player.choices?.roles.includes(role)));
  const given = holdings.flatMap(([, seats]) => seats);
  return [
    mergeRoles ? -given.length : 0,
    count(changes, (seats) => seats.length > 0),
    changes.flat().length,
    sum(holdings.map(([, seats]) => seats.length ** 2)),
    count(changes.flat(), ({ floats }) => !floats),
    count(holdings, ([, seats]) => seats.every(({ floats }) => floats)),
    -sum(holdings.map(wishesMet)),
    // The first on the list takes the first seat.
    ...holdings.map(([, [first]]) => first?.seat ?? 0),
  ];
}

function changesTo([claim, seats]: Holding, { open }: Team): OpenSeat[] {
  return claim.stays ? open.filter((seat) => holds(claim, seat) !== seats.includes(seat)) : [];
}
