import { crisisUnknown as game } from '../../src/games/crisis-unknown/game.ts';
import { Device } from '../support/socket.ts';

/** The optional decisions that a player answers, once each. */
const TAKEN_UP = ['sheet', 'partner', 'council', 'offer', 'lobby'];

/**
 * One device through a whole day. As the browser does, it sends a command again after each reconnection until it is
 * answered. `inspect` is shown every message that it is sent.
 */
export class Attendee {
  /** By command id: what was sent, and `ack` or the code of its refusal once there is one. */
  commands = new Map();
  #tried = new Set();
  #device;

  constructor(name, script, token, inspect = (_attendee, _text) => {}) {
    Object.assign(this, { name, script, token, inspect });
  }

  /** Nothing while it is offline. */
  get parts() {
    return this.#device?.socket.readyState === 1 ? this.#device.parts : undefined;
  }

  get events() {
    return this.#device.events;
  }

  get unanswered() {
    return [...this.commands.values()].filter(({ answer }) => !answer);
  }

  get asks() {
    return this.parts?.you.actors.flatMap((actor) => this.parts[`asks:${actor}`] ?? []) ?? [];
  }

  async connect() {
    const device = await Device.at(this.script, this.token);
    const read = () => {
      for (const text of device.received.splice(0)) this.inspect(this, text);
    };
    this.#device = device;
    read();
    device.socket.on('message', read);
    for (const command of this.unanswered) void this.#deliver(command);
  }

  drop() {
    this.#device.socket.terminate();
  }

  /** Resolves with the answer, or with nothing if the line drops first. */
  move(decision, action) {
    const command = { id: `${this.name}-${this.commands.size}`, decision, action };
    this.commands.set(command.id, command);
    this.#tried.add(decision);
    return this.#deliver(command);
  }

  /** Makes one random move, if it has one to make and no other on its way. It is ready last. */
  play(rng, holdsBack = (_ask) => false) {
    if (this.unanswered.length > 0) return;
    const open = this.asks.filter(
      ({ id, optional, ask }) =>
        !holdsBack(ask) && (!optional || (TAKEN_UP.includes(ask.type) && !this.#tried.has(id))),
    );
    const asked = open.find(({ ask }) => ask.type !== 'ready') ?? open[0];
    if (!asked) return;
    const candidates = game.candidates(asked.ask, rng, this.parts.reference);
    this.#tried.add(asked.id);
    if (candidates.length > 0) void this.move(asked.id, rng.pick(candidates));
  }

  async #deliver(command) {
    const { id, decision, action } = command;
    const reply = this.parts && (await this.#device.move({ id, decision, action }));
    if (reply) command.answer = reply.error?.code ?? reply.type;
    return command.answer;
  }
}
