import { expect } from 'vitest';
import { letBotsMove, Script } from './http.ts';

/** Seats of the smallest cast, which the full one shares as far as `china`. */
export const SEAT = { representative: 0, spy: 1, commander: 2, partnerships: 3, china: 4, markets: 16, lobbyist: 17 };

/** A facilitated game of Crisis: Unknown, as a script sees it. By default it has the smallest cast and no clocks. */
export class Organiser {
  static async open(server, { players = 28, seats = [], start = true, scenario, ...options } = {}) {
    const table = {
      game: 'crisis-unknown',
      players: options.people ? undefined : players,
      seats,
      start,
      scenario,
      options: { facilitator: 'human', rounds: 5, ...options },
    };
    return new Organiser(await Script.open(server, table));
  }

  constructor(script) {
    this.script = script;
    this.tokens = script.tokens;
  }

  read(token = this.script.hostToken) {
    return this.script.read(token);
  }

  /** Carries out a table command that must succeed. */
  async command(command, token = this.script.hostToken) {
    expect((await this.script.table(token, command)).json).toEqual({ ok: true });
  }

  async refusal(command, token = this.script.hostToken) {
    return (await this.script.table(token, command)).json.error;
  }

  async appoint(kind, name) {
    return (await this.script.post('staff', this.script.hostToken, { kind, name })).json;
  }

  async seatCode(seat) {
    return (await this.read()).organising.seatCodes[seat];
  }

  join(name, wanted) {
    return this.script.post('seats', undefined, { code: this.script.code, name, ...wanted });
  }

  /** Waits for a decision of some type to be open to a token. */
  async decision(type, token = this.script.hostToken, route = '') {
    for (;;) {
      const found = (await this.script.get(token, route)).json.decisions.find(({ ask }) => ask.type === type);
      if (found) return found;
      await letBotsMove();
    }
  }

  /** Answers a decision of some type, which must succeed. */
  async act(type, action, token = this.script.hostToken) {
    const decision = await this.decision(type, token);
    expect((await this.send(decision.id, action, token)).json).toEqual({ ok: true });
  }

  send(decision, action, token, actor) {
    return this.script.post('commands', token, { id: `o${Organiser.#commands++}`, decision, action, actor });
  }

  rule(action, token) {
    return this.act('console', { reason: 'For the test', ...action }, token);
  }

  /** Moves the game on, ending each phase that waits for a person, until it is in this round and phase. */
  async goTo(round, phase) {
    for (;;) {
      const { view, decisions } = await this.read();
      if (view.public.round === round && view.public.phase === phase) return;
      const next = decisions.find(({ ask }) => ask.type === 'proceed' || ask.type === 'publish');
      const decision = next ?? decisions.find(({ ask }) => ask.type === 'console');
      const action = next ? { type: next.ask.type } : { type: 'end-phase', reason: 'Moving on' };
      await this.send(decision.id, action, this.script.hostToken);
    }
  }

  static #commands = 0;
}
