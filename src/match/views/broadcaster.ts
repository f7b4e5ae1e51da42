import { visibleEvents } from '../../engine/log.ts';
import { getOrMake } from '../../engine/memo.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/types.ts';
import type { Presence, PresenceInfo } from '../../protocol/messages.ts';
import { makePatch, REMOVED } from '../../protocol/patch.ts';
import { type Credentials, identify, type OnlineStatus, type Viewer, youOf } from '../access.ts';
import { linesFor } from '../chat.ts';
import type { Match } from '../match.ts';
import type { MatchRecord } from '../record.ts';
import { moveStarts } from './move-starts.ts';
import { partsFor, seatingOf } from './parts.ts';

/** One end of a connection. */
export interface Subscriber {
  /** An `update` message, as text. */
  send(update: string): void;
  /** Its credentials have been revoked, and it will be sent nothing more. */
  deny(refusal: Refusal): void;
}

/** A screen's hold on a match. */
export interface Subscription {
  /** A screen that has fallen silent is still sent everything, but no longer counts as connected. */
  setSilent(silent: boolean, forMs?: number): void;
  /** `silentMs` is for a screen that was given up on after so long a silence. */
  stop(silentMs?: number): void;
}

interface Watcher {
  silent: boolean;
  subscriber: Subscriber;
  credentials: Credentials;
  role: Role;
  /** What the screen has been sent so far. `names` are its parts, in the order in which it holds them. */
  sent: { updates: number; role: Role | undefined; names: readonly string[]; events: number; chat: number };
}

/** Who a watcher is, and so what they are shown. It is worked out again only when the seating changes. */
interface Role {
  viewer: Viewer;
  you: string;
  /** After a change of roles or a rewind a viewer has another history, so they start afresh. */
  historyKey: string;
  parts: Map<string, () => unknown>;
}

/** One part at one moment, serialised at most once however many get it. */
interface Built {
  value: unknown;
  whole: string | undefined;
  /** Empty when nothing changed. */
  change: string | undefined;
}

const NOTHING_SENT: Watcher['sent'] = { updates: 0, role: undefined, names: [], events: 0, chat: 0 };

/** Is told who is connected, to any node and to this one, and how long whoever has just gone was silent. */
type OnPublish = (everywhere: Presence, here: Presence | undefined, silentMs: number) => void;

/** Everyone who is watching a match. Each is sent what changed for them, and nothing when nothing did. */
export class Broadcaster {
  readonly #match: Match;
  readonly #onlineStatus: OnlineStatus;
  readonly #onPublish: OnPublish;
  readonly #watchers = new Set<Watcher>();
  #published = new Map<string, Built>();
  #publishedRecord: MatchRecord | undefined;
  #seating: unknown[] = [];
  #here: Presence | undefined;
  #elsewhere: readonly Presence[] = [];

  constructor(match: Match, onlineStatus: OnlineStatus, onPublish: OnPublish) {
    this.#match = match;
    this.#onlineStatus = onlineStatus;
    this.#onPublish = onPublish;
  }

  get size(): number {
    return this.#watchers.size;
  }

  get presenceInfo(): PresenceInfo {
    return { ...this.#presence, hostAway: this.#onlineStatus.hostAway };
  }

  get #presence(): Presence {
    this.#here ??= presenceOf(this.#watchers, this.#match.record.host);
    return this.#elsewhere.reduce(together, this.#here);
  }

