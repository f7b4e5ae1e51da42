import { Refusal } from '../engine/refusal.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ChatLine } from '../protocol/messages.ts';
import type { CommandOf } from '../protocol/requests.ts';
import { nameOf, type Viewer } from './access.ts';
import type { Draft } from './draft.ts';
import { hasRooms, roomWithId, stationsOf } from './hall/rooms.ts';
import type { Said } from './record.ts';

export function chat(draft: Draft, viewer: Viewer, command: CommandOf<'chat'>): void {
  const { play, hall } = draft.record;
  if (!viewer.person && !viewer.host)
    throw new Refusal('forbidden', 'Spectators can read the chat, but not write in it.');
  const silence = play && draft.edition.game.silence?.(play.state);
  if (silence) throw new Refusal('conflict', silence);
  const most = hall ? LIMITS.hallChatLines : LIMITS.chatLines;
  if (draft.past.chatLines >= most) throw new Refusal('too-large', `This table’s chat is full, at ${most} lines.`);
  const audience = audienceFor(draft, viewer, command.room);
  draft.edit({ type: 'chat' });
  draft.say({ from: nameOf(viewer), text: command.text, ...audience });
}

/** The lines that a viewer was there to read. A facilitator reads them all. */
export function linesFor(lines: readonly Said[], { person, facilitates }: Viewer): ChatLine[] {
  return lines.flatMap(({ to, ...line }) => (!to || facilitates || (person && to.includes(person.id)) ? line : []));
}

/** A player who names a room must still be in it, so that words meant for one room never land in the next. */
function audienceFor(draft: Draft, { person, facilitates }: Viewer, named?: string): Pick<Said, 'room' | 'to'> {
  if (!person || facilitates || !hasRooms(draft.record)) {
    if (named === undefined) return {};
    if (!facilitates) throw new Refusal('forbidden', 'You are not in that room.');
    return { room: named, to: roomWithId(draft, named).people };
  }
  const { id, people } = roomWithId(draft, person.room);
  if (id !== (named ?? id)) throw new Refusal('stale', 'You are no longer in that room, so that was not said.');
  const silence = stationsOf(draft, person).find((station) => station.room === id && station.silence)?.silence;
  if (silence) throw new Refusal('conflict', silence);
  return { room: id, to: people };
}
