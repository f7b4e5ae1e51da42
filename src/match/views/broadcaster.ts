import { Refusal } from '../../engine/refusal.ts';
import type { HistoryList, HistoryPage, Presence, PresenceInfo } from '../../protocol/messages.ts';
import { makePatch } from '../../protocol/patch.ts';
import { type Credentials, identify, type OnlineStatus, youOf } from '../access.ts';
import type { Match } from '../match.ts';
import type { Cancel } from '../platform.ts';
import type { MatchRecord } from '../record.ts';
import { partsFor, seatingOf } from './parts.ts';
import { type Connected, isSpectator, presenceOf, together } from './presence.ts';
import { SharedParts } from './shared-parts.ts';
import { type Role, Updates, type WatchOptions } from './updates.ts';

/** Spectators are counted once they have stopped coming and going, so that a crowd's arrival is told once. */
const RECOUNT_MS = { quiet: 1200, longest: 10_000 };

/** One end of a connection. */
export interface Subscriber {
  /** An `update` message, as text. */
  send(update: string): void;
  /** Its credentials have been revoked, and it will be sent nothing more. */
  deny(refusal: Refusal): void;
}

/** A screen's hold on a match. */
export interface Subscription {
  earlier(list: HistoryList): HistoryPage;
  /** A screen that has fallen silent is still sent everything, but no longer counts as connected. */
  setSilent(silent: boolean, forMs?: number): void;
  stop(): void;
}

interface Watcher extends Connected {
  role: Role;
  subscriber: Subscriber;
  updates: Updates;
}

/** Is told who is connected, to any node and to this one, and how long whoever has just gone was silent. */
type OnPublish = (everywhere: Presence, here: Presence | undefined, silentMs: number) => void;

/** Everyone who is watching a match. Each is sent what changed for them, and nothing when nothing did. */
export class Broadcaster {
  readonly #match: Match;
  readonly #onlineStatus: OnlineStatus;
  readonly #onPublish: OnPublish;
  readonly #watchers = new Set<Watcher>();
  /** A history is resumed only from the same opening of the match, since a backup may have been restored in between. */
  readonly #openedAt: number;
  #closedBy: Refusal | undefined;
  readonly #parts = new SharedParts(({ name }) => (name === 'presence' ? this.#presenceChanges : this.#match.record));
  /** Goes up with each publication that is not merely of a move. */
  #presenceChanges = 0;
  #publishedRecord: MatchRecord | undefined;
  #seating: unknown[] = [];
  #here: Presence | undefined;
  #elsewhere: readonly Presence[] = [];
  /** As last counted. A move leaves it alone, or the moment of a recount would betray a secret one. */
  #spectators = 0;
  #recounting: { since: number; cancel: Cancel } | undefined;

  constructor(match: Match, onlineStatus: OnlineStatus, onPublish: OnPublish) {
    this.#match = match;
    this.#onlineStatus = onlineStatus;
    this.#onPublish = onPublish;
    this.#openedAt = match.platform.time.now();
  }

  get size(): number {
    return this.#watchers.size;
  }

