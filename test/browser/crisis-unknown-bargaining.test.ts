import { expect, test } from 'vitest';
import { button, inspect, openHall } from '../support/browser.ts';
import { dialog, openTab, ready, seatAll } from '../support/crisis-unknown.ts';

test('a Lobbyist is refused with a reason, takes the counter-offer, and proposes peace from the menu', async () => {
  const [lee] = await seatAll(await openHall(), { Lee: [17] });
  await ready(lee);

  const offered = button(lee, /Their offer$/).first();
  const [contract] = (await offered.getAttribute('aria-label')).split(':');
  const cell = (state) => button(lee, new RegExp(`^${contract}:.*${state}$`));
  await cell('Their offer').click();
  await button(dialog(lee), 'Change').click();
  await lee.getByRole('textbox', { name: 'You give: Support cards', exact: true }).fill('0');
  await inspect(lee, 'bargain-change');
  await button(lee, 'Send it back').click();

  const counter = lee.getByRole('article').filter({ hasText: 'Counter-offer' });
  expect(await counter.getByRole('blockquote').innerText()).toMatch(/ask too much|too little left|our reasons/);
  await inspect(lee, 'bargain-contracts');
  await cell('Their offer').click();
  await inspect(lee, 'bargain-counter');
  await button(dialog(lee), 'Accept').click();
  await cell('Promised').waitFor();

  await openTab(lee, 'Trade');
  await button(lee, 'A common target').click();
  await button(dialog(lee), /^Star/).click();
  await inspect(lee, 'bargain-target');
  await button(dialog(lee), 'Close').click();
  await button(lee, 'Peace').click();
  await inspect(lee, 'bargain-peace');
  await button(dialog(lee), /^Star/).click();
  await lee
    .getByRole('article', { name: 'Offer to Star' })
    .filter({ hasText: /(Accepted|Declined|Countered).*A promise of peace/is })
    .waitFor();
  await inspect(lee, 'bargain-trade');
});
