import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { seededRng } from '../../src/engine/rng.ts';
import { games } from '../../src/games/index.ts';
import { Script } from '../support/http.ts';
import { startServer, tempFolder, WEB } from '../support/server.ts';
import { movesMade } from '../support/tables.ts';
import { firefox, webkit } from './drivers.ts';
import { collectErrors, nextPress } from './in-page.ts';

const SHOTS = 'test/screenshots/engines';
const TABLES = { 'crisis-unknown': { players: 28, options: { rounds: 5 } } };
const MOST = { presses: 600, idle: 150 };
const PRESS = [
  { type: 'pointerDown', button: 0 },
  { type: 'pointerUp', button: 0 },
];

/** The built client, with a script ahead of its own that notes every error. */
function watchedClient() {
  const web = tempFolder();
  cpSync(WEB, web, { recursive: true });
  writeFileSync(join(web, 'errors.js'), `(${collectErrors})()`);
  const html = readFileSync(join(web, 'index.html'), 'utf8');
  writeFileSync(join(web, 'index.html'), html.replace('<script', '<script src="/errors.js"></script><script'));
  return web;
}

/** A browser in the first seat of a new table. */
async function sitDown(engine, table) {
  const server = await startServer({ seed: 1, speed: 200, rateLimit: false, app: { web: watchedClient() } });
  const script = await Script.open(server, table);
  const driver = await engine();
  const read = async (task, given) =>
    JSON.parse(await driver.run(`JSON.stringify((${task})(${JSON.stringify(given)}) ?? null)`));
  const page = {
    read,
    shows: (selector) => read((wanted) => document.querySelector(wanted) !== null, selector),
    click: ({ x, y }, ...more) => driver.perform([{ type: 'pointerMove', x, y }, ...PRESS, ...more]),
    async find(wanted) {
      await expect.poll(() => read(nextPress, wanted), { message: wanted.name }).not.toBeNull();
      return read(nextPress, wanted);
    },
    async photograph(moment) {
      mkdirSync(SHOTS, { recursive: true });
      await driver.screenshot(join(SHOTS, `${engine.name}-${table.game}-${moment}.png`));
    },
    async expectNoErrors() {
      expect([await read(() => sessionStorage.getItem('errors')), server.faults]).toEqual([null, []]);
    },
  };
  await driver.goto(server.url);
  const { id, code, tokens } = script;
  await read((key) => localStorage.setItem('brink:tables', JSON.stringify([key])), {
    id,
    code,
    token: tokens[0],
    usedAt: 0,
  });
  await driver.goto(`${server.url}/t/${code}`);
  await expect.poll(() => page.shows('.stage')).toBe(true);
  return { script, driver, page };
}

describe.each([webkit, firefox].map((engine) => [engine.name, engine]))('%s', (_, engine) => {
  test.for(games.map(({ id }) => id))('%s is played to its end by clicking', async (game, { annotate, signal }) => {
    const { script, driver, page } = await sitDown(engine, { game, seats: [0], ...TABLES[game] });
    const rng = seededRng(1);
    const pressed = [];
    let idle = 0;
    while (!(await page.shows('a[href^="/replay/"]'))) {
      signal.throwIfAborted();
      // After playing for a while it mostly passes, and lets the bots end the game.
      const hurry = rng.int(10) < (pressed.length < 30 ? 2 : 9);
      const press = await page.read(nextPress, { luck: rng.int(100) / 100, hurry });
      if (press) {
        if (pressed.push(press.name) % 10 === 0 && pressed.length <= 30) await page.photograph(pressed.length);
        await page.click(press);
      }
      idle = press ? 0 : idle + 1;
      if (idle > MOST.idle || pressed.length > MOST.presses) {
        await page.photograph('stuck');
        await page.expectNoErrors();
        throw new Error(`The game is getting nowhere, after ${pressed.slice(-20).join(' | ')}`);
      }
      await pause(press ? 50 : 100);
    }
    await pause(1000);
    await page.photograph('end');
    await page.expectNoErrors();
    expect((await script.read(script.hostToken)).status).toBe('finished');
    await annotate(`${driver.version}: ${pressed.length} presses`);
  });

  test('a double tap makes one move, and Back closes a sheet', async () => {
    const { script, driver, page } = await sitDown(engine, {
      game: 'crisis-unknown',
      seats: [0],
      ...TABLES['crisis-unknown'],
    });
    const hasSheet = () => page.shows('[role="dialog"]');
    await page.click(await page.find({ name: '^Rules$' }));
    await expect.poll(hasSheet).toBe(true);
    await driver.back();
    await expect.poll(hasSheet).toBe(false);
    expect(await page.read(() => location.pathname)).toBe(`/t/${script.code}`);

    // The next phase's Ready comes up in the same place, where a second tap would press it or open its question.
    await page.read(() => {
      window.taps = [];
      addEventListener('click', ({ target }) => window.taps.push(target.className), true);
    });
    await page.click(await page.find({ name: '^Ready$' }), { type: 'pause', duration: 100 }, ...PRESS);
    await expect.poll(() => page.read(() => document.body.textContent.includes('Planning'))).toBe(true);
    await page.find({ name: '^Ready$' });
    expect((await page.read(() => window.taps)).slice(1)).toEqual(['tap-shield']);
    expect(await hasSheet()).toBe(false);
    const readied = (await movesMade(script)).filter(({ actor, action }) => actor === 0 && action.type === 'ready');
    expect(readied).toHaveLength(1);
    await page.expectNoErrors();
  });
});
