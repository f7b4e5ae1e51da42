/** Grants what people would like and cannot demand: first to stay where they are, and then their choices in order. */
import { count, must, range, sum } from '../../engine/lists.ts';
import { accepts, type Claim, fits, holds, homeOf, type OpenSeat, type Party, remember, type Team } from './claims.ts';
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
  // What they have of their choices comes before what they lack.
  for (const claim of restless) keepChoices(claim, teams);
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
  const chosen = choiceHeld(claim, home);
  const roles = claim.roles.length === 0 && chosen ? [chosen] : claim.roles;
  return (claim.team ?? home.name) === home.name && grant(claim, { team: home.name, roles, stays: true }, teams);
}

function keepChoices(claim: Claim, teams: readonly Team[]): void {
  const home = must(homeOf(claim, teams));
  const role = choiceHeld(claim, home);
  if (role) grant(claim, { roles: [role] }, teams);
  if (claim.player.choices?.teams.includes(home.name)) grant(claim, { team: home.name }, teams);
}

function choiceHeld(claim: Claim, { open }: Team): string | undefined {
  const held = open.filter((seat) => holds(claim, seat)).flatMap(({ roles }) => roles);
  return claim.player.choices?.roles.find((role) => held.includes(role));
}

/**
 * Whether they lack all their choices of role, or of team, although a seat that would give them one has gone to nobody
 * who asks for it. The last list cannot have made those choices. A seat that a dropout now gives up is no reason to move.
 */
function hasNewWishes(claim: Claim, claims: readonly Claim[], teams: readonly Team[]): boolean {
  const home = must(homeOf(claim, teams));
  const { group, choices, ruledOut } = claim.player;
  const { roles = [], teams: wanted = [] } = choices ?? {};
  const role = claim.roles[0] ?? choiceHeld(claim, home);
  const bound = group !== null || claim.team !== null || wanted.includes(home.name);
  const isToBeHad = (seat: OpenSeat, team: Team): boolean => {
    const holder = claims.find((other) => holds(other, seat));
    if (!holder) return !seat.kept;
    // Whoever has new wishes of their own may change places, and a spare role may be taken.
    const asked = [...holder.player.roles, ...(holder.player.choices?.roles ?? [])];
    const askedTeams = [holder.player.team ?? [], holder.player.choices?.teams ?? []].flat();
    if (seat.roles.some((one) => asked.includes(one))) return false;
    const content = asked.length === 0 && (askedTeams.length === 0 || askedTeams.includes(team.name));
    return (!content && holder.player.group === null) || count(team.open, (other) => holds(holder, other)) > 1;
  };
  const betters = (seat: OpenSeat, team: Team): boolean =>
    role
      ? seat.roles.includes(role) && team !== home && wanted.includes(team.name)
      : seat.roles.some((one) => roles.includes(one)) || (team !== home && wanted.includes(team.name));
  return (bound ? [home] : teams)
    .filter(({ name }) => !ruledOut?.teams.includes(name))
    .some((team) => team.open.some((seat) => accepts(claim, seat) && betters(seat, team) && isToBeHad(seat, team)));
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
