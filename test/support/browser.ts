import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { HOST } from './chromium.ts';
import { age, inBursts, silence, staleText, translate } from './imitations.ts';
import { drawn, gameFrame, tableCode, topBar, yourSeats } from './locators.ts';
import { closeTabs, describeTabs, newTab } from './profiles.ts';
import { startServer } from './server.ts';

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1440, height: 900 };
export const PROJECTOR = { width: 1920, height: 1080 };
const NARROWEST = { width: 360, height: 740 };
/** What a small phone has left under its browser's own bars. */
export const SHORTEST = { width: 360, height: 640 };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const SHOTS = fileURLToPath(new URL('../screenshots', import.meta.url));

/** A browser caches by origin, so each of a worker's servers takes the port of the last, if it is still free. */
let lastPort = 0;

/**
 * A server for one test, and devices to play at it. The test fails on any console error, uncaught exception, request to another
 * host or fault in the server.
 */
export async function openHall(serverOptions = {}) {
  const server = await startServer({ seed: 1, speed: 20, preferredPort: lastPort, ...serverOptions });
  lastPort = server.port;
  const origin = `http://${HOST}:${server.port}`;
  const problems = [];
  onTestFinished(async ({ task }) => {
    const found = [...problems, ...server.faults];
    const failed = task.result.state === 'fail';
    if (failed) for (const tab of await describeTabs()) console.error(tab.slice(0, 6000));
    await closeTabs(origin, failed);
    expect(found).toEqual([]);
  });

  /**
   * A new device, with storage of its own. Motion is reduced unless asked for, so that nothing waits on it. An `old` one
   * has no more than Safari 15.4, and a `translated` one has a browser's Translate at work on every page. Only one
   * with `video` plays its chimes and the film that keeps a screen lit, and only a `cold` one has never fetched the client.
   * One that watches a hall of bots saves much drawing with `bursts`. `before` runs in each page before it loads.
   */
  async function device(
    viewport = PHONE,
    {
      motion = false,
      touch = false,
      old = false,
      translated = false,
      video = false,
      cold = false,
      bursts = false,
      before,
      tolerate,
      stored = {},
    } = {},
  ) {
    const page = await newTab(origin, { touch, cold, stored });
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: motion ? 'no-preference' : 'reduce' });
    const note = (problem) => tolerate?.test(problem) || problems.push(problem);
    page.on('console', (message) => message.type() === 'error' && note(message.text()));
    page.on('pageerror', (error) => note(error.stack));
    page.on('request', (sent) => new URL(sent.url()).origin === origin || note(`Outside request: ${sent.url()}`));
    if (old) await page.addInitScript(age);
    if (bursts) await page.addInitScript(inBursts);
    if (before) await page.addInitScript(before);
    if (!video) await page.addInitScript(silence);
    if (translated) await keepTranslated(page);
    return page;
  }

  /** A device that holds these tokens, at the table of a `Script`. */
  async function deviceAt({ id, code }, tokens, viewport, options) {
    const stored = { 'brink:tables': JSON.stringify([{ id, code, ...tokens, usedAt: 0 }]) };
    const page = await device(viewport, { ...options, stored });
    await page.goto(`/t/${code}`);
    return page;
  }

  return { server, origin, device, deviceAt };
}

/** The translator runs as Chrome's does, in a world of its own, which shares the page's nodes and none of its objects. */
async function keepTranslated(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  const source = `addEventListener('DOMContentLoaded', ${translate})`;
  await session.send('Page.addScriptToEvaluateOnNewDocument', { source, worldName: 'translate' });
  await page.addInitScript(`setInterval(() => {
    const stale = document.querySelector('#app font') && (${staleText})();
    if (stale) console.error(stale);
  }, 200)`);
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Two touches on one spot, at the slowest that still makes one gesture. */
export async function tapTwice(page, control, gapMs) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  // Each touch carries its own time, as a phone's does, so a slow machine does not pull the two apart.
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [nth, after] of [0, gapMs + 20].entries()) {
    await page.waitForTimeout(Math.max(0, start + after - Date.now()));
    const touchPoints = [{ x: x + width / 2 + 6 * nth, y: y + height / 2 - 6 * nth }];
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: (start + after) / 1000,
    });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: (start + after + 20) / 1000,
    });
  }
  await session.detach();
}

