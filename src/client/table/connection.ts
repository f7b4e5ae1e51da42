import ReconnectingWebSocket from 'partysocket/ws';
import type { ChatLine, MoveStart, Parts, Problem, ServerMessage } from '../../protocol/messages.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { ClientMessage, CommandOf, Move, TableCommand } from '../../protocol/requests.ts';
import { setServerTime } from '../kit/countdown.tsx';
import { readForTab, writeForTab } from '../kit/storage.ts';
import { toast } from '../toasts.tsx';
import { checkForUpgrade } from '../upgrade.ts';

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const RETRY_MS = 1000;
/** Whoever comes back later than this no longer means what they left unsent. */
const KEPT_MS = 5 * 60_000;

type Request = ClientMessage & { id: string };

/** What the server has said so far, and how the connection to it stands. */
export interface Feed {
  parts: Parts | undefined;
  events: readonly unknown[];
  /** Where each move begins in `events`. */
  moves: readonly MoveStart[];
  chat: readonly ChatLine[];
  connected: boolean;
  /** Whether the last try reached the server, and failed for a fault of the server's own. */
  serverFault: boolean;
  /** Commands that have had no answer yet, besides drafts. */
  unanswered: number;
  /** The drafts that the server has not yet confirmed, oldest first. */
  drafts: readonly CommandOf<'draft'>[];
  denied: Problem | undefined;
  /** What is wrong with the server's machine. Only staff are told. */
  trouble: string | null;
}

export const NO_FEED: Feed = {
  parts: undefined,
  events: [],
  moves: [],
  chat: [],
  connected: false,
  serverFault: false,
  unanswered: 0,
  drafts: [],
  denied: undefined,
  trouble: null,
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
  #feed = NO_FEED;
  #nextUpdate = 0;
  #closingForFault = false;
  #probe: { sentAt: number; timer: number } | undefined;

  constructor(hello: Omit<ClientMessage & { type: 'hello' }, 'type'>, onChange: (feed: Feed) => void) {
    this.#onChange = onChange;
    this.#socket = new ReconnectingWebSocket(`${location.origin.replace(/^http/, 'ws')}/api/socket`, [], {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 300 + Math.random() * 700,
      maxReconnectionDelay: 4000,
    });
    this.#socket.addEventListener('open', () => {
      this.#change({ trouble: null });
      this.#send({ type: 'hello', ...hello });
      for (const { message } of this.#unanswered.values()) this.#send(message);
      this.#ping();
      if (this.#feed.parts) void checkForUpgrade();
    });
    this.#socket.addEventListener('message', ({ data }) => this.#receive(JSON.parse(data)));
    this.#socket.addEventListener('close', () => {
      this.#endProbe();
      this.#change({ connected: false, serverFault: this.#closingForFault });
      this.#closingForFault = false;
    });
    // A phone that slept can hold a dead socket that still reports open, so waking is a reason to test it.
    const { signal } = this.#closing;
    const wake = (): void => (this.#feed.connected ? this.#ping() : this.#redial());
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
    const drafts = [...this.#unanswered.values()].flatMap(({ message }) =>
      message.type === 'table' && message.command.type === 'draft' ? message.command : [],
    );
    this.#change({ unanswered: this.#unanswered.size - drafts.length, drafts });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'update':
        this.#update(message);
        break;
      case 'ack':
      case 'refused':
        this.#endProbe();
        if (message.type === 'refused' && message.error.code === 'unavailable') {
          window.setTimeout(() => this.#sendAgain(message.id), RETRY_MS);
          break;
        }
        if (message.type === 'refused') toast(message.error.message);
        this.#unanswered.get(message.id ?? '')?.resolve(message.type === 'ack');
        this.#unanswered.delete(message.id ?? '');
        this.#countUnanswered();
        break;
      case 'pong':
        setServerTime(message.now + (Date.now() - (this.#probe?.sentAt ?? Date.now())) / 2);
        this.#endProbe();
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

  #update({ n, patch, events, moves, chat }: ServerMessage & { type: 'update' }): void {
    if (n !== 0 && n !== this.#nextUpdate) {
      this.#redial();
      return;
    }
    const before = n === 0 ? NO_FEED : this.#feed;
    const begun = moves?.map((move) => ({ ...move, at: before.events.length + move.at }));
    this.#nextUpdate = n + 1;
    this.#change({
      connected: true,
      serverFault: false,
      parts: applyPatch(before.parts, patch),
      events: events ? [...before.events, ...events] : before.events,
      moves: begun ? [...before.moves, ...begun] : before.moves,
      chat: chat ? [...before.chat, ...chat] : before.chat,
    });
  }

  #ping(): void {
    if (this.#probe) return;
    this.#expectAnswer();
    this.#send({ type: 'ping' });
  }

  /** A connection on which nothing is answered in time is dead. */
  #expectAnswer(): void {
    if (this.#probe || this.#socket.readyState !== WebSocket.OPEN) return;
    this.#probe = { sentAt: Date.now(), timer: window.setTimeout(() => this.#redial(), ANSWER_WITHIN_MS) };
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
