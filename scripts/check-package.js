// Installs Brink in an empty folder, from a tarball and from the last commit, and has each copy host a game.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './steps.js';

const GIVE_UP_MS = 60_000;

const scratch = mkdtempSync(join(tmpdir(), 'brink-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// An install from git builds everything again, so the tarball is made and installed meanwhile.
const folders = await Promise.all([install('git', `git+${pathToFileURL(root)}#HEAD`), installTarball()]);
for (const folder of folders) await check(folder);

async function installTarball() {
  await npm(['pack', '--silent', '--pack-destination', scratch], root);
  return install(
    'tarball',
    join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    ),
  );
}

async function npm(args, cwd) {
  const [status] = await once(spawn('npm', args, { cwd, stdio: 'inherit' }), 'close');
  assert.equal(status, 0, `npm ${args[0]} failed`);
}

async function install(name, source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source], cwd);
  return cwd;
}

async function check(cwd) {
  const brink = join(cwd, 'node_modules/.bin/brink');
  const options = { cwd, stdio: ['ignore', 'pipe', 'inherit'], timeout: GIVE_UP_MS };
  run(brink, ['sim', 'partnerships', '--games', '4', '--workers', '2'], options);
  run(brink, ['scenario', 'export', 'empyrion', 'empyrion.xlsx'], options);
  run(brink, ['print', 'empyrion', '--scenario', 'empyrion.xlsx', '--out', 'kit.pdf'], options);
  const server = spawn(brink, ['serve', '--port', '0', '--data', 'data'], options);
  try {
    const [welcome] = await once(server.stdout, 'data');
    await playAt(/http:\S+/.exec(welcome)[0]);
  } finally {
    server.kill();
  }
  await once(server, 'close');
  console.log(`Installed from ${basename(cwd)}, Brink hosts a game.`);
}

async function playAt(url) {
  const call = async (path, token, body) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    assert.ok(response.ok, `${path} answered ${response.status}`);
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  };
  await call(/src="([^"]+\.js)"/.exec(await call('/'))[1]);

  const table = { game: 'partnerships', options: { pace: 'instant' } };
  const { id, code, hostToken } = await call('/api/matches', undefined, table);
  const match = `/api/matches/${id}`;
  const { token } = await call(`${match}/seats`, undefined, { code, name: 'Ada' });
  await call(`${match}/start`, hostToken, {});
  for (let now = await call(match, token); now.status !== 'finished'; now = await call(match, token)) {
    for (const { id: decision, candidates } of now.decisions) {
      await call(`${match}/commands`, token, { id: decision, decision, action: candidates[0] });
    }
  }
}
