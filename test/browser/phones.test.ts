import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall, saved } from '../support/browser.ts';
import { Script } from '../support/http.ts';
import { overhear, staleText } from '../support/imitations.ts';
import { labelled, logLines, prompt, yourMove } from '../support/locators.ts';

const isPlaying = (page) =>
  page.evaluate(() => [...window.heard.videos].some((video) => !video.paused && video.readyState > 0));

/** The first seat's phone at a game of Partnerships, with a script that runs before the page's own. */
async function phoneWith(imitation) {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships' });
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, undefined, { video: true });
  await page.addInitScript(imitation);
  await page.reload();
  await saved(page);
  return { hall, script, page };
}

test('on plain HTTP a phone stays lit until its game is left or ends, sound outlasts an interruption, and a projector stays lit', async () => {
  const { hall, script, page } = await phoneWith(overhear);
  const tap = () => page.getByRole('heading', { level: 1 }).click();
  const sound = () => page.evaluate(() => window.heard.contexts.map(({ state }) => state));
  await tap();
  await expect.poll(() => isPlaying(page)).toBe(true);
  await expect.poll(sound).toEqual(['running']);

  await page.evaluate(async () => {
    for (const video of window.heard.videos) video.pause();
    await window.heard.contexts[0].suspend();
  });
  await tap();
  await expect.poll(() => isPlaying(page)).toBe(true);
  await expect.poll(sound).toEqual(['running']);
  const yours = yourMove(page);
  for (const state of ['hidden', 'visible']) {
    const { seat } = (await script.pending())[0];
    if ((seat === 0) === (state === 'hidden')) while ((await script.pending())[0].seat === seat) await script.step();
    await yours.waitFor({ state });
  }
  await expect.poll(() => page.evaluate(() => window.heard.tones)).toBeGreaterThan(0);

  await page.getByRole('link', { name: 'Brink home' }).click();
  await expect.poll(() => isPlaying(page)).toBe(false);
  await page.goBack();
  await expect.poll(() => isPlaying(page)).toBe(true);
  await script.finish();
  await expect.poll(() => isPlaying(page)).toBe(false);

  const { code } = await Script.open(hall.server, { game: 'crisis-unknown', seats: [], start: false });
  await page.goto(`/projector/${code}`);
  await button(page, 'Sound on, full screen').click();
  await expect.poll(() => isPlaying(page)).toBe(true);
  await expect.poll(() => page.evaluate(() => window.heard.tones)).toBeGreaterThan(0);
});

