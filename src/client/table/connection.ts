import { gunzipSync, strFromU8 } from 'fflate';
import ReconnectingWebSocket from 'partysocket/ws';
import type { HistoryList, Parts, Problem, ServerMessage } from '../../protocol/messages.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { ClientMessage, CommandOf, Move, TableCommand } from '../../protocol/requests.ts';
import { setServerTime } from '../kit/countdown.tsx';
import { readForTab, writeForTab } from '../kit/storage.ts';
import { toast } from '../toasts.tsx';
import { transport } from '../transport.ts';
import { checkForUpgrade } from '../upgrade.ts';
import { Attention } from './attention.ts';
import { heldOf, NO_HISTORY, type ReceivedHistory, resumed, withEarlier, withNews } from './history.ts';
import { keepReference, keptReference } from './kept-reference.ts';

const PING_EVERY_MS = 10_000;
/** How long a line may be silent when an answer is due. A position or a page of history is `long`, and may share a weak link. */
const PATIENCE_MS = { usual: 5000, handshake: 10_000, long: 30_000 };
const RETRY_MS = 1000;
/** Over days a message may lie in a quiet room, under all that was said in the others since. */
const LINES_OVER_DAYS = 1000;
/** Whoever comes back later than this no longer means what they left unsent. */
const KEPT_MS = 5 * 60_000;

type Request = ClientMessage & { id: string };

/** What the server has said so far, and how the connection to it stands. */
export interface Feed extends ReceivedHistory {
  parts: Parts | undefined;
  connected: boolean;
  /** Whether the last try reached the server, and failed for a fault of the server's own. */
  serverFault: boolean;
  /** Commands that have had no answer yet, besides drafts. */
  unanswered: number;
  /** The drafts that the server has not yet confirmed, oldest first. */
  drafts: readonly CommandOf<'draft'>[];
  /** The lines of chat that it has not yet confirmed. */
  unsaid: readonly CommandOf<'chat'>[];
  denied: Problem | undefined;
  /** What is wrong with the machine that runs the match. A server tells only its staff. */
  trouble: string | null;
  /** Goes up when someone is back from a long absence and all that they missed has arrived. */
  visit: number;
}

export const NO_FEED: Feed = {
  ...NO_HISTORY,
  parts: undefined,
  connected: false,
  serverFault: false,
  unanswered: 0,
  drafts: [],
  unsaid: [],
  denied: undefined,
  trouble: null,
  visit: 0,
};

/**
 * The socket to one table. A command is sent again after every reconnection or reload until it is answered, which is safe
 * because the server knows a repeat by its id.
 */
export class ServerConnection {
  readonly #socket: ReconnectingWebSocket;
  readonly #onChange: (feed: Feed) => void;
  readonly #unanswered = new Map<string | number, { message: Request; resolve(saved: boolean): void }>();
  readonly #closing = new AbortController();
  readonly #pinger: number;
  /** The lists of which an earlier page has been asked for. */
  readonly #fetching = new Set<HistoryList>();
  #feed = NO_FEED;
  #reference = keptReference();
  #nextUpdate = 0;
  #closingForFault = false;
  #isNewVisit = false;
  #isLongComing = false;
  #probe: { sentAt: number; timer: number | undefined } | undefined;

