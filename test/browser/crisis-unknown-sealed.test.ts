import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, openHall, photograph, SHORTEST, saved } from '../support/browser.ts';
import { more, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { labelled, prompt } from '../support/locators.ts';

test('over days, orders for the map and the markets are sealed as they are tapped, and their fate is told', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28), pace: 'daily' });
  await game.goTo(1, 'play');
  const military = (value) =>
    game.rule({ type: 'adjust', account: { type: 'budget', team: 'usa', field: 'military' }, value });
  await military(6);
  const phone = async (role) => {
    const page = await hall.deviceAt(game.script, { token: game.tokens[SEAT[role]] }, SHORTEST);
    await button(page, 'Got it').click();
    return page;
  };
  const shown = async (part, name) => {
    await part.scrollIntoViewIfNeeded();
    await photograph(part.page(), name);
  };

  const commander = await phone('commander');
  await prompt(commander).getByText('6 Military left').waitFor();
  await photograph(commander, 'cu-sealed-map');
  await button(commander, 'List view').click();
  await button(commander, /^Army 1/)
    .first()
    .click();
  const empower = () =>
    button(commander, /^More: .*[Pp]ower/)
      .first()
      .click();
  await empower();
  await commander.getByRole('radio', { name: 'Pulse 2' }).click();
  await empower();
  await prompt(commander).getByText('4 Military left').waitFor();
  await saved(commander);
  await commander.reload();
  await shown(commander.getByText('Army 1 gains 1 power').last(), 'cu-sealed-pulses');

  const officer = await phone('markets');
  await more(officer, 'Bid', 2);
  for (const share of [1, 2])
    await button(officer, new RegExp(`^Share ${share}, empty`))
      .first()
      .click();
  await labelled(officer, /^Limit for 2\./).fill('1');
  await shown(officer.getByText('Not today: the price is over the limit'), 'cu-sealed-list');
  await saved(officer);

  await military(1);
  await game.goTo(2, 'planning');
  for (const page of [commander, officer]) await phaseIs(page, 'Round 2');
  await openTab(commander, 'Map');
  await labelled(commander, 'Map screen')
    .getByText(/^In pulse 2, .* has to drop the power for Army 1/)
    .waitFor();
  await openTab(officer, 'Markets');
  const markets = labelled(officer, 'Markets screen');
  await markets.getByText(/goes without a share in .*: the price is over the limit/).waitFor();
  expect(await markets.getByText(/ buys 1 share in /).count()).toBe(1);

  // Whoever is away as the crisis breaks reads the fate of their own orders first, and then faces it.
  await officer.goto('about:blank');
  await game.goTo(3, 'planning');
  await officer.goBack();
  const news = officer.getByRole('dialog', { name: 'Since you last looked' });
  await shown(news.getByText(/ buys 1 share in /), 'cu-sealed-returning');
  await button(news, 'Got it').click();
  await button(officer, 'Face it').click();
});