test('where there is a wake lock, one is held, taken again when the page comes back, and let go', async () => {
  const { page } = await phoneWith(() => {
    window.locks = [];
    const request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
    navigator.wakeLock = { request };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  await page.getByRole('heading', { level: 1 }).click();
  await expect.poll(released).toEqual([false]);
  await page.evaluate(() =>
    window.locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange'))),
  );
  await expect.poll(released).toEqual([true, false]);
  await page.getByRole('link', { name: 'Brink home' }).click();
  await expect.poll(released).toEqual([true, true]);
});

test('an older browser gets a sentence, without running any script, and a newer one does not', async () => {
  const page = await (await openHall()).device();
  const sentence = page.getByText('This browser is too old for Brink.');
  await page.goto('/');
  await page.getByLabel('Table code').waitFor();
  expect(await sentence.isVisible()).toBe(false);
  await page.evaluate(() => {
    for (const style of document.querySelectorAll('style'))
      style.textContent = style.textContent.replace('dvh', 'unknown');
  });
  expect([await sentence.isVisible(), await page.getByLabel('Table code').isVisible()]).toEqual([true, false]);
});

/** Where the first of each of some words is drawn in an element, from the left. */
function leftsOf(element, words) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return words.map((word) => {
    const text = texts.find(({ data }) => data.includes(word));
    const range = new Range();
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  });
}

async function expectOrder(line, words) {
  const lefts = await line.evaluate(leftsOf, words);
  expect(words.toSorted((a, b) => lefts[words.indexOf(a)] - lefts[words.indexOf(b)])).toEqual(words);
}

test('right-to-left names and lines sit rightly, and Translate leaves names and codes alone', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships', seats: [], start: false });
  for (const [seat, name] of ['דנה!', 'Will'].entries()) {
    script.tokens[seat] = (await script.post('seats', undefined, { code: script.code, name, seat })).json.token;
  }
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, LAPTOP, { translated: true });
  const translated = async () => (await page.locator('font font').allTextContents()).join(' ');
  await expect.poll(translated).toContain('Table code');
  expect(await translated()).not.toContain(script.code);

  await script.post('start', script.hostToken, null);
  while ((await script.pending())[0].seat !== 1) await script.step();
  await prompt(page).locator('font font', { hasText: '’s turn' }).waitFor();
  expect(
    await prompt(page)
      .or(labelled(page, /’s side$/).getByRole('strong'))
      .locator('font', { hasText: /Will|דנה/ })
      .count(),
  ).toBe(0);
  await script.finish();
  await page.getByLabel('Message').fill('שלום לכולם!');
  await button(page, 'Send').click();
  // The mark that ends a name or a line belongs at its left, and the speaker stays at the start of the row.
  await expectOrder(labelled(page, 'Chat').getByRole('listitem').filter({ hasText: 'שלום' }), [
    '!',
    'דנה',
    'לכולם',
    'שלום',
  ]);
  await expectOrder(
    logLines(page)
      .filter({ hasText: /דנה!. plays/ })
      .first(),
    ['!', 'דנה', 'plays'],
  );
  await expect.poll(translated).toContain('שלום לכולם!');
  expect(
    await labelled(page, /^(Log|Chat)$/)
      .locator('font')
      .allTextContents(),
  ).not.toContainEqual(expect.stringMatching(/Will|דנה/));

  await script.table(script.tokens[1], {
    type: 'chat',
    text: 'مرحبا بالجميع، هل نلعب مرة أخرى بعد الغداء أم ننتظر حتى يصل الآخرون؟',
  });
  await page.getByLabel('Message').fill('עוד משחק?');
  expect(await page.getByLabel('Message').evaluate((field) => getComputedStyle(field).unicodeBidi)).toBe('plaintext');
  await inspect(page, 'right-to-left');
});

test('text stays true when a translator works from inside the page, replaces an element, or writes over a node', async () => {
  const { page } = await phoneWith(() => {});
  const shown = await page.evaluate(async () => {
    const translators = {
      inPage(line) {
        for (const text of [line.firstChild, line.lastChild]) {
          line.insertBefore(document.createElement('font'), text).textContent = '…';
          line.removeChild(text);
        }
      },
      copying: (line) => line.replaceChildren(...[...line.cloneNode(true).childNodes].reverse()),
      overwriting(line) {
        line.firstChild.data = '…';
        line.append(line.firstChild);
      },
    };
    const results = [];
    for (const translator of Object.values(translators)) {
      const [line, bold] = ['p', 'b'].map((tag) => document.createElement(tag));
      const [before, count, after] = ['You have ', '1', ' card'].map((words) => new Text(words));
      bold.append(count);
      line.append(before, bold, after);
      document.body.appendChild(line);
      translator(line);
      await new Promise((resolve) => setTimeout(resolve));
      count.nodeValue = '2';
      line.insertBefore(new Text(' more'), after);
      after.nodeValue = ' cards';
      results.push(line.textContent);
    }
    return results;
  });
  expect(shown).toEqual(Array(3).fill('You have 2 more cards'));

  // The other tests' watch for stale text does see it.
  expect(await page.evaluate(staleText)).toBeUndefined();
  await page.getByRole('heading', { level: 1 }).evaluate((title) => title.replaceChildren('Stale'));
  expect(await page.evaluate(staleText)).toContain('Stale');
});
