import { expect, test } from 'vitest';
import { GEOLOGY } from '../../src/games/increill/public/geology.ts';
import {
  button,
  expectToFit,
  hostTable,
  inspect,
  LAPTOP,
  openHall,
  PHONE,
  photograph,
  SHORTEST,
  saved,
  startGame,
} from '../support/browser.ts';
import { Script } from '../support/http.ts';
import { drawn, labelled, labelsOf, logLines, prompt, replayLink, yourMove } from '../support/locators.ts';
import { expectCornersToClear, expectPinch, expectRoom, smallestInView } from '../support/maps.ts';
import { longTest } from '../support/sample.ts';
import { SkippingTime } from '../support/time.ts';

const chart = (page) => labelled(page, 'The chart of Increill');
const chosenTile = (page) => labelled(page, 'The chosen tile');
const tile = (page, id) => labelled(chart(page), new RegExp(`^(${id} in |[^,]*\\(${id}\\))`));
const promptWords = (page) => prompt(page).getByRole('status').innerText();
const facts = (page) => chosenTile(page).getByRole('button').locator('b').allInnerTexts();

/** Skips what is being shown until the turn is this player's, or the game is over. */
async function awaitTurn(page) {
  // Every tile is a button, so a search of the whole page for one is slow.
  const yours = yourMove(page);
  const skip = button(labelled(page, 'Meanwhile'), 'Skip');
  const over = labelled(page, 'Meanwhile').getByText('The expedition is over').or(replayLink(page));
  for (;;) {
    await yours.or(skip).or(over).waitFor();
    if (await yours.isVisible()) return true;
    if (await over.isVisible()) return false;
    await skip.click({ timeout: 1500 }).catch(() => {});
  }
}

async function endTurn(page) {
  await button(yourMove(page), 'End turn').click();
  const question = page.getByRole('dialog');
  if (await question.isVisible()) await button(question, /^Camp at/).click();
  await saved(page);
}

/** The nearest tile with no risk of death that is still to be mapped, going by what the chart says of each. */
async function nextSafeTile(page) {
  const labels = await chart(page)
    .getByLabel(/ away, /)
    .evaluateAll((all) => all.map((one) => [one.dataset.tile, one.ariaLabel]));
  const away = (label) => Number(/(\d+) actions? away/.exec(label)?.[1] ?? Infinity);
  const open = labels.filter(
    ([, label]) => away(label) <= 3 && /[1-4] points?/.test(label) && !/death|lost/.test(label),
  );
  return open.sort(([, a], [, b]) => away(a) - away(b))[0]?.[0];
}

longTest('a game against bots is played to its end by clicking, and the final screen adds up', async () => {
  const hall = await openHall({ speed: 200 });
  const ada = await hall.device(LAPTOP, { translated: true });
  await hostTable(ada, 'Increill', 'Ada');
  await startGame(ada);

  const mapped = [];
  let turns = 0;
  while (await awaitTurn(ada)) {
    const id = await nextSafeTile(ada);
    if (id) {
      await tile(ada, id).click();
      mapped.push(Number((await facts(ada))[1]));
      await button(chosenTile(ada), /^Map \+/).click();
    }
    if (++turns === 11) await inspect(ada, 'increill-turn');
    await endTurn(ada);
  }
  expect([turns, mapped.length > 10]).toEqual([16, true]);

  const parties = ada.getByRole('listitem').filter({ has: ada.getByRole('definition') });
  const own = parties.filter({ has: ada.getByText('Ada', { exact: true }) });
  const totalOf = (party) => party.getByRole('definition').last().innerText();
  const fiveSurvivors = 25;
  expect(await totalOf(own)).toBe(String(mapped.reduce((a, b) => a + b) + fiveSurvivors));
  expect(await own.innerText()).toContain('Everyone came home.');
  const best = await totalOf(parties.first());
  expect(await ada.getByRole('main').getByRole('heading', { level: 2 }).first().innerText()).toContain(
    `with ${best} points`,
  );
  await inspect(ada, 'increill-final');
});

