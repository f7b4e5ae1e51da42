import { test } from 'vitest';
import { button, inspect, openHall, photograph } from '../support/browser.ts';
import { dialog, openTab, phaseIs, ready, seatAll } from '../support/crisis-unknown.ts';
import { labelled } from '../support/locators.ts';

test('a Representative guides their autopilot teammates, bargains with one team, and is warned by it', async () => {
  const hall = await openHall({ rateLimit: false });
  const [page] = await seatAll(hall, { Ada: [0] });
  await ready(page);
  await phaseIs(page, 'Planning');

  await button(page, /^Your autopilot/).click();
  await dialog(page).getByLabel('Oppose').selectOption('China');
  await labelled(page, 'What it means to do')
    .getByText(/^Run .*, if the sheet gives it /)
    .first()
    .waitFor();
  await inspect(page, 'cu-guidance');
  await button(page, 'Close').click();
  await button(page, /It asks the sheet for/).waitFor();

  await openTab(page, 'Talk');
  await button(page, /Told to oppose China/).waitFor();
  await button(page, 'Star Corp').click();
  await button(page, 'What do you want?').click();
  await button(page, 'Give us your Military contract.').click();
  await dialog(page)
    .getByText(/^You give .*Military contract for 1 Support card/)
    .waitFor();
  await button(page, 'Less: You get: Support cards').click();
  await button(page, 'Send offer').click();
  await dialog(page).getByRole('article', { name: 'Offer to Star Corp' }).getByText('Accepted').waitFor();
  await inspect(page, 'cu-answered');
  await button(page, 'Close').click();
  await openTab(page, 'Trade');
  await page.getByText('You owe').waitFor();

  // The promise is kept for the player unless they award the contract elsewhere.
  await openTab(page, 'Plan');
  await button(page, /^Military contract/).click();
  await dialog(page).getByRole('group', { name: 'Award it to' }).getByRole('button', { name: 'Cube' }).click();
  await ready(page);
  await phaseIs(page, 'Play');

  await button(page, /^For you/).click();
  await dialog(page)
    .getByText(/^Star Corp tells .*You broke a promise to us in round 1/)
    .waitFor();
  await photograph(page, 'cu-warned');
  await button(page, 'Reply to Star Corp').click();
  await button(page, 'What do you think of us?').click();
  await labelled(page, 'What has been said')
    .getByText(/Your promises are worth nothing to us/)
    .waitFor();
  await inspect(page, 'cu-conversation');
  await button(page, 'Close').click();
  await openTab(page, 'Talk');
  await inspect(page, 'cu-talk');
});
