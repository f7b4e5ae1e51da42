import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { openTab, phaseIs } from '../support/crisis-unknown.ts';
import { letBotsMove, Script } from '../support/http.ts';
import { labelled, logLines } from '../support/locators.ts';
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
