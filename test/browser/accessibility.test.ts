import { expect, test } from 'vitest';
import { LONGEST_BULLETIN } from '../../src/client/table/bulletin.ts';
import { audit, expectToFit, inspect, LAPTOP, openHall, saved } from '../support/browser.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { play } from '../support/tables.ts';
import { muzzle, Tour } from '../support/tour.ts';

const logOf = (page) => page.locator('.log li').allTextContents();

/** Keeps each thing that the page says to a screen reader. */
async function listenTo(page) {
  await page.locator('.announcer').evaluate((region) => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) window.heard.push(node.textContent);
    }).observe(region, { childList: true });
  });
  return () => page.evaluate(() => window.heard);
}

/** Presses Tab until the focus is on one of these, and then Enter. */
async function tabTo(page, selector) {
  for (
    let presses = 0;
    !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
    presses++
  ) {
    expect(presses, `Tab never reaches ${selector}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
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
  await page.locator('.seat.is-yours').waitFor();
  await script.post('start', script.hostToken, null);
  await saved(page);
  const heard = await listenTo(page);
  const opening = (await logOf(page)).length;

  const choices = ['.prompt-actions button', '.pt-discards .is-target', '.pt-felt .is-target', '.pt-near .is-target'];
  for (;;) {
    await page.locator('.prompt.is-yours, .pt-final').first().waitFor();
    if ((await script.read()).status === 'finished') break;
    const choice = await page.evaluate((all) => all.find((one) => document.querySelector(one)), choices);
    await tabTo(page, choice);
    await saved(page);
  }
  await page.locator('.pt-final').waitFor();
  const said = (await heard()).join(' ');
  expect(said).toContain('Over to you.');
  expect(said.replaceAll(/ ?Over to you\./g, '').trim()).toBe((await logOf(page)).slice(opening).join(' '));
  await tabTo(page, 'a[href^="/replay/"]');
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

test('every tab and desk of Crisis: Unknown, and whatever opens from them, passes axe', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: [SEAT.representative, SEAT.lobbyist] });
  const tour = new Tour();
  const visitAll = async (tokens, tabs, panel) => {
    const page = await hall.deviceAt(game.script, tokens, LAPTOP);
    await page.locator(tabs).first().waitFor();
    await muzzle(page);
    const visited = new Set();
    for (;;) {
      const names = (await page.locator(tabs).allTextContents()).map((name) => name.match(/[A-Z][a-z]+/)[0]);
      const next = names.findLastIndex((name) => !visited.has(name));
      if (next < 0) return page.close();
      visited.add(names[next]);
      await page.locator(tabs).nth(next).click();
      await audit(page, names[next], panel);
      await tour.explore(page, panel);
    }
  };
  await game.goTo(2, 'planning');
  await visitAll({ token: game.tokens[SEAT.representative] }, '.cu-frame nav button', '.cu-frame');
  await visitAll({ token: game.tokens[SEAT.lobbyist] }, '.cu-nav button', '.cu-frame');
  await visitAll({ hostToken: game.script.hostToken }, '.console [role="tab"]', '.console');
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