test('a turn is planned, taken back and sent by keyboard alone, while a spectator watches the dice', async () => {
  const hall = await openHall();
  const match = await Script.open(hall.server, { game: 'increill', players: 1 });
  const ada = await hall.deviceAt(match, { token: match.tokens[0] }, PHONE);
  const spectator = await hall.device(LAPTOP, { motion: true });
  const press = async (...keys) => {
    for (const key of keys) await ada.keyboard.press(key);
  };
  await saved(ada);
  while (!(await ada.evaluate(() => document.activeElement.dataset.tile))) await press('Tab');
  await press('ArrowUp');
  await yourMove(ada).waitFor();
  await press('u', 'm');
  await ada.getByText('The Hold cannot be mapped.').waitFor();
  await press('e');
  await ada.getByRole('dialog', { name: 'Use no actions?' }).waitFor();
  await press('Escape');
  await expect.poll(() => ada.evaluate(() => document.activeElement.dataset.tile)).toBe('I7');

  await press('ArrowUp', 'ArrowRight');
  expect(await chosenTile(ada).getByRole('heading').innerText()).toBe('J6 in Fysin');
  expect(await facts(ada)).toEqual(['1', '+1', '0%', '0%']);
  await press('m', 'ArrowRight', 'Enter');
  expect(await promptWords(ada)).toContain('2 actions left, +1');
  await press('e');
  await ada.getByRole('dialog', { name: 'Leave 2 actions unused?' }).waitFor();
  await press('Escape');
  await expect.poll(() => ada.evaluate(() => document.activeElement.dataset.tile)).toBe('K6');
  await press('u', 'ArrowUp', 'm');
  expect(await promptWords(ada)).toMatch(/1 action left, \+2\s+Camp at J5: 9.7% injury/);
  expect((await match.read(match.tokens[0])).view.public.parties[0].mapped).toEqual([]);

  await spectator.goto(`/t/${match.code}`);
  await button(spectator, 'Skip').click();
  await press('e');
  const asDiceFall = spectator.locator('body', { has: drawn(spectator, '.inc-big-roll').nth(2) });
  expect(await logLines(asDiceFall).last().textContent()).toBe('Round 2 of 16 begins.');
  await drawn(spectator, '.inc-strike').waitFor();
  const { parties, movements } = (await match.read(match.tokens[0])).view.public;
  expect(parties[0]).toMatchObject({ tile: 'J5', mapped: ['J6', 'J5'] });

  await button(spectator, 'Skip').click();
  await expect.poll(() => logLines(spectator).filter({ hasText: 'A roll of' }).count()).toBe(6);
  const disasters = labelled(spectator, 'This round’s disasters').getByRole('button');
  expect(await labelsOf(disasters.getByRole('img'))).toEqual(movements.map(({ roll }) => roll.join(' and ')));
  await disasters.first().click();
  await spectator.getByText(GEOLOGY[movements[0].kind]).waitFor();
  await inspect(spectator, 'increill-disaster');
  await tile(spectator, 'K2').click();
  expect(await button(spectator, /^(Move|Map|Head there|End turn)/).count()).toBe(0);

  await labelled(spectator, 'The parties').getByRole('button').click();
  await spectator.getByRole('img', { name: 'A chart with 2 tiles mapped' }).waitFor();
  await button(spectator, 'Lay it over the board').click();
  expect(await drawn(spectator, '.inc-board .inc-vellum text').allTextContents()).toEqual(['1', '1']);
  await button(spectator, 'Rules').click();
  await spectator.getByText('Increill’s rulebook names no author.').waitFor();
  await inspect(spectator, 'increill-rules');
});

