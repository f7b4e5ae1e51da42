/** Grants what people would like and cannot demand: first to stay where they are, and then their choices in order. */
import { count, must, range, sum } from '../../engine/lists.ts';
import { type Claim, fits, holds, homeOf, type Party, remember, type Team } from './claims.ts';
import type { Player } from './player.ts';
import { moveIn } from './teams.ts';

type Terms = Partial<Omit<Claim, 'player'>>;

/** How many of those who had to move are tried at the head of the queue, in case fewer then have to. */
const MOST_APPEALS = 12;

/** Every party must be in a team already, and still is afterwards. */
export function grantWishes(teams: readonly Team[]): void {
  const wishful = withNewWishes(teams);
  rehouse(teams, ({ player }) => wishful.has(player));
  const movable = claimsIn(teams).filter(({ stays }) => !stays);
  grantChoices(movable, teams);
}

function claimsIn(teams: readonly Team[]): Claim[] {
  return teams.flatMap(({ parties }) => parties.flat()).sort((a, b) => a.player.row - b.player.row);
}

/** Keeps people in the seats that they have, except that the restless first try for the choices that they lack. */
function rehouse(teams: readonly Team[], isRestless: (claim: Claim) => boolean): void {
  const housed = claimsIn(teams).filter((claim) => homeOf(claim, teams));
  const restless = housed.filter(isRestless);
  const settled = housed.filter((claim) => !restless.includes(claim));
  keepMost(settled, teams);
  for (const claim of restless) keepChoices(claim, teams);
  grantChoices(restless, teams);
  for (const claim of restless) stay(claim, teams);
}

/**
 * Those who lack their choices, and could have one at nobody's cost even if nobody had dropped out. The last list would
 * have given it to them, so it is new. A seat that a dropout gives up is no reason to move.
 */
function withNewWishes(teams: readonly Team[]): Set<Player> {
  const lacking = claimsIn(teams).filter((claim) => {
    const home = homeOf(claim, teams);
    const { roles = [], teams: wanted = [] } = claim.player.choices ?? {};
    return (
      home && ((roles.length > 0 && !choiceHeld(claim, home)) || (wanted.length > 0 && !wanted.includes(home.name)))
    );
  });
  let hopefuls = new Set(lacking.map(({ player }) => player));
  for (;;) {
    const trial = asItStood(teams);
    rehouse(trial, ({ player }) => hopefuls.has(player));
    const gainers = claimsIn(trial).filter((claim) => hopefuls.has(claim.player) && hasGained(claim, teams));
    if (gainers.length === hopefuls.size) return hopefuls;
    hopefuls = new Set(gainers.map(({ player }) => player));
  }
}

function hasGained(claim: Claim, teams: readonly Team[]): boolean {
  const [home, { choices }] = [must(homeOf(claim, teams)), claim.player];
  const role = !choiceHeld(claim, home) && claim.roles.some((one) => choices?.roles.includes(one));
  return role || (claim.team !== home.name && Boolean(choices?.teams.includes(claim.team ?? '')));
}

/** A copy of the table with those who are still coming in their seats, and without the seats of those who are not. */
function asItStood(teams: readonly Team[]): Team[] {
  const [claims, parties] = [claimsIn(teams), teams.flatMap((team) => team.parties)];
  return teams.map((team) => {
    const open = team.open.filter((seat) => !seat.kept || claims.some((claim) => holds(claim, seat)));
    const copy: Team = { ...team, open, parties: [] };
    for (const party of parties) {
      const own = party.filter((claim) => homeOf(claim, [team])).map((claim) => ({ ...claim }));
      if (own.length > 0 && fits([...copy.parties, own], copy)) copy.parties = [...copy.parties, own];
    }
    return copy;
  });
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
  const { group, choices: { teams: wanted = [] } = {} } = claim.player;
  // A group does not change teams for the sake of one member's role.
  if (wanted.includes(home.name) || (group !== null && wanted.length === 0))
    grant(claim, { team: claim.team ?? home.name }, teams);
}

function choiceHeld(claim: Claim, { open }: Team): string | undefined {
  const held = open.filter((seat) => holds(claim, seat)).flatMap(({ roles }) => roles);
  return claim.player.choices?.roles.find((role) => held.includes(role));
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
