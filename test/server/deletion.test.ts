import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { BackupFolder } from '../../src/store/backup-folder.ts';
import { Deleted } from '../../src/store/store.ts';
import { brink, expectFailure } from '../support/cli.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { describeEachStorage } from '../support/storage.ts';
import { expectRefusal, play, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const NAME = 'Zebedee Quillfeather';
const GONE = { type: 'denied', error: { code: 'not-found', message: 'This table has been deleted for good.' } };

const destroy = (script, token = script.hostToken, more = {}) =>
  script.post('delete', token, { confirm: script.code, ...more });
const denial = (device) => device.next(({ type }) => type === 'denied');
const filesIn = (folder) => readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
const filesWith = (folder, text) =>
  filesIn(folder).flatMap(({ parentPath, name }) => (readFileSync(join(parentPath, name)).includes(text) ? name : []));

test('the host deletes a hall, and nothing of it is left in any file, while another table plays on', async () => {
  const [data, time] = [tempFolder(), new ManualTime()];
  const backups = new BackupFolder(join(data, 'backups'));
  const server = await startServer({ data, time, app: { backupFolder: backups } });
  const other = await Script.open(server, { game: 'partnerships' });
  const hall = await Organiser.open(server, { seats: range(28) });
  const { script } = hall;
  const assistant = await hall.appoint('facilitator', NAME);
  const rehearsal = (await script.post('rehearsals', script.hostToken, null)).json;
  for (const line of range(30)) await hall.command({ type: 'chat', text: `${NAME} says ${line}` }, hall.tokens[0]);
  await server.registry.platform.store.channels.set(script.id, {
    owner: -1,
    kind: 'webhook',
    target: NAME,
    trouble: null,
  });
  await time.advance(20_000);
  expect(await backups.ids()).toEqual([script.id]);
  expect(filesWith(data, NAME)).not.toEqual([]);

  for (const token of [hall.tokens[0], assistant.token]) expectRefusal(await destroy(script, token), 403, 'forbidden');
  expectRefusal(await destroy(script, script.hostToken, { confirm: other.code }), 400, 'malformed');
  const told = denial(await Device.at(script, hall.tokens[0]));
  expect((await destroy(script)).json).toEqual({
    deleted: [{ id: script.id, code: script.code }, rehearsal],
    kept: [],
  });
  expect(await told).toEqual(GONE);
  expect([filesWith(data, NAME), await backups.ids()]).toEqual([[], []]);
  expectRefusal(await script.get(script.hostToken), 404, 'not-found');
  expect(await server.registry.platform.store.ids()).toEqual([other.id]);
  await play(other, 2);
  expect([server.registry.size, server.faults]).toEqual([1, []]);
});

test('a rematch stays unless the series is asked for, and one that is deleted can be offered again', async () => {
  const script = await Script.open(await startServer({ seed: 1 }), { game: 'partnerships' });
  await script.finish();
  const rematch = async () => {
    await script.table(script.hostToken, { type: 'rematch' });
    return Object.assign(script.on(script.server), (await script.read(script.hostToken)).rematch);
  };
  const first = await rematch();
  expect((await destroy(first)).json.kept).toEqual([{ id: script.id, code: script.code }]);
  const second = await rematch();
  expect(second.id).not.toBe(first.id);
  expect((await script.get(script.hostToken, '/replay')).status).toBe(200);
  const { deleted } = (await destroy(second, script.hostToken, { series: true })).json;
  expect(deleted.map(({ id }) => id)).toEqual([second.id, script.id]);
  expectRefusal(await script.get(script.hostToken, '/replay'), 404, 'not-found');
});

describeEachStorage((empty) => {
  test('a write that comes after the deletion leaves nothing, and a copy can be brought back on purpose', async () => {
    const script = await Script.open(await startServer(await empty()), { game: 'global-crisis' });
    const { store } = script.server.registry.platform;
    const whole = await stored(script);
    await store.erase([script.id]);
    await expect(store.append(script.id, [{ ...whole.entries[0], seq: whole.head + 1 }])).rejects.toThrow(Deleted);
    expect([await store.entriesBetween(script.id, 0, 99), await store.load(script.id)]).toEqual([[], undefined]);
    expectRefusal(await script.table(script.hostToken, { type: 'chat', text: 'Hello?' }), 404, 'not-found');
    expect(await store.create(whole)).toBe(true);
    expect(await stored(script)).toEqual(whole);
  });
});

test('brink delete works beside a running server', async () => {
  const server = await startServer();
  const script = await Script.open(server, { game: 'global-crisis' });
  await script.table(script.tokens[0], { type: 'chat', text: NAME });
  expect(filesWith(server.data, NAME)).not.toEqual([]);
  const told = denial(await Device.at(script));
  expect((await brink('delete', script.code, '--data', server.data)).stdout).toBe(`Deleted ${script.code} for good.\n`);
  expectRefusal(await script.get(script.hostToken), 404, 'not-found');
  expect([await told, filesWith(server.data, NAME)]).toEqual([GONE, []]);
  await expectFailure(brink('delete', script.code, '--data', server.data), 1, /No match has the code/);
});

describeWithPostgres('two nodes', (postgres) => {
  test('a deletion on one tells the other’s screens, and takes its memory and backups', async () => {
    const databaseUrl = await postgres.database();
    const backups = new BackupFolder(tempFolder());
    const nodes = [
      await startServer({ databaseUrl }),
      await startServer({ databaseUrl, app: { backupFolder: backups } }),
    ];
    const script = await Script.open(nodes[1], { game: 'partnerships' });
    await backups.add(await stored(script), 1);
    const told = denial(await Device.at(script, script.tokens[0]));
    expect((await destroy(script.on(nodes[0]))).status).toBe(200);
    expect(await told).toEqual(GONE);
    await expect.poll(() => backups.ids()).toEqual([]);
    expect((await request(nodes[1], `/matches/${script.id}?code=${script.code}`)).status).toBe(404);
    for (const table of ['matches', 'journal', 'snapshots'])
      expect(await query(databaseUrl, `select * from ${table}`)).toEqual([]);
    expect(nodes.map(({ registry, faults }) => [registry.size, faults])).toEqual([
      [0, []],
      [0, []],
    ]);
  });
});
