import type { Enrolled } from '../../protocol/files.ts';

export interface Wishes {
  teams: string[];
  roles: string[];
}

/** What a row of a roster asks for. */
export interface Player {
  row: number;
  name: string;
  /** They must have these, unless they are only the first of their `choices`. */
  team: string | null;
  roles: string[];
  /** Players with the same one are kept in one team. */
  group: string | null;
  /** Best first. */
  choices?: Wishes;
  ruledOut?: Wishes;
  /** The rows of those whom they must not share a team with. */
  apart?: number[];
  /** Who they are at the table, if they are there already. */
  person?: Enrolled;
}

/** What is said about the row that is being read. A complaint stops the import, and a note does not. */
export interface Remarks {
  complain(cause: string): void;
  note(text: string): void;
}

export interface Problem {
  row: number;
  cause: string;
}

/** The team and roles that nothing else will do for. */
export function demandsOf({ team, roles, choices }: Player): Pick<Player, 'team' | 'roles'> {
  return { team: choices?.teams.length ? null : team, roles: choices?.roles.length ? [] : roles };
}

/** No list moves someone who has checked in, or seats someone whom a facilitator has left without a seat. */
export function staysPut(person: Enrolled | undefined): boolean {
  return person !== undefined && (person.attends !== 'expected' || person.seats.length === 0);
}
