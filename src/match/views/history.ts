import { isSame } from '../../engine/json.ts';
import { at, count } from '../../engine/lists.ts';
import { type Logged, visibleEvents, visibleForm } from '../../engine/log.ts';
import {
  type HeldHistory,
  type HistoryList,
  type HistoryMark,
  type HistoryPage,
  ONE_MOVE,
} from '../../protocol/messages.ts';
import type { Viewer } from '../access.ts';
import { linesFor, mayRead } from '../chat.ts';
import type { Match } from '../match.ts';
import type { StoredChatLine } from '../record.ts';
import { placesOfLines } from '../teaching/removal.ts';
import { moveStarts } from './move-starts.ts';

/** Roughly, before compression. A page is short enough that a move never waits long behind it on a weak link. */
const BYTES = { first: 8000, page: 48_000 };

/** Hands out a list from its newest entry back, a page at a time. */
class Backlog<Entry> {
  /** How many of the entries that the viewer sees are older than all that have been taken. */
  unsent: number;
  readonly #sees: (entry: Entry) => boolean;
  #held: number;
  #end: number;

  /** The viewer already holds so many of the oldest. */
  constructor(entries: readonly Entry[], sees: (entry: Entry) => boolean, held = 0) {
    this.#sees = sees;
    this.#end = entries.length;
    this.unsent = count(entries, sees);
    this.#held = held <= this.unsent ? held : 0;
  }

  /** A page also has the unseen entries just before it, since a move may open with one. */
  take(entries: readonly Entry[], bytes: number, shown: (entry: Entry) => unknown): Entry[] {
    const end = this.#end;
    for (let room = bytes; this.#end > 0; this.#end--) {
      const entry = at(entries, this.#end - 1);
      if (!this.#sees(entry)) continue;
      if (room <= 0 || this.unsent === this.#held) break;
      room -= JSON.stringify(shown(entry)).length;
      this.unsent--;
    }
    return entries.slice(this.#end, end);
  }

  /** Goes on from the entry that has so many before it, as if the viewer held none of those. */
  goOnFrom(entries: readonly Entry[], older: number): void {
    this.#held = older;
    this.take(entries, Number.POSITIVE_INFINITY, () => 0);
    this.#held = 0;
  }
}

/** One viewer's events and chat up to the moment at which they joined. Where a page ends depends only on what they may see. */
export class History {
  readonly #match: Match;
  readonly #viewer: Viewer;
  readonly #events: Backlog<Logged>;
  readonly #chat: Backlog<StoredChatLine>;
  readonly #heldChat: { from: number; to: number } | undefined;

  constructor(match: Match, viewer: Viewer, held?: HeldHistory) {
    this.#heldChat = held?.chat && { from: held.chat.older, to: held.chat.older + held.chat.lines };
    this.#match = match;
    this.#viewer = viewer;
    this.#events = new Backlog(match.log, (logged) => visibleForm(logged, viewer.actors) !== undefined, held?.events);
    this.#chat = new Backlog(match.chat, (line) => mayRead(viewer, line), this.#heldChat?.to);
  }

  /** The newest of each list, and how many come before those. */
  latest(key: string, reference: string): HistoryPage & { from: HistoryMark } {
    const page = { ...this.#take('events', BYTES.first), ...this.#take('chat', BYTES.first) };
    const { chat, record } = this.#match;
    // Held chat is of use only if this page reaches back to it, since a screen's chat has no gaps.
    const kept = this.#heldChat?.to === this.#chat.unsent ? this.#heldChat : undefined;
    this.#chat.goOnFrom(chat, kept?.from ?? this.#chat.unsent);
    const from = { key, events: this.#events.unsent, chat: this.#chat.unsent, reference };
    if (!kept) return { ...page, from };
    const removed = placesOfLines(record.removedLines ?? [], chat, this.#viewer).filter(
      (place) => place >= kept.from && place < kept.to,
    );
    return { ...page, ...(removed.length > 0 && { removed }), from: { ...from, keepsChat: true } };
  }

  earlier(list: HistoryList): HistoryPage {
    return this.#take(list, BYTES.page);
  }

  #take(list: HistoryList, bytes: number): HistoryPage {
    const { log, chat } = this.#match;
    const viewer = this.#viewer;
    if (list === 'events') {
      return pageOf(
        viewer,
        this.#events.take(log, bytes, (logged) => visibleForm(logged, viewer.actors)),
        [],
      );
    }
    return pageOf(
      viewer,
      [],
      this.#chat.take(chat, bytes, ({ from, text }) => ({ from, text })),
    );
  }
}

/** What a viewer sees of a stretch of the log and of the chat. An empty list is left out. */
export function pageOf(viewer: Viewer, log: readonly Logged[], chat: readonly StoredChatLine[]): HistoryPage {
  const page: HistoryPage = {};
  const events = visibleEvents(log, viewer.actors);
  const moves = events.length > 0 ? moveStarts(log, viewer.actors) : [];
  const lines = linesFor(chat, viewer);
  if (events.length > 0) page.events = events;
  if (events.length > 0 && !isSame(moves, ONE_MOVE)) page.moves = moves;
  if (lines.length > 0) page.chat = lines;
  return page;
}
