import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { expireLobbies } from '../../src/match/saves/expiry.ts';
import { mend } from '../../src/server/archives/mending.ts';
import { readArchive, writeArchive } from '../../src/store/archive.ts';
import { BackupFolder } from '../../src/store/backup-folder.ts';
import { brink, brinkApart, expectFailure } from '../support/cli.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { describeEachStorage, execute, flagsFor } from '../support/storage.ts';
import { play, restart, stored } from '../support/tables.ts';

const game = 'partnerships';
const RELEASED = fileURLToPath(new URL('../saves/partnerships.format-1.version-1', import.meta.url));

function expectDamaged({ status, json }, { id, code }, fault) {
  expect([status, json.error?.code]).toEqual([409, 'damaged']);
  expect(json.error.message).toMatch(new RegExp(`^Match ${id} is damaged: .*${fault}.*brink recover ${id}`));
  expect(json.error.message).not.toContain(code);
}

/** It has five entries. */
async function played(server) {
  const script = await Script.open(server, { game });
  await play(script, 2);
  return script;
}

describeEachStorage((newStorage) => {
  test('a match with a row lost or altered is refused by name and logged, and the others open', async () => {
    const cases = [
      ['delete from journal where seq = 4 and match_id = ?', 'entry 4 of its journal is missing'],
      ['delete from journal where seq = 5 and match_id = ?', 'entry 5 of its journal is missing'],
      ["update journal set patch = '[]' where seq = 5 and match_id = ?", 'entry 5 of its journal has been altered'],
      ["update journal set told = '{}', checksum = null where seq = 3 and match_id = ?", 'entry 3 .* altered'],
      ["update snapshots set record = replace(record, 'Host', 'Ghost') where match_id = ?", 'snapshot'],
      ['delete from snapshots where match_id = ?', 'snapshots are missing'],
      ["update matches set header = replace(header, 'instant', 'normal') where id = ?", 'header has been altered'],
      ['delete from matches where id = ?', 'header is missing'],
    ];
    const server = await startServer(await newStorage());
    const [sound, ...scripts] = await Promise.all([0, ...cases].map(() => played(server)));
    await server.stop();
    await execute(server, cases.map(([text], n) => text.replace('?', `'${scripts[n].id}'`)).join(';'));
    await restart(sound);
    for (const [n, script] of scripts.entries()) {
      expectDamaged(await script.on(sound.server).get(script.hostToken), script, cases[n][1]);
      expect(sound.server.faults.filter(({ message }) => message.includes(script.id))).not.toEqual([]);
    }
    expect((await Device.at(scripts[0].on(sound.server))).greeting.error.code).toBe('damaged');
    await expireLobbies(sound.server.registry.platform.store, Date.now() + 1e11, () => false);
    expect(await sound.server.registry.platform.store.ids()).toHaveLength(cases.length + 1);
    expect(await sound.step()).toBeDefined();
  });

  test('the command that it names goes back to the last sound position, and keeps what it leaves', async () => {
    const script = await played(await startServer(await newStorage()));
    const sound = await script.read(script.tokens[0]);
    await play(script, 3);
    await script.server.stop();
    await execute(script.server, 'delete from journal where seq = 6');
    const { stdout } = await brink('recover', script.id, '--backups', tempFolder(), ...flagsFor(script.server));
    expect(stdout).toMatch(/goes on from entry 5, .* without 3 later entries/);
    const { value: kept } = await readArchive(/kept in (.*)/.exec(stdout)[1]).next();
    expect(kept.entries.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 7, 8]);
    await restart(script);
    expect(await script.read(script.tokens[0])).toEqual(sound);
    expect(await script.step()).toBeDefined();
  });
});

test('recovery fills a gap from an automatic backup, with nothing lost, once the server has stopped', async () => {
  const script = await played(await startServer());
  const recover = () => brinkApart('recover', script.code, ...flagsFor(script.server));
  await new BackupFolder(join(script.server.data, 'backups')).add(await stored(script), 1);
  await play(script, 3);
  const whole = await stored(script);
  await execute(script.server, "delete from journal where seq = 2; update snapshots set record = '{}'");
  await expectFailure(recover(), 1, 'Stop the server first');
  await script.server.stop();
  expect((await recover()).stdout).toContain('with nothing lost');
  await restart(script);
  expect(await stored(script)).toEqual(whole);
});

