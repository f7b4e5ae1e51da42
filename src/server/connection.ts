import type { WebSocket } from '@fastify/websocket';
import { isObject } from '../engine/json.ts';
import { parse } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import type { Screen } from '../match/gallery.ts';
import type { Table } from '../match/table.ts';
import type { Venue } from '../match/venue.ts';
import type { Cancel } from '../match/world.ts';
import type { Problem, ServerMessage } from '../protocol/messages.ts';
import { type ClientMessage, clientMessageSchema, commandIdSchema } from '../protocol/requests.ts';
import { parseJson } from './json-body.ts';
import { problemFor } from './problems.ts';
import type { Throttles } from './throttle.ts';

/** A socket that has answered no ping within its patience is dead, whatever it reports. */
const USUAL_PULSE = { everyMs: 20_000, patienceMs: 40_000 };
/** A hall's clock stops when its consoles and projectors drop, so that must be noticed soon. */
const STAFF_PULSE = { everyMs: 2000, patienceMs: 8000 };
/** A client this far behind is dropped. It gets a fresh start when it reconnects. */
const MOST_UNREAD_BYTES = 8 * 1024 * 1024;
const POLICY_VIOLATION = 1008;

interface Session {
  table: Table;
  credentials: Credentials;
}

/** One socket. It says hello once, and every command after that gets an acknowledgement or a reason. */
export class Connection implements Screen {
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #venue: Venue;
  readonly #throttles: Throttles;
  #session: Promise<Session> | undefined;
  #stopWatching: Cancel | undefined;
  #stopHeartbeat: Cancel;
  #pulse = USUAL_PULSE;
  #heardAt: number;

  constructor(socket: WebSocket, address: string, venue: Venue, throttles: Throttles) {
    this.#socket = socket;
    this.#address = address;
    this.#venue = venue;
    this.#throttles = throttles;
    this.#heardAt = venue.world.time.now();
    this.#stopHeartbeat = this.#nextHeartbeat();
    socket.on('message', (bytes: Buffer) => void this.#receive(bytes));
    socket.on('pong', () => {
      this.#heardAt = venue.world.time.now();
    });
    socket.on('close', () => this.#closed());
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) this.#socket.terminate();
    else this.#socket.send(text);
  }

  deny(error: unknown): void {
    this.#reply({ type: 'denied', error: this.#problemFor(error) });
    this.#socket.close(POLICY_VIOLATION);
  }

  async #receive(bytes: Buffer): Promise<void> {
    let id: string | number | undefined;
    try {
      const json = parseJson(bytes);
      id = commandIdSchema.safeParse(isObject(json) ? json.id : undefined).data;
      this.#throttles.messages.spend(this);
      await this.#handle(parse(clientMessageSchema, json, 'message'));
    } catch (error) {
      this.#reply({ type: 'refused', id, error: this.#problemFor(error) });
    }
  }

  async #handle(message: ClientMessage): Promise<void> {
    if (message.type === 'ping') {
      this.#reply({ type: 'pong', now: this.#venue.world.time.now() });
    } else if (message.type === 'hello') {
      if (this.#session) throw new Refusal('conflict', 'This socket has already said hello.');
      this.#session = this.#enter(message);
      await this.#session.catch((error: unknown) => this.deny(error));
    } else {
      if (!this.#session) throw new Refusal('unauthorised', 'Say hello first.');
      const { table, credentials } = await this.#session;
      await (message.type === 'move' ? table.move(credentials, message) : table.command(credentials, message));
      this.#reply({ type: 'ack', id: message.id });
    }
  }

  #enter({ match, code, tokens = [], as }: ClientMessage & { type: 'hello' }): Promise<Session> {
    const credentials = credentialsOf(tokens, code, as);
    const attempt = async (): Promise<Session> => {
      const table = await this.#venue.table(match);
      if (this.#socket.readyState === this.#socket.OPEN) this.#watch(table, credentials);
      return { table, credentials };
    };
    return tokens.length > 0 ? attempt() : this.#throttles.guesses.guess(this.#address, attempt);
  }

  #watch(table: Table, credentials: Credentials): void {
    this.#stopWatching = table.watch(credentials, this);
    if (!table.isStaff(credentials)) return;
    this.#pulse = STAFF_PULSE;
    this.#heardAt = this.#venue.world.time.now();
    this.#stopHeartbeat();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #nextHeartbeat(): Cancel {
    return this.#venue.world.time.after(this.#pulse.everyMs, () => this.#heartbeat());
  }

  #heartbeat(): void {
    if (!this.#session || this.#venue.world.time.now() - this.#heardAt >= this.#pulse.patienceMs) {
      this.#socket.terminate();
      return;
    }
    this.#socket.ping();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #closed(): void {
    this.#stopHeartbeat();
    try {
      this.#stopWatching?.();
    } catch (error) {
      this.#venue.world.report(error);
    }
  }

  #reply(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  #problemFor(error: unknown): Problem {
    return problemFor(error, this.#venue.world.report);
  }
}
