import { expect, test } from 'vitest';
import { button, hostTable, inspect, LAPTOP, openHall, PHONE, saved, startGame } from '../support/browser.ts';
import { Script } from '../support/http.ts';

const tile = (page, id) => page.locator(`[data-tile="${id}"]`);
const prompt = (page) => page.locator('.prompt-words').innerText();
const facts = (page) => page.locator('.inc-fact b').allInnerTexts();

/** Skips what is being shown until the turn is this player's, or the game is over. */
async function awaitTurn(page) {
  const [yours, skip] = [page.locator('.prompt.is-yours'), button(page, 'Skip')];
  const over = page.getByText('The expedition is over').or(page.locator('.inc-final'));
  for (;;) {
    await yours.or(skip).or(over).waitFor();
    if (await yours.isVisible()) return true;
    if (await over.isVisible()) return false;
    await skip.click({ timeout: 1500 }).catch(() => {});
  }
}

async function endTurn(page) {
  await button(page, 'End turn').click();
  if (await page.getByRole('dialog').isVisible()) await button(page, /^Camp at/).click();
  await saved(page);
}

/** The nearest tile with no risk of death that is still to be mapped, going by what the chart says of each. */
async function nextSafeTile(page) {
  const labels = await page
    .locator('[data-tile]')
    .evaluateAll((all) => all.map((one) => [one.dataset.tile, one.ariaLabel]));
  const away = (label) => Number(/(\d+) actions? away/.exec(label)?.[1] ?? Infinity);
  const open = labels.filter(
    ([, label]) => away(label) <= 3 && /[1-4] points?/.test(label) && !/death|lost/.test(label),
  );
  return open.sort(([, a], [, b]) => away(a) - away(b))[0]?.[0];
}

test('a game against a bot is played to its end by clicking, and the final screen adds up', async () => {
  const hall = await openHall({ speed: 200 });
  const ada = await hall.device(LAPTOP);
  await hostTable(ada, 'Increill', 'Ada');
  await startGame(ada);

  const mapped = [];
  let turns = 0;
  while (await awaitTurn(ada)) {
    const id = await nextSafeTile(ada);
    if (id) {
      await tile(ada, id).click();
      mapped.push(Number((await facts(ada))[1]));
      await button(ada, /^Map \+/).click();
    }
    if (++turns === 11) await inspect(ada, 'increill-turn');
    await endTurn(ada);
  }
  expect([turns, mapped.length > 10]).toEqual([16, true]);

  const own = ada.locator('.inc-final li', { hasText: 'Ada' });
  const fiveSurvivors = 25;
  expect(await own.locator('.sum-total dd').innerText()).toBe(String(mapped.reduce((a, b) => a + b) + fiveSurvivors));
  expect(await own.innerText()).toContain('Everyone came home.');
  const best = await ada.locator('.sum-total dd').first().innerText();
  expect(await ada.locator('.inc-final h2').innerText()).toContain(`with ${best} points`);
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
  await ada.locator('.prompt.is-yours').waitFor();
  await press('u', 'm');
  await ada.getByText('The Hold cannot be mapped.').waitFor();

  await press('ArrowUp', 'ArrowRight');
  expect(await ada.locator('.inc-tile-card h3').innerText()).toBe('J6 in Fysin');
  expect(await facts(ada)).toEqual(['1', '+1', '0%', '0%']);
  await press('m', 'ArrowRight', 'Enter');
  expect(await prompt(ada)).toContain('2 actions left, +1');
  await press('u', 'ArrowUp', 'm');
  expect(await prompt(ada)).toMatch(/1 action left, \+4\s+Camp at J5/);
  expect((await match.read(match.tokens[0])).view.public.parties[0].mapped).toEqual([]);

  await spectator.goto(`/t/${match.code}`);
  await button(spectator, 'Skip').click();
  await press('e');
  await spectator.locator('.inc-big-roll').nth(2).waitFor();
  await spectator.locator('.inc-strike').waitFor();
  const { parties, movements } = (await match.read(match.tokens[0])).view.public;
  expect(parties[0]).toMatchObject({ tile: 'J5', mapped: ['J6', 'J5'] });

  await button(spectator, 'Skip').click();
  const dice = spectator.locator('.inc-bulletin .inc-dice');
  expect(await dice.evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual(
    movements.map(({ roll }) => roll.join(' and ')),
  );
  await spectator.locator('.inc-bulletin button').first().click();
  await spectator.locator('.inc-caption .inc-geology').waitFor();
  await inspect(spectator, 'increill-disaster');
  await tile(spectator, 'K2').click();
  expect(await button(spectator, /^(Move|Map|Head there|End turn)/).count()).toBe(0);

  await spectator.locator('.inc-party').click();
  await spectator.getByRole('img', { name: 'A chart with 2 tiles mapped' }).waitFor();
  await button(spectator, 'Lay it over the board').click();
  expect(await spectator.locator('.inc-board .inc-vellum text').allTextContents()).toEqual(['1', '3']);
  await button(spectator, 'Rules').click();
  await spectator.getByText('Increill’s rulebook names no author.').waitFor();
  await inspect(spectator, 'increill-rules');
});