test('a restore passes over a match that is damaged here, and a database that will not open is recovered from backups', async () => {
  const server = await startServer();
  const [damaged, lost] = [await played(server), await played(server)];
  const [all, one] = ['all', 'one'].map((name) => join(tempFolder(), name));
  const wholes = [await stored(damaged), await stored(lost)];
  await writeArchive(all, wholes);
  await new BackupFolder(join(server.data, 'backups')).add(wholes[0], 1);
  await execute(server, `delete from journal where seq = 2 and match_id = '${damaged.id}'`);
  await server.registry.platform.store.remove(lost.id);
  const { status, stdout, stderr } = await brink('restore', all, ...flagsFor(server));
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^1 match added/),
    expect.stringContaining(`brink recover ${damaged.code}`),
  ]);

  await server.stop();
  writeFileSync(join(server.data, 'brink.sqlite'), 'Not a database. '.repeat(512));
  await brink('recover', damaged.code, '--to', one, ...flagsFor(server));
  expect((await readArchive(one).next()).value.entries).toEqual(wholes[0].entries);
});

test('from a database with a corrupt page, the sound matches are backed up and the other is written out', async () => {
  const server = await startServer();
  const [damaged, sound] = [await Script.open(server, { game, start: false }), await played(server)];
  // So many lines that the last lie on a page of their own.
  for (let line = 0; line < 30; line++)
    await damaged.table(damaged.hostToken, { type: 'chat', text: `Line ${line}`.padEnd(499, '.') });
  await server.stop();
  const path = join(server.data, 'brink.sqlite');
  const bytes = readFileSync(path);
  const page = bytes.indexOf('Line 28') & ~4095;
  writeFileSync(path, bytes.fill(0, page, page + 4096));

  const [all, one] = ['all', 'one'].map((name) => join(tempFolder(), name));
  const run = (...args) => brink(...args, ...flagsFor(server));
  const [backup, recovery] = await Promise.all([run('backup', all), run('recover', damaged.code, '--to', one)]);
  expect([backup.status, backup.stderr]).toEqual([1, expect.stringMatching(`${damaged.id} is damaged.*corrupt`)]);
  expect(recovery.stdout).toMatch(/goes on from entry [23]\d,/);
  const idIn = async (file) => (await readArchive(file).next()).value.match.id;
  expect([await idIn(all), await idIn(one)]).toEqual([sound.id, damaged.id]);
});

test('a match from the release has its sequence checked, and its content too from its next move', async () => {
  const { value: released } = await readArchive(`${RELEASED}.brink`).next();
  const open = async (whole) => {
    const server = await startServer();
    await server.registry.platform.store.create(whole);
    return Object.assign(new Script(), { server }, JSON.parse(readFileSync(`${RELEASED}.json`, 'utf8')));
  };
  const gapped = { ...released, entries: released.entries.toSpliced(4, 1) };
  const refused = await open(gapped);
  expectDamaged(await refused.get(refused.hostToken), refused, 'entry 5 of its journal is missing');
  expect(mend([gapped], games).entries).toEqual(released.entries.slice(0, 4));

  const script = await open(released);
  await script.step();
  const sound = await stored(script);
  await execute(script.server, "update journal set told = '{}' where seq = 3");
  expect(mend([await stored(script), sound], games).entries).toEqual(sound.entries);
  await restart(script);
  expectDamaged(await script.get(script.hostToken), script, 'altered');
});

test('damage under an open match is not shown as its replay, nor rewound to', async () => {
  const server = await startServer();
  const [script, hall] = [await Script.open(server, { game }), await Organiser.open(server)];
  await script.finish();
  await hall.goTo(1, 'planning');
  const [{ id: checkpoint }] = (await hall.read()).oversight.checkpoints;
  await execute(
    server,
    `update journal set patch = '[]' where seq = 6 and match_id = '${script.id}';
     update snapshots set record = replace(record, '"round":', '"round":1') where match_id = '${hall.script.id}'`,
  );
  expectDamaged(await script.get(script.hostToken, '/reel?reel=0'), script, 'entry 6');
  const rewind = { type: 'rewind', checkpoint, reason: 'A slip' };
  expectDamaged(await hall.script.table(hall.script.hostToken, rewind), hall.script, 'snapshot');
});

describeWithPostgres('a node that catches up', (postgres) => {
  test.each([
    ['delete from journal where seq = 6', 'entry 6 of its journal is missing'],
    ['delete from journal where seq = 7', 'entry 7 of its journal is missing'],
    ["update journal set patch = '[]' where seq = 7", 'entry 7 of its journal has been altered'],
  ])('refuses the match after: %s', async (text, fault) => {
    const databaseUrl = await postgres.database();
    const script = await played(await startServer({ databaseUrl }));
    const deaf = { ...script.server.registry.platform.time, after: () => () => {} };
    const behind = script.on(await startServer({ databaseUrl, time: deaf }));
    script.server.registry.platform.store.cluster.announce = () => {};
    await behind.read();
    await play(script, 2);
    await execute({ databaseUrl }, text);
    expectDamaged(await behind.get(script.hostToken), script, fault);
  });
});
