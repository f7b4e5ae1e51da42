// Makes the README's pictures: a phone in the middle of a seeded game against bots, for each of four games.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.js';
import { buildIfStale, root } from './steps.js';

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.25, reducedMotion: 'reduce' };
const MOST_DEALS = 10;

/** The standard bot plays a person's seat until the moment comes. */
const SCENES = [
  {
    game: 'crisis-unknown',
    players: 56,
    seat: 6,
    until: ({ public: { round } }, ask) => round === 3 && ask.type === 'orders',
  },
  { game: 'global-crisis', players: 3, until: ({ public: { turn } }, ask) => turn > 15 && ask.type === 'turn' },
  {
    game: 'empyrion',
    players: 4,
    until: ({ public: { round }, seat }, ask) => round > 3 && ask.type === 'play' && seat.citizens.length > 0,
  },
  { game: 'increill', players: 4, until: ({ public: { world } }) => world.round > 6 },
];

buildIfStale();
const [{ seededRng }, { games }, { MatchRegistry }, { nodePlatform }, { makeApp }, { openSqlite }] = await Promise.all(
  ['engine/rng', 'games/index', 'match/registry', 'server/platform', 'server/app', 'store/sqlite'].map(
    (name) => import(`../dist/${name}.js`),
  ),
);

async function serve(data) {
  const rng = seededRng(1);
  const entropy = (size) => Buffer.from(Array.from({ length: size }, () => rng.int(256)));
  const registry = new MatchRegistry(games, { ...nodePlatform(await openSqlite(data)), entropy });
  return makeApp(registry, { web: join(root, 'dist/web'), rateLimit: false });
}

async function playTo(url, { game, players, seat = 0, until }) {
  const call = async (path, token, body) => {
    const response = await fetch(`${url}/api/matches${path}`, {
      method: body ? 'POST' : 'GET',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${game}: ${await response.text()}`);
    return response.json();
  };
  const { id, code, hostToken } = await call('', undefined, { game, players, options: { pace: 'instant' } });
  const { token } = await call(`/${id}/seats`, undefined, { code, name: 'Ada', seat });
  await call(`/${id}/start`, hostToken, {});
  const bot = games.find((one) => one.id === game).bots.standard;
  const reference = await call(`/${id}/reference`, token);
  const considered = new Set();
  for (let move = 0; ; move++) {
    const { status, view, decisions } = await call(`/${id}`, token);
    if (status === 'finished') return undefined;
    const due = decisions.filter(({ optional }) => !optional);
    if (due.some(({ ask }) => until(view, ask))) return { id, code, token, usedAt: 0 };
    const next =
      decisions.find((one) => one.optional && !considered.has(one.id)) ??
      due.find(({ ask }) => ask.type !== 'ready') ??
      due[0];
    if (!next) continue;
    considered.add(next.id);
    const { events } = await call(`/${id}/history`, token);
    const action = bot.choose({ ...next, seat, view, events, reference, people: [] }, seededRng(move));
    if (action) await call(`/${id}/commands`, token, { id: move, decision: next.id, action });
  }
}

/** A change to the rules or the bots may end a seeded game before its moment, so another is dealt. */
async function findMoment(url, scene) {
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const key = await playTo(url, scene);
    if (key) return key;
  }
  throw new Error(`${MOST_DEALS} games of ${scene.game} ended before its moment came.`);
}

async function photograph(browser, url, game, key) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript((tables) => localStorage.setItem('brink:tables', tables), JSON.stringify([key]));
  await page.goto(`${url}/t/${key.code}`);
  await page.getByLabel('Mute').waitFor();
  await page.waitForLoadState('networkidle');
  for (const name of ['Face it', 'Mark as read', 'Skip']) {
    const inTheWay = page.getByRole('button', { name, exact: true });
    if (await inTheWay.isVisible()) await inTheWay.click();
  }
  await page.getByRole('heading', { level: 1 }).click();
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(root, `docs/images/${game}.jpg`), quality: 82 });
  await page.close();
}

const data = mkdtempSync(join(tmpdir(), 'brink-screenshots-'));
const app = await serve(data);
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  for (const scene of SCENES) await photograph(browser, url, scene.game, await findMoment(url, scene));
} finally {
  await browser.close();
  await app.close();
  rmSync(data, { recursive: true });
}
