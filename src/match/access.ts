import { Refusal } from '../engine/refusal.ts';
import type { Actor, Seat } from '../engine/types.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { HOST_NAME, type You } from '../protocol/messages.ts';
import { hashToken } from './randomness.ts';
import { type Header, type MatchRecord, type Person, type Staff, seatsOf } from './record.ts';

/** What a request shows. A host who also plays has two tokens. */
export interface Credentials {
  code: string | undefined;
  tokenHashes: readonly string[];
  /** The seat whose view is wanted: one of their own, or any for a facilitator. */
  as?: Seat | undefined;
}

/** Who that makes them. A spectator is none of these. */
export interface Viewer {
  person: Person | undefined;
  staff: Staff | undefined;
  /** Whether they run the table, as its host or an appointed facilitator. */
  host: boolean;
  facilitates: boolean;
  actors: Actor[];
}

export function credentialsOf(tokens: readonly string[], code?: string, as?: Seat): Credentials {
  return { code: code && normaliseCode(code), tokenHashes: tokens.map(hashToken), as };
}

/** Every token shown must be good, so that a revoked player is told so and does not quietly become a spectator. */
export function identify(header: Header, record: MatchRecord, { code, tokenHashes, as }: Credentials): Viewer {
  if (tokenHashes.length === 0 && code !== header.code) {
    throw new Refusal(
      'unauthorised',
      code ? 'That is not this table’s code.' : 'Give a token, or the table’s code to watch.',
    );
  }
  const viewer: Viewer = { person: undefined, staff: undefined, host: false, facilitates: false, actors: [] };
  for (const hash of tokenHashes) {
    const person = record.people.find(({ tokenHash }) => tokenHash === hash);
    const staff = record.hall?.staff.find(({ tokenHash }) => tokenHash === hash);
    if (!person && !staff && hash !== header.hostTokenHash) {
      throw new Refusal('unauthorised', 'This place was given up or moved to another device, or its token is wrong.');
    }
    viewer.person ??= person;
    viewer.staff ??= staff;
    viewer.host ||= hash === header.hostTokenHash || staff?.kind === 'facilitator';
  }
  viewer.facilitates = viewer.host && header.facilitator === 'human';
  if (viewer.person) viewer.actors = seatsOf(record, viewer.person);
  if (viewer.facilitates) viewer.actors.push('facilitator');
  if (as === undefined) return viewer;
  if (!mayActAs(viewer, as, record)) throw new Refusal('forbidden', 'That is not your seat.');
  return { ...viewer, actors: [as] };
}

export function mayActAs({ actors, facilitates }: Viewer, actor: Actor, { chairs }: MatchRecord): boolean {
  return actors.includes(actor) || (facilitates && (actor === 'facilitator' || actor < chairs.length));
}

/** What a viewer is told of themselves. */
export function youOf({ host, actors, person, staff }: Viewer): You {
  return {
    host,
    actors,
    person: person?.id ?? null,
    staff: staff ? { id: staff.id, name: staff.name, kind: staff.kind } : null,
  };
}

export function nameOf({ person, staff }: Viewer): string {
  return staff?.name ?? person?.name ?? HOST_NAME;
}
