import { expect, test } from 'vitest';
import { button, expectToFit, inspect, openHall, startGame } from '../support/browser.ts';
import { topBar } from '../support/locators.ts';

async function hostVariant(game, setting, value) {
  const page = await (await openHall()).device();
  await page.goto(`/new/${game}`);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByText('The rulebook’s values').click();
  await page.getByLabel(setting, { exact: true }).fill(String(value));
  await button(page, 'Create table').click();
  return page;
}

test('a short War Line is called a variant in the lobby, at the table and in the rules', async () => {
  const variant = 'The War Line is full at 3 cards, not 7.';
  const page = await hostVariant('global-crisis', 'War Line', 3);
  await page.getByText(variant).waitFor();
  await page.getByText('once 3 War cards are in the line').waitFor();
  await inspect(page, 'variant-lobby');
  await startGame(page);
  await page.getByLabel('Your country').fill('Ulmark');
  await button(page, 'Take office').click();
  await button(page, /^War Line: \d of 3/).waitFor();
  expect(await topBar(page).getByRole('heading').innerText()).toMatch(/^Variant · Global Crisis$/i);
  await expectToFit(page);
  await inspect(page, 'variant-table');
  await button(page, 'Rules').click();
  await page.getByRole('dialog').getByText(variant).waitFor();
});

test('Empyrion counts towards the Influence that its host chose', async () => {
  const page = await hostVariant('empyrion', 'Influence to win', 6);
  await page.getByText('It takes 6 Influence to win, not 10.').waitFor();
  await startGame(page);
  await button(page, /^Ada’s Influence/).click();
  await page.getByRole('dialog').getByText('0 of 6').waitFor();
});
