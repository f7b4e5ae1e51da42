import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { button, PHONE } from './browser.ts';
import { SECURE_HOST, sharedBrowser } from './chromium.ts';
import { silence } from './imitations.ts';
import { labelled } from './locators.ts';
import { tempFolder } from './server.ts';

const FOLDER = '/some/deep path/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export function writeSite() {
  const folder = tempFolder();
  execFileSync(process.execPath, ['dist/cli/main.js', 'site', folder]);
  return folder;
}

/** The dullest of static hosts: it has files in one folder, and nothing else. `root` may be changed while it runs. */
export async function hostSite(root = writeSite(), name = SECURE_HOST) {
  const server = createServer(async ({ url }, response) => {
    const path = decodeURI(new URL(url, 'http://host').pathname);
    const file = path.startsWith(FOLDER) && join(host.root, path.slice(FOLDER.length) || 'index.html');
    const body = file && (await readFile(file).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file || '')] ?? 'text/plain' })
      .end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const takeAway = () => server.close().closeAllConnections();
  onTestFinished(takeAway);
  const host = { root, url: `http://${name}:${server.address().port}${encodeURI(FOLDER)}`, takeAway };
  return host;
}

/** A browser that has never seen Brink. Its bots pause a hundredth as long, and the test fails on any error in a page. */
export async function newBrowser({ viewport = PHONE, tolerate } = {}) {
  const context = await (await sharedBrowser()).newContext({ viewport, reducedMotion: 'reduce' });
  context.setDefaultTimeout(30_000);
  await context.addInitScript(silence);
  const problems = [];
  const note = (problem) => tolerate?.test(problem) || problems.push(problem);
  context.on('console', (message) => message.type() === 'error' && note(message.text()));
  context.on('weberror', (error) => note(error.error().stack));
  context.on('page', (page) => page.on('worker', (worker) => worker.evaluate(hurry).catch(() => undefined)));
  onTestFinished(async ({ task }) => {
    if (task.result.state === 'fail')
      for (const page of context.pages()) console.error((await page.locator('body').ariaSnapshot()).slice(0, 5000));
    await context.close();
    expect(problems).toEqual([]);
  });
  const open = async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  return { context, open };
}

/** Runs in a worker. */
function hurry() {
  const usual = setTimeout;
  self.setTimeout = (task, ms = 0) => usual(task, ms < 15_000 ? ms / 100 : ms);
}

export const isKept = (page) => page.getByText('Ready to play with no network.').waitFor();

/** Is there once a game's screens have loaded. */
export const atTable = (page) => labelled(page, 'The log').first().waitFor({ state: 'attached' });

export async function addPlayers(page, names) {
  await button(page, 'Add players on this device').click();
  const fields = page.getByRole('dialog').getByRole('textbox');
  for (const [index, name] of names.entries()) await fields.nth(index).fill(name);
  await button(page, 'Seat them').click();
  await page.getByText('will pass it between them').waitFor();
}

export const curtain = (page) => labelled(page, 'Curtain');

/** Whoever the curtain is waiting for raises it. Gives their name. */
export async function raise(page) {
  const raiser = curtain(page)
    .getByRole('button', { name: /^I am / })
    .first();
  const name = (await raiser.innerText()).replace('I am ', '').trim();
  await raiser.click();
  await labelled(page, 'Hide my cards').waitFor();
  return name;
}
