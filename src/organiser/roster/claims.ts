import { sum } from '../../engine/lists.ts';
import type { Seat } from '../../engine/types.ts';
import type { Player } from './player.ts';

/** What seating must give a player: their demands at first, and more with each wish that is granted. */
export interface Claim {
  readonly player: Player;
  team: string | null;
  roles: readonly string[];
  /** Whether they must keep one of the seats that they have. */
  stays: boolean;
}

/** People who must share a team. */
export type Party = readonly Claim[];

export interface OpenSeat {
  seat: Seat;
  roles: string[];
  /** Whether all its roles do. */
  floats: boolean;
  /** Whether it is kept for someone who is expected, as the table stands. */
  kept: boolean;
}

export interface Team {
  name: string;
  /** Teams with the same roles are of one kind. */
  kind: string;
  /** How many of its kind the game needs. */
  fewest: number;
  size: number;
  isPool: boolean;
  /** The seats of nobody who has checked in. */
  open: OpenSeat[];
  parties: readonly Party[];
}

export function teamOf(party: Party): string | undefined {
  return party.find(({ team }) => team !== null)?.team ?? undefined;
}

/** Whether it is theirs as the table stands. */
export function holds({ player }: Claim, { seat }: OpenSeat): boolean {
  return player.person?.seats.includes(seat) ?? false;
}

export function homeOf(claim: Claim, teams: readonly Team[]): Team | undefined {
  return teams.find(({ open }) => open.some((seat) => holds(claim, seat)));
}

/** None in particular, where they are all alike. */
export function seatsAskedFor({ roles }: Claim, { open, isPool }: Team): OpenSeat[] {
  return isPool ? [] : open.filter((seat) => seat.roles.some((role) => roles.includes(role)));
}

export function accepts({ player }: Claim, { roles }: OpenSeat): boolean {
  return !player.ruledOut?.roles.some((role) => roles.includes(role));
}

/** Fewer than they need elsewhere, where one seat holds two of someone's roles. */
export function seatsTaken(claims: Party, team: Team): number {
  return sum(claims.map((claim) => Math.max(1, seatsAskedFor(claim, team).length)));
}

export function fits(parties: readonly Party[], team: Team): boolean {
  const claims = parties.flat();
  const offered = (role: string): boolean => team.open.some(({ roles }) => roles.includes(role));
  const suits = ({ player, team: wanted, roles }: Claim): boolean =>
    (wanted ?? team.name) === team.name &&
    roles.every(offered) &&
    !player.ruledOut?.teams.includes(team.name) &&
    !claims.some((other) => other.player !== player && player.apart?.includes(other.player.row));
  return claims.length <= team.open.length && claims.every(suits) && canSit(claims, team.open, team);
}

function canSit([claim, ...others]: Party, free: readonly OpenSeat[], team: Team): boolean {
  if (!claim) return true;
  const usable = free.filter((seat) => accepts(claim, seat) && (!claim.stays || holds(claim, seat)));
  const ways = claim.roles.length > 0 && !team.isPool ? [seatsAskedFor(claim, team)] : usable.map((seat) => [seat]);
  const besides = (way: OpenSeat[]): OpenSeat[] => free.filter((seat) => !way.includes(seat));
  return ways.some((way) => way.every((seat) => usable.includes(seat)) && canSit(others, besides(way), team));
}

/** Returns a function that puts every party back where it is now. */
export function remember(teams: readonly Team[]): () => void {
  const saved = teams.map((team) => [team, team.parties] as const);
  return () => {
    for (const [team, parties] of saved) team.parties = parties;
  };
}
