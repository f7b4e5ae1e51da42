import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { BACK_UP_EVERY_MS, BACKUPS_KEPT } from '../../src/server/backups.ts';
import { readArchive } from '../../src/store/archive.ts';
import { BackupFolder } from '../../src/store/backup-folder.ts';
import { brink, serve } from '../support/cli.ts';
import { withConnection } from '../support/full-store.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { describeEachStorage, execute, flagsFor } from '../support/storage.ts';
import { stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const health = async ({ url }) => {
  const response = await fetch(`${url}/healthz`);
  return [response.status, (await response.json()).error?.message];
};

/** What a console has last been told, once another heartbeat has gone by. */
const warningOf = (device, time) => async () => {
  await time.advance(2000);
  return (await device.caughtUp()).messages.findLast(({ type }) => type === 'trouble')?.trouble;
};

test('a full store is named by the check, the log and the console, stops the clock, and takes moves once there is room', async () => {
  const time = new ManualTime();
  const { opened: server, fill, free } = await withConnection(startServer, { time });
  const hall = await Organiser.open(server, { seats: [0], pace: 'normal' });
  await hall.goTo(1, 'planning');
  const { script } = hall;
  const [desk, phone] = [await Device.at(script, script.hostToken), await Device.at(script, hall.tokens[0])];
  const left = async () => (await hall.read()).clocks['planning:1'].endsAt - time.now();
  const say = (id) =>
    script.post('table', script.hostToken, { id, command: { type: 'chat', text: `${id} `.padEnd(499, '.') } });
  const before = await left();

  fill();
  let said = 0;
  while ((await say(said)).status === 200) said++;
  const full = expect.stringContaining('disk is full');
  expect([await health(server), (await say(said)).json.error]).toEqual([
    [503, full],
    { code: 'unavailable', message: full },
  ]);
  await expect.poll(warningOf(desk, time)).toEqual(full);
  for (const _ of range(10)) await warningOf(desk, time)();
  expect(new Set(server.faults.map(({ message }) => message))).toEqual(new Set([full]));

  free();
  expect([await health(server), (await say(said)).status]).toEqual([[200, undefined], 200]);
  expect(await left()).toBe(before);
  await expect.poll(warningOf(desk, time)).toBe(null);
  expect((await script.get(script.hostToken, '/history')).json.chat).toHaveLength(said + 1);
  expect(phone.messages.filter(({ type }) => type === 'trouble')).toEqual([]);
});

test('SQLite is told to flush a commit through the drive’s own cache', async () => {
  const { database } = await withConnection(startServer);
  expect({ ...database.prepare('PRAGMA fullfsync').get() }).toEqual({ fullfsync: 1 });
});

describeWithPostgres('on PostgreSQL', (postgres) => {
  test('the check names a full disk though nobody has moved, and a match with a clock can still be read', async () => {
    const time = new ManualTime();
    const server = await startServer({ databaseUrl: await postgres.database(), time });
    const script = await Script.open(server, { game: 'partnerships', options: { pace: 'normal', turnSeconds: 60 } });
    const refuse = (table) => `create trigger no_room before insert on ${table} execute function refuse();`;
    await query(
      server.databaseUrl,
      `create function refuse() returns trigger language plpgsql as 'begin raise disk_full; end';
       ${['ballast', 'journal', 'running'].map(refuse).join('')}`,
    );
    expect(await health(server)).toEqual([503, expect.stringContaining('disk is full')]);
    await time.advance(8000);
    expect((await script.read()).status).toBe('playing');
    await query(server.databaseUrl, 'drop function refuse cascade');
    expect(await health(server)).toEqual([200, undefined]);
    expect((await script.read()).clocks['turn:1'].endsAt - time.now()).toBe(60_000);
  });
});

async function backedUpHall(storage) {
  const [time, folder] = [new ManualTime(), new BackupFolder(join(tempFolder(), 'backups'))];
  const server = await startServer({ ...storage, time, app: { backupFolder: folder } });
  const hall = await Organiser.open(server, { seats: [0] });
  const files = () => folder.filesOf(hall.script.id, '');
  return { time, folder, server, hall, files };
}

describeEachStorage((newStorage) => {
  test('a hall is backed up by itself while it changes, a few are kept, and damage replaces none', async () => {
    const { time, folder, server, hall, files } = await backedUpHall(await newStorage());
    await Script.open(server, { game: 'partnerships' });
    const later = async (text) => {
      if (text) await hall.command({ type: 'chat', text });
      await time.sleep(BACK_UP_EVERY_MS);
    };
    for (const round of range(BACKUPS_KEPT + 1)) await later(`Round ${round}`);
    const kept = await files();
    expect([kept.length, readdirSync(folder.path).length]).toEqual([BACKUPS_KEPT, 1]);
    expect((await readArchive(kept[0]).next()).value).toEqual(await stored(hall.script));

    await later();
    await hall.read();
    await execute(server, 'delete from journal where seq = 2');
    await later('After the damage');
    expect(await files()).toEqual(kept);
    expect(server.faults.map(({ code }) => code)).toEqual(['damaged']);
  });
});

test('a hall is backed up as the server stops', async () => {
  const { server, hall, files } = await backedUpHall();
  const whole = await stored(hall.script);
  await server.stop();
  expect((await readArchive((await files())[0]).next()).value).toEqual(whole);
});

test('a console is told while backups cannot be written, and the log has no code in it', async () => {
  const { time, folder, server, hall, files } = await backedUpHall();
  const desk = await Device.at(hall.script, hall.script.hostToken);
  const polling = { interval: 1, timeout: 30_000 };
  mkdirSync(folder.path);
  writeFileSync(join(folder.path, `${hall.script.code}-${hall.script.id}`), 'in the way');
  await expect.poll(warningOf(desk, time), polling).toContain('Automatic backups have stopped');
  expect(server.faults[0].stack).toContain(`Match ${hall.script.id} was not backed up`);
  expect(server.faults[0].stack).not.toContain(hall.script.code);
  rmSync(folder.path, { recursive: true });
  await expect.poll(warningOf(desk, time), polling).toBe(null);
  expect(await files()).toHaveLength(1);
});

test('a server keeps backups unless it is told not to', async () => {
  const [usual, without] = await Promise.all(
    [[], ['--no-backups']].map((flags) => serve(['--data', tempFolder(), ...flags])),
  );
  await expect.poll(() => usual.output.stdout).toMatch(/backed up to .*backups/);
  expect(without.output.stdout).not.toContain('backed up');
});

test('a facilitator, and nobody else, downloads the match, and a spare plays on from it', async () => {
  const hall = await Organiser.open(await startServer(), { seats: [0] });
  const { server, id, code, hostToken } = hall.script;
  const download = (token) =>
    fetch(`${server.url}/api/matches/${id}/backup.brink?code=${code}`, {
      headers: token && { authorization: `Bearer ${token}` },
    });
  const others = [undefined, hall.tokens[0], (await hall.appoint('projector', 'Wall')).token];
  for (const token of others) expect((await download(token)).status).toBe(403);

  const [file, spare] = [join(tempFolder(), 'hall.brink'), await startServer()];
  writeFileSync(file, Buffer.from(await (await download(hostToken)).arrayBuffer()));
  expect((await brink('import', file, ...flagsFor(spare))).status).toBe(0);
  const moved = new Organiser(hall.script.on(spare));
  expect((await moved.read(hall.tokens[0])).view).toEqual((await hall.read(hall.tokens[0])).view);
  await moved.goTo(1, 'planning');
});
