import { expect, test } from 'vitest';
import { button, inspect, openHall, startGame } from '../support/browser.ts';
import { openTab, phaseIs, ready } from '../support/crisis-unknown.ts';
import { HOUSE_WORLD } from '../support/worlds.ts';

test('a host chooses The Long Dusk on a server with a key, and plays it in its own words', async () => {
  const { device } = await openHall({ app: { key: 'sesame' } });
  const page = await device(undefined, { tolerate: /status of 401/ });
  await page.goto('/new/crisis-unknown');
  await page.getByRole('radio', { name: 'The Long Dusk' }).check();
  await page.getByText('This server asks for its key. Give it at the foot of this form.').waitFor();
  expect(await button(page, 'Create table').isDisabled()).toBe(true);
  await page.getByLabel('This server’s key').fill('sesame');
  await button(page, 'Try again').click();
  await page.getByLabel('How many people', { exact: true }).fill('1');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('region', { name: 'The plan' }).getByText('Highbridge (1 person)').waitFor();
  await inspect(page, 'world-choice');
  await button(page, 'Create table').click();

  await page.getByText(/^Scenario: The Long Dusk/).waitFor();
  await startGame(page);
  await page.getByText('Your ancestors steered the Patience').waitFor();
  await ready(page);
  await phaseIs(page, 'Planning');
  for (const [tab, words] of [
    ['Team', 'Fill the chair'],
    ['World', 'Moot'],
    ['Map', 'Quarterdeck'],
    ['Markets', 'Wax Fair'],
  ]) {
    await openTab(page, tab);
    await page.getByRole('main').getByText(words).filter({ visible: true }).first().waitFor();
    expect(await page.getByRole('main').innerText()).not.toMatch(HOUSE_WORLD);
  }
});
