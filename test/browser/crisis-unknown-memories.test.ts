import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { termsOf } from '../../src/games/crisis-unknown/modules/trade/public/terms.ts';
import { button, inspect, openHall, photograph, SHORTEST } from '../support/browser.ts';
import { openTab } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { breakPromise } from '../support/lies.ts';

test('a cheated player denounces the liar with a tap, and the debrief tells who thought what', async () => {
  const hall = await openHall();
  // Everyone but the last corporation is a person.
  const game = await Organiser.open(hall.server, { seats: range(25) });
  const token = game.tokens[SEAT.lobbyist];
  await breakPromise(game, token);
  const page = await hall.deviceAt(game.script, { token }, SHORTEST);
  await page.getByText('The United States broke its word.').waitFor();
  await photograph(page, 'cu-cheated');
  await button(page, 'Let it pass').click();

  await openTab(page, /^Team/);
  const memories = page.getByRole('region', { name: 'What you remember' });
  await memories.getByText('Not to be believed').waitFor();
  await memories.scrollIntoViewIfNeeded();
  await photograph(page, 'cu-memories');
  await button(page, 'Denounce the United States').dblclick();
  await memories.getByText('Was denounced by us in round 1').waitFor();
  expect(await button(page, /^Denounce/).count()).toBe(0);

  await game.goTo(5, 'over');
  await page.getByRole('tab', { name: 'Debrief' }).click();
  const teams = page.getByRole('group').filter({ hasText: /in round 1/ });
  const [victim, autopilot] = [
    teams.filter({ hasText: 'Broke a promise to us' }),
    teams.filter({ hasText: /trust \d+%/ }),
  ];
  await victim.getByText('Not an autopilot: this is what it saw.').first().click();
  await autopilot.getByText(/, (Idealist|Merchant|Hawk|Sceptic|Opportunist)$/).click();
  await autopilot.getByText('Was denounced for breaking its word in round 1.').waitFor();
  await inspect(page, 'cu-opinions');
});

test('a promise in words is still listed for the team that holds it, rounds later', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28) });
  const [giver, token] = [game.tokens[SEAT.representative], game.tokens[SEAT.lobbyist]];
  await game.goTo(1, 'planning');
  const [to] = (await game.decision('desk', giver)).ask.corporations;
  const give = termsOf({}, [{ type: 'words', text: 'Friends for life' }]);
  await game.act('desk', { type: 'offer', to, give, want: termsOf() }, giver);
  await game.act('offer', { type: 'answer', accept: true }, token);
  await game.goTo(2, 'planning');
  const page = await hall.deviceAt(game.script, { token }, SHORTEST);
  await openTab(page, 'Trade');
  const row = page.getByRole('region', { name: 'Promises' }).getByRole('listitem');
  await row.scrollIntoViewIfNeeded();
  expect(await row.innerText()).toMatch(/Friends for life.*Round 1, from.*United States.*Owed to you/is);
  await photograph(page, 'cu-worded-promise');
});
