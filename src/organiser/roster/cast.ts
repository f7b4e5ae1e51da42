import { at, count, groupBy, must } from '../../engine/lists.ts';
import type { Place, TeamRules } from '../../engine/types.ts';
import { listed, plural } from '../../engine/words.ts';
import type { CastMember, Flaw } from '../../protocol/files.ts';
import { quoted, squash } from '../files/text.ts';
import { fits, homeOf, type Party, remember, type Team, teamOf } from './claims.ts';
import { grantWishes } from './grant.ts';
import { demandsOf, type Player } from './player.ts';
import { seatsIn } from './seats.ts';
import { spread } from './teams.ts';
import { isPool, rolesAt, titlesAt } from './vocabulary.ts';

export interface RosterSeat extends Place {
  /** Who has checked in to it, and keeps it. */
  holder: string | null;
  /** Whether someone who is expected has it now. */
  kept?: boolean;
  /** Whether it is left to an autopilot. */
  closed?: boolean;
}

/**
 * Seats a roster, giving people what they asked for, and moving as few as it can of those who have seats. With
 * `mergeRoles`, teammates share the roles that are left.
 */
export function castRoster(
  players: readonly Player[],
  chairs: readonly RosterSeat[],
  mergeRoles: boolean,
  { fewestOfAKind = 0 }: TeamRules = {},
): { cast: CastMember[]; flaws: Flaw[] } {
  const open = count(chairs, ({ holder, closed }) => holder === null && !closed);
  const extra = players[open];
  if (extra) {
    const cause = `The list has ${plural(players.length, 'player')}, and the table ${plural(open, 'open seat')}.`;
    return { cast: [], flaws: [{ where: `Row ${extra.row}`, cause }] };
  }
  const teams = teamsAt(chairs, fewestOfAKind);
  const flaws = place(partiesOf(players), teams, mergeRoles)
    .map((party) => ({ row: at(party, 0).player.row, cause: whyNot(party, chairs) }))
    .sort((a, b) => a.row - b.row)
    .map(({ row, cause }) => ({ where: `Row ${row}`, cause }));
  if (flaws.length > 0) return { cast: [], flaws };
  const holdings = teams.flatMap((team) => seatsIn(team.parties.flat(), team, mergeRoles));
  const cast = players.map((player): CastMember => {
    const [, seats] = must(holdings.find(([claim]) => claim.player === player));
    const asked = (role: string): boolean => seats.some(({ roles }) => roles.includes(role));
    const inTeam = at(chairs, at(seats, 0).seat).team?.name === player.team;
    return {
      name: player.name,
      seats: seats.map(({ seat }) => seat),
      placed: !inTeam || !player.roles.some(asked),
      ...(player.person && { person: player.person.id }),
    };
  });
  return { cast, flaws };
}

/** Puts each party in a team, and returns those for whom there is no room. */
function place(parties: readonly Party[], teams: readonly Team[], mergeRoles: boolean): Party[] {
  const empty = remember(teams);
  const homeless = parties.filter((party) => {
    const home = party
      .map((claim) => homeOf(claim, teams))
      .find((team) => team && fits([...team.parties, party], team));
    if (home) home.parties = [...home.parties, party];
    return !home;
  });
  let unplaced = spread(homeless, teams, mergeRoles);
  if (unplaced.length > 0 && homeless.length < parties.length) {
    empty();
    unplaced = spread(parties, teams, mergeRoles);
  }
  const wishful = ({ person, choices }: Player): boolean => Boolean(person || choices?.teams[0] || choices?.roles[0]);
  if (unplaced.length > 0 || !parties.flat().some(({ player }) => wishful(player))) return unplaced;
  grantWishes(teams);
  // Granting wishes leaves the teams uneven.
  const uneven = remember(teams);
  empty();
  if (spread(parties, teams, mergeRoles).length > 0) uneven();
  return [];
}

function teamsAt(chairs: readonly RosterSeat[], fewest: number): Team[] {
  const seats = chairs.map((chair, seat) => {
    const floats = rolesAt(chair).every((role) => role.floats);
    return { kept: false, ...chair, seat, roles: titlesAt(chair), floats };
  });
  return [
    ...groupBy(
      seats.filter(({ closed }) => !closed),
      ({ team }) => team?.name ?? '',
    ),
  ].map(([name, own]) => {
    const [roles, open] = [own.flatMap((seat) => seat.roles), own.filter(({ holder }) => holder === null)];
    return { name, kind: roles.join(), fewest, size: own.length, isPool: isPool(roles), open, parties: [] };
  });
}

function partiesOf(players: readonly Player[]): Party[] {
  const claims = players.map((player) => ({ player, ...demandsOf(player), stays: false }));
  return [...groupBy(claims, ({ player }) => (player.group === null ? player : squash(player.group))).values()];
}

function whyNot(party: Party, chairs: readonly RosterSeat[]): string {
  const [wanted, roles] = [teamOf(party), party.flatMap((claim) => claim.roles)];
  const asked = chairs.filter(
    (chair) => chair.team?.name === wanted && titlesAt(chair).some((one) => roles.includes(one)),
  );
  const held = asked.find(({ holder }) => holder !== null);
  if (held) return `${quoted(held.holder ?? '')} has already checked in as ${held.role} of ${wanted}.`;
  const { name, group } = at(party, 0).player;
  if (wanted && !chairs.some(({ team }) => team?.name === wanted)) {
    return `${quoted(name)} asks for ${wanted}, which is not among the teams that this plan has.`;
  }
  const who = party.length > 1 ? `the ${party.length} people of the group ${quoted(group ?? '')}` : quoted(name);
  const picky = party.some(({ player: { ruledOut, apart } }) => ruledOut?.roles[0] || ruledOut?.teams[0] || apart?.[0]);
  const terms = `${roles.length > 0 ? ` as ${listed(roles)}` : ''}${picky ? ', given what they rule out' : ''}`;
  return `${wanted ? `${wanted} has no` : 'No team has'} room for ${who}${terms}.`;
}
