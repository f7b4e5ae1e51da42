import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../src/games/index.ts';
import { MatchService } from '../../src/match/service.ts';
import { button, hostTable, inspect, joinTable, LAPTOP, openHall, saved, startGame } from '../support/browser.ts';
import { Script } from '../support/http.ts';
import { drawn, EVEN_HIDDEN, labelsOf, seatNames, seats, yourGames, yourMove } from '../support/locators.ts';
import { hand, playable, targets } from '../support/partnerships.ts';
import { startServer } from '../support/server.ts';

/** The browser logs each refused request and failed socket, which these tests bring about on purpose. */
const REFUSED = /status of 4\d\d|WebSocket connection|ERR_CONNECTION_REFUSED/;
/** A sample: a new game need not be here. */
const WITH_HOUSE_RULES = ['crisis-unknown', 'global-crisis', 'empyrion', 'increill', 'partnerships'];

test('the home page shows every game, each with its form and its credited rules', async () => {
  const page = await (await openHall()).device();
  await page.goto('/');
  const titles = page.getByRole('heading', { level: 3 });
  await titles.first().waitFor();
  expect((await titles.allInnerTexts()).sort()).toEqual(games.map(({ title }) => title).sort());
  await inspect(page, 'home');
  for (const { id, title, settings, planner } of games) {
    await page.goto('/');
    await page.getByRole('link', { name: `Rules of ${title}` }).click();
    await page.getByText('Brink is an unofficial adaptation.').waitFor();
    if (WITH_HOUSE_RULES.includes(id))
      await page.getByText('House rule', { exact: true }).first().waitFor({ state: 'attached' });
    await inspect(page, `${id}-rules`);
    await page.getByRole('link', { name: 'Host a table' }).click();
    await button(page, 'Create table').waitFor();
    const labels = await page.getByRole('strong', EVEN_HIDDEN).allTextContents();
    // A plan sets the rounds, from its own two questions.
    const asked = settings.filter(({ key }) => !planner || key !== 'rounds').map(({ label }) => label);
    expect(labels).toEqual(
      expect.arrayContaining([...asked, ...(planner ? ['How many people', 'How many minutes'] : [])]),
    );
    await inspect(page, `${id}-new`);
  }
});

test('in the lobby people join by link and chat, and the host removes them and adds a bot', async () => {
  const hall = await openHall();
  const [ada, bo] = [await hall.device(LAPTOP), await hall.device()];
  await hostTable(ada, 'Partnerships', 'Ada', { 'Turn clock': '1 min' });
  await ada.getByRole('img', { name: 'QR code of the link' }).waitFor();
  await ada.getByText('brink serve --lan').waitFor();

  const name = '<img src=x onerror=alert(1)>';
  await bo.goto(await ada.getByLabel('Invite link').inputValue());
  await bo.getByText('Turn clock: 1 min').waitFor();
  await bo.getByRole('heading', { name: 'The game in brief' }).waitFor();
  await inspect(bo, 'join');
  await bo.getByLabel('Your name').fill(name);
  await button(bo, 'Take a seat').click();
  await expect.poll(() => seatNames(ada)).toEqual(['Ada', name]);
  await bo.getByLabel('Message').fill('<b>hello</b>');
  await button(bo, 'Send').click();
  await ada.getByText('<b>hello</b>').waitFor();
  expect(await button(bo, /^Start/).count()).toBe(0);
  await inspect(ada, 'lobby');

  await button(ada, `Remove ${name}`).click();
  await button(ada, 'Remove').click();
  await bo.getByText('place was given up').waitFor();
  await button(ada, 'Add bot').click();
  await ada.getByLabel('Level of Bot Bravo').selectOption('random');
  await startGame(ada);
  expect(await ada.getByRole('timer').innerText()).toMatch(/[01]:\d\d/);

  await ada.goto('/');
  await yourGames(ada).filter({ hasText: 'Your turn' }).waitFor();
  await inspect(ada, 'home-your-games');
  await yourGames(ada).click();
  await yourMove(ada).waitFor();
});

test('a seat moves to another device, goes to a bot and is taken back, while a spectator sees no hand', async () => {
  const hall = await openHall();
  const [ada, bo, tablet, spectator] = [
    await hall.device(),
    await hall.device(),
    await hall.device(),
    await hall.device(),
  ];
  const code = await hostTable(ada, 'Partnerships', 'Ada');
  await joinTable(bo, code, 'Bo');
  await startGame(ada);

  await spectator.goto(`/t/${code}`);
  await spectator.getByText('Watching').waitFor();
  expect(await drawn(spectator, '.pt-front').count()).toBe(0);

  await saved(bo);
  const cards = await labelsOf(hand(bo));
  await button(bo, 'Players').click();
  await button(bo, 'Your private link').click();
  await tablet.goto(await bo.getByLabel('Private link', { exact: true }).inputValue());
  await saved(tablet);
  expect([await labelsOf(hand(tablet)), new URL(tablet.url()).hash]).toEqual([cards, '']);
  await bo.getByText('moved to another device').waitFor();

  await button(ada, 'Players').click();
  await ada.getByText('1 spectator watching.').waitFor();
  await inspect(ada, 'players');
  await seats(ada).filter({ hasText: 'Bo' }).last().getByRole('button', { name: 'Hand to a bot' }).click();
  await button(tablet, 'Take it back').click();
  await button(tablet, 'Log and chat').click();
  await tablet.getByRole('dialog').getByText('Bo is back.').waitFor();
  await inspect(tablet, 'log-and-chat');
});

test('a move made while the server is down says so, and counts once when it is back', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships' });
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, undefined, { tolerate: REFUSED });
  await saved(page);
  await hall.server.stop();
  await page.getByText('Reconnecting').waitFor();

  await playable(page).first().click();
  while (!(await page.getByText('Not sent yet').isVisible())) await targets(page).last().click();
  await page.getByText('The server cannot be reached. Your place is kept').waitFor();
  script.server = await startServer({ data: hall.server.data, port: hall.server.port });
  await saved(page);
  expect((await script.read()).view.public.faceUp).toHaveLength(1);
  await page.close();
});

test('a fault in the server is not blamed on the Wi-Fi, and the page goes in once it is over', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'partnerships' });
  const watch = vi.spyOn(MatchService.prototype, 'watch').mockImplementation(() => {
    throw new Error('Broken');
  });
  onTestFinished(() => watch.mockRestore());
  const page = await hall.deviceAt(script, { token: script.tokens[0] });
  await page.getByText('The server has a fault.').waitFor();
  expect(await page.getByText('Wi-Fi').count()).toBe(0);
  watch.mockRestore();
  await saved(page);
  expect(hall.server.faults.splice(0)).not.toEqual([]);
});

test('a wrong code gets a reason and a way back, and stays in its field to be corrected', async () => {
  const page = await (await openHall()).device(undefined, { tolerate: REFUSED });
  await page.goto('/t/ZZZZZZ');
  await page.getByText('No table has that code.').waitFor();
  await page.getByRole('link', { name: 'Back to the games' }).click();
  for (const [typed, reason] of [
    ['zzz', 'A table’s code has 6 letters and digits.'],
    ['zzzzzz', 'No table has that code.'],
  ]) {
    await page.getByLabel('Table code').fill(typed);
    await button(page, 'Join').click();
    await page.getByText(reason).waitFor();
    expect(await page.getByLabel('Table code').inputValue()).toBe(typed);
  }
});
