import { at, best, count } from '../../engine/lists.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { listed, plural } from '../../engine/words.ts';
import { ROLE_NAMES } from '../../games/crisis-unknown/public/terms.ts';
import type { CastMember, Flaw } from '../../protocol/files.ts';
import { quoted, squash } from '../files/text.ts';
import type { Player } from './read.ts';
import { type Party, seatsAskedFor, spread, type Team, teamOf } from './teams.ts';
import { rolesAt } from './vocabulary.ts';

export interface Chair extends Place {
  /** Who has it already, and keeps it. */
  holder: string | null;
}

/** They have no module to attend, so a short team misses them least. */
const FLOATERS: string[] = [ROLE_NAMES.intelligence, ROLE_NAMES.lobbyist];

/** Seats a roster, giving people what they asked for. With `mergeRoles`, teammates share the roles that are left. */
export function castRoster(
  players: readonly Player[],
  chairs: readonly Chair[],
  mergeRoles: boolean,
): { cast: CastMember[]; flaws: Flaw[] } {
  const open = count(chairs, ({ holder }) => holder === null);
  const extra = players[open];
  if (extra) {
    const cause = `The list has ${plural(players.length, 'player')}, and the table ${plural(open, 'open seat')}.`;
    return { cast: [], flaws: [{ where: `Row ${extra.row}`, cause }] };
  }
  const teams = teamsAt(chairs);
  const flaws = spread(partiesOf(players), teams)
    .sort((a, b) => at(a, 0).row - at(b, 0).row)
    .map((party) => ({ where: `Row ${at(party, 0).row}`, cause: whyNot(party, chairs) }));
  if (flaws.length > 0) return { cast: [], flaws };
  const seats = new Map(teams.flatMap((team) => [...seatsIn(team, mergeRoles)]));
  const cast = players.map((player) => {
    const placed = player.team === null || player.roles.length === 0;
    return { name: player.name, seats: seats.get(player) ?? [], placed };
  });
  return { cast, flaws };
}

function teamsAt(chairs: readonly Chair[]): Team[] {
  const seats = chairs.map((chair, seat) => ({ ...chair, seat, roles: rolesAt(chair) }));
  return [...new Set(chairs.map(({ team }) => team?.name ?? ''))].map((name) => {
    const own = seats.filter(({ team }) => (team?.name ?? '') === name);
    const kind = own.flatMap(({ roles }) => roles).join();
    return { name, kind, size: own.length, open: own.filter(({ holder }) => holder === null), parties: [] };
  });
}

function partiesOf(players: readonly Player[]): Party[] {
  const parties = new Map<unknown, Party>();
  for (const player of players) {
    const key = player.group === null ? player : squash(player.group);
    parties.set(key, [...(parties.get(key) ?? []), player]);
  }
  return [...parties.values()];
}

function seatsIn(team: Team, mergeRoles: boolean): Map<Player, Seat[]> {
  const seats = new Map(team.parties.flat().map((player) => [player, seatsAskedFor(player, team)]));
  const holdings = [...seats.values()];
  const floats = ({ roles }: Team['open'][number]): number => Number(roles.every((role) => FLOATERS.includes(role)));
  const spare = team.open.filter(({ seat }) => !holdings.flat().includes(seat)).sort((a, b) => floats(a) - floats(b));
  for (const { seat } of spare) {
    const fewest = best(holdings, (held) => -held.length);
    if (mergeRoles || fewest?.length === 0) fewest?.push(seat);
  }
  return seats;
}

function whyNot(party: Party, chairs: readonly Chair[]): string {
  const [wanted, roles] = [teamOf(party), party.flatMap((player) => player.roles)];
  const asked = chairs.filter(
    (chair) => chair.team?.name === wanted && rolesAt(chair).some((one) => roles.includes(one)),
  );
  const held = asked.find(({ holder }) => holder !== null);
  if (held) return `${quoted(held.holder ?? '')} has already checked in as ${held.role} of ${wanted}.`;
  const { name, group } = at(party, 0);
  const who = party.length > 1 ? `the ${party.length} people of the group ${quoted(group ?? '')}` : quoted(name);
  return `${wanted ? `${wanted} has no` : 'No team has'} room for ${who}${roles.length > 0 ? ` as ${listed(roles)}` : ''}.`;
}
