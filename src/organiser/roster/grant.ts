/** Grants what people would like and cannot demand: first to stay where they are, and then their choices in order. */
import { count, must, range, sum } from '../../engine/lists.ts';
import { type Claim, fits, holds, homeOf, type OpenSeat, type Party, remember, type Team } from './claims.ts';
import { moveIn } from './teams.ts';

type Terms = Partial<Omit<Claim, 'player'>>;

/** How many of those who had to move are tried at the head of the queue, in case fewer then have to. */
const MOST_APPEALS = 12;

/** Every party must be in a team already, and still is afterwards. */
export function grantWishes(teams: readonly Team[]): void {
  const claims = teams.flatMap(({ parties }) => parties.flat()).sort((a, b) => a.player.row - b.player.row);
  const housed = claims.filter((claim) => homeOf(claim, teams));
  const restless = housed.filter((claim) => hasNewWishes(claim, claims, teams));
  keepMost(
    housed.filter((claim) => !restless.includes(claim)),
    teams,
  );
  grantChoices(restless, teams);
  for (const claim of restless) stay(claim, teams);
  grantChoices(
    claims.filter(({ stays }) => !stays),
    teams,
  );
}

/** Everyone's first choice comes before anyone's second. */
function grantChoices(claims: readonly Claim[], teams: readonly Team[]): void {
  const depths = claims.flatMap(({ player: { choices } }) => [choices?.roles.length ?? 0, choices?.teams.length ?? 0]);
  for (const rank of range(Math.max(0, ...depths))) {
    for (const claim of claims) {
      const [role, team] = [claim.player.choices?.roles[rank], claim.player.choices?.teams[rank]];
      if (role && claim.roles.length === 0) grant(claim, { roles: [role] }, teams);
      if (team && claim.team === null) grant(claim, { team }, teams);
    }
  }
}

/** Whoever comes last in the queue gives way, so that is someone who could sit anywhere, in a team with room. */
function keepMost(claims: readonly Claim[], teams: readonly Team[]): void {
  const [putBack, before] = [remember(teams), claims.map((claim) => ({ ...claim }))];
  const moversAfter = (queue: readonly Claim[]): Claim[] => {
    putBack();
    for (const [index, claim] of claims.entries()) Object.assign(claim, before[index]);
    return queue.filter((claim) => !stay(claim, teams));
  };
  const ties = (claim: Claim): number => {
    const home = must(homeOf(claim, teams));
    const vacant = home.open.length - count(claims, (other) => homeOf(other, teams) === home);
    return sum([claim.player.group, claim.team, claim.roles[0]].map((tie) => Number(Boolean(tie)))) - 4 * vacant;
  };
  const tied = new Map(claims.map((claim) => [claim, ties(claim)]));
  let queue = claims.toSorted((a, b) => must(tied.get(b)) - must(tied.get(a)));
  let movers = moversAfter(queue);
  if (movers.length < 2) return;
  for (const mover of movers.slice(0, MOST_APPEALS)) {
    const appeal = [mover, ...queue.filter((claim) => claim !== mover)];
    const others = moversAfter(appeal);
    if (others.length < movers.length) [queue, movers] = [appeal, others];
  }
  moversAfter(queue);
}

/** They also keep the best of their choices that they have, so that a newcomer takes only a spare role. */
function stay(claim: Claim, teams: readonly Team[]): boolean {
  const home = must(homeOf(claim, teams));
  const chosen = claim.player.choices?.roles.find((role) => rolesHeld(claim, home).includes(role));
  const roles = claim.roles.length === 0 && chosen ? [chosen] : claim.roles;
  return (claim.team ?? home.name) === home.name && grant(claim, { team: home.name, roles, stays: true }, teams);
}

function rolesHeld(claim: Claim, { open }: Team): string[] {
  return open.filter((seat) => holds(claim, seat)).flatMap(({ roles }) => roles);
}

/**
 * Whether they have none of their choices, although one has gone to nobody who asks for it. The last list cannot have
 * made those choices. A seat that is only now given up by a dropout is no reason to move.
 */
function hasNewWishes(claim: Claim, claims: readonly Claim[], teams: readonly Team[]): boolean {
  const home = must(homeOf(claim, teams));
  const isToBeHad = (seat: OpenSeat, asks: (holder: Claim) => boolean): boolean => {
    const holder = claims.find((other) => holds(other, seat));
    return holder ? !asks(holder) : !seat.kept;
  };
  const { roles = [], teams: wanted = [] } = claim.player.choices ?? {};
  const roleToBeHad = (role: string): boolean =>
    teams.some(
      ({ name, open }) =>
        (claim.team ?? name) === name &&
        open.some(
          (seat) =>
            seat.roles.includes(role) &&
            isToBeHad(seat, ({ player }) =>
              [...player.roles, ...(player.choices?.roles ?? [])].some((one) => seat.roles.includes(one)),
            ),
        ),
    );
  const teamToBeHad = ({ name, open }: Team): boolean =>
    wanted.includes(name) &&
    open.some((seat) =>
      isToBeHad(seat, ({ player }) => [player.team, ...(player.choices?.teams ?? [])].includes(name)),
    );
  return (
    (!rolesHeld(claim, home).some((role) => roles.includes(role)) && roles.some(roleToBeHad)) ||
    (!wanted.includes(home.name) && teams.some(teamToBeHad))
  );
}

/** Tightens a claim if everyone can still be seated, with all that they have been granted. */
function grant(claim: Claim, terms: Terms, teams: readonly Team[]): boolean {
  const isOwn = (party: Party): boolean => party.includes(claim);
  const team = must(teams.find(({ parties }) => parties.some(isOwn)));
  const [before, putBack, party] = [{ ...claim }, remember(teams), must(team.parties.find(isOwn))];
  Object.assign(claim, terms);
  if (fits(team.parties, team)) return true;
  team.parties = team.parties.filter((other) => other !== party);
  if (moveIn(party, teams)) return true;
  Object.assign(claim, before);
  putBack();
  return false;
}