/** Makes a table from the home page, by clicking. `choices` names the option to pick in each row of the form. */
export async function hostTable(page, title, name, choices = {}) {
  await page.goto('/');
  await page.getByRole('link', { name: `Host ${title}` }).click();
  await page.getByLabel('Your name').fill(name);
  for (const [setting, choice] of Object.entries(choices)) {
    await page.getByRole('radiogroup', { name: setting }).getByRole('radio', { name: choice, exact: true }).check();
  }
  await button(page, 'Create table').click();
  return tableCode(page).innerText();
}

/** Joins from the home page with a code and a name. */
export async function joinTable(page, code, name) {
  await page.goto('/');
  await page.getByLabel('Table code').fill(code.toLowerCase());
  await button(page, 'Join').click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await yourSeats(page).first().waitFor();
}

export async function startGame(host) {
  await button(host, /^Start/).click();
  await gameFrame(host).waitFor({ state: 'attached' });
}

/** Resolves once the page has had an answer to everything that it sent. */
export function saved(page) {
  return topBar(page).getByText('Saved', { exact: true }).waitFor();
}

/**
 * Holds a screen to the standard: no serious accessibility finding, and no sideways scrolling on the narrowest phone.
 * With SCREENSHOTS=1 it is also saved under `test/screenshots`, as a phone and a laptop show it.
 */
export async function inspect(page, name) {
  const viewport = page.viewportSize();
  await audit(page, name);
  await page.setViewportSize(NARROWEST);
  const overflowing = () =>
    [document.documentElement, ...document.querySelectorAll('.stage-scroll, .sheet-body, .cu-body')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className || 'page');
  await expect.poll(() => page.evaluate(overflowing), { message: `${name} is too wide for a phone` }).toEqual([]);

  for (const [device, size] of process.env.SCREENSHOTS ? Object.entries({ phone: PHONE, laptop: LAPTOP }) : []) {
    await page.setViewportSize(size);
    await page.waitForTimeout(300);
    await page.screenshot({ path: `${SHOTS}/${name}-${device}.png` });
  }
  await resize(page, viewport);
}

/** The whole table, hand included, shows on the shortest phone without scrolling. */
export async function expectToFit(page) {
  const viewport = page.viewportSize();
  await page.setViewportSize(SHORTEST);
  await expect.poll(() => drawn(page, '.stage-scroll').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await resize(page, viewport);
}

/** Chromium takes up a new size some frames later, and a click that began before that would end on something else. */
async function resize(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** The same as `inspect` for a screen that has only one size, such as a projector's. */
export async function photograph(page, name) {
  await audit(page, name);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
}

/** Runs in the page. All the findings of a rule have that rule's impact, so the lesser rules need not be run. */
async function seriousFindings(part) {
  const isSerious = ({ impact }) => impact === 'serious' || impact === 'critical';
  const lesser = window.axe._audit.rules.filter((rule) => rule.impact && !isSerious(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const options = { rules, resultTypes: ['violations'], selectors: false, elementRef: true };
  const { violations } = await window.axe.run(part, options);
  return violations
    .filter(isSerious)
    .flatMap(({ id, nodes }) => nodes.map(({ element }) => `${id}: ${element.outerHTML.slice(0, 300)}`));
}

/** Runs in the page. Axe parses the background of every box round every text, which is a quarter of its work. */
function parseEachColourOnce() {
  const { prototype } = window.axe.commons.color.Color;
  const { parseString } = prototype;
  const known = new Map();
  prototype.parseString = function (text) {
    if (known.has(text)) return Object.assign(this, known.get(text));
    const { r, g, b, alpha } = parseString.call(this, text);
    known.set(text, { r, g, b, alpha });
    return this;
  };
}

/** As a script, which a process compiles once for all its pages. `page.evaluate` would compile it for each. */
async function loadAxe(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', {
    expression: `${AXE};axe.configure({ noHtml: true });(${parseEachColourOnce})()`,
  });
  await session.detach();
}

/** No serious or critical axe finding, on the page or in a part of it. */
export async function audit(page, name, part = 'html') {
  if (await page.evaluate(() => !window.axe)) await loadAxe(page);
  expect(await page.evaluate(seriousFindings, part), name).toEqual([]);
}
