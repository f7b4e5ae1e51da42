import { REMOVED_LINE } from '../../protocol/messages.ts';
import type { MatchRecord, StoredChatLine } from '../record.ts';

/** A removed line keeps its place and its audience, so that no other line's number changes. */
export function blankRemovedLines(chat: StoredChatLine[], { removedLines = [] }: MatchRecord): void {
  for (const index of removedLines) {
    const { room, to } = chat[index] ?? {};
    chat[index] = { ...REMOVED_LINE, ...(room && { room }), ...(to && { to }) };
  }
}
