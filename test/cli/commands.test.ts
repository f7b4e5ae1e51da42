import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { brink, brinkApart, expectFailure, serve } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { request } from '../support/http.ts';
import { longTest } from '../support/sample.ts';
import { tempFolder } from '../support/server.ts';

function fileWith(contents) {
  const path = join(tempFolder(), 'file.json');
  writeFileSync(path, contents);
  return path;
}

async function sim(...args) {
  const { status, stdout, stderr } = await brink('sim', ...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test.each([
  ['dance', 'unknown command'],
  ['serv', 'Did you mean serve?'],
  ['serve --port 65536', 'from 0 to 65535'],
  ['serve --lan --host 127.0.0.1', 'cannot be used with'],
  ['serve --database-url mysql://x', 'looks like postgres://'],
  ['serve --key=', 'A key is made of'],
  ['serve --trust-proxy everyone', 'must be an IP address'],
  ['serve --origin games.test', 'must be a web address'],
  ['sim', 'missing required argument'],
  ['sim chess', 'There is no game "chess"'],
  ['sim partnerships --game 5', 'unknown option'],
  ['sim partnerships --games 1.5', 'whole number'],
  ['sim partnerships --players 3', 'is for 2 players'],
  ['sim partnerships --bots clever', 'no "clever" bot'],
  ['sim global-crisis --players 3 --bots random,random', '2 do not fit 3'],
  ['sim partnerships --set memory', 'KEY=VALUE'],
  ['sim partnerships --set memory=maybe', 'memory: '],
])('`brink %s` is a usage error', (line, message) => expectFailure(brink(...line.split(' ')), 2, message));

test('help and the version are not errors', async () => {
  expect(await brinkApart('--version')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(await brink('sim', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--workers') });
});

describe('serve', () => {
  test('serves the app on loopback, says how to let phones in, and keeps its port and folder to itself', async () => {
    const data = join(tempFolder(), 'new', 'folder');
    const server = await serve(['--data', data, '--log-level', 'debug']);
    // It must outlive a log that can no longer be written.
    server.child.stderr.destroy();
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await (await fetch(server.url)).text()).toContain('<title>Brink</title>');
    expect((await request(server, '/server')).json).toMatchObject({ loopbackOnly: true, addresses: [] });
    expect(server.output.stdout).toContain('--lan');

    await expectFailure(brinkApart('serve', '--port', `${server.port}`, '--data', tempFolder()), 1, 'already in use');
    await expectFailure(brink('serve', '--port', '0', '--data', data), 1, 'another Brink is using it');
    expect((await server.kill('SIGINT')).status).toBe(0);
  });

  test('gives out the address that it is told to', async () => {
    const server = await serve(['--data', tempFolder(), '--address', 'https://games.example.org/']);
    await expect.poll(() => server.output.stdout).toContain('can join at https://games.example.org\n');
    expect((await request(server, '/server')).json).toMatchObject({ addresses: ['https://games.example.org'] });
    await expectFailure(brinkApart('serve', '--address', 'my laptop'), 2, 'a name or an address');
  });

  test('refuses a data folder that cannot be made', async () => {
    await expectFailure(brink('serve', '--port', '0', '--data', join(fileWith(''), 'data')), 1, 'it is not a folder');
  });

  // Permissions do not stop root, but nobody can write here.
  test.runIf(process.platform === 'linux')('refuses a data folder that cannot be written', async () => {
    await expectFailure(brink('serve', '--port', '0', '--data', '/proc'), 1, 'it cannot be written');
  });
});

describe('sim', () => {
  test.each(fixtures)('prints one object for $id, the same on any number of workers', async ({ game }) => {
    const { min: players } = game.players;
    const flags = ['--players', String(players), '--games', '2', '--bots', 'random', '--seed', 'x'];
    const run = (workers) => sim(game.id, ...flags, '--workers', workers);
    const [alone, shared] = await Promise.all([run('1'), run('2')]);
    const number = expect.any(Number);
    expect(alone).toMatchObject({ game: game.id, games: 2, unfinished: 0, moves: number, seconds: number });
    expect(alone).toMatchObject({ medianRounds: number, stats: expect.any(Object) });
    expect(alone.seats).toMatchObject(Array(players).fill({ bot: 'random', winRate: number }));
    expect({ ...shared, seconds: 0 }).toEqual({ ...alone, seconds: 0 });
  });

  longTest('random partners win about 2% of games, and the figures follow the seed alone', async () => {
    const run = async (seed, workers) => ({
      ...(await sim('partnerships', '--bots', 'random', '--games', '20000', '--seed', seed, '--workers', workers)),
      seconds: 0,
    });
    const first = await run('1', '1');
    expect(Math.abs(first.seats[0].winRate - 0.02)).toBeLessThan(0.004);
    const line = 'sim partnerships --bots random --games 20000 --seed 1 --workers 3 --json';
    const { status, stdout, stderr } = await brinkApart(...line.split(' '));
    expect([status, stderr, { ...JSON.parse(stdout), seconds: 0 }]).toEqual([0, '', first]);
    expect(await run('2', '1')).not.toEqual(first);
  });

  test('reads a scenario as Windows saves one, and applies settings on top', async () => {
    const scenario = fileWith(Buffer.from('\ufeff{"memory": "off",\r\n"turnSeconds": 0}', 'utf16le'));
    const moves = async (...flags) => (await sim('partnerships', '--games', '20', '--workers', '1', ...flags)).moves;
    const off = await moves('--scenario', scenario);
    expect(off).toBe(await moves('--set', 'memory=off'));
    expect(off).toBeGreaterThan(await moves('--scenario', scenario, '--set', 'memory=on'));
  });

  test('fails on a scenario that is missing or is not JSON', async () => {
    await expectFailure(brink('sim', 'partnerships', '--scenario', 'missing.json'), 1, 'missing.json');
    await expectFailure(brink('sim', 'partnerships', '--scenario', fileWith('{\n"memory":\n')), 1, 'not valid JSON');
  });
});
