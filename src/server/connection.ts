import type { Writable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { WebSocket } from '@fastify/websocket';
import { isObject } from '../engine/json.ts';
import { parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import type { Cancel, Platform } from '../match/platform.ts';
import type { MatchService } from '../match/service.ts';
import type { Subscriber, Subscription } from '../match/views/broadcaster.ts';
import type { WatchOptions } from '../match/views/updates.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { type ClientMessage, clientMessageSchema, commandIdSchema } from '../protocol/requests.ts';
import { closeSocket } from './drain.ts';
import { parseJson } from './json-body.ts';
import { problemFor } from './problems.ts';
import { limitGuesses, runCommand, type Services } from './services.ts';
import type { RequestLog } from './telemetry.ts';

/** A socket that has let so many pings go by shows as offline, so that the owner of a dead phone can soon ask back in. */
const USUAL_PINGS = { everyMs: 5000, untilSilent: 2 };
/** A hall's clock stops when its consoles and projectors drop, so that must be noticed soon. */
const STAFF_PINGS = { everyMs: 2000, untilSilent: 3 };
/** It is dead, whatever it reports, only after this long. Until then a weak link may still be delivering. */
const TIMEOUT_MS = 40_000;
/** A shorter message gains too little from compression. */
const SHORTEST_COMPRESSED = 4096;
/** A client this far behind is dropped. It gets a fresh start when it reconnects. */
const MOST_UNREAD_BYTES = 8 * 1024 * 1024;
const HELLO_WITHIN_MS = 20_000;
const POLICY_VIOLATION = 1008;

interface Session {
  match: MatchService;
  credentials: Credentials;
}

/** One socket. It says hello once, and every command after that gets an acknowledgement or a reason. */
export class Connection implements Subscriber {
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #name = Symbol();
  readonly #stream: Writable;
  readonly #services: Services;
  readonly #platform: Platform;
  #session: Promise<Session> | undefined;
  #watching: Subscription | undefined;
  #stopHeartbeat: Cancel;
  #pings = USUAL_PINGS;
  #heardAt: number;
  #missedPings = 0;
  #gzips = false;
  #hidden = false;
  #unanswered = 0;
  /** For staff: their match, and what they were last told is wrong. */
  #warned: { match: string; trouble: string | null } | undefined;

  constructor(socket: WebSocket, stream: Writable, address: string, services: Services) {
    this.#socket = socket;
    this.#address = address;
    this.#stream = stream;
    this.#services = services;
    this.#platform = services.registry.platform;
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat = this.#nextHeartbeat();
    socket.on('message', (bytes: Buffer) => void this.#receive(bytes));
    socket.on('pong', () => {
      if (this.#session) this.#heardAt = this.#platform.time.steady();
      this.#missedPings = 0;
      this.#withWatch((watch) => watch.setSilent(this.#hidden));
    });
    socket.on('close', () => {
      this.#stopHeartbeat();
      this.#withWatch((watch) => watch.stop());
    });
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) {
      this.#socket.terminate();
      return;
    }
    // A command's update and its acknowledgement leave in one packet.
    if (this.#unanswered > 0 && !this.#stream.writableCorked) {
      this.#stream.cork();
      process.nextTick(() => this.#stream.uncork());
    }
    this.#socket.send(this.#gzips && text.length >= SHORTEST_COMPRESSED ? gzipSync(text) : text);
  }

  deny(error: unknown): void {
    this.#reply({ type: 'denied', error: problemFor(error, this.#platform.report) });
    void closeSocket(this.#socket, POLICY_VIOLATION);
  }

  async #receive(bytes: Buffer): Promise<void> {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const { throttles, drain, telemetry } = this.#services;
    const started = performance.now();
    const served: RequestLog = { via: 'socket', what: 'unread', outcome: 'ok', ms: 0 };
    let json: unknown;
    let done: Cancel | undefined;
    this.#unanswered++;
    try {
      try {
        json = parseJson(bytes);
      } finally {
        // What cannot be read counts too.
        throttles.messages.spend(this.#name);
        throttles.commands.spend(this.#address);
      }
      const message = parseSent(clientMessageSchema, json, 'message');
      served.what = message.type;
      done = drain.begin();
      await this.#handle(message);
    } catch (error) {
      const id = commandIdSchema.safeParse(isObject(json) ? json.id : undefined).data;
      const problem = problemFor(error, this.#platform.report);
      served.outcome = problem.code;
      this.#reply({ type: 'refused', id, error: problem });
    }
    this.#unanswered--;
    done?.();
    served.ms = performance.now() - started;
    telemetry.served(served);
  }

  async #handle(message: ClientMessage): Promise<void> {
    if (message.type === 'ping') {
      this.#reply({ type: 'pong', now: this.#platform.time.now() });
    } else if (message.type === 'hello') {
      if (this.#session) throw new Refusal('conflict', 'This socket has already said hello.');
      this.#session = this.#enter(message);
      await this.#session.catch((error: unknown) => this.deny(error));
    } else {
      if (!this.#session) throw new Refusal('unauthorised', 'Say hello first.');
      const session = await this.#session;
      if (message.type === 'earlier') {
        this.#reply({ type: 'earlier', list: message.list, ...this.#watching?.earlier(message.list) });
        return;
      }
      if (message.type === 'hide') {
        if (!session.match.isOverDays) return;
        this.#hidden = message.hidden;
        this.#watching?.setSilent(message.hidden);
        if (!message.hidden) await session.match.lookIn(session.credentials);
        return;
      }
      if (message.type === 'move') await session.match.move(session.credentials, message);
      else await runCommand(this.#services, this.#address, session, message);
      this.#reply({ type: 'ack', id: message.id });
    }
  }

  #enter({
    match: id,
    code,
    tokens = [],
    as,
    gzip,
    hidden = false,
    ...options
  }: ClientMessage & { type: 'hello' }): Promise<Session> {
    this.#gzips = gzip === true;
    const credentials = credentialsOf(tokens, code, as);
    const attempt = async (): Promise<Session> => {
      const match = await this.#services.registry.get(id);
      this.#hidden = hidden && match.isOverDays;
      if (!this.#hidden) await match.lookIn(credentials);
      if (this.#socket.readyState === this.#socket.OPEN) this.#watch(id, match, credentials, options);
      return { match, credentials };
    };
    return limitGuesses({ credentials, address: this.#address }, this.#services, attempt);
  }

  #watch(id: string, match: MatchService, credentials: Credentials, options: WatchOptions): void {
    this.#watching = match.watch(credentials, this, options);
    this.#watching.setSilent(this.#hidden);
    if (!match.isStaff(credentials)) return;
    this.#warned = { match: id, trouble: null };
    this.#pings = STAFF_PINGS;
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #nextHeartbeat(): Cancel {
    return this.#platform.time.after(this.#pings.everyMs, () => this.#heartbeat());
  }

  #heartbeat(): void {
    const timeoutMs = this.#session ? TIMEOUT_MS : HELLO_WITHIN_MS;
    if (this.#silentMs() >= timeoutMs) {
      this.#withWatch((watch) => watch.stop());
      this.#socket.terminate();
      return;
    }
    if (this.#session) this.#ping();
    this.#warn();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #ping(): void {
    const silent = this.#missedPings++ >= this.#pings.untilSilent;
    this.#withWatch((watch) => watch.setSilent(silent || this.#hidden, this.#silentMs()));
    this.#socket.ping();
  }

  #warn(): void {
    if (!this.#warned) return;
    const trouble = this.#services.health.troubleAt(this.#warned.match);
    if (trouble !== this.#warned.trouble) this.#reply({ type: 'trouble', trouble });
    this.#warned.trouble = trouble;
  }

  #silentMs(): number {
    return Math.round(this.#platform.time.steady() - this.#heardAt);
  }

  #withWatch(use: (watch: Subscription) => void): void {
    try {
      if (this.#watching) use(this.#watching);
    } catch (error) {
      this.#platform.report(error);
    }
  }

  #reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }
}
