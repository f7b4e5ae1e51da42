import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import { HOST_AWAY_SECONDS } from '../protocol/limits.ts';
import type { Caller, Viewer } from './access.ts';
import { type Chair, type HallRecord, type MatchRecord, type Play, statusOf } from './record.ts';

export function requireHost({ host }: Viewer): void {
  if (!host) throw new Refusal('forbidden', 'Only the host can do that.');
}

/** Whether they may keep the table going: its host, or anyone seated once the host has been gone a while. */
export function isSteward({ host, person, online }: Caller): boolean {
  return host || (person !== undefined && online.hostAway);
}

export function requireSteward(caller: Caller): void {
  if (isSteward(caller)) return;
  const others = `With no facilitator, any player can once the host has been gone for ${HOST_AWAY_SECONDS} seconds.`;
  throw new Refusal('forbidden', `Only the host can do that. ${others}`);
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

/** Once there is a rematch, that is where people are let in and links are changed. */
export function requireLatest({ rematch }: MatchRecord): void {
  if (rematch) throw new Refusal('conflict', `These players have moved on to table ${rematch.code}. Do that there.`);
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