  /** Takes note of who is connected to the other nodes. */
  seeElsewhere(elsewhere: readonly Presence[]): void {
    if (!makePatch(this.#elsewhere, elsewhere)) return;
    this.#elsewhere = elsewhere;
    this.publish();
  }

  watch(credentials: Credentials, subscriber: Subscriber): Subscription {
    const role = this.#roleOf(credentials);
    const watcher: Watcher = { subscriber, silent: false, credentials, role, sent: NOTHING_SENT };
    this.#watchers.add(watcher);
    this.#here = undefined;
    try {
      this.publish();
    } catch (error) {
      this.#remove(watcher);
      throw error;
    }
    return {
      setSilent: (silent, forMs) => {
        if (watcher.silent === silent) return;
        watcher.silent = silent;
        this.#here = undefined;
        this.publish(forMs);
      },
      stop: (silentMs) => this.#remove(watcher) && this.publish(silentMs),
    };
  }

  publish(silentMs = 0): void {
    const { record } = this.#match;
    const seating = seatingOf(record);
    if (seating.some((part, index) => part !== this.#seating[index])) this.#identifyAll();
    this.#seating = seating;
    this.#onPublish(this.#presence, this.size > 0 ? this.#here : undefined, silentMs);

    const built = new Map<string, Built>();
    if (record === this.#publishedRecord) {
      for (const [name, part] of this.#published) if (name !== 'presence') built.set(name, { ...part, change: '' });
    }
    // Everything is built before anything is sent, so that a view that throws leaves every screen in step.
    const updates = [...this.#watchers].map((watcher) => this.#update(watcher, built));
    this.#published = built;
    this.#publishedRecord = record;
    for (const send of updates) send();
  }

  #remove(watcher: Watcher): boolean {
    this.#here = undefined;
    return this.#watchers.delete(watcher);
  }

  #identifyAll(): void {
    this.#here = undefined;
    for (const watcher of this.#watchers) {
      try {
        watcher.role = this.#roleOf(watcher.credentials);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#remove(watcher);
        watcher.subscriber.deny(error);
      }
    }
  }

  #roleOf(credentials: Credentials): Role {
    const { header, record } = this.#match;
    const viewer = identify(header, record, credentials);
    const you = JSON.stringify(youOf(viewer));
    const parts = partsFor(this.#match, viewer).set('presence', () => this.presenceInfo);
    return { viewer, you, historyKey: `${record.play?.rewinds ?? 0}${you}`, parts };
  }

  #update(watcher: Watcher, built: Map<string, Built>): () => void {
    const { log, chat } = this.#match;
    const { role } = watcher;
    const sent = watcher.sent.role?.historyKey === role.historyKey ? watcher.sent : NOTHING_SENT;
    const names = sent.role === role ? sent.names : namesAfter(sent.names, role);
    const changes: string[] = [];
    for (const [name, build] of role.parts) {
      const part = getOrMake(built, name, () => ({ value: build(), whole: undefined, change: undefined }));
      const change = sent.role === role || sent.names.includes(name) ? this.#changeOf(name, part) : undefined;
      if (change === undefined) changes.push(`${JSON.stringify(name)},${wholeOf(part)}`);
      else if (change) changes.push(`${sent.names.indexOf(name)},${change}`);
    }
    if (!sent.role) changes.unshift(`"you",[${role.you}]`);
    for (const name of names === sent.names ? [] : sent.names) {
      if (!names.includes(name)) changes.push(`${JSON.stringify(name)},${JSON.stringify(REMOVED)}`);
    }
    let history = '';
    if (sent.events < log.length) {
      const [unsent, { actors }] = [log.slice(sent.events), role.viewer];
      history += field('events', visibleEvents(unsent, actors)) + field('moves', moveStarts(unsent, actors));
    }
    if (sent.chat < chat.length) history += field('chat', linesFor(chat.slice(sent.chat), role.viewer));
    const news = changes.length > 0 || history !== '';

    return () => {
      watcher.sent = { updates: sent.updates + (news ? 1 : 0), role, names, events: log.length, chat: chat.length };
      if (news)
        watcher.subscriber.send(`{"type":"update","n":${sent.updates},"patch":[${changes.join(',')}]${history}}`);
    };
  }

  #changeOf(name: string, part: Built): string {
    if (part.change === undefined) {
      const patch = makePatch(this.#published.get(name)?.value, part.value);
      part.change = patch ? JSON.stringify(patch) : '';
    }
    return part.change;
  }
}

function namesAfter(before: readonly string[], { parts }: Role): string[] {
  return [...new Set(['you', ...before.filter((name) => parts.has(name)), ...parts.keys()])];
}

function presenceOf(watchers: Iterable<Watcher>, host: number): Presence {
  const online: Seat[] = [];
  const staff: number[] = [];
  let spectators = 0;
  for (const { role, credentials, silent } of watchers) {
    const { viewer } = role;
    if (silent) continue;
    if (viewer.staff || viewer.host) staff.push(viewer.staff?.id ?? host);
    else if (!viewer.person) spectators++;
    // A facilitator who looks through a seat's eyes has not brought its player back.
    if (credentials.as !== undefined) continue;
    for (const actor of viewer.actors) if (actor !== 'facilitator') online.push(actor);
  }
  return { online: ascending(online), spectators, staff: ascending(staff) };
}

function together(some: Presence, more: Presence): Presence {
  return {
    online: ascending([...some.online, ...more.online]),
    spectators: some.spectators + more.spectators,
    staff: ascending([...some.staff, ...more.staff]),
  };
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

function wholeOf(part: Built): string {
  part.whole ??= JSON.stringify([part.value]);
  return part.whole;
}

function field(name: string, items: readonly unknown[]): string {
  return items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : '';
}
