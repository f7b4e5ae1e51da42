import type { Writable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { WebSocket } from '@fastify/websocket';
import { Conversation, type Line } from '../api/conversation.ts';
import { parseJson } from '../api/json-body.ts';
import { parseSent } from '../engine/parse.ts';
import type { Cancel, Platform } from '../match/platform.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import { clientMessageSchema } from '../protocol/requests.ts';
import { closeSocket } from './drain.ts';
import { limitsFor, type Services } from './services.ts';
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
const COMING = JSON.stringify({ type: 'coming' } satisfies ServerMessage);

/** One socket: it carries a conversation within the server's limits, and finds out when the other end has died. */
export class Connection implements Line {
  readonly conversation: Conversation;
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #name = Symbol();
  readonly #stream: Writable;
  readonly #services: Services;
  readonly #platform: Platform;
  #stopHeartbeat: Cancel;
  #pings = USUAL_PINGS;
  #heardAt: number;
  #missedPings = 0;
  #gzips = false;
  #hasSent = false;
  #unanswered = 0;
  /** For staff: their match, and what they were last told is wrong. */
  #warned: { match: string; trouble: string | null } | undefined;

  constructor(socket: WebSocket, stream: Writable, address: string, services: Services) {
    this.#socket = socket;
    this.#address = address;
    this.#stream = stream;
    this.#services = services;
    this.#platform = services.registry.platform;
    this.conversation = new Conversation(this, services.registry, limitsFor(services, address));
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat = this.#nextHeartbeat();
    socket.on('message', (bytes: Buffer) => void this.#receive(bytes));
    socket.on('pong', () => this.#hear());
    socket.on('close', () => {
      this.#stopHeartbeat();
      this.conversation.end();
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
    const isLong = this.#gzips && text.length >= SHORTEST_COMPRESSED;
    // The first is known to be long.
    if (isLong && this.#hasSent) this.#socket.send(COMING);
    this.#hasSent = true;
    this.#socket.send(isLong ? gzipSync(text) : text);
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  close(): void {
    void closeSocket(this.#socket, POLICY_VIOLATION);
  }

  onStaff(id: string): void {
    this.#warned = { match: id, trouble: null };
    this.#pings = STAFF_PINGS;
    this.#heardAt = this.#platform.time.steady();
    this.#stopHeartbeat();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  async #receive(bytes: Buffer): Promise<void> {
    if (!this.isOpen) return;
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
      this.#hear();
      done = drain.begin();
      if (message.type === 'hello' && !this.conversation.hasBegun) this.#gzips = message.gzip === true;
      await this.conversation.handle(message);
    } catch (error) {
      served.outcome = this.conversation.refuse(json, error).code;
    }
    this.#unanswered--;
    done?.();
    served.ms = performance.now() - started;
    telemetry.served(served);
  }

  /** A ping may be queued behind much else, so a message is as good as a pong. */
  #hear(): void {
    if (this.conversation.hasBegun) this.#heardAt = this.#platform.time.steady();
    if (this.#missedPings > 0) this.conversation.setSilent(false);
    this.#missedPings = 0;
  }

  #nextHeartbeat(): Cancel {
    return this.#platform.time.after(this.#pings.everyMs, () => this.#heartbeat());
  }

  #heartbeat(): void {
    const timeoutMs = this.conversation.hasBegun ? TIMEOUT_MS : HELLO_WITHIN_MS;
    if (this.#silentMs() >= timeoutMs) {
      this.conversation.end();
      this.#socket.terminate();
      return;
    }
    if (this.conversation.hasBegun) this.#ping();
    this.#warn();
    this.#stopHeartbeat = this.#nextHeartbeat();
  }

  #ping(): void {
    const silent = this.#missedPings++ >= this.#pings.untilSilent;
    this.conversation.setSilent(silent, this.#silentMs());
    this.#socket.ping();
  }

  #warn(): void {
    if (!this.#warned) return;
    const trouble = this.#services.health.troubleAt(this.#warned.match);
    if (trouble !== this.#warned.trouble) this.conversation.reply({ type: 'trouble', trouble });
    this.#warned.trouble = trouble;
  }

  #silentMs(): number {
    return Math.round(this.#platform.time.steady() - this.#heardAt);
  }
}