  constructor(hello: Omit<ClientMessage & { type: 'hello' }, 'type'>, onChange: (feed: Feed) => void) {
    this.#onChange = onChange;
    this.#socket = new ReconnectingWebSocket(`${location.origin.replace(/^http/, 'ws')}/api/socket`, [], {
      WebSocket: transport.Socket,
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 300 + Math.random() * 700,
      maxReconnectionDelay: 4000,
      connectionTimeout: PATIENCE_MS.handshake,
    });
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.addEventListener('open', () => {
      this.#change({ trouble: null });
      this.#fetching.clear();
      const holds = this.#feed.parts?.table.status === 'lobby' ? undefined : heldOf(this.#feed);
      this.#send({
        type: 'hello',
        ...hello,
        recent: true,
        holds,
        reference: this.#reference?.key ?? '',
        gzip: true,
        hidden: attention.away,
      });
      for (const { message } of this.#unanswered.values()) this.#send(message);
      this.#ping();
      if (this.#feed.parts) void checkForUpgrade();
    });
    this.#socket.addEventListener('message', ({ data }) => {
      const text = typeof data === 'string' ? data : strFromU8(gunzipSync(new Uint8Array(data)));
      const message: ServerMessage = JSON.parse(text);
      this.#isLongComing = message.type === 'coming';
      this.#receive(message);
      this.#waitAfresh();
    });
    this.#socket.addEventListener('close', () => {
      this.#endProbe();
      this.#change({ connected: false, serverFault: this.#closingForFault });
      this.#closingForFault = false;
    });
    // A phone that slept can hold a dead socket that still reports open, so waking is a reason to test it.
    const { signal } = this.#closing;
    const wake = (): void => (this.#socket.readyState === WebSocket.OPEN ? this.#ping() : this.#redial());
    const onAway = (hidden: boolean): void => this.#send({ type: 'hide', hidden });
    const onNewVisit = (): void => {
      this.#isNewVisit = true;
      this.#ping();
    };
    const attention = new Attention({ onAway, onNewVisit }, signal);
    document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });
    window.addEventListener('pageshow', ({ persisted }) => persisted && wake(), { signal });
    window.addEventListener('online', wake, { signal });
    this.#pinger = window.setInterval(() => this.#ping(), PING_EVERY_MS);

    // Unanswered commands are kept for the same connection after a reload.
    const name = `unsent:${JSON.stringify(hello)}`;
    const leave = (): void => {
      const requests = [...this.#unanswered.values()].map(({ message }) => message);
      writeForTab(name, requests.length > 0 ? { at: Date.now(), requests } : undefined);
    };
    window.addEventListener('pagehide', leave, { signal });
    signal.addEventListener('abort', leave);
    const left = readForTab<{ at: number; requests: Request[] }>(name);
    writeForTab(name, undefined);
    if (left && Date.now() - left.at < KEPT_MS) for (const request of left.requests) void this.#request(request);
  }

  move(move: Omit<Move, 'id'>): Promise<boolean> {
    return this.#request({ type: 'move', id: newCommandId(), ...move });
  }

  command(command: TableCommand): Promise<boolean> {
    return this.#request({ type: 'table', id: newCommandId(), command });
  }

  fetchEarlier(list: HistoryList): void {
    if (this.#fetching.has(list) || !this.#feed.connected) return;
    this.#fetching.add(list);
    this.#send({ type: 'earlier', list });
  }

  close(): void {
    this.#closing.abort();
    clearInterval(this.#pinger);
    this.#endProbe();
    this.#socket.close();
  }

  #request(message: Request): Promise<boolean> {
    return new Promise((resolve) => {
      this.#unanswered.set(message.id, { message, resolve });
      this.#countUnanswered();
      this.#send(message);
      this.#expectAnswer();
    });
  }

  #countUnanswered(): void {
    const commands = [...this.#unanswered.values()].flatMap(({ message }) =>
      message.type === 'table' ? message.command : [],
    );
    const drafts = commands.filter((command) => command.type === 'draft');
    const unsaid = commands.filter((command) => command.type === 'chat');
    this.#change({ unanswered: this.#unanswered.size - drafts.length, drafts, unsaid });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'update':
        this.#update(message);
        break;
      case 'earlier':
        this.#fetching.delete(message.list);
        this.#change(withEarlier(this.#feed, message));
        if (message.events || message.chat) this.#fetchMissing();
        break;
      case 'ack':
      case 'refused':
        this.#endProbe();
        if (message.type === 'refused' && message.error.code === 'unavailable') {
          window.setTimeout(() => this.#sendAgain(message.id), RETRY_MS);
          break;
        }
        if (message.id === undefined) this.#fetching.clear();
        if (message.type === 'refused') toast(message.error.message);
        this.#unanswered.get(message.id ?? '')?.resolve(message.type === 'ack');
        this.#unanswered.delete(message.id ?? '');
        this.#countUnanswered();
        break;
      case 'pong':
        setServerTime(message.now + (Date.now() - (this.#probe?.sentAt ?? Date.now())) / 2);
        this.#endProbe();
        if (this.#isNewVisit) this.#change({ visit: this.#feed.visit + 1 });
        this.#isNewVisit = false;
        // A request for a page may have been refused, and in a quiet game no update comes to prompt another.
        this.#fetchMissing();
        break;
      case 'trouble':
        this.#change({ trouble: message.trouble });
        break;
      case 'denied':
        this.#closingForFault = message.error.code === 'internal';
        // Trouble that will pass is left to the next reconnection.
        if (['internal', 'too-fast', 'unavailable'].includes(message.error.code)) break;
        this.#change({ denied: message.error });
        this.close();
        break;
    }
  }

  #update({ n, patch, from, ...news }: ServerMessage & { type: 'update' }): void {
    if (n !== 0 && n !== this.#nextUpdate) {
      this.#redial();
      return;
    }
    this.#nextUpdate = n + 1;
    let parts = applyPatch(n === 0 ? undefined : this.#feed.parts, patch);
    if (parts && from) parts = { ...parts, reference: this.#referenceFor(from.reference, parts.reference) };
    this.#change({
      ...withNews(from ? resumed(this.#feed, from) : this.#feed, news),
      connected: true,
      serverFault: false,
      parts,
    });
    this.#fetchMissing();
  }

  /** Every event is fetched unasked. Chat waits until someone wants to read it, unless the game is played over days. */
  #fetchMissing(): void {
    const { gap, chat, olderChat, parts } = this.#feed;
    if (gap) this.fetchEarlier('events');
    if (olderChat > 0 && parts?.table.pace === 'daily' && chat.length < LINES_OVER_DAYS) this.fetchEarlier('chat');
  }

  #referenceFor(key: string, sent: unknown): unknown {
    if (this.#reference?.key !== key) {
      this.#reference = { key, value: sent };
      keepReference(this.#reference);
    }
    return this.#reference.value;
  }

  #ping(): void {
    if (this.#probe) return;
    this.#expectAnswer();
    this.#send({ type: 'ping' });
  }

  /** A connection on which nothing is answered in time is dead. */
  #expectAnswer(): void {
    if (this.#probe || this.#socket.readyState !== WebSocket.OPEN) return;
    this.#probe = { sentAt: Date.now(), timer: undefined };
    this.#waitAfresh();
  }

  /** One that is delivering anything at all is alive, and the answer is only queued. */
  #waitAfresh(): void {
    if (!this.#probe) return;
    clearTimeout(this.#probe.timer);
    const isLong = !this.#feed.connected || this.#fetching.size > 0 || this.#isLongComing;
    this.#probe.timer = window.setTimeout(() => this.#redial(), isLong ? PATIENCE_MS.long : PATIENCE_MS.usual);
  }

  #endProbe(): void {
    clearTimeout(this.#probe?.timer);
    this.#probe = undefined;
  }

  #redial(): void {
    this.#endProbe();
    this.#change({ connected: false });
    this.#socket.reconnect();
  }

  #send(message: ClientMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #sendAgain(id: string | number = ''): void {
    const waiting = this.#unanswered.get(id);
    if (waiting) this.#send(waiting.message);
  }

  #change(changes: Partial<Feed>): void {
    if (this.#closing.signal.aborted) return;
    this.#feed = { ...this.#feed, ...changes };
    this.#onChange(this.#feed);
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function newCommandId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('-');
}