test('on a small phone the chart pans and pinches, a route counts at the deadline, and a party that ignores the warning leaves with its island', async () => {
  const time = new SkippingTime();
  const hall = await openHall({ time });
  const match = await Script.open(hall.server, {
    game: 'increill',
    players: 1,
    options: { pace: 'normal', turnSeconds: 180 },
  });
  const [token] = match.tokens;
  const state = async () => (await match.read(token)).view.public;
  const turn = (...tiles) => match.step(() => ({ steps: tiles.map((to) => ({ type: 'move', to })) }));
  const waitUntil = async (round) => {
    while ((await state()).world.round < round) await turn();
  };
  await waitUntil(5);
  const phone = () => hall.deviceAt(match, { token }, SHORTEST, { touch: true });
  let ada = await phone();
  await drawn(ada, '.inc-signal').waitFor();
  expect(await drawn(ada, '.inc-waterway.is-risen').count()).toBe(0);
  expect(await drawn(ada, '.inc-timeline > span').count()).toBe(16);
  expect(await drawn(ada, '.inc-timeline > :has(.glyph) b').allInnerTexts()).toEqual([
    '5',
    '6',
    '10',
    '14',
    '15',
    '16',
  ]);
  expect(await drawn(ada, '.inc-timeline > .is-now').innerText()).toMatch(/^5\s*$/);
  const hold = () => tile(ada, 'I7').boundingBox();
  await expect.poll(() => smallestInView(ada, '[data-tile]')).toBeGreaterThanOrEqual(44);
  await expectRoom(ada);
  await expectToFit(ada);
  const before = await hold();
  const fading = await drawn(ada, '.inc-signal').evaluateHandle((mark) => mark.animate({ opacity: [0, 1] }, 600_000));
  await ada.mouse.move(before.x + 20, before.y + 20);
  await ada.mouse.down();
  await ada.mouse.move(before.x - 60, before.y + 20, { steps: 2 });
  expect(await fading.evaluate(({ playState }) => playState)).toBe('finished');
  await ada.mouse.up();
  await expect.poll(async () => (await hold()).x).toBeCloseTo(before.x - 80, -1);
  await expectPinch(ada, tile(ada, 'K6'));
  await button(ada, 'Zoom out').click();
  await expect.poll(async () => (await hold()).width).toBeLessThan(before.width);
  await expectCornersToClear(ada);
  await tile(ada, (await state()).world.shelter.tile).dispatchEvent('click');
  await button(ada, /^Rescue/).waitFor();
  await expectRoom(ada);
  await photograph(ada, 'increill-small-rescue');
  await endTurn(ada);
  await ada.getByText('hardens into new sea floor').waitFor();
  expect(await drawn(ada, '.inc-waterway.is-risen').count()).toBe(4);

  // Three quick taps choose a tile, walk there and map it.
  await awaitTurn(ada);
  for (const id of ['J6', 'J6', 'J6', 'I7', 'I7']) await tile(ada, id).tap();
  await saved(ada);
  await ada.close();
  ada = await phone();
  await expect.poll(() => promptWords(ada)).toMatch(/^2 actions left, \+1.*Played if time runs out/s);
  await expectRoom(ada);
  await ada.close();
  for (const round of [7, 8]) {
    await time.skip(180_000);
    await expect.poll(async () => (await state()).world.round).toBe(round);
  }
  expect((await state()).parties[0]).toMatchObject({ tile: 'I7', mapped: ['J6'] });
  ada = await phone();
  expect(await drawn(ada, '.inc-mishaps').textContent()).toBe('Out of time');
  expect(await drawn(ada, '.inc-aftermath .inc-track').count()).toBe(1);
  expect(await chosenTile(ada).getByRole('status').innerText()).toContain('Your party ran out of time');
  await photograph(ada, 'increill-small-time-out');

  await waitUntil(12);
  const { drift } = (await state()).world;
  const [way, landing] =
    drift === 'poland' ? [['J6', 'K6', 'L6', 'M6', 'N6'], 'P4'] : [['J8', 'K9', 'L9', 'M9', 'N9'], 'P10'];
  await turn(...way);
  await ada.reload();
  await awaitTurn(ada);
  const leaves = `Round 14: ${drift === 'poland' ? 'Poland' : 'Corer'} leaves`;
  await button(ada, `Round 13 of 16. ${leaves}. Show what is coming`).click();
  const coming = ada.getByRole('dialog', { name: 'Round 13 of 16' });
  await coming.getByText('A rift that keeps widening').waitFor();
  expect(await coming.locator('li strong').allInnerTexts()).toEqual([
    leaves,
    'Round 15: A shelter appears',
    'Round 16: Last round',
  ]);
  await ada.keyboard.press('Escape');
  await tile(ada, landing).click();
  expect([(await facts(ada))[0], (await facts(ada))[2]]).toEqual(['2', '100%']);
  await tile(ada, landing).click();
  expect(await ada.getByRole('alert').filter({ hasText: 'Leave' }).innerText()).toContain('this round');
  // The way off the island is in sight, and under no button.
  await ada.reload();
  await ada.getByRole('alert').filter({ hasText: 'Leave' }).waitFor();
  await expect.poll(() => smallestInView(ada, `[data-tile="${way.at(-1)}"]`)).toBeGreaterThanOrEqual(44);
  await tile(ada, way.at(-1)).tap({ trial: true });
  await expectRoom(ada);
  await photograph(ada, 'increill-small-adrift');
  await inspect(ada, 'increill-adrift');
  await button(ada, 'End turn').click();
  await ada.getByRole('dialog', { name: 'Risk the whole party?' }).waitFor();
  await button(ada, `Camp at ${landing}`).click();
  await drawn(ada, `.inc-island.is-gone[data-island="${drift}"]`).waitFor({ state: 'attached' });
  await ada.getByText('in round 14 (continental drift)').waitFor();
});
