import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableCommandSchema } from '../../src/protocol/requests.ts';
import { fixtures } from '../support/fixtures.ts';
import { sample } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { describeEachStorage } from '../support/storage.ts';
import { openTable, stored } from '../support/tables.ts';

const RUNS = sample(30, 300);
const AWKWARD = [
  '',
  '\0',
  'a\0b',
  '\ud800',
  '__proto__',
  'constructor',
  "' or 1=1 --",
  '../../x',
  '%',
  'x'.repeat(300),
];
const NUMBERS = [-1, 0, 1, 0.5, 99, 2 ** 31, 2 ** 53, 1e308];
const QUERIES = ['code', 'as', 'view', 'reel', 'paper', 'only', 'merge', 'origin'];

const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 12 }));
const junk = fc.oneof(text, fc.constantFrom(...NUMBERS, null, true), fc.jsonValue({ maxDepth: 3 }));

/** The value with one of its parts, at any depth, replaced by junk. */
function spoiled(value) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  const within = (key) => spoiled(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part }));
  return fc.oneof(junk, ...keys.map(within));
}

/** A good value for each field of a command. */
const FIELDS = {
  seat: 0,
  players: 2,
  level: 'random',
  text: 'Hi',
  room: 'a',
  seconds: 5,
  checkpoint: 1,
  reason: 'Oops',
  link: null,
  people: [{ name: 'Ada', seats: [0], attends: 'paper' }],
  person: 1,
  to: 'paper',
  mergeRoles: true,
  leaveOutTeams: true,
  staff: 1,
};
const commands = tableCommandSchema.options.map(({ shape }) => ({
  ...Object.fromEntries(Object.keys(shape).map((key) => [key, FIELDS[key]])),
  type: shape.type.value,
}));

describeEachStorage((newStorage, kind) => {
  // What a database may choke on is the same in every game.
  const fuzzed = kind === 'sqlite' ? fixtures : fixtures.slice(-1);

  /** A refusal must change nothing, and whatever a stranger or a spectator sends must be refused or change nothing. */
  async function fuzz(entry, makeCases, send) {
    const server = await startServer({ ...(await newStorage()), seed: 1, rateLimit: false });
    // Each game and status gets cases of its own.
    let seed = 1 + 3 * fuzzed.indexOf(entry);
    // Replays and rematches are the same in every game, so only the quickest is played to its end.
    for (const status of [
      'lobby',
      'playing',
      ...(entry.id === 'partnerships' && kind === 'sqlite' ? ['finished'] : []),
    ]) {
      const script = await openTable(server, entry, { start: status !== 'lobby' });
      if (status === 'finished') await script.finish();
      const [move] = status === 'playing' ? await script.pending({ most: 1 }) : [];
      const tokens = {
        none: undefined,
        wrong: 'wrong',
        host: script.hostToken,
        player: move?.token ?? script.tokens[0],
      };
      const cases = makeCases(script, move?.body ?? { id: 1, decision: 'none', action: {} });
      let { length: seq } = (await stored(script)).entries;
      const senders = fc.constantFrom(...Object.keys(tokens));
      for (const [who, sent] of fc.sample(fc.tuple(senders, cases), { seed: seed++, numRuns: RUNS })) {
        const accepted = await send(script, tokens[who], sent);
        const written = await server.registry.platform.store.entriesAfter(script.id, seq);
        const own = written.filter(({ input, command }) => command !== null || !/"(act|expire)"/.test(input));
        if (!accepted || !['host', 'player'].includes(who)) expect(own, JSON.stringify([who, sent])).toEqual([]);
        seq += written.length;
      }
    }
    expect(server.faults).toEqual([]);
  }

  test.each(fuzzed)('no request about $id gets a 5xx, and none that is refused changes anything', (entry) => {
    const requests = ({ id, code, server }, move) => {
      const bodies = {
        '/api/matches': [
          {
            game: entry.id,
            players: entry.game.players.usual,
            options: Object.fromEntries(entry.game.settings.map(({ key }) => [key, 1])),
          },
        ],
        '/api/matches/:id/seats': [{ code: 'WRONG', name: 'Ada', seat: 0, seatCode: 'A' }],
        '/api/matches/:id/commands': [move],
        '/api/matches/:id/table': commands.map((command) => ({ command })),
        '/api/matches/:id/hint': [{ decision: move.decision }],
        '/api/matches/:id/staff': [{ kind: 'projector', name: 'Wall' }],
      };
      const inUrl = fc
        .oneof(text, fc.constantFrom(...NUMBERS))
        .map((value) => encodeURIComponent(`${value}`.toWellFormed()));
      const query = fc.oneof(
        fc.constantFrom('', `?code=${code}`),
        fc.tuple(fc.constantFrom(...QUERIES), inUrl).map(([name, value]) => `?${name}=${value}`),
      );
      const to = ({ method, url }) =>
        fc.record({
          method: fc.constant(method),
          path: fc
            .oneof({ arbitrary: fc.constant(id), weight: 4 }, inUrl)
            .map((value) => url.replace(/:\w+|\*/, value)),
          query,
          body: method === 'POST' ? fc.oneof(...(bodies[url] ?? [{}]).map(spoiled)) : fc.constant(undefined),
        });
      return fc.oneof(...server.routes.map((route) => ({ arbitrary: to(route), weight: bodies[route.url] ? 4 : 1 })));
    };
    return fuzz(entry, requests, async ({ server }, token, { method, path, query, body }) => {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(server.url + path + query, { method, headers, body: JSON.stringify(body) });
      const answer = await response.text();
      expect(response.status, `${method} ${path}${query} ${answer}`).toBeLessThan(500);
      if (!response.ok) expect(JSON.parse(answer).error.message).toMatch(/\w/);
      return response.ok;
    });
  });

  test.each(fuzzed)(
    'every socket message about $id is answered, and none that is refused changes anything',
    (entry) => {
      // A command whose id has been used would be skipped unread.
      let ids = 0;
      const messages = ({ id, code }, move) =>
        fc.oneof(
          spoiled({ type: 'hello', match: id, code, tokens: ['wrong'], as: 0 }),
          spoiled({ type: 'move', ...move }),
          ...commands.map((command) => spoiled(command).map((bad) => ({ type: 'table', id: ids++, command: bad }))),
        );
      const devices = new Map();
      return fuzz(entry, messages, async (script, token, message) => {
        const key = `${script.id} ${token}`;
        if (devices.get(key)?.socket.readyState !== 1) {
          devices.set(key, await (token === 'wrong' ? Device.connect(script.server) : Device.at(script, token)));
        }
        const device = devices.get(key);
        if (device.greeting?.type === 'denied') return false;
        device.send(JSON.stringify(message));
        const answer = await device.next(({ type }) => type !== 'update');
        if (answer?.type === 'denied') await device.closed;
        expect(answer?.type).toMatch(/ack|refused|denied/);
        return answer.type !== 'refused';
      });
    },
  );
});
