import { getOrMake } from '../../engine/memo.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { HeldHistory, HistoryList, HistoryPage } from '../../protocol/messages.ts';
import { REMOVED } from '../../protocol/patch.ts';
import { hashText } from '../../store/hash.ts';
import type { Viewer } from '../access.ts';
import type { Match } from '../match.ts';
import { placesOfLines } from '../teaching/removal.ts';
import { History, pageOf } from './history.ts';
import type { Part } from './shared-parts.ts';

/** Who a screen's viewer is, and so what they are shown. It is worked out again only when the seating changes. */
export interface Role {
  viewer: Viewer;
  you: string;
  /** After a change of roles or a rewind a viewer has another history, so they start afresh. */
  historyKey: string;
  parts: readonly Part[];
}

/** What a screen asked for as it said hello. */
export interface WatchOptions {
  /** Only the newest history, until it asks for more. */
  recent?: boolean | undefined;
  /** What it has from an earlier connection. */
  holds?: HeldHistory | undefined;
  /** The key of a reference that it has. One that gives any key also keeps the reference of each fresh start. */
  reference?: string | undefined;
}

/** `names` are the screen's parts, in the order in which it holds them. */
interface Sent {
  updates: number;
  role: Role | undefined;
  names: readonly string[];
  events: number;
  chat: number;
  removals: number;
  history: History | undefined;
}

const NOTHING_SENT: Sent = {
  updates: 0,
  role: undefined,
  names: [],
  events: 0,
  chat: 0,
  removals: 0,
  history: undefined,
};

/** Writes one screen's updates, from what it has been sent so far. */
export class Updates {
  readonly #match: Match;
  readonly #options: WatchOptions;
  #sent = NOTHING_SENT;
  #heldReference: string | undefined;

  constructor(match: Match, options: WatchOptions) {
    this.#match = match;
    this.#options = options;
    this.#heldReference = options.recent ? options.reference : undefined;
  }

  /** Nothing counts as sent until the result is called, which gives the message, or nothing when nothing has changed. */
  prepare(role: Role): () => string | undefined {
    const { log, chat, record } = this.#match;
    const removals = record.removedLines?.length ?? 0;
    const sent = this.#sent.role?.historyKey === role.historyKey ? this.#sent : NOTHING_SENT;
    const names = sent.role === role ? sent.names : namesAfter(sent.names, role);
    const { recent, holds } = this.#options;
    const held = recent && !this.#sent.role && holds?.key === role.historyKey ? holds : undefined;
    const keptReference = sent.role || this.#heldReference === undefined ? undefined : referenceKeyOf(this.#match);
    const changes = changesSince(sent, role, keptReference !== undefined && keptReference === this.#heldReference);
    let { history } = sent;
    let page: HistoryPage | undefined;
    if (!sent.role && recent) {
      history = new History(this.#match, role.viewer, held);
      page = history.latest(role.historyKey, referenceKeyOf(this.#match));
    } else if (sent.events < log.length || sent.chat < chat.length) {
      page = pageOf(role.viewer, log.slice(sent.events), chat.slice(sent.chat));
    }
    if (sent.role && sent.removals < removals) {
      const removed = placesOfLines(record.removedLines?.slice(sent.removals) ?? [], chat, role.viewer);
      if (removed.length > 0) page = { ...page, removed };
    }
    const fields = page ? JSON.stringify(page).slice(1, -1) : '';
    const isNews = changes.length > 0 || fields !== '';

    return () => {
      const updates = sent.updates + (isNews ? 1 : 0);
      this.#sent = { updates, role, names, events: log.length, chat: chat.length, removals, history };
      this.#heldReference = keptReference ?? this.#heldReference;
      if (!isNews) return undefined;
      return `{"type":"update","n":${sent.updates},"patch":[${changes.join(',')}]${fields && `,${fields}`}}`;
    };
  }

  /** The page before the oldest that the screen has been sent since it last started afresh. */
  earlier(list: HistoryList): HistoryPage {
    return this.#sent.history?.earlier(list) ?? {};
  }
}

const referenceKeys = new WeakMap<Ruleset, string>();

function referenceKeyOf({ ruleset }: Match): string {
  return getOrMake(referenceKeys, ruleset, () => hashText(JSON.stringify([ruleset.reference])));
}

/** A screen that `hasReference` gets null for it. */
function changesSince(sent: Sent, role: Role, hasReference: boolean): string[] {
  const changes = sent.role ? [] : [`"you",[${role.you}]`];
  for (const part of role.parts) {
    const { name } = part;
    if (sent.role === role || sent.names.includes(name)) {
      const change = part.change();
      if (change) changes.push(`${sent.names.indexOf(name)},${change}`);
    } else {
      // It is built either way, so that later patches are to it.
      const whole = part.whole();
      changes.push(`${JSON.stringify(name)},${hasReference && name === 'reference' ? '[null]' : whole}`);
    }
  }
  for (const name of sent.role === role ? [] : sent.names) {
    if (name !== 'you' && !has(role, name)) changes.push(`${JSON.stringify(name)},${JSON.stringify(REMOVED)}`);
  }
  return changes;
}

function namesAfter(before: readonly string[], role: Role): string[] {
  return [...new Set(['you', ...before.filter((name) => has(role, name)), ...role.parts.map(({ name }) => name)])];
}

function has({ parts }: Role, name: string): boolean {
  return parts.some((part) => part.name === name);
}
