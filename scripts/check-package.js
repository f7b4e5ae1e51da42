// Installs Brink in an empty folder, from a tarball and with `--git` from the last commit too, and has each copy host a game.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './steps.js';

const GIVE_UP_MS = 60_000;

const scratch = mkdtempSync(join(tmpdir(), 'brink-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const folder = join(scratch, 'host');
mkdirSync(folder);
if (process.argv.includes('--git')) await check('git', `git+${pathToFileURL(root)}#HEAD`);
await npm(['pack', '--silent', '--pack-destination', scratch], root);
const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
await check('a tarball', join(scratch, tarball));

async function npm(args, cwd) {
  const [status] = await once(spawn('npm', args, { cwd, stdio: 'inherit' }), 'close');
  assert.equal(status, 0, `npm ${args[0]} failed`);
}

/** Nothing of an earlier copy stays but its dependencies, which npm keeps only if this one asks for them too. */
async function install(source) {
  const earlier = readdirSync(folder).filter((name) => name !== 'node_modules');
  for (const path of [...earlier, 'node_modules/brink', 'node_modules/.bin/brink']) {
    rmSync(join(folder, path), { recursive: true, force: true });
  }
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(['install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source], folder);
}

async function check(name, source) {
  await install(source);
  const brink = join(folder, 'node_modules/.bin/brink');
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'], timeout: GIVE_UP_MS };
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
  console.log(`Installed from ${name}, Brink hosts a game.`);
}

async function playAt(url) {
  const call = async (path, token, body) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    assert.ok(response.ok, `${path} answered ${response.status}`);
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  };
  await call(/src="([^"]+\.js)"/.exec(await call('/'))[1]);
  assert.deepEqual((await call('/api/games/crisis-unknown/examples/long-dusk')).flaws, []);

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
