import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';

let commands = 0;

/** Between two looks at a table that is waiting for its bots, which share a thread with whoever looks. */
export const letBotsMove = () => setTimeout(10);

/** One request to the API. With a body, even a null one, it is a POST. */
export async function request(server, path, { token, body } = {}) {
  const response = await fetch(`${server.url}/api${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body ? JSON.stringify(body) : undefined,
  });
  const text = await response.text();
  return { status: response.status, text, json: JSON.parse(text) };
}

async function succeed(answer) {
  const { status, json } = await answer;
  expect(json.error).toBeUndefined();
  expect(status).toBe(200);
  return json;
}

/** A match as a script sees it, with a token for each seat that was taken. Set `server` after a restart. */
export class Script {
  tokens = [];

  /** `seats` lists those that people take: by default all of them, so that no bot moves. */
  static async open(server, { game, players, options, scenario, seats, start = true }) {
    const body = { game, players, options: { pace: 'instant', ...options }, scenario };
    const made = await succeed(request(server, scenario ? '/matches/custom' : '/matches', { body }));
    const script = Object.assign(new Script(), { server }, made);
    for (const seat of seats ?? (await script.read(script.hostToken)).seats.keys()) {
      const joined = await succeed(script.post('seats', undefined, { code: script.code, name: `P${seat}`, seat }));
      script.tokens[seat] = joined.token;
    }
    if (start) await succeed(script.post('start', script.hostToken, null));
    return script;
  }

  /** The same match, as another server has it. */
  on(server) {
    return Object.assign(new Script(), this, { server });
  }

  get(token, route = '') {
    return request(this.server, `/matches/${this.id}${route}${token ? '' : `?code=${this.code}`}`, { token });
  }

  post(route, token, body) {
    return request(this.server, `/matches/${this.id}/${route}`, { token, body });
  }

  read(token) {
    return succeed(this.get(token));
  }

  table(token, command) {
    return this.post('table', token, { command });
  }

  /** Opens a private link on a new device, and gives that device's token. */
  async openLink(key) {
    const { token } = await succeed(this.post('transfer', key, null));
    await succeed(this.post('arrive', token, null));
    return token;
  }

  async linkOf(token) {
    return (await succeed(this.get(token, '/link'))).key;
  }

  /** Asks to be let in, with the table's code alone. */
  ask(wish) {
    return this.post('admissions', undefined, { code: this.code, ...wish });
  }

  /** A legal command for a required decision of each person who has one, or of the first `most` of them. */
  async pending({ pick = (candidates) => candidates[0], most = Infinity } = {}) {
    const found = [];
    for (const [seat, token] of this.tokens.entries()) {
      const decision = token && (await this.read(token)).decisions.find(({ optional }) => !optional);
      if (!decision) continue;
      const body = { id: `c${commands++}`, decision: decision.id, action: pick(decision.candidates) };
      if (found.push({ seat, token, body }) >= most) break;
    }
    return found;
  }

  /** Makes one move, and returns it. Nothing when no person is waited for. */
  async step(pick) {
    const [move] = await this.pending({ pick, most: 1 });
    if (move) await succeed(this.post('commands', move.token, move.body));
    return move;
  }

  async finish(pick) {
    for (;;) {
      if (await this.step(pick)) continue;
      const reading = await this.read(this.hostToken);
      if (reading.status === 'finished') return reading;
      await letBotsMove();
    }
  }
}
