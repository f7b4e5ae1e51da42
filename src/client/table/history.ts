import { UNLOADED } from '../../engine/log.ts';
import {
  type ChatLine,
  type HeldHistory,
  type HistoryMark,
  type HistoryPage,
  type MoveStart,
  ONE_MOVE,
  REMOVED_LINE,
} from '../../protocol/messages.ts';

/** The events and chat that a screen has received. An event keeps its index, whatever has yet to come before it. */
export interface ReceivedHistory {
  events: readonly unknown[];
  /** Where each move begins in `events`. */
  moves: readonly MoveStart[];
  /** The stretch of `events` that is still `UNLOADED`. */
  gap: { from: number; to: number } | undefined;
  chat: readonly ChatLine[];
  /** How many lines of chat are older than those, and have not been fetched. */
  olderChat: number;
  /** The server's name for this history. */
  historyKey: string | undefined;
}

export const NO_HISTORY: ReceivedHistory = {
  events: [],
  moves: [],
  gap: undefined,
  chat: [],
  olderChat: 0,
  historyKey: undefined,
};

/** What need not be sent again. It is only for a game that has begun. */
export function heldOf({ events, gap, chat, olderChat, historyKey }: ReceivedHistory): HeldHistory | undefined {
  if (historyKey === undefined) return undefined;
  return { key: historyKey, events: gap?.from ?? events.length, chat: { older: olderChat, lines: chat.length } };
}

/** Keeps what still holds, and makes room for the events between that and the first update of a connection. */
export function resumed(history: ReceivedHistory, from: HistoryMark): ReceivedHistory {
  const before = history.historyKey === from.key ? history : NO_HISTORY;
  const kept = Math.min(before.gap?.from ?? before.events.length, from.events);
  return {
    events: before.events.slice(0, kept).concat(Array(from.events - kept).fill(UNLOADED)),
    moves: before.moves.filter(({ at }) => at < kept),
    gap: kept < from.events ? { from: kept, to: from.events } : undefined,
    chat: from.keepsChat ? before.chat : [],
    olderChat: from.chat,
    historyKey: from.key,
  };
}

export function withNews(
  history: ReceivedHistory,
  { events, moves = events && ONE_MOVE, chat, removed }: HistoryPage,
): ReceivedHistory {
  const blanked = (line: ChatLine, index: number): ChatLine =>
    removed?.includes(history.olderChat + index) ? { ...REMOVED_LINE, room: line.room } : line;
  return {
    ...history,
    ...(events && { events: history.events.concat(events) }),
    ...(moves && { moves: history.moves.concat(movedBy(history.events.length, moves)) }),
    ...((chat || removed) && { chat: history.chat.map(blanked).concat(chat ?? []) }),
  };
}

export function withEarlier(
  history: ReceivedHistory,
  { events, moves = ONE_MOVE, chat }: HistoryPage,
): ReceivedHistory {
  if (chat) return { ...history, chat: chat.concat(history.chat), olderChat: history.olderChat - chat.length };
  if (!events || !history.gap) return history;
  const { from, to } = history.gap;
  const start = to - events.length;
  return {
    ...history,
    events: history.events.slice(0, start).concat(events, history.events.slice(to)),
    moves: history.moves.concat(movedBy(start, moves)).sort((one, other) => one.at - other.at),
    gap: start > from ? { from, to: start } : undefined,
  };
}

function movedBy(offset: number, moves: readonly MoveStart[]): MoveStart[] {
  return moves.map((move) => ({ ...move, at: offset + move.at }));
}
