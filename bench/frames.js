import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { findChromium, installChromium } from '../scripts/chromium.js';
import { openMatch, percentile, range, Screen, serve } from './support.js';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const GESTURES = 4;
const STEPS = 40;
/** Time for a table to finish showing the moves that came before the player's turn. */
const TELLING_MS = 15_000;

/** The time between frames on a slow phone, while fingers drag and pinch a map, and while they do the same to a table with none. */
export async function frames() {
  await installChromium();
  const server = await serve();
  const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--no-proxy-server'] });
  const at = async (request, prepare) => {
    const match = await openMatch(server, request);
    const context = await browser.newContext(PHONE);
    const seat = JSON.stringify([{ id: match.id, code: match.code, token: match.tokens[0], usedAt: 0 }]);
    await context.addInitScript((tables) => localStorage.setItem('brink:tables', tables), seat);
    const page = await context.newPage();
    await page.goto(`${server.url}/t/${match.code}`);
    const times = await framesOver(page, await prepare(page, match));
    await context.close();
    return times;
  };
  const plain = await at({ game: 'global-crisis' }, (page) => page.getByRole('main'));
  const maps = {
    Increill: await at({ game: 'increill' }, (page) => page.getByRole('group', { name: 'The chart of Increill' })),
    'The world map': await at({ game: 'crisis-unknown', options: { facilitator: 'human' } }, async (page, match) => {
      await playOn(server, match);
      await page.getByRole('button', { name: 'World', exact: true }).click();
      await page.getByRole('button', { name: 'Map', exact: true }).click();
      return page.getByRole('group', { name: 'The world map' });
    }),
  };
  await browser.close();
  await server.stop();
  const p90 = (times) => percentile(times, 0.9);
  return Object.entries(maps).map(([name, times]) => ({
    measure: `${name}, dragged and zoomed: 90th-percentile frame against a plain table’s`,
    // Frames come in sixtieths of a second, give or take the clock's rounding.
    value: Math.round((10 * p90(times)) / p90(plain)) / 10,
    unit: 'times',
    atMost: 2,
    detail: `${p90(times).toFixed(0)} ms against ${p90(plain).toFixed(0)}, over ${times.length} frames`,
  }));
}

/** The longest that a slow phone's page stands still on the static site, while a strong bot thinks of a hint in each small game. */
export async function thinking() {
  await installChromium();
  const server = await serve();
  const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--no-proxy-server'] });
  const longest = {};
  for (const title of ['Global Crisis', 'Empyrion', 'Increill', 'Partnerships']) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    await page.goto(`${server.url}/offline/`);
    await page.getByRole('button', { name: `Play now: ${title} against bots` }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    if (title === 'Global Crisis') {
      await page.getByLabel('Your country').fill('Benchmarkia');
      await page.getByRole('button', { name: 'Take office' }).click();
      await page.getByRole('button', { name: /^War Line: / }).waitFor();
    }
    // A bot's attack may have opened a dialog by now.
    const hint = page.getByRole('button', { name: 'Hint', disabled: false, includeHidden: true });
    await hint.waitFor({ timeout: 120_000 });
    await setTimeout(TELLING_MS);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    longest[title] = await hint.evaluate(longestFrameUntilAnswered);
    await page.close();
  }
  await browser.close();
  await server.stop();
  const detail = Object.entries(longest).map(
    ([title, { tap, frame, ms }]) => `${title} ${frame} ms in ${ms}, after ${tap} to draw the tap`,
  );
  const value = Math.max(...Object.values(longest).map(({ frame }) => frame));
  return [
    { measure: 'The longest frame while a bot thinks', value, unit: 'ms', atMost: 200, detail: detail.join('; ') },
  ];
}

/** Runs in the page, since a test's own search for the answer would be timed too. */
async function longestFrameUntilAnswered(hint) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const began = await nextFrame();
  hint.click();
  // The first two frames make room for the hint's bar, and would take as long with no bot.
  await nextFrame();
  const drawn = await nextFrame();
  let [frame, last] = [0, drawn];
  do {
    const now = await nextFrame();
    [frame, last] = [Math.max(frame, now - last), now];
  } while (document.querySelector('.hint-bar')?.textContent.includes('Thinking') !== false);
  return { tap: Math.round(drawn - began), frame: Math.round(frame), ms: Math.round(last - drawn) };
}

async function playOn(server, match) {
  const host = await Screen.open(server, match, match.hostToken);
  while (host.parts.public.round === 0 || host.parts.public.phase === 'briefing') {
    await host.move(host.asks.find(({ ask }) => ask.type === 'proceed').id, { type: 'proceed' });
  }
  host.socket.close();
}

async function framesOver(page, surface) {
  await surface.waitFor();
  await setTimeout(2000);
  const { x, y, width, height } = await surface.boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(noteFrames);
  const finger = (id, across, down) => ({ id, x: x + width / 2 + across, y: y + height / 2 + down });
  const gesture = async (fingersAt) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingersAt(0) });
    for (const step of range(STEPS)) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingersAt((step + 1) / STEPS) });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const apart = (gap) => [finger(0, -gap, 0), finger(1, gap, 0)];
  for (const turn of range(GESTURES)) {
    await gesture((part) => apart(40 + 60 * (turn % 2 === 0 ? part : 1 - part)));
    await gesture((part) => [finger(0, 100 * Math.sin(2 * Math.PI * part), 60 * Math.sin(4 * Math.PI * part))]);
  }
  return page.evaluate(() => window.frameTimes);
}

function noteFrames() {
  window.frameTimes = [];
  const after = (last) =>
    requestAnimationFrame((now) => {
      if (last) window.frameTimes.push(now - last);
      after(now);
    });
  after();
}
