import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { readArchive, writeArchive } from '../../src/store/archive.ts';
import { verify } from '../../src/store/chain.ts';
import { audit, button, inspect, saved } from '../support/browser.ts';
import { HOST, SECURE_HOST } from '../support/chromium.ts';
import { brink } from '../support/cli.ts';
import { Script } from '../support/http.ts';
import { labelled, logLines, replayLink, topBar, yourGames, yourMove } from '../support/locators.ts';
import { hand, nextTaps } from '../support/partnerships.ts';
import { startServer, tempFolder } from '../support/server.ts';
import { addPlayers, atTable, curtain, hostSite, isKept, newBrowser, raise, writeSite } from '../support/site.ts';
import { stored } from '../support/tables.ts';

/** With the host gone, the browser says that it could not look for a new version. */
const NO_HOST = /ERR_CONNECTION_REFUSED|ERR_FAILED|fetching the script/;

const site = (name) => hostSite(writeSite(), name);

const anyButton = (page, name) => page.getByRole('button', { name, exact: true, includeHidden: true });

async function playNow(page, title, isBriefed = false) {
  await button(page, `Play now: ${title} against bots`).click();
  await atTable(page);
  // A bot's attack may come in front of the briefing at any moment.
  if (title !== 'Crisis: Unknown' && !isBriefed) await anyButton(page, 'Play').dispatchEvent('click');
}

async function handToBots(page) {
  await labelled(page, 'Players').dispatchEvent('click');
  const offers = anyButton(page, 'Hand to a bot');
  await offers.first().waitFor({ state: 'attached' });
  await offers.evaluateAll((all) => all.map((offer) => offer.click()));
  await offers.first().waitFor({ state: 'detached' });
  await labelled(page, 'Close').evaluateAll((all) => all.map((close) => close.click()));
}

