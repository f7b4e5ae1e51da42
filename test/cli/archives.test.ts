import fs, { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../src/games/index.ts';
import { backUp } from '../../src/server/archives/backup.ts';
import { readArchive, writeArchive } from '../../src/store/archive.ts';
import { brink, brinkApart, expectFailure } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { Load } from '../support/load.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { describeEachStorage, execute, flagsFor } from '../support/storage.ts';
import { movesMade, openTable, play, restart, stored } from '../support/tables.ts';

const game = 'partnerships';
const newFile = () => join(tempFolder(), 'matches.brink');

async function succeed(storage, ...args) {
  const { status, stdout, stderr } = await brink(...args, ...flagsFor(storage));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describeEachStorage((newStorage) => {
  test('a backup taken under load holds every move acknowledged before it, and restores every game', async () => {
    const server = await startServer({ ...(await newStorage()), rateLimit: false });
    const scripts = await Promise.all(fixtures.map((entry) => openTable(server, entry)));
    await Promise.all(scripts.map((script) => play(script, 2)));
    const load = new Load(() => server, 2);
    await load.more(10);
    const before = structuredClone(load.acknowledged);
    const file = newFile();
    expect(await brinkApart('backup', file, ...flagsFor(server))).toMatchObject({ status: 0, stderr: '' });
    await load.stop();
    expect(statSync(file).mode & 0o077).toBe(0);

    const spare = await newStorage();
    expect(await brinkApart('restore', file, ...flagsFor(spare))).toMatchObject({ status: 0, stderr: '' });
    const restored = await startServer(spare);
    for (const [id, commands] of before) {
      expect((await movesMade({ server: restored, id })).length).toBeGreaterThanOrEqual(commands.length);
    }
    for (const script of scripts) {
      // Who is away depends on how long the server has been up.
      const seenOn = async (side) => ({ ...(await side.read(script.tokens[0])), presence: null });
      expect(await seenOn(script.on(restored))).toEqual(await seenOn(script));
    }
  });

  test('a match moves here from SQLite in mid-game, with its code and seats, and back again', async () => {
    const script = await Script.open(await startServer(), { game });
    await Script.open(script.server, { game });
    await play(script, 3);
    const [file, spare] = [newFile(), await startServer(await newStorage())];
    expect(await succeed(script.server, 'export', script.code.toLowerCase(), file)).toContain('Wrote 1 match ');
    expect(await succeed(spare, 'import', file)).toContain('1 match added');
    expect(await stored(script.on(spare))).toEqual(await stored(script));
    const { outcome } = await script.on(spare).finish();

    await succeed(spare, 'export', script.id, file);
    await expectFailure(brinkApart('import', file, ...flagsFor(script.server)), 1, 'another Brink is using it');
    await script.server.stop();
    expect(await succeed(script.server, 'import', file)).toContain('1 match brought up to date');
    await restart(script);
    expect((await script.read()).outcome).toEqual(outcome);
  });
});

test('a table keeps its plan, and its earlier plans’ badges, through an export and an import', async () => {
  const hall = await Organiser.open(await startServer(), { people: 19, minutes: 90, rounds: 3, start: false });
  const seatCode = await hall.seatCode(0);
  await hall.command({ type: 'replan', people: 2, minutes: 60 });
  const [file, spare] = [newFile(), await startServer()];
  await succeed(hall.script.server, 'export', hall.script.code, file);
  await succeed(spare, 'import', file);
  const moved = new Organiser(hall.script.on(spare));
  expect((await moved.read()).plan).toEqual((await hall.read()).plan);
  expect((await moved.join('Ada', { seatCode })).json.seat).toBe(0);
  await moved.command({ type: 'start', keepSeats: true });
  const { seats, view } = await moved.read();
  expect([seats.length, view.public.rounds]).toEqual([8, 3]);
});

test('an import loses no move unless it is told to replace the match', async () => {
  const script = await Script.open(await startServer(), { game });
  const [early, forked, spare] = [newFile(), newFile(), await startServer()];
  await succeed(script.server, 'export', script.code, early);
  await succeed(spare, 'import', early);
  await Promise.all([script.step(), play(script.on(spare), 2)]);
  await succeed(spare, 'export', script.code, forked);
  const own = await stored(script);
  expect(await succeed(script.server, 'import', early)).toContain('1 match already kept');
  await expectFailure(brink('import', forked, ...flagsFor(script.server)), 1, '--replace');
  expect(await stored(script)).toEqual(own);

  await script.server.stop();
  expect(await succeed(script.server, 'import', forked, '--replace')).toContain('1 match replaced');
  await restart(script);
  expect(await stored(script)).toEqual(await stored(script.on(spare)));
});

test('a file that is damaged, newer or something else is refused whole, and never overwritten', async () => {
  const [server, spare, file] = [await startServer(), await startServer(), newFile()];
  for (const _ of [1, 2]) await Script.open(server, { game });
  await succeed(server, 'backup', file);
  const good = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(good).toString().replace(from, to));
  const cases = [
    [good.subarray(0, -4), /damaged or cut short|no Brink archive/],
    [edited('"brinkArchive":1', '"brinkArchive":2'), /newer Brink \(archive 2\)/],
    ['Dear diary', /no Brink archive/],
  ];
  for (const [bytes, message] of cases) {
    writeFileSync(file, bytes);
    await expectFailure(brink('restore', file, ...flagsFor(spare)), 1, message);
  }
  expect(await spare.registry.platform.store.ids()).toEqual([]);
  await expectFailure(brink('backup', file, ...flagsFor(server)), 1, 'is not a Brink archive');
  await expectFailure(brink('backup', newFile(), '--data', tempFolder()), 1, 'No matches are kept in');
  await expectFailure(brink('export', 'NOPE', newFile(), ...flagsFor(server)), 1, 'No match has the code');
  expect(readFileSync(file, 'utf8')).toBe('Dear diary');
});

async function matchesIn(file) {
  const matches = [];
  for await (const whole of readArchive(file)) matches.push(whole);
  return matches;
}

async function threeMatches() {
  const server = await startServer();
  const scripts = [];
  for (const _ of [1, 2, 3]) scripts.push(await Script.open(server, { game }));
  await Promise.all(scripts.map((script) => play(script, 2)));
  const { store } = server.registry.platform;
  const back = async (file, now = Date.now()) => backUp(store, games, await store.ids(), file, now);
  return { server, scripts, back };
}

test('a backup saves every sound match, names the damaged one and fails', async () => {
  const [{ server, scripts }, file, spare] = [await threeMatches(), newFile(), await startServer()];
  const [first, damaged, last] = scripts;
  await execute(server, `delete from journal where match_id = '${damaged.id}' and seq = 3`);
  expect(await brink('backup', file, ...flagsFor(server))).toEqual({
    status: 1,
    stdout: expect.stringContaining('Wrote 2 matches'),
    stderr: expect.stringContaining(`error: Match ${damaged.code} is damaged: entry 3 of its journal is missing.`),
  });
  expect(await succeed(spare, 'restore', file)).toContain('2 matches added');
  for (const script of [first, last]) expect(await stored(script.on(spare))).toEqual(await stored(script));
});

test('a restore brings in every sound match, and names those that are damaged, unreadable or newer', async () => {
  const [{ server, scripts }, file, spare] = [await threeMatches(), newFile(), await startServer()];
  scripts.push(await Script.open(server, { game }), await Script.open(server, { game }));
  const wholes = await Promise.all(scripts.map(stored));
  wholes[0].entries.pop();
  wholes[1].entries[3].patch = '[]';
  wholes[2].entries[0].at = 'noon';
  wholes[3].match.format = 99;
  await writeArchive(file, wholes);
  const { status, stdout, stderr } = await brink('restore', file, ...flagsFor(spare));
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 match added')]);
  expect(stderr.trim().split('\n')).toEqual(
    ['is missing', 'has been altered', 'cannot be read', 'newer Brink .format 99'].map((fault, n) =>
      expect.stringMatching(`^error: Match ${scripts[n].code}.*${fault}`),
    ),
  );
  expect(await spare.registry.platform.store.ids()).toEqual([scripts[4].id]);
});

test('only a line feed ends a line of an archive', async () => {
  const [whole, file] = [await stored(await Script.open(await startServer(), { game })), newFile()];
  whole.entries[0].told = JSON.stringify({ chat: [{ text: 'a\u2028b\u2029c\u0085d 🎲'.repeat(30_000) }] });
  await writeArchive(file, [whole]);
  // To JSON a carriage return is white space, and every version of `readline` breaks at it.
  writeFileSync(file, gzipSync(gunzipSync(readFileSync(file)).toString().replace(',"entries"', ',\r"entries"')));
  expect(await matchesIn(file)).toEqual([whole]);
});

describe('a backup onto an earlier one', () => {
  test('is refused from a server that is empty, behind it or on another course', async () => {
    const [{ scripts, back }, file, spare] = [await threeMatches(), newFile(), await startServer()];
    const behind = await Promise.all(scripts.map(stored));
    await back(file);
    await scripts[1].step();
    await back(file);
    const good = readFileSync(file);
    await expectFailure(brink('backup', file, ...flagsFor(spare)), 1, `moves of match ${scripts[0].code} and 2 more`);

    const { store } = spare.registry.platform;
    const fromSpare = async () => backUp(store, games, await store.ids(), file, Date.now());
    for (const whole of behind) await store.create(whole);
    await expect(fromSpare()).rejects.toThrow(`moves of match ${scripts[1].code} that`);
    await play(scripts[1].on(spare), 2);
    await expect(fromSpare()).rejects.toThrow(`moves of match ${scripts[1].code} that`);
    expect([readFileSync(file), readdirSync(dirname(file))]).toEqual([good, ['matches.brink']]);
  });

  test('keeps its copy of a match that has since been damaged, and lets an expired lobby go', async () => {
    const [{ server, scripts, back }, file] = [await threeMatches(), newFile()];
    const lobby = await Script.open(server, { game, start: false });
    await back(file);
    const earlier = await stored(scripts[0]);
    await Promise.all(scripts.map((script) => script.step()));
    await execute(server, `update journal set told = '{}' where match_id = '${scripts[0].id}'`);
    await server.registry.platform.store.remove(lobby.id);
    await expect(back(file)).rejects.toThrow(lobby.code);
    const { problems } = await back(file, Date.now() + 8 * 24 * 3600 * 1000);
    expect(problems).toEqual([expect.stringContaining('The file keeps its earlier copy')]);
    expect(await matchesIn(file)).toEqual([await stored(scripts[1]), await stored(scripts[2]), earlier]);
  });

  test('leaves it in place when what was written does not read back', async () => {
    const [{ back }, file] = [await threeMatches(), newFile()];
    await back(file);
    const [good, { createReadStream }] = [readFileSync(file), fs];
    const faulty = vi
      .spyOn(fs, 'createReadStream')
      .mockImplementation((path) => createReadStream(path, path.endsWith('.partial') ? { end: 500 } : {}));
    syncBuiltinESMExports();
    onTestFinished(() => {
      faulty.mockRestore();
      syncBuiltinESMExports();
    });
    await expect(back(file)).rejects.toThrow('Cannot write');
    expect(readFileSync(file)).toEqual(good);
  });
});
