import { Refusal } from '../engine/refusal.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { ChatLine } from '../protocol/messages.ts';
import type { CommandOf } from '../protocol/requests.ts';
import { nameOf, type Viewer } from './access.ts';
import { hasRooms, hearersOf, roomWithId, stationsOf } from './hall/rooms.ts';
import type { StoredChatLine } from './record.ts';
import { requireVoice } from './teaching/muting.ts';
import type { Transaction } from './transaction.ts';

export function chat(tx: Transaction, viewer: Viewer, command: CommandOf<'chat'>): void {
  const { play, hall } = tx.record;
  if (!viewer.person && !viewer.host)
    throw new Refusal('forbidden', 'Spectators can read the chat, but not write in it.');
  requireVoice(viewer);
  const silence = play && tx.ruleset.game.silence?.(play.state);
  if (silence) throw new Refusal('conflict', silence);
  const most = hall ? LIMITS.hallChatLines : LIMITS.chatLines;
  if (tx.past.chatLines >= most) throw new Refusal('too-large', `This table’s chat is full, at ${most} lines.`);
  const audience = audienceFor(tx, viewer, command.room);
  tx.edit({ type: 'chat' });
  tx.say({ from: nameOf(viewer), text: command.text, ...audience });
}

/** A viewer reads the lines that they were there for, and a facilitator all. */
export function mayRead(viewer: Viewer, line: StoredChatLine): boolean {
  return viewer.facilitates || wasThere(viewer, line);
}

/** What is only overheard is not urgent. */
export function linesFor(lines: readonly StoredChatLine[], viewer: Viewer): ChatLine[] {
  return lines
    .filter((line) => mayRead(viewer, line))
    .map((stored) => {
      const { to: _, urgent, ...line } = stored;
      return urgent && wasThere(viewer, stored) ? { ...line, urgent } : line;
    });
}

function wasThere({ person }: Viewer, { to }: StoredChatLine): boolean {
  return !to || (person !== undefined && to.includes(person.id));
}

/** A player who names a room must still be in it, so that words meant for one room never land in the next. */
function audienceFor(
  tx: Transaction,
  { person, facilitates }: Viewer,
  named?: string,
): Pick<StoredChatLine, 'room' | 'to'> {
  if (!person || facilitates || !hasRooms(tx.record)) {
    if (named === undefined) return {};
    if (!facilitates) throw new Refusal('forbidden', 'You are not in that room.');
    return { room: named, to: hearersOf(roomWithId(tx, named)) };
  }
  const room = roomWithId(tx, person.room);
  const { id } = room;
  if (id !== (named ?? id)) throw new Refusal('stale', 'You are no longer in that room, so that was not said.');
  const silence = stationsOf(tx, person).find((station) => station.room === id && station.silence)?.silence;
  if (silence) throw new Refusal('conflict', silence);
  return { room: id, to: hearersOf(room, person) };
}
