import { expect, test } from 'vitest';
import { LONGEST_BULLETIN } from '../../src/client/table/bulletin.ts';
import { audit, expectToFit, inspect, LAPTOP, openHall, saved } from '../support/browser.ts';
import { tabBars } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { labelled, logLines, replayLink, yourMove, yourSeats } from '../support/locators.ts';
import { nextTaps } from '../support/partnerships.ts';
import { longTest } from '../support/sample.ts';
import { play } from '../support/tables.ts';
import { muzzle, Tour } from '../support/tour.ts';

const logOf = (page) => logLines(page).allTextContents();

/** Keeps each thing that the page says to a screen reader. */
async function listenTo(page) {
  await page.locator('main > [aria-live]').evaluate((region) => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) window.heard.push(node.textContent);
    }).observe(region, { childList: true });
  });
  return () => page.evaluate(() => window.heard);
}

/** Presses Tab until the focus is on one of these, and then Enter. */
async function tabTo(page, controls) {
  // Finding them costs more than a key does, so they are found again only when the focus seems to have got there.
  const hasFocus = (all) => {
    window.mayBeThere = () => all.length === 0 || all.some((one) => one === document.activeElement || !one.isConnected);
    return all.includes(document.activeElement);
  };
  let presses = 0;
  while (!(await controls.evaluateAll(hasFocus))) {
    do {
      expect(presses++, `Tab never reaches ${controls}`).toBeLessThan(80);
      await page.keyboard.press('Tab');
    } while (!(await page.evaluate(() => window.mayBeThere())));
  }
  await page.keyboard.press('Enter');
}

test('a whole card game is played by keyboard alone, and each turn and every event is announced', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships', seats: [], start: false });
  const page = await hall.device();
  await page.goto(`/t/${script.code}`);
  await page.getByLabel('Your name').waitFor();
  while (!(await page.evaluate(() => document.activeElement.matches('form input')))) await page.keyboard.press('Tab');
  await page.keyboard.type('Ada\n');
  await yourSeats(page).waitFor();
  await script.post('start', script.hostToken, null);
  await saved(page);
  const heard = await listenTo(page);
  const opening = (await logOf(page)).length;

  for (;;) {
    await yourMove(page).or(replayLink(page)).first().waitFor();
    if ((await script.read()).status === 'finished') break;
    await tabTo(page, await nextTaps(page));
    await saved(page);
  }
  await replayLink(page).waitFor();
  const said = (await heard()).join(' ');
  expect(said).toContain('Over to you.');
  expect(said.replaceAll(/ ?Over to you\./g, '').trim()).toBe((await logOf(page)).slice(opening).join(' '));
  await tabTo(page, replayLink(page));
  await page.getByRole('slider', { name: 'Step' }).waitFor();
});

test('in a game of 56 a player hears their own team’s news, and only a count of the rest', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { players: 56, seats: [SEAT.spy] });
  const page = await hall.deviceAt(game.script, { token: game.tokens[SEAT.spy] });
  await saved(page);
  const heard = await listenTo(page);
  await game.goTo(2, 'planning');
  await expect.poll(async () => (await heard()).join(' ')).toMatch(/Round 2/);
  const [bulletins, log] = [await heard(), await logOf(page)];
  expect(bulletins.join(' ')).toMatch(/\d+ more in the log\./);
  const spoken = log.filter((sentence) => bulletins.some((bulletin) => bulletin.includes(sentence)));
  expect(new Set(spoken).size).toBeLessThanOrEqual(bulletins.length * LONGEST_BULLETIN);
  expect(spoken.length).toBeLessThan(log.length / 2);
});

test.each([
  ['partnerships', 2, 4, ['Rules of Partnerships', 'Players']],
  ['global-crisis', 3, 15, ['The War Line', 'Discards']],
  ['empyrion', 3, 30, ['Resource discards', 'Citizen discards', 'When a rival moves against you']],
  ['increill', 2, 8, ['Use no actions?', 'Round 5 of 16']],
])(
  'the table of %s fits a short phone, and whatever opens from it passes axe',
  async (game, players, moves, expected) => {
    const hall = await openHall();
    const script = await Script.open(hall.server, { game, players });
    await play(script, moves);
    const [{ token }] = await script.pending();
    const page = await hall.deviceAt(script, { token }, LAPTOP);
    await saved(page);
    await expectToFit(page);
    await muzzle(page);
    const tour = new Tour();
    await tour.explore(page, game === 'partnerships' ? '.stage' : '.stage-main');
    expect(tour.seen).toEqual(expect.arrayContaining(expected));
  },
);

longTest('every tab and desk of Crisis: Unknown, and whatever opens from them, passes axe', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: [SEAT.representative, SEAT.lobbyist] });
  const tour = new Tour();
  const visitAll = async (tokens, tabsOf, panel) => {
    const page = await hall.deviceAt(game.script, tokens, LAPTOP);
    const tabs = tabsOf(page);
    await tabs.first().waitFor();
    await muzzle(page);
    const visited = new Set();
    for (;;) {
      const names = (await tabs.allTextContents()).map((name) => name.match(/[A-Z][a-z]+/)[0]);
      const next = names.findLastIndex((name) => !visited.has(name));
      if (next < 0) return page.close();
      visited.add(names[next]);
      await tabs.nth(next).click();
      await audit(page, names[next], panel);
      await tour.explore(page, panel);
    }
  };
  await game.goTo(2, 'planning');
  await visitAll({ token: game.tokens[SEAT.representative] }, (page) => tabBars(page).getByRole('button'), '.cu-frame');
  await visitAll(
    { token: game.tokens[SEAT.lobbyist] },
    (page) => labelled(page, 'Screens').getByRole('button'),
    '.cu-frame',
  );
  await visitAll({ hostToken: game.script.hostToken }, (page) => page.getByRole('main').getByRole('tab'), '.console');
  expect(tour.seen).toEqual(expect.arrayContaining(['Call a facilitator', 'Bid on a city', 'Repair the cast']));
});

test('the pages that lead nowhere, and a seat’s welcome, pass axe', async () => {
  const hall = await openHall();
  const page = await hall.device();
  await page.goto('/nowhere');
  await page.getByText('There is no such page.').waitFor();
  await inspect(page, 'no-page');
  const game = await Organiser.open(hall.server, { start: false });
  const { code } = game.script;
  for (const [name, link] of [
    ['hall-join', ''],
    ['hall-welcome', `?#code=${await game.seatCode(SEAT.spy)}`],
  ]) {
    await page.goto(`/t/${code}${link}`);
    await page.getByLabel('Your name').waitFor();
    await inspect(page, name);
  }
});
