import type { Writable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';
import { isObject } from '../engine/json.ts';
import { parseSent } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import type { Cancel, Platform } from '../match/platform.ts';
import type { MatchService } from '../match/service.ts';
import type { Subscriber, Subscription } from '../match/views/broadcaster.ts';
import type { Problem, ServerMessage } from '../protocol/messages.ts';
import { type ClientMessage, clientMessageSchema, commandIdSchema } from '../protocol/requests.ts';
import { dismiss } from './drain.ts';
import { parseJson } from './json-body.ts';
import type { Served } from './monitor.ts';
import { problemFor } from './problems.ts';
import { commandTable, type Services } from './services.ts';

/** A socket that has answered no ping within its patience is dead, whatever it reports. */
const USUAL_PULSE = { everyMs: 5000, patienceMs: 40_000 };
/** A hall's clock stops when its consoles and projectors drop, so that must be noticed soon. */
const STAFF_PULSE = { everyMs: 2000, patienceMs: 8000 };
/** One that has let this many pings go by shows as offline, so that the owner of a dead phone can soon ask back in. */
const PINGS_UNTIL_SILENT = 2;
/** A client this far behind is dropped. It gets a fresh start when it reconnects. */
const MOST_UNREAD_BYTES = 8 * 1024 * 1024;
const HELLO_WITHIN_MS = 20_000;
const POLICY_VIOLATION = 1008;

interface Session {
  table: MatchService;
  credentials: Credentials;
}

/** One socket. It says hello once, and every command after that gets an acknowledgement or a reason. */
export class Connection implements Subscriber {
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #name = Symbol();
  readonly #wire: Writable;
  readonly #services: Services;
  readonly #platform: Platform;
  #session: Promise<Session> | undefined;
  #watching: Subscription | undefined;
  #stopHeartbeat: Cancel;
  #pulse = USUAL_PULSE;
  #heardAt: number;
  #missedPings = 0;
  #unanswered = 0;
  /** For staff: their match, and what they were last told is wrong. */
  #warned: { match: string; trouble: string | null } | undefined;

  constructor(socket: WebSocket, wire: Writable, address: string, services: Services) {
    this.#socket = socket;
    this.#address = address;
    this.#wire = wire;
    this.#services = services;
    this.#platform = services.registry.platform;
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat = this.#nextHeartbeat();
    socket.on('message', (bytes: Buffer) => void this.#receive(bytes));
    socket.on('pong', () => {
      if (this.#session) this.#heardAt = this.#platform.time.steady();
      this.#missedPings = 0;
      this.#tell((watch) => watch.setSilent(false));
    });
    socket.on('close', () => this.#closed());
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) {
      this.#socket.terminate();
      return;
    }
    // A command's update and its acknowledgement leave in one packet.
    if (this.#unanswered > 0 && !this.#wire.writableCorked) {
      this.#wire.cork();
      process.nextTick(() => this.#wire.uncork());
    }
    this.#socket.send(text);
  }

  deny(error: unknown): void {
    this.#reply({ type: 'denied', error: this.#problemFor(error) });
    void dismiss(this.#socket, POLICY_VIOLATION);
  }

  async #receive(bytes: Buffer): Promise<void> {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const { throttles, drain, monitor } = this.#services;
    const started = performance.now();
    const served: Served = { via: 'socket', what: 'unread', outcome: 'ok', ms: 0 };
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
      const problem = this.#problemFor(error);
      served.outcome = problem.code;
      this.#reply({ type: 'refused', id, error: problem });
    }
    this.#unanswered--;
    done?.();
    served.ms = performance.now() - started;
    monitor.served(served);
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
      if (message.type === 'move') await session.table.move(session.credentials, message);
      else await commandTable(this.#services, this.#address, session, message);
      this.#reply({ type: 'ack', id: message.id });
    }
  }

  #enter({ match, code, tokens = [], as }: ClientMessage & { type: 'hello' }): Promise<Session> {
    const credentials = credentialsOf(tokens, code, as);
    const attempt = async (): Promise<Session> => {
      const table = await this.#services.registry.get(match);
      if (this.#socket.readyState === this.#socket.OPEN) this.#watch(match, table, credentials);
      return { table, credentials };
    };
    return tokens.length > 0 ? attempt() : this.#services.throttles.guesses.guess(this.#address, attempt);
  }

  #watch(match: string, table: MatchService, credentials: Credentials): void {
    this.#watching = table.watch(credentials, this);
    if (!table.isStaff(credentials)) return;
    this.#warned = { match, trouble: null };
    this.#pulse = STAFF_PULSE;
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #nextHeartbeat(): Cancel {
    return this.#platform.time.after(this.#pulse.everyMs, () => this.#heartbeat());
  }

  #heartbeat(): void {
    const patienceMs = this.#session ? this.#pulse.patienceMs : HELLO_WITHIN_MS;
    if (this.#silentMs() >= patienceMs) {
      this.#tell((watch) => watch.stop(this.#silentMs()));
      this.#socket.terminate();
      return;
    }
    if (this.#session) this.#ping();
    this.#warn();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  /** Staff are dropped sooner than they would fall silent. */
  #ping(): void {
    const silent = this.#pulse === USUAL_PULSE && this.#missedPings++ >= PINGS_UNTIL_SILENT;
    this.#tell((watch) => watch.setSilent(silent, this.#silentMs()));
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

  #closed(): void {
    this.#stopHeartbeat();
    this.#tell((watch) => watch.stop());
  }

  #tell(news: (watch: Subscription) => void): void {
    try {
      if (this.#watching) news(this.#watching);
    } catch (error) {
      this.#platform.report(error);
    }
  }

  #reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  #problemFor(error: unknown): Problem {
    return problemFor(error, this.#platform.report);
  }
}
