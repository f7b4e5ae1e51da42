import { Refusal } from '../engine/refusal.ts';
import type { Actor } from '../engine/types.ts';
import { normaliseCode } from '../protocol/limits.ts';
import { hashToken } from './randomness.ts';
import { type Header, type MatchRecord, type Person, seatsOf } from './record.ts';

/** What a request shows. A host who also plays has two tokens. */
export interface Credentials {
  code: string | undefined;
  tokenHashes: readonly string[];
}

/** Who that makes them. A spectator is neither a person at the table nor the host. */
export interface Viewer {
  person: Person | undefined;
  host: boolean;
  actors: Actor[];
}

export function credentialsOf(tokens: readonly string[], code?: string): Credentials {
  return { code: code && normaliseCode(code), tokenHashes: tokens.map(hashToken) };
}

/** Every token shown must be good, so that a revoked player is told so and does not quietly become a spectator. */
export function identify(header: Header, record: MatchRecord, { code, tokenHashes }: Credentials): Viewer {
  if (tokenHashes.length === 0 && code !== header.code) {
    throw new Refusal('unauthorised', code ? 'That is not this table’s code.' : 'Give a token, or the table’s code.');
  }
  const viewer: Viewer = { person: undefined, host: false, actors: [] };
  for (const hash of tokenHashes) {
    if (hash === header.hostTokenHash) viewer.host = true;
    else {
      viewer.person = record.people.find((person) => person.tokenHash === hash);
      if (!viewer.person) throw new Refusal('unauthorised', 'This seat was given up or moved to another device.');
    }
  }
  if (viewer.person) viewer.actors = seatsOf(record, viewer.person);
  if (viewer.host && header.facilitator === 'human') viewer.actors.push('facilitator');
  return viewer;
}
