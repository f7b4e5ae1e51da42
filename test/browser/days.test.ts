import { expect, test } from 'vitest';
import { button, inspect, joinTable, openHall, saved, startGame } from '../support/browser.ts';
import { Script } from '../support/http.ts';
import { tableCode, yourMove } from '../support/locators.ts';
import { nextTaps } from '../support/partnerships.ts';

async function inZone(page, timezoneId) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTimezoneOverride', { timezoneId });
  return page;
}

async function playTurn(page) {
  await yourMove(page).waitFor();
  while (await yourMove(page).isVisible()) {
    await (await nextTaps(page))?.first().dispatchEvent('click');
    await saved(page);
  }
}

test('two friends in two time zones play over days, with notices, and each first sees what changed', async () => {
  const hall = await openHall();
  const ada = await inZone(await hall.device(undefined, { tolerate: /status of 400/ }), 'Asia/Tokyo');
  const bo = await inZone(await hall.device(), 'Asia/Kolkata');
  await ada.goto('/new/partnerships');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByRole('radio', { name: 'Over days' }).check();
  await ada.getByLabel('Time', { exact: true }).fill('21:00');
  await ada.getByRole('checkbox', { name: 'Sunday' }).uncheck();
  expect(await ada.getByRole('radiogroup', { name: 'Turn clock' }).count()).toBe(0);
  await inspect(ada, 'days-form');
  await button(ada, 'Create table').click();
  await ada.getByText(/Friday and Saturday at 21:00, Tokyo time/).waitFor();
  await joinTable(bo, await tableCode(ada).innerText(), 'Bo');

  await button(ada, 'Notices').click();
  await ada.getByText('This needs a page on HTTPS').waitFor();
  const table = ada.getByRole('region', { name: 'For the whole table' });
  await table.getByRole('textbox').fill('http://ntfy.sh/friends');
  await button(table, 'Turn on').click();
  await table.getByText('must begin with https://').waitFor();
  await inspect(ada, 'days-notices');
  await table.getByRole('textbox').fill('https://ntfy.sh/friends');
  await button(table, 'Turn on').click();
  await table.getByText('On, at ntfy.').waitFor();
  await button(ada, 'Close').click();
  await inspect(ada, 'days-lobby');
  await startGame(ada);

  // 21:00 in Tokyo is 17:30 in India, all year round.
  const deadline = (page) => page.getByRole('timer', { name: 'Deadline' }).first();
  expect(await deadline(ada).innerText()).toMatch(/9:00\sPM$/);
  expect(await deadline(bo).innerText()).toMatch(/5:30\sPM$/);
  const [first, second] = (await yourMove(ada).isVisible()) ? [ada, bo] : [bo, ada];
  await second.goto('/');
  await playTurn(first);
  await inspect(first, 'days-waiting');
  await expect.poll(() => hall.server.posts).toHaveLength(2);
  const { message, click } = JSON.parse(hall.server.posts[1].body);
  expect(message).toMatch(`the turn of ${second === ada ? 'Ada' : 'Bo'}.`);

  // A newer game, which waits for nobody, would be listed first.
  const newer = await Script.open(hall.server, { game: 'increill', start: false });
  await second.evaluate(
    (key) => {
      localStorage['brink:tables'] = JSON.stringify([key, ...JSON.parse(localStorage['brink:tables'])]);
    },
    { id: newer.id, code: newer.code, token: newer.tokens[0] },
  );
  await second.reload();
  const games = second.getByRole('region', { name: 'Your games' }).getByRole('listitem');
  await expect
    .poll(() => games.allInnerTexts())
    .toEqual([expect.stringMatching(/^Partnerships\s+Your turn, by /i), expect.stringMatching(/^Increill/)]);
  await inspect(second, 'days-home');

  await second.goto(click);
  const news = second.getByRole('dialog', { name: 'Since you last looked' });
  expect(await news.innerText()).toContain(first === ada ? 'Ada' : 'Bo');
  await inspect(second, 'days-returning');
  await button(news, 'Got it').click();
  await second.reload();
  await yourMove(second).waitFor();
  expect(await news.count()).toBe(0);

  // A tab that was left open in front is no reader either.
  await first.clock.setSystemTime(Date.now() + 11 * 60_000);
  await playTurn(second);
  await yourMove(first).waitFor();
  await first.mouse.move(100, 100);
  await first.getByRole('dialog', { name: 'Since you last looked' }).waitFor();
});
