import { visibleEvents } from '../engine/log.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Seat } from '../engine/types.ts';
import { HOST_ID, type Presence } from '../protocol/messages.ts';
import { makePatch, REMOVED } from '../protocol/patch.ts';
import { type Credentials, identify, type Viewer, youOf } from './access.ts';
import { linesFor } from './chat.ts';
import type { Match } from './match.ts';
import { partsFor } from './parts.ts';
import type { Cancel } from './world.ts';

/** One end of a connection. */
export interface Screen {
  /** An `update` message, as text. */
  send(update: string): void;
  /** Its credentials have been revoked, and it will be sent nothing more. */
  deny(refusal: Refusal): void;
}

interface Watcher {
  screen: Screen;
  credentials: Credentials;
  viewer: Viewer;
  /** What the screen has been sent so far. */
  sent: { updates: number; story: string; parts: Set<string>; events: number; chat: number };
}

/** One part at one moment, serialised at most once however many get it. */
interface Built {
  value: unknown;
  whole?: string;
  /** Empty when nothing changed. */
  change?: string;
}

/** Is told who is connected, to any node and to this one. */
type OnPublish = (everywhere: Presence, here: Presence | undefined) => void;

/** Everyone who is watching a match. Each is sent what changed for them, and nothing when nothing did. */
export class Gallery {
  readonly #match: Match;
  readonly #onPublish: OnPublish;
  readonly #watchers = new Set<Watcher>();
  #published = new Map<string, Built>();
  #elsewhere: readonly Presence[] = [];

  constructor(match: Match, onPublish: OnPublish) {
    this.#match = match;
    this.#onPublish = onPublish;
  }

  get size(): number {
    return this.#watchers.size;
  }

  get presence(): Presence {
    return together(this.#here, this.#elsewhere);
  }

  /** Takes note of who is connected to the other nodes. */
  seeElsewhere(elsewhere: readonly Presence[]): void {
    if (!makePatch(this.#elsewhere, elsewhere)) return;
    this.#elsewhere = elsewhere;
    this.publish();
  }

  get #here(): Presence {
    const online = new Set<Seat>();
    const staff = new Set<number>();
    let spectators = 0;
    for (const { viewer, credentials } of this.#watchers) {
      if (viewer.staff || viewer.host) staff.add(viewer.staff?.id ?? HOST_ID);
      else if (!viewer.person) spectators++;
      // A facilitator who looks through a seat's eyes has not brought its player back.
      if (credentials.as !== undefined) continue;
      for (const actor of viewer.actors) if (actor !== 'facilitator') online.add(actor);
    }
    return { online: ascending(online), spectators, staff: ascending(staff) };
  }

  watch(credentials: Credentials, screen: Screen): Cancel {
    const viewer = identify(this.#match.header, this.#match.record, credentials);
    const watcher: Watcher = { screen, credentials, viewer, sent: nothingSent('') };
    this.#watchers.add(watcher);
    try {
      this.publish();
    } catch (error) {
      this.#watchers.delete(watcher);
      throw error;
    }
    return () => {
      if (this.#watchers.delete(watcher)) this.publish();
    };
  }

  publish(): void {
    for (const watcher of this.#watchers) this.#recognise(watcher);
    const built = new Map<string, Built>();
    const here = this.#here;
    const presence = together(here, this.#elsewhere);
    this.#onPublish(presence, this.size > 0 ? here : undefined);
    // Everything is built before anything is sent, so that a view that throws leaves every screen in step.
    const updates = [...this.#watchers].map((watcher) => this.#update(watcher, built, presence));
    this.#published = built;
    for (const send of updates) send();
  }

  #recognise(watcher: Watcher): void {
    try {
      watcher.viewer = identify(this.#match.header, this.#match.record, watcher.credentials);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#watchers.delete(watcher);
      watcher.screen.deny(error);
    }
  }

  #update(watcher: Watcher, built: Map<string, Built>, presence: Presence): () => void {
    const { log, chat, record } = this.#match;
    const { viewer } = watcher;
    const you = JSON.stringify(youOf(viewer));
    // After a change of roles or a rewind a viewer has another history, so they start afresh.
    const story = `${record.play?.rewinds ?? 0}${you}`;
    const sent = watcher.sent.story === story ? watcher.sent : nothingSent(story);
    const parts = partsFor(this.#match, viewer).set('presence', () => presence);

    const changes = sent.updates === 0 ? [`"you":[${you}]`] : [];
    for (const [name, build] of parts) {
      const part = built.get(name) ?? { value: build() };
      built.set(name, part);
      const change = sent.parts.has(name) ? this.#changeOf(name, part) : wholeOf(part);
      if (change) changes.push(`${JSON.stringify(name)}:${change}`);
    }
    for (const name of sent.parts) if (!parts.has(name)) changes.push(`${JSON.stringify(name)}:${REMOVED}`);
    const history =
      field('events', visibleEvents(log.slice(sent.events), viewer.actors)) +
      field('chat', linesFor(chat.slice(sent.chat), viewer));
    const message = `{"type":"update","n":${sent.updates},"patch":{${changes.join(',')}}${history}}`;
    const news = changes.length > 0 || history !== '';

    return () => {
      const updates = sent.updates + (news ? 1 : 0);
      watcher.sent = { updates, story, parts: new Set(parts.keys()), events: log.length, chat: chat.length };
      if (news) watcher.screen.send(message);
    };
  }

  #changeOf(name: string, part: Built): string {
    part.change ??= JSON.stringify(makePatch(this.#published.get(name)?.value, part.value)) ?? '';
    return part.change;
  }
}

function together(here: Presence, elsewhere: readonly Presence[]): Presence {
  return elsewhere.reduce(
    (some, more) => ({
      online: ascending(new Set([...some.online, ...more.online])),
      spectators: some.spectators + more.spectators,
      staff: ascending(new Set([...some.staff, ...more.staff])),
    }),
    here,
  );
}

function ascending(numbers: Set<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}

function nothingSent(story: string): Watcher['sent'] {
  return { updates: 0, story, parts: new Set(), events: 0, chat: 0 };
}

function wholeOf(part: Built): string {
  part.whole ??= JSON.stringify([part.value]);
  return part.whole;
}

function field(name: string, items: readonly unknown[]): string {
  return items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : '';
}
