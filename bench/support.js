import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { applyPatch } from '../dist/protocol/patch.js';

export const BRINK = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
/** No server outlives a run that has gone wrong. */
const LONGEST_MS = 15 * 60_000;

export const range = (length) => [...Array(length).keys()];
export const pick = (items) => items[Math.floor(Math.random() * items.length)];

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

export const median = (values) => percentile(values, 0.5);

const scratch = mkdtempSync(join(tmpdir(), 'brink-bench-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const tempFolder = () => mkdtempSync(join(scratch, 'data-'));

/** Runs a script that prints one JSON object. */
export async function jsonFrom(...args) {
  return JSON.parse((await promisify(execFile)(process.execPath, args, { timeout: LONGEST_MS })).stdout);
}

/** Starts a server that prints its address. With PROFILE set to a folder, it leaves a CPU profile there. */
export async function launch(...args) {
  const profile = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const child = spawn(process.execPath, [...profile, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: LONGEST_MS,
  });
  const kill = () => child.kill();
  process.once('exit', kill);
  const [welcome] = await once(child.stdout, 'data');
  const url = /http:\S+/.exec(welcome)[0];
  return {
    url,
    async call(path, { token, body } = {}) {
      const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
      const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    },
    async metric(name) {
      const text = await (await fetch(`${url}/metrics`)).text();
      return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)[1]);
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await once(child, 'close');
    },
  };
}

export function serve(data = tempFolder()) {
  return launch(BRINK, 'serve', '--port', '0', '--data', data, '--no-rate-limit');
}

/** A started match with a person in every seat, or with bots in all of them. */
export async function openMatch(server, request, { people = true } = {}) {
  const { id, code, hostToken } = await server.call('/api/matches', { body: request });
  const post = (route, token, body) => server.call(`/api/matches/${id}/${route}`, { token, body });
  const read = () => server.call(`/api/matches/${id}`, { token: hostToken });
  const tokens = [];
  for (const seat of people ? (await read()).seats.keys() : []) {
    tokens.push((await post('seats', undefined, { code, name: `P${seat}` })).token);
  }
  await post('start', hostToken, {});
  return { id, code, hostToken, tokens, post, read };
}

/** A socket at a match, which keeps its view up to date as a browser does. With no token it is a spectator's. */
export class Screen {
  parts;
  bytes = 0;
  updates = 0;
  onUpdate = () => {};
  #answers = new Map();
  #pongs = [];
  #commands = 0;

  static async open(server, match, token) {
    const screen = new Screen(new WebSocket(`${server.url.replace('http', 'ws')}/api/socket`));
    await once(screen.socket, 'open');
    screen.socket.send(
      JSON.stringify({ type: 'hello', match: match.id, ...(token ? { tokens: [token] } : { code: match.code }) }),
    );
    await once(screen.socket, 'message');
    return screen;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('message', (bytes) => {
      const message = JSON.parse(bytes);
      this.bytes += bytes.length;
      if (message.type === 'update') {
        this.parts = applyPatch(message.n === 0 ? undefined : this.parts, message.patch);
        this.updates++;
        this.onUpdate(bytes.length);
      } else if (message.type === 'pong') this.#pongs.shift()();
      else if (message.type === 'denied') throw new Error(message.error.message);
      else {
        this.#answers.get(message.id)(message);
        this.#answers.delete(message.id);
      }
    });
  }

  get asks() {
    return this.parts[`asks:${this.parts.you.actors[0]}`];
  }

  move(decision, action) {
    return this.#ask({ type: 'move', decision, action });
  }

  command(command) {
    return this.#ask({ type: 'table', command });
  }

  /** Resolves with the acknowledgement or the refusal. Its id is as long as a browser's. */
  #ask(request) {
    const id = String(this.#commands++).padStart(15, '0');
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  ping() {
    this.socket.send('{"type":"ping"}');
    return new Promise((resolve) => this.#pongs.push(resolve));
  }
}
