import { on, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { sharedLink } from './link.js';
import { openMatch, range, Screen, serve } from './support.js';

const CHAT_LINES = 30_000;
const LINKS = [
  { megabits: 10, seconds: 5 },
  { megabits: 2, seconds: 20 },
];
/** Longer than the server waits before it counts a crowd. */
const SETTLING_MS = 2500;

/** Bots play a hall's game for its 56 people, of whom two join in each phase, and all at once as the last round's Play ends. */
export async function joining() {
  const server = await serve();
  const match = await openMatch(server, { game: 'crisis-unknown', options: { pace: 'instant', facilitator: 'human' } });
  const host = await Screen.open(server, match, match.hostToken);
  await chatter(host);
  await Promise.all(range(56).map((seat) => host.command({ type: 'set-bot', seat, level: 'standard' })));
  const largest = { player: 0, console: 0, returning: 0 };
  for (
    let board = host.parts.public;
    board.round < board.rounds || board.phase !== 'results';
    board = host.parts.public
  ) {
    const awaited = host.asks.find(({ optional }) => !optional);
    if (!awaited) {
      await setTimeout(100);
      continue;
    }
    for (const token of [match.hostToken, match.tokens[0], match.tokens.at(-1)]) {
      const who = token === match.hostToken ? 'console' : 'player';
      const { bytes, reference } = await arrive(server, match, token);
      largest[who] = Math.max(largest[who], bytes);
      if (who === 'player') {
        largest.returning = Math.max(largest.returning, (await arrive(server, match, token, { reference })).bytes);
      }
    }
    const { candidates } = (await match.read()).decisions.find(({ id }) => id === awaited.id);
    await host.move(awaited.id, candidates[0]);
  }
  const returns = [];
  for (const { megabits, seconds } of LINKS) {
    const link = await sharedLink(server, megabits * 1e6);
    const times = await Promise.all(match.tokens.map((token) => arrive(link, match, token, { fetches: true })));
    link.stop();
    const slowest = (key) => Math.max(...times.map((time) => time[key])) / 1000;
    returns.push({
      measure: `All 56 phones back in the last round, on a link of ${megabits} Mbit/s`,
      value: slowest('positionMs'),
      unit: 's',
      atMost: seconds,
      detail: `each a fresh page, with every old event after ${slowest('historyMs').toFixed(1)} s`,
    });
  }
  await server.stop();
  const detail = `after ${CHAT_LINES} lines of chat`;
  return [
    {
      measure: 'A player’s first update, on a device that is new to the game',
      value: largest.player / 1000,
      unit: 'kB',
      atMost: 30,
      detail,
    },
    { measure: 'A console’s first update, largest', value: largest.console / 1000, unit: 'kB', atMost: 80, detail },
    { measure: 'A player’s, on any later visit', value: largest.returning / 1000, unit: 'kB', atMost: 30, detail },
    ...returns,
  ];
}

export async function crowd() {
  const server = await serve();
  const updates = [];
  for (const size of [56, 560]) {
    const match = await openMatch(server, { game: 'crisis-unknown', options: { facilitator: 'human' } });
    const screens = await Promise.all(range(size).map(() => Screen.open(server, match)));
    await setTimeout(SETTLING_MS);
    updates.push(screens.reduce((sum, screen) => sum + screen.updates, 0));
    for (const { socket } of screens) socket.terminate();
  }
  await server.stop();
  const [few, many] = updates;
  const measure = 'Updates for 560 spectators who arrive together, against 56';
  return [{ measure, value: many / few, unit: 'times', atMost: 10, detail: `${many} against ${few}` }];
}

async function chatter(screen) {
  const line = (number) => `Line ${number}: shall we meet by ${Math.random().toString(36)} before the Council sits?`;
  for (let said = 0; said < CHAT_LINES; said += 500) {
    await Promise.all(range(500).map((more) => screen.command({ type: 'chat', text: line(said + more) })));
  }
}

/** Joins as a browser does, and may go on to fetch every old event. */
async function arrive({ url }, match, token, { reference, fetches } = {}) {
  const started = performance.now();
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/socket`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', match: match.id, tokens: [token], recent: true, reference, gzip: true }));
  let first;
  let missing;
  for await (const [bytes, isBinary] of on(socket, 'message')) {
    const message = JSON.parse(isBinary ? gunzipSync(bytes) : bytes);
    if (message.from) {
      first = { bytes: bytes.length, positionMs: performance.now() - started };
      first.reference = message.from.reference;
      missing = fetches ? message.from.events : 0;
    } else if (message.type === 'earlier') missing -= message.events.length;
    else continue;
    if (missing === 0) break;
    socket.send('{"type":"earlier","list":"events"}');
  }
  const historyMs = performance.now() - started;
  socket.terminate();
  return { ...first, historyMs };
}
