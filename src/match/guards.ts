import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import type { Viewer } from './access.ts';
import { type Chair, type HallRecord, type MatchRecord, type Play, statusOf } from './record.ts';

export function requireHost({ host }: Viewer): void {
  if (!host) throw new Refusal('forbidden', 'Only the host can do that.');
}

export function requireFacilitator({ facilitates }: Viewer): void {
  if (!facilitates) throw new Refusal('forbidden', 'Only a facilitator can do that.');
}

export function requireLobby({ play }: MatchRecord): void {
  if (play) throw new Refusal('conflict', 'The game has already started.');
}

export function requireUnfinished(record: MatchRecord): void {
  if (statusOf(record) === 'finished') throw new Refusal('conflict', 'The game is over.');
}

export function playOf({ play }: MatchRecord): Play {
  if (!play) throw new Refusal('conflict', 'The game has not started.');
  return play;
}

export function hallOf({ hall }: MatchRecord): HallRecord {
  if (!hall) throw new Refusal('conflict', 'That is only for a game of many teams.');
  return hall;
}

export function chairAt({ chairs }: MatchRecord, seat: Seat): Chair {
  const chair = chairs[seat];
  if (!chair) throw new Refusal('malformed', `This table’s seats are numbered 0 to ${chairs.length - 1}.`);
  return chair;
}

export function requireFree(record: MatchRecord, seat: Seat): void {
  if (chairAt(record, seat).person !== null) throw new Refusal('conflict', 'That seat is taken.');
}
