import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { applyPatch } from '../../src/protocol/patch.ts';

let commands = 0;

/** A socket as a browser holds one, with every message that it was sent. It is closed when the test ends. */
export class Device {
  /** As text, without pongs. */
  received = [];
  parts;
  events = [];
  chat = [];
  #waiting = new Set();

  static async connect(server, options) {
    const device = new Device(new WebSocket(`${server.url.replace('http', 'ws')}/api/socket`, options));
    await once(device.socket, 'open');
    return device;
  }

  /** At a script's match with one token, or as a spectator with none. Resolves once it is let in or denied. */
  static async at({ server, id, code }, token, hello = {}) {
    const device = await Device.connect(server);
    device.send({ type: 'hello', match: id, ...(token ? { tokens: [token] } : { code }), ...hello });
    device.greeting = await device.next(({ type }) => type === 'update' || type === 'denied');
    return device;
  }

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (bytes, isBinary) => this.#receive(String(isBinary ? gunzipSync(bytes) : bytes)));
    socket.on('error', () => {});
    onTestFinished(() => socket.terminate());
  }

  get messages() {
    return this.received.map((text) => JSON.parse(text));
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The next message of some kind, or nothing if the socket closes first. */
  next(matches) {
    return new Promise((resolve) => {
      this.#waiting.add({ matches, resolve });
      this.closed.then(() => resolve(undefined));
    });
  }

  /** Sends a message, and resolves with its acknowledgement or refusal. */
  ask(message) {
    this.send(message);
    return this.next(({ type, id }) => (type === 'ack' || type === 'refused') && id === message.id);
  }

  move(body) {
    return this.ask({ type: 'move', ...body });
  }

  table(command) {
    return this.ask({ type: 'table', id: `t${commands++}`, command });
  }

  /** Resolves once all that the server has sent so far has arrived. */
  async caughtUp() {
    this.send({ type: 'ping' });
    await this.next(({ type }) => type === 'pong');
    return this;
  }

  #receive(text) {
    const message = JSON.parse(text);
    if (message.type !== 'pong') this.received.push(text);
    if (message.type === 'update') {
      if (message.n === 0) Object.assign(this, { parts: undefined, events: [], chat: [] });
      this.parts = applyPatch(this.parts, message.patch);
      this.events.push(...(message.events ?? []));
      this.chat.push(...(message.chat ?? []));
    }
    for (const waiter of this.#waiting) {
      if (waiter.matches(message) && this.#waiting.delete(waiter)) waiter.resolve(message);
    }
  }
}
