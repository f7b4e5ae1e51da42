import { at, best, count, range } from '../../engine/lists.ts';
import type { Place, Seat } from '../../engine/types.ts';
import { listed, plural } from '../../engine/words.ts';
import { FEWEST_OF_A_KIND } from '../../games/crisis-unknown/public/terms.ts';
import type { CastMember, Flaw } from '../../protocol/files.ts';
import { quoted, squash } from '../files/text.ts';
import type { Player } from './read.ts';
import { rolesAt } from './vocabulary.ts';

export interface Chair extends Place {
  /** Who has it already, and keeps it. */
  holder: string | null;
}

interface Team {
  name: string;
  /** Teams with the same roles are of one kind. */
  kind: string;
  seats: Seat[];
  /** The seats that nobody holds or has asked for. */
  free: Seat[];
  /** Its members who will take any role. */
  waiting: Player[];
  inPlay: boolean;
}

/** People who must share a team. */
type Party = Player[];

/**
 * Seats a roster. People get what they asked for, and the rest are spread evenly over as few teams as the head count
 * needs, so that nobody sits alone while other tables are full. With `mergeRoles`, teammates share what is left.
 */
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
  const casting = new Casting(chairs, players.length);
  const flaws = partiesOf(players).flatMap((party) => casting.admit(party) ?? []);
  if (flaws.length > 0) return { cast: [], flaws };
  casting.finish(mergeRoles);
  const cast = players.map((player) => {
    const seats = casting.seats.get(player) ?? [];
    return { name: player.name, seats, placed: player.team === null || player.roles.length === 0 };
  });
  return { cast, flaws };
}

/** Those with least choice come first. */
function partiesOf(players: readonly Player[]): Party[] {
  const parties = new Map<unknown, Party>();
  for (const player of players) {
    const key = player.group === null ? player : squash(player.group);
    parties.set(key, [...(parties.get(key) ?? []), player]);
  }
  const hasTeam = (party: Party): number => Number(teamOf(party) !== undefined);
  const asked = (party: Party): number => party.flatMap(({ roles }) => roles).length;
  return [...parties.values()].sort((a, b) => hasTeam(b) - hasTeam(a) || b.length - a.length || asked(b) - asked(a));
}

function teamOf(party: Party): string | undefined {
  return party.find(({ team }) => team !== null)?.team ?? undefined;
}

class Casting {
  readonly seats = new Map<Player, Seat[]>();
  readonly #chairs: readonly Chair[];
  readonly #teams: Team[];
  #unseated: number;

  constructor(chairs: readonly Chair[], players: number) {
    this.#chairs = chairs;
    this.#unseated = players;
    this.#teams = [...new Set(chairs.map(({ team }) => team?.name ?? ''))].map((name) => {
      const seats = range(chairs.length).filter((seat) => (at(chairs, seat).team?.name ?? '') === name);
      const free = seats.filter((seat) => at(chairs, seat).holder === null);
      const kind = seats.flatMap((seat) => rolesAt(at(chairs, seat))).join();
      return { name, kind, seats, free, waiting: [], inPlay: free.length < seats.length };
    });
  }

  admit(party: Party): Flaw | undefined {
    const wanted = teamOf(party);
    if (wanted === undefined) this.#openTeams();
    const fitting = this.#teams.filter((team) => (wanted ?? team.name) === team.name && this.#fits(party, team));
    const team = best(fitting, (one) => Number(one.inPlay) + roomIn(one) / one.seats.length);
    this.#unseated -= party.length;
    if (!team) return { where: `Row ${at(party, 0).row}`, cause: this.#whyNot(party, wanted) };
    team.inPlay = true;
    for (const player of party) {
      const seats = this.#askedFor(player, team);
      this.seats.set(player, seats);
      team.free = team.free.filter((seat) => !seats.includes(seat));
      if (seats.length === 0) team.waiting.push(player);
    }
    return undefined;
  }

  finish(mergeRoles: boolean): void {
    for (const { seats, free, waiting } of this.#teams) {
      for (const player of waiting) this.seats.set(player, free.splice(0, 1));
      const holdings = [...this.seats.values()].filter((held) => held.some((seat) => seats.includes(seat)));
      for (const seat of mergeRoles ? free : []) best(holdings, (held) => -held.length)?.push(seat);
    }
  }

  /** Until there is room for everyone and the game has the teams that it needs, keeping the kinds level. */
  #openTeams(): void {
    const playing = ({ kind }: Team): number => count(this.#teams, (team) => team.inPlay && team.kind === kind);
    for (;;) {
      const room = this.#teams.reduce((total, team) => total + (team.inPlay ? roomIn(team) : 0), 0);
      const idle = this.#teams.filter(({ inPlay }) => !inPlay);
      const next = best(idle, (team) => -playing(team));
      if (!next || (room >= this.#unseated && playing(next) >= FEWEST_OF_A_KIND)) return;
      next.inPlay = true;
    }
  }

  #askedFor({ roles }: Player, { seats }: Team): Seat[] {
    return seats.filter((seat) => rolesAt(at(this.#chairs, seat)).some((role) => roles.includes(role)));
  }

  #fits(party: Party, team: Team): boolean {
    const offered = team.free.flatMap((seat) => rolesAt(at(this.#chairs, seat)));
    const asked = party.flatMap((player) => this.#askedFor(player, team));
    return (
      party.every(({ roles }) => roles.every((role) => offered.includes(role))) &&
      new Set(asked).size === asked.length &&
      asked.length + count(party, ({ roles }) => roles.length === 0) <= roomIn(team)
    );
  }

  #whyNot(party: Party, wanted: string | undefined): string {
    const team = this.#teams.find(({ name }) => name === wanted);
    const asked = team ? party.flatMap((player) => this.#askedFor(player, team)) : [];
    const held = asked.map((seat) => at(this.#chairs, seat)).find(({ holder }) => holder !== null);
    if (held) return `${quoted(held.holder ?? '')} has already checked in as ${held.role} of ${wanted}.`;
    const { name, group } = at(party, 0);
    const who = party.length > 1 ? `the ${party.length} people of the group ${quoted(group ?? '')}` : quoted(name);
    const roles = party.flatMap((player) => player.roles);
    return `${wanted ? `${wanted} has no` : 'No team has'} room for ${who}${roles.length > 0 ? ` as ${listed(roles)}` : ''}.`;
  }
}

function roomIn({ free, waiting }: Team): number {
  return free.length - waiting.length;
}
