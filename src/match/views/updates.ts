import { getOrMake } from '../../engine/memo.ts';
import type { HeldEvents, HistoryList, HistoryPage } from '../../protocol/messages.ts';
import { makePatch, REMOVED } from '../../protocol/patch.ts';
import type { Viewer } from '../access.ts';
import type { Match } from '../match.ts';
import { History, pageOf } from './history.ts';

/** Who a screen's viewer is, and so what they are shown. It is worked out again only when the seating changes. */
export interface Role {
  viewer: Viewer;
  you: string;
  /** After a change of roles or a rewind a viewer has another history, so they start afresh. */
  historyKey: string;
  parts: Map<string, () => unknown>;
}

/** What a screen asked for as it said hello. */
export interface WatchOptions {
  /** Only the newest history, until it asks for more. */
  recent?: boolean | undefined;
  /** The events that it has from an earlier connection. */
  holds?: HeldEvents | undefined;
}

/** One part at one moment, serialised at most once however many get it. */
interface Built {
  value: unknown;
  whole: string | undefined;
  /** Empty when nothing changed. */
  change: string | undefined;
}

/** The parts of a match at one moment, each built when it is first wanted, with how it differs from the moment before. */
export class BuiltParts {
  readonly #parts = new Map<string, Built>();
  readonly #before: ReadonlyMap<string, Built> | undefined;

  /** Follows another, and takes over those of its parts that are known to be unchanged. */
  constructor(before?: BuiltParts, isUnchanged?: (name: string) => boolean) {
    if (!before) return;
    this.#before = before.#parts;
    for (const [name, part] of isUnchanged ? before.#parts : []) {
      if (isUnchanged?.(name)) this.#parts.set(name, { ...part, change: '' });
    }
  }

  whole(name: string, build: () => unknown): string {
    const part = this.#part(name, build);
    part.whole ??= JSON.stringify([part.value]);
    return part.whole;
  }

  change(name: string, build: () => unknown): string {
    const part = this.#part(name, build);
    if (part.change === undefined) {
      const patch = makePatch(this.#before?.get(name)?.value, part.value);
      part.change = patch ? JSON.stringify(patch) : '';
    }
    return part.change;
  }

  #part(name: string, build: () => unknown): Built {
    return getOrMake(this.#parts, name, () => ({ value: build(), whole: undefined, change: undefined }));
  }
}

/** `names` are the screen's parts, in the order in which it holds them. */
interface Sent {
  updates: number;
  role: Role | undefined;
  names: readonly string[];
  events: number;
  chat: number;
  history: History | undefined;
}

const NOTHING_SENT: Sent = { updates: 0, role: undefined, names: [], events: 0, chat: 0, history: undefined };

/** Writes one screen's updates, from what it has been sent so far. */
export class Updates {
  readonly #match: Match;
  readonly #options: WatchOptions;
  #sent = NOTHING_SENT;

  constructor(match: Match, options: WatchOptions) {
    this.#match = match;
    this.#options = options;
  }

  /** Nothing counts as sent until the result is called, which gives the message, or nothing when nothing has changed. */
  prepare(role: Role, built: BuiltParts): () => string | undefined {
    const { log, chat } = this.#match;
    const sent = this.#sent.role?.historyKey === role.historyKey ? this.#sent : NOTHING_SENT;
    const names = sent.role === role ? sent.names : namesAfter(sent.names, role);
    const { recent, holds } = this.#options;
    const held = recent && !this.#sent.role && holds?.key === role.historyKey ? holds : undefined;
    const changes = changesSince(sent, role, built, held !== undefined);
    let { history } = sent;
    let page: HistoryPage | undefined;
    if (!sent.role && recent) {
      history = new History(this.#match, role.viewer, held?.events);
      page = history.latest(role.historyKey);
    } else if (sent.events < log.length || sent.chat < chat.length) {
      page = pageOf(role.viewer, log.slice(sent.events), chat.slice(sent.chat));
    }
    const fields = page ? JSON.stringify(page).slice(1, -1) : '';
    const isNews = changes.length > 0 || fields !== '';

    return () => {
      const updates = sent.updates + (isNews ? 1 : 0);
      this.#sent = { updates, role, names, events: log.length, chat: chat.length, history };
      if (!isNews) return undefined;
      return `{"type":"update","n":${sent.updates},"patch":[${changes.join(',')}]${fields && `,${fields}`}}`;
    };
  }

  /** The page before the oldest that the screen has been sent since it last started afresh. */
  earlier(list: HistoryList): HistoryPage {
    return this.#sent.history?.earlier(list) ?? {};
  }
}

/** The reference is most of a position, and does not change once play has begun. A screen that `hasReference` gets null for it. */
function changesSince(sent: Sent, role: Role, built: BuiltParts, hasReference: boolean): string[] {
  const changes = sent.role ? [] : [`"you",[${role.you}]`];
  for (const [name, build] of role.parts) {
    if (sent.role === role || sent.names.includes(name)) {
      const change = built.change(name, build);
      if (change) changes.push(`${sent.names.indexOf(name)},${change}`);
    } else {
      const whole = built.whole(name, build);
      changes.push(`${JSON.stringify(name)},${hasReference && name === 'reference' ? '[null]' : whole}`);
    }
  }
  for (const name of sent.role === role ? [] : sent.names) {
    if (name !== 'you' && !role.parts.has(name)) changes.push(`${JSON.stringify(name)},${JSON.stringify(REMOVED)}`);
  }
  return changes;
}

function namesAfter(before: readonly string[], { parts }: Role): string[] {
  return [...new Set(['you', ...before.filter((name) => parts.has(name)), ...parts.keys()])];
}