  get isLookedAt(): boolean {
    return [...this.#watchers].some(({ silent }) => !silent);
  }

  get presenceInfo(): PresenceInfo {
    return { ...this.#presence, hostAway: this.#onlineStatus.hostAway };
  }

  get #presence(): Presence {
    this.#here ??= { ...presenceOf(this.#watchers, this.#match.record.host), spectators: this.#spectators };
    return this.#elsewhere.reduce(together, this.#here);
  }

  /** Takes note of who is connected to the other nodes. */
  seeElsewhere(elsewhere: readonly Presence[]): void {
    if (!makePatch(this.#elsewhere, elsewhere)) return;
    this.#elsewhere = elsewhere;
    this.#presenceChanges++;
    this.publish();
  }

  watch(credentials: Credentials, subscriber: Subscriber, options: WatchOptions = {}): Subscription {
    if (this.#closedBy) throw this.#closedBy;
    const role = this.#roleOf(credentials);
    const updates = new Updates(this.#match, options);
    const watcher: Watcher = { subscriber, credentials, updates, silent: false, role, viewer: role.viewer };
    this.#watchers.add(watcher);
    try {
      if (this.#isInCrowd(watcher)) this.#send([watcher]);
      this.#noteChangeIn(watcher);
    } catch (error) {
      this.#remove(watcher);
      throw error;
    }
    return {
      earlier: (list) => (this.#watchers.has(watcher) ? updates.earlier(list) : {}),
      setSilent: (silent, forMs) => {
        if (watcher.silent === silent) return;
        watcher.silent = silent;
        this.#noteChangeIn(watcher, forMs);
      },
      stop: () => this.#watchers.delete(watcher) && this.#noteChangeIn(watcher),
    };
  }

  /** Tells every screen why it will get no more, and lets no other in. */
  close(refusal: Refusal): void {
    this.#closedBy = refusal;
    this.#recounting?.cancel();
    for (const watcher of this.#watchers) {
      this.#remove(watcher);
      watcher.subscriber.deny(refusal);
    }
    this.publish();
  }

  publish(silentMs = 0): void {
    const { record } = this.#match;
    const seating = seatingOf(record);
    if (seating.some((part, index) => part !== this.#seating[index])) this.#identifyAll();
    if (!this.#here || record === this.#publishedRecord) this.#presenceChanges++;
    this.#seating = seating;
    this.#onPublish(this.#presence, this.size > 0 ? this.#here : undefined, silentMs);
    this.#send(this.#watchers);
  }

  /** Everything is built before anything is sent, so that a view that throws leaves every screen in step. */
  #send(watchers: Iterable<Watcher>): void {
    const due = Array.from(watchers, ({ subscriber, updates, role }) => ({
      subscriber,
      write: updates.prepare(role),
    }));
    this.#parts.markSent();
    this.#publishedRecord = this.#match.record;
    for (const { subscriber, write } of due) {
      const update = write();
      if (update) subscriber.send(update);
    }
  }

  /** Whether a screen can come or go without the others being told at once. */
  #isInCrowd(watcher: Watcher): boolean {
    const others = this.size - (this.#watchers.has(watcher) ? 1 : 0);
    return isSpectator(watcher.viewer) && others > 0 && this.#publishedRecord === this.#match.record;
  }

  #noteChangeIn(watcher: Watcher, silentMs?: number): void {
    if (this.#isInCrowd(watcher)) this.#recountSoon();
    else if (this.size > 0 && !isSpectator(watcher.viewer)) {
      this.#here = undefined;
      this.publish(silentMs);
    } else this.#recount(silentMs);
  }

  #recountSoon(): void {
    const { time, report } = this.#match.platform;
    const since = this.#recounting?.since ?? time.steady();
    if (time.steady() - since >= RECOUNT_MS.longest) return;
    this.#recounting?.cancel();
    const cancel = time.after(RECOUNT_MS.quiet, () => {
      try {
        this.#recount();
      } catch (error) {
        report(error);
      }
    });
    this.#recounting = { since, cancel };
  }

  #recount(silentMs?: number): void {
    this.#recounting?.cancel();
    this.#recounting = undefined;
    this.#spectators = presenceOf(this.#watchers, this.#match.record.host).spectators;
    this.#here = undefined;
    this.publish(silentMs);
  }

  #remove(watcher: Watcher): void {
    this.#here = undefined;
    this.#watchers.delete(watcher);
  }

  /** The seating is public, so spectators can be counted as it changes. */
  #identifyAll(): void {
    for (const watcher of this.#watchers) {
      try {
        watcher.role = this.#roleOf(watcher.credentials);
        watcher.viewer = watcher.role.viewer;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#remove(watcher);
        watcher.subscriber.deny(error);
      }
    }
    this.#parts.keepOnly(new Set([...this.#watchers].flatMap(({ role }) => role.parts)));
    this.#spectators = presenceOf(this.#watchers, this.#match.record.host).spectators;
    this.#here = undefined;
  }

  #roleOf(credentials: Credentials): Role {
    const { header, record } = this.#match;
    const viewer = identify(header, record, credentials);
    const you = JSON.stringify(youOf(viewer));
    const builds = partsFor(this.#match, viewer).set('presence', () => this.presenceInfo);
    const parts = Array.from(builds, ([name, build]) => this.#parts.named(name, build));
    return { viewer, you, historyKey: `${this.#openedAt}:${record.play?.rewinds ?? 0}${you}`, parts };
  }
}