/** A whole turn of Partnerships. */
async function takeTurn(page) {
  const before = await logLines(page).count();
  await yourMove(page).waitFor();
  while ((await logLines(page).count()) === before || (await yourMove(page).getByRole('button').count())) {
    await (await nextTaps(page))?.last().click();
    await saved(page);
  }
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const path = join(tempFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const openFile = (page, file) => page.getByLabel('Open a saved game').setInputFiles(file);

async function matchIn(path) {
  for await (const whole of readArchive(path)) return whole;
}

test('after one visit, with its host gone, every game starts, resumes in a new tab, ends and replays', async () => {
  const host = await site();
  const { open } = await newBrowser({ tolerate: NO_HOST });
  let page = await open(host.url);
  await isKept(page);
  host.takeAway();
  await inspect(page, 'site-home');
  await page.getByText('start a server with npm start').waitFor();

  for (const { title } of games) {
    await playNow(page, title);
    await page.close();
    page = await open(host.url);
    await yourGames(page).filter({ hasText: title }).first().click();
    await atTable(page);
    await page.reload();
    await atTable(page);
    await handToBots(page);
    const skip = button(labelled(page, 'Meanwhile'), 'Skip');
    while (!(await replayLink(page).isVisible())) {
      await skip.or(replayLink(page)).first().waitFor({ timeout: 120_000 });
      await skip.evaluateAll((all) => all[0]?.click());
      await page.waitForTimeout(300);
    }
    await replayLink(page).click();
    await labelled(page, 'The result').waitFor();
    await page.goto(host.url);
    await yourGames(page).filter({ hasText: title }).getByText('Finished').first().waitFor();
  }
  await inspect(page, 'site-games');

  await page.getByRole('link', { name: 'Rules of Increill' }).click();
  await page.getByText('Brink is an unofficial adaptation.').waitFor();
  expect(await page.getByText('Print kit').count()).toBe(0);
  await page.goBack();
  await button(page, 'Learn Partnerships').click();
  await labelled(page, 'Your coach').waitFor();
  await page.goto(host.url);
  await playNow(page, 'Partnerships', true);
  await button(page, /^Hint/).click();
  await labelled(page, 'Hint').filter({ hasNotText: 'Thinking' }).waitFor();
});

test('two people pass the device through a game with hints, and it goes by file to another device and to a server', async () => {
  const host = await site(HOST);
  const page = await (await newBrowser()).open(host.url);
  await page.getByText('only a site on HTTPS can be kept').waitFor();
  await page.getByRole('link', { name: 'Set up Partnerships' }).click();
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('radiogroup', { name: 'Hints' }).getByRole('radio', { name: 'On' }).check();
  expect(await page.getByText(/Over days|Scenario|Only host/).count()).toBe(0);
  await button(page, 'Create table').click();
  await addPlayers(page, ['Bo']);
  expect(await page.getByText(/Invite|private link|Chat/).count()).toBe(0);
  await inspect(page, 'site-lobby');
  await button(page, 'Start the game').click();

  const first = await raise(page);
  await button(page, /^Hint/).click();
  await labelled(page, 'Hint').filter({ hasNotText: 'Thinking' }).waitFor();
  // One runs the match, and the strong bot thinks in the other.
  expect(page.workers()).toHaveLength(2);
  await takeTurn(page);
  await curtain(page).getByRole('heading').filter({ hasNotText: first }).waitFor();
  await page.goto(host.url);
  const file = await download(page, button(page, /^Save game/));

  const other = await (await newBrowser()).open(host.url);
  await openFile(other, file);
  expect(await raise(other)).not.toBe(first);
  await takeTurn(other);
  await labelled(other, 'Players').click();
  await inspect(other, 'site-players');
  const later = await download(other, button(other, 'Save to a file'));

  await openFile(page, later);
  expect(await raise(page)).toBe(first);
  await page.goto(host.url);
  await openFile(page, file);
  await audit(page, 'site-differs');
  await button(page, 'Use the file’s').click();
  expect(await raise(page)).not.toBe(first);

  const data = tempFolder();
  expect((await brink('import', later, '--data', data)).stdout).toContain('1 match added');
  const { id, code } = (await matchIn(later)).match;
  const script = Object.assign(new Script(), { server: await startServer({ data }), id, code });
  const hostToken = await script.openLink(
    (await brink('host-link', code, '--data', data)).stdout.trim().split('#me=')[1],
  );
  const { seats, you, status } = await script.read(hostToken);
  expect([seats.map(({ name }) => name), you.self.name, status]).toEqual([['Ada', 'Bo'], 'Ada', 'playing']);
});

test('a finished game from a server opens as a replay, and any other file says what is wrong with it', async () => {
  const server = await startServer({ seed: 1 });
  const [over, daily] = [join(tempFolder(), 'over.brink'), join(tempFolder(), 'daily.brink')];
  const script = await Script.open(server, { game: 'partnerships' });
  await script.finish();
  await writeArchive(over, [await stored(script)]);
  await writeArchive(daily, [
    await stored(await Script.open(server, { game: 'empyrion', options: { pace: 'daily' } })),
  ]);
  const whole = await stored(script);
  const archiveOf = (...lines) => gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

  const host = await site(HOST);
  const page = await (await newBrowser()).open(host.url);
  for (const [buffer, message] of [
    [Buffer.from('a shopping list'), 'not a game that Brink saved'],
    [readFileSync(over).subarray(0, 900), 'damaged or cut short'],
    [Buffer.alloc(0), 'not a game that Brink saved'],
    [archiveOf({ brinkArchive: 2 }), 'newer Brink'],
    [archiveOf({ brinkArchive: 1 }, whole, whole), 'several games'],
    [
      archiveOf({ brinkArchive: 1 }, { ...whole, entries: whole.entries.slice(1) }),
      'entry 1 of its journal is missing',
    ],
    [readFileSync(daily), 'played over days, so it needs a server'],
  ]) {
    await openFile(page, { name: 'game.brink', mimeType: 'application/octet-stream', buffer });
    await page.getByRole('alert').getByText(message).waitFor();
  }
  await openFile(page, over);
  await labelled(page, 'The result').waitFor();
  await page.keyboard.press('End');
  await expect.poll(() => page.url()).toMatch(/\?\/replay\/\w{6}&view=open&at=[1-9]/);
  await page.reload();
  await labelled(page, 'The result').click();
  await replayLink(page).waitFor();

  await page.getByRole('link', { name: 'Brink home' }).click();
  await button(page, /^Delete game/).click();
  await button(page, 'Delete it').click();
  await labelled(page, 'Your games').waitFor({ state: 'detached' });
  await openFile(page, 'test/saves/global-crisis.format-1.version-1.brink');
  await atTable(page);
});

test('two tabs show one game, and whatever both do at once leaves it whole', async () => {
  const host = await site(HOST);
  const { open } = await newBrowser();
  const one = await open(host.url);
  await playNow(one, 'Partnerships');
  const two = await open(one.url());
  await takeTurn(two);
  await yourMove(one).waitFor();
  await expect.poll(() => logLines(one).allTextContents()).toEqual(await logLines(two).allTextContents());

  for (const page of [one, two]) await labelled(page, 'Players').click();
  await Promise.all(
    [one, two].map((page) =>
      button(page, 'Hand to a bot')
        .dispatchEvent('click')
        .catch(() => {}),
    ),
  );
  for (const page of [one, two]) await page.getByRole('link', { name: 'Replay', includeHidden: true }).waitFor();
  const whole = await matchIn(await download(one, button(one, 'Save to a file')));
  expect(verify(whole)).toHaveLength(whole.head + 1);
  const decisions = whole.entries.flatMap(({ input }) => JSON.parse(input).decision ?? []);
  expect(new Set(decisions).size).toBe(decisions.length);
});

test('a move does not count while storage is full, which is said, and counts once there is room', async () => {
  const host = await site(HOST);
  const { context, open } = await newBrowser();
  const page = await open(host.url);
  await playNow(page, 'Partnerships');
  await yourMove(page).waitFor();
  const lines = await logLines(page).count();
  const [engine] = page.workers();
  await engine.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  const alert = page.getByRole('alert').getByText('This browser’s storage is full, so nothing can be saved just now.');
  while (await topBar(page).getByText('Saved').isVisible()) await (await nextTaps(page)).last().click();
  await alert.waitFor();
  await topBar(page).getByText('Saving').waitFor();
  await inspect(page, 'site-full');
  expect(await logLines(page).count()).toBe(lines);
  await engine.evaluate(() => {
    IDBObjectStore.prototype.put = self.put;
  });
  await alert.waitFor({ state: 'detached' });
  await saved(page);
  await expect.poll(() => logLines(page).count()).toBeGreaterThan(lines);

  await context.route('**/engine-*.js', (route) => {
    const script = readFileSync(join(host.root, 'assets', route.request().url().split('/').at(-1)));
    const refusal = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError') };";
    return route.fulfill({ contentType: 'text/javascript', body: refusal + script });
  });
  await page.goto(host.url);
  await page.getByRole('alert').getByText('This browser refuses to store games').waitFor();
  await page.getByRole('link', { name: 'Rules of Empyrion' }).click();
  await page.getByText('Brink is an unofficial adaptation.').waitFor();
});

/** The same site with every script and style under a new name. */
function upgraded(folder) {
  const next = tempFolder();
  cpSync(folder, next, { recursive: true });
  const code = readdirSync(join(next, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  const names = new RegExp(code.join('|').replaceAll('.', '\\.'), 'g');
  for (const name of code) renameSync(join(next, 'assets', name), join(next, 'assets', `next-${name}`));
  for (const path of ['index.html', 'service-worker.js', ...code.map((name) => `assets/next-${name}`)]) {
    const text = readFileSync(join(next, path), 'utf8').replace(names, 'next-$&');
    writeFileSync(join(next, path), path === 'service-worker.js' ? text.replace(/revision:`/g, '$&next') : text);
  }
  return next;
}

test('a game goes on through an upgrade of the site, and then with no host again', async () => {
  const host = await site();
  const page = await (await newBrowser({ tolerate: NO_HOST })).open(host.url);
  await isKept(page);
  await playNow(page, 'Partnerships');
  await takeTurn(page);
  await yourMove(page).waitFor();
  const position = async () => [await logLines(page).allTextContents(), await hand(page).allTextContents()];
  const before = await position();

  host.root = upgraded(host.root);
  await page.goto(host.url);
  await page.locator('html[data-engine*="next-"]').waitFor({ state: 'attached' });
  host.takeAway();
  await page.reload();
  await yourGames(page).click();
  await yourMove(page).waitFor();
  expect(await position()).toEqual(before);
  await takeTurn(page);
});

test('a secure server can be installed, and sends the engine only to a phone that asks for it', async () => {
  const server = await startServer();
  const origin = `http://${SECURE_HOST}:${server.port}`;
  const { context, open } = await newBrowser({ tolerate: /status of 503|ERR_CONNECTION_REFUSED|fetching the script/ });
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  const page = await open(origin);
  await page.waitForFunction(() => navigator.serviceWorker.ready);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
  await button(page, /^Play now: Partnerships/).click();
  await hand(page).first().waitFor({ state: 'attached' });
  const table = page.url();
  expect(fetched.filter((url) => /engine|offline/.test(url))).toEqual([]);

  await page.goto(origin);
  await page.getByRole('link', { name: /^Keep the games on this device/ }).click();
  await isKept(page);
  expect(await labelled(page, 'Your games').count()).toBe(0);
  await server.stop();
  await page.goto(table);
  await page.getByRole('heading', { name: 'The server cannot be reached.' }).waitFor();
  await page.goto(origin);
  await playNow(page, 'Partnerships');
  await takeTurn(page);

  const keyed = await startServer({ app: { key: 'a-key-of-some-length' } });
  const engine = fetched.find((url) => url.includes('/engine-')).replace(origin, keyed.url);
  expect((await fetch(engine)).status).toBe(404);
});
