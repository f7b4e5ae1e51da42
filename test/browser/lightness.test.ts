import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { button, inspect, openHall, saved } from '../support/browser.ts';
import { Script } from '../support/http.ts';
import { labelled, topBar } from '../support/locators.ts';
import { playable, targets } from '../support/partnerships.ts';
import { startServer, tempFolder, WEB } from '../support/server.ts';
import { movesMade } from '../support/tables.ts';

const BUDGET = 150_000;
const DROPPED =
  /status of 404|WebSocket connection|ERR_CONNECTION|ERR_FAILED|dynamically imported|preload CSS|Refused to apply style/;
/** It has none of the chunks that an upgrade takes away. */
const COLD = { cold: true, tolerate: DROPPED };
/** The games that no other page may load, each by a class name that only its screens use. A new game need not be here. */
const MARKS = {
  'crisis-unknown': 'cu-frame',
  'global-crisis': 'gc-desk',
  empyrion: 'em-table',
  increill: 'inc-final',
  partnerships: 'pt-final',
};

/** Every file that a new device fetches until it has settled on a page. `openHall` fails on any from another host. */
async function filesFor(hall, path, shown) {
  const page = await hall.device(undefined, { cold: true });
  const responses = [];
  page.on('response', (response) => response.url().includes('/assets/') && responses.push(response));
  await page.goto(path);
  await shown(page).waitFor();
  await page.waitForLoadState('networkidle');
  const files = await Promise.all(
    responses.map(async (response) => ({
      name: new URL(response.url()).pathname,
      headers: await response.allHeaders(),
      bytes: (await response.request().sizes()).responseBodySize,
    })),
  );
  await page.close();
  return files;
}

const isCode = ({ name }) => /\.(js|css)$/.test(name);

function gamesIn(files) {
  const code = files
    .filter(({ name }) => name.endsWith('.js'))
    .map(({ name }) => readFileSync(join(WEB, name), 'utf8'));
  return Object.keys(MARKS).filter((id) => code.some((text) => text.includes(MARKS[id])));
}

/** The built client under new names, as an upgrade leaves it. */
function upgradedClient() {
  const web = tempFolder();
  cpSync(WEB, web, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const code = readdirSync(join(web, 'assets')).filter((name) => isCode({ name }));
  const names = new RegExp(code.join('|').replaceAll('.', '\\.'), 'g');
  for (const name of code) renameSync(join(web, 'assets', name), join(web, 'assets', `next-${name}`));
  for (const path of ['index.html', ...code.map((name) => `assets/next-${name}`)]) {
    writeFileSync(join(web, path), readFileSync(join(web, path), 'utf8').replace(names, 'next-$&'));
  }
  return web;
}

async function upgrade({ server: { data, port } }) {
  return startServer({ data, port, app: { web: upgradedClient() } });
}

const isUpgraded = (page) => page.locator('script[src^="/assets/next-"]').waitFor({ state: 'attached' });

test('the home and join pages load at most 150 kB of script and style, compressed, cached and with no game in it', async ({
  annotate,
}) => {
  const hall = await openHall();
  const lobby = (game) => Script.open(hall.server, { game, seats: [], start: false });
  const pages = {
    home: await filesFor(hall, '/', (page) => page.getByRole('heading', { level: 3 }).first()),
    join: await filesFor(hall, `/t/${(await lobby('empyrion')).code}`, (page) =>
      page.getByRole('img', { name: /^QR code/ }),
    ),
    'hall join': await filesFor(hall, `/t/${(await lobby('crisis-unknown')).code}`, (page) =>
      page.getByLabel('Your name'),
    ),
  };
  for (const [name, files] of Object.entries(pages)) {
    const bytes = files.filter(isCode).reduce((total, file) => total + file.bytes, 0);
    await annotate(`${name}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(BUDGET / 10);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
    expect(gamesIn(files)).toEqual([]);
    for (const { headers } of files.filter(isCode)) expect(headers['content-encoding']).toBe('gzip');
    for (const { headers } of files) expect(headers['cache-control']).toBe('max-age=31536000, immutable');
  }
  for (const path of ['/', '/t/ABCDEF']) {
    expect((await fetch(hall.server.url + path)).headers.get('cache-control')).toBe('no-cache');
  }
});

test('a table loads its own game and no other, and no chart until the end', async () => {
  const hall = await openHall();
  for (const { id, players } of games) {
    const { code } = await Script.open(hall.server, { game: id, players: players.usual, seats: [0] });
    const files = await filesFor(hall, `/t/${code}`, (page) => labelled(page, 'Mute'));
    expect(gamesIn(files)).toEqual(id in MARKS ? [id] : []);
    expect(files.filter(({ name }) => name.includes('line-chart'))).toEqual([]);
  }
});

test('no chunk is over 500 kB', () => {
  const scripts = readdirSync(join(WEB, 'assets')).filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => statSync(join(WEB, 'assets', name)).size > 500_000)).toEqual([]);
});

test('a page left open across an upgrade reloads itself, and a move made meanwhile counts once', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships' });
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, undefined, COLD);
  await saved(page);
  await hall.server.stop();
  await page.getByText('Reconnecting').waitFor();
  await playable(page).first().click();
  while (!(await page.getByText('Not sent yet').isVisible())) await targets(page).last().click();

  script.server = await upgrade(hall);
  await isUpgraded(page);
  await saved(page);
  expect(await movesMade(script)).toHaveLength(1);
  await page.close();
});

test('a move that was never sent outlasts a reload', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships' });
  const page = await hall.deviceAt(script, { token: script.tokens[0] });
  await saved(page);
  await page.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  await playable(page).first().click();
  while (await topBar(page).getByText('Saved').isVisible()) {
    await targets(page).last().click();
  }
  expect(await movesMade(script)).toEqual([]);
  await page.reload();
  await expect.poll(() => movesMade(script)).toHaveLength(1);
  await saved(page);
});

test('a page whose next chunk went with an upgrade reloads itself, and carries on where it was going', async () => {
  const hall = await openHall();
  const page = await hall.device(undefined, COLD);
  await page.goto('/');
  await page.waitForLoadState('networkidle');
  await hall.server.stop();
  await upgrade(hall);
  await page.getByRole('link', { name: 'Rules of Empyrion' }).click();
  await page.getByText('Brink is an unofficial adaptation.').waitFor();
  await isUpgraded(page);
  await page.close();
});

test('a chunk that stays missing causes one reload and no loop, and leaves a way on', async () => {
  const hall = await openHall();
  const page = await hall.device(undefined, COLD);
  let loads = 0;
  page.on('load', () => loads++);
  await page.route('**/assets/rules-page-*.js', (route) => route.abort());
  await page.goto('/rules/empyrion');
  await expect.poll(() => loads).toBe(2);
  await page.getByText('This page has stopped working.').waitFor();
  await inspect(page, 'crashed');
  expect(loads).toBe(2);
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await page.getByText('Brink is an unofficial adaptation.').waitFor();
});
