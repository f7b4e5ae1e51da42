import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { brink, expectFailure } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { Script } from '../support/http.ts';
import { Load } from '../support/load.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { describeEachStorage, flagsFor } from '../support/storage.ts';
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
    await succeed(server, 'backup', file);
    await load.stop();
    expect(statSync(file).mode & 0o077).toBe(0);

    const spare = await newStorage();
    await succeed(spare, 'restore', file);
    const restored = await startServer(spare);
    for (const [id, commands] of before) {
      expect((await movesMade({ server: restored, id })).length).toBeGreaterThanOrEqual(commands.length);
    }
    for (const script of scripts) {
      expect(await script.on(restored).read(script.tokens[0])).toEqual(await script.read(script.tokens[0]));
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
    await expectFailure(brink('import', file, ...flagsFor(script.server)), 1, 'another Brink is using it');
    await script.server.stop();
    expect(await succeed(script.server, 'import', file)).toContain('1 match brought up to date');
    await restart(script);
    expect((await script.read()).outcome).toEqual(outcome);
  });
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
    [edited(/"seq":2(?!.*\n.)/, '"seq":7'), /damaged/],
    [edited('"brinkArchive":1', '"brinkArchive":2'), /newer Brink \(archive 2\)/],
    [edited(/"format":1(?!.*\n.)/, '"format":99'), /newer Brink \(format 99/],
    ['Dear diary', /no Brink archive/],
  ];
  for (const [bytes, message] of cases) {
    writeFileSync(file, bytes);
    await expectFailure(brink('restore', file, ...flagsFor(spare)), 1, message);
  }
  expect(await spare.venue.world.store.ids()).toEqual([]);
  await expectFailure(brink('backup', file, ...flagsFor(server)), 1, 'is not a Brink archive');
  await expectFailure(brink('backup', newFile(), '--data', tempFolder()), 1, 'No matches are kept in');
  await expectFailure(brink('export', 'NOPE', newFile(), ...flagsFor(server)), 1, 'No match has the code');
  expect(readFileSync(file, 'utf8')).toBe('Dear diary');
});
