import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { openTab, phaseIs } from '../support/crisis-unknown.ts';
import { letBotsMove, Script } from '../support/http.ts';
import { gameFrame, labelled, logLines } from '../support/locators.ts';
import { Device } from '../support/socket.ts';

/** Runs in the page. Requests for history wait until `letThrough` is called. */
function holdHistory() {
  const { send } = WebSocket.prototype;
  const released = new Promise((resolve) => {
    window.letThrough = resolve;
  });
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === 'earlier') released.then(() => send.call(this, text));
    else send.call(this, text);
  };
}

test('a late joiner plays before the old events have come, and fetches old chat when they want it', async () => {
  const hall = await openHall({ rateLimit: false });
  const script = await Script.open(hall.server, {
    game: 'crisis-unknown',
    options: { people: 1, minutes: 60 },
    seats: [0],
  });
  const [token] = script.tokens;
  const talker = await Device.at(script, token);
  await Promise.all(range(40).map((line) => talker.table({ type: 'chat', text: `Line ${line} `.padEnd(500, 'x') })));
  while ((await talker.caughtUp()).parts.public.round < 3) {
    if (!(await script.step())) await letBotsMove();
  }

  const page = await hall.deviceAt(script, { token }, LAPTOP, { before: holdHistory });
  await phaseIs(page, 'Round 3 of 3');
  for (const tab of ['Team', 'Trade', 'Talk', 'World', 'Crisis']) await openTab(page, tab);
  const firstRound = logLines(page).filter({ hasText: 'Round 1: Planning' });
  expect([await firstRound.count(), await button(page, /^For you/).count()]).toEqual([0, 0]);
  await page.evaluate(() => window.letThrough());
  await button(page, 'Face it').click();
  await firstRound.waitFor();
  await button(page, /^For you/).waitFor();
  const fromTheEnd = (list) => list.scrollHeight - list.scrollTop - list.clientHeight;
  await expect.poll(() => labelled(page, 'Log').evaluate(fromTheEnd)).toBeLessThan(2);

  const firstLine = labelled(page, 'Chat').getByText(/^Line 0 /);
  expect(await firstLine.count()).toBe(0);
  await labelled(page, 'Chat').evaluate((list) => list.scrollTo(0, 0));
  await inspect(page, 'earlier-messages');
  await button(page, 'Earlier messages').click();
  await firstLine.waitFor();
  expect(await labelled(page, 'Chat').evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  expect(await button(page, 'Earlier messages').count()).toBe(0);
});

/** Runs in the page. Once `stall` is called, the next long message takes longer than the usual patience, with all behind it. */
function stallLongMessage() {
  let held = null;
  let isDue = false;
  window.stall = () => (isDue = true);
  window.sockets = 0;
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.sockets++;
      const release = () => {
        for (const data of held) this.dispatchEvent(new MessageEvent('message', { data }));
        held = null;
      };
      this.addEventListener('message', (event) => {
        if (isDue && typeof event.data !== 'string') {
          [isDue, held, window.hasStalled] = [false, [], true];
          setTimeout(release, 6500);
        }
        if (!held || !event.isTrusted) return;
        event.stopImmediatePropagation();
        held.push(event.data);
      });
    }
  };
}

test('a line on which a long message is under way is not dropped', async () => {
  const hall = await openHall();
  const options = { people: 1, minutes: 60 };
  const script = await Script.open(hall.server, { game: 'crisis-unknown', options, seats: [], start: false });
  const page = await hall.deviceAt(script, { token: script.hostToken }, LAPTOP, { before: stallLongMessage });
  await button(page, /^Start/).waitFor();
  await page.evaluate(() => window.stall());
  await button(page, /^Start/).click();
  await gameFrame(page).waitFor({ state: 'attached' });
  expect(await page.evaluate(() => [window.hasStalled, window.sockets])).toEqual([true, 1]);
});

test('over days, chat that lies far back is fetched unasked', async () => {
  const hall = await openHall({ rateLimit: false });
  const script = await Script.open(hall.server, { game: 'empyrion', options: { pace: 'daily' } });
  const talker = await Device.at(script, script.tokens[1]);
  await Promise.all(range(150).map((line) => talker.table({ type: 'chat', text: `Line ${line} `.padEnd(500, 'x') })));
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, LAPTOP);
  await page.getByText(/^Line 0 /).waitFor({ state: 'attached' });
  expect(await page.getByText(/^Line \d+ /).count()).toBe(150);
});

/** Runs in the page. From `cut` until `mend`, no socket gets through. */
function cuttable() {
  let last = null;
  let isCut = false;
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      last = this;
      this.addEventListener('open', (event) => {
        if (!isCut) return;
        event.stopImmediatePropagation();
        this.close();
      });
    }
  };
  window.cut = () => {
    isCut = true;
    last.close();
  };
  window.mend = () => {
    isCut = false;
    dispatchEvent(new Event('online'));
  };
}

test('a cut line leaves a reader of old chat where they were, and shows what they say as waiting', async () => {
  const hall = await openHall({ rateLimit: false });
  const script = await Script.open(hall.server, { game: 'empyrion' });
  const talker = await Device.at(script, script.tokens[1]);
  await Promise.all(range(150).map((line) => talker.table({ type: 'chat', text: `Line ${line} `.padEnd(500, 'x') })));
  const options = { before: cuttable, tolerate: /closed before the connection/ };
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, LAPTOP, options);
  const chat = labelled(page, 'Chat');
  await button(page, 'Earlier messages').click();
  const line = chat.getByText(/^Line 70 /);
  await line.scrollIntoViewIfNeeded();
  const place = () => chat.evaluate((list) => list.scrollTop);
  const before = await place();

  await page.evaluate(() => window.cut());
  await expect.poll(() => button(page, 'Earlier messages').isDisabled()).toBe(true);
  await talker.table({ type: 'chat', text: 'Meanwhile' });
  await page.evaluate(() => window.mend());
  await chat.getByText('Meanwhile').waitFor();
  expect([await line.count(), await place()]).toEqual([1, before]);

  await page.evaluate(() => window.cut());
  await page.getByLabel('Message', { exact: true }).fill('Still here');
  await page.keyboard.press('Enter');
  const waiting = page.getByText('Waiting to be sent: Still here');
  await waiting.waitFor();
  await inspect(page, 'chat-waiting');
  await page.evaluate(() => window.mend());
  await waiting.waitFor({ state: 'detached' });
  await chat.getByText('Still here').waitFor();
  await expect
    .poll(() => chat.evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight))
    .toBeLessThan(2);
});
