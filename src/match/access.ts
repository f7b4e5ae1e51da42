import { Refusal } from '../engine/refusal.ts';
import type { Actor, Seat } from '../engine/types.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { HOST_NAME, type PersonInfo, type StaffInfo, type You } from '../protocol/messages.ts';
import { hashToken } from './randomness.ts';
import { type Header, type MatchRecord, type Person, seatsOf } from './record.ts';

/** What a request shows. A script that hosts with one token and plays with another may show both. */
export interface Credentials {
  code: string | undefined;
  tokenHashes: readonly string[];
  /** The seat whose view is wanted: one of their own, or any for a facilitator. */
  as?: Seat | undefined;
  /** The tokens of those who share the screen. They show nothing but who is awaited, and one that is no good is passed over. */
  besideHashes?: readonly string[] | undefined;
}

/** Who that makes them. A spectator is none of these. */
export interface Viewer {
  /** Who they are, with or without a seat. */
  self: Person | undefined;
  /** The same, if they have a seat. */
  person: Person | undefined;
  /** Their post, if the host appointed them. */
  staff: StaffInfo | undefined;
  /** The id of their request, while they wait to be let in. */
  admission: number | undefined;
  /** Whether they run the table, as its host or an appointed facilitator. */
  host: boolean;
  facilitates: boolean;
  actors: Actor[];
  /** Only for a shared screen: who each of its tokens is, if anyone. */
  company?: (Companion | null)[];
}

export interface Companion extends PersonInfo {
  seats: Seat[];
}

/** Who is connected, which the record does not hold. */
export interface OnlineStatus {
  isHere(person: Person): boolean;
  readonly hostAway: boolean;
}

/** A viewer who asks for a change. */
export interface Caller extends Viewer {
  online: OnlineStatus;
}

export function credentialsOf(tokens: readonly string[], code?: string, as?: Seat): Credentials {
  return { code: code && normaliseCode(code), tokenHashes: tokens.map(hashToken), as };
}

/** Every token shown must be good, so that a revoked player is told so and does not quietly become a spectator. */
export function identify(header: Header, record: MatchRecord, credentials: Credentials): Viewer {
  const { code, tokenHashes, as, besideHashes } = credentials;
  if (tokenHashes.length === 0 && code !== header.code) {
    throw new Refusal(
      'unauthorised',
      code ? 'That is not this table’s code.' : 'Give a token, or the table’s code to watch.',
    );
  }
  const people = record.people.filter(({ tokenHash }) => tokenHash !== null && tokenHashes.includes(tokenHash));
  const admissions = record.admissions.filter(({ tokenHash }) => tokenHashes.includes(tokenHash));
  if (people.length + admissions.length < new Set(tokenHashes).size) {
    throw new Refusal('unauthorised', 'This place was given up or moved to another device, or its token is wrong.');
  }
  const person = people.find(({ id }) => record.chairs.some((chair) => chair.person === id));
  const facilitator = people.find(({ duty }) => duty === 'facilitator');
  const actors: Actor[] = person ? seatsOf(record, person) : [];
  const viewer: Viewer = {
    self: facilitator ?? person ?? people[0],
    person,
    staff: staffAmong(record, people)[0],
    admission: admissions[0]?.id,
    host: facilitator !== undefined || people.some(({ id }) => id === record.host),
    facilitates: facilitator !== undefined,
    actors: facilitator ? [...actors, 'facilitator'] : actors,
  };
  if (besideHashes) viewer.company = besideHashes.map((hash) => companionWith(record, hash));
  if (as === undefined) return viewer;
  requireActor(viewer, as, record);
  return { ...viewer, actors: [as] };
}

function companionWith(record: MatchRecord, hash: string): Companion | null {
  const person = record.people.find(({ tokenHash }) => tokenHash === hash);
  return person ? { id: person.id, name: person.name, seats: seatsOf(record, person) } : null;
}

/** Those whom the host has appointed. */
export function staffAmong({ host }: MatchRecord, people: readonly Person[]): StaffInfo[] {
  return people.flatMap(({ id, name, duty }) => (duty && id !== host ? { id, name, kind: duty } : []));
}

export function requireActor({ actors, facilitates }: Viewer, actor: Actor, { chairs }: MatchRecord): void {
  if (actors.includes(actor) || (facilitates && (actor === 'facilitator' || actor < chairs.length))) return;
  throw new Refusal('forbidden', 'That is not your seat.');
}

/** What a viewer is told of themselves. */
export function youOf({ host, actors, self, person, staff, admission, company }: Viewer): You {
  return {
    host,
    actors,
    person: person?.id ?? null,
    staff: staff ?? null,
    self: self ? { id: self.id, name: self.name } : null,
    admission: admission ?? null,
    ...(company && { company: company.map((one) => one && { id: one.id, name: one.name }) }),
  };
}

export function nameOf({ self }: Viewer): string {
  return self?.name ?? HOST_NAME;
}
