import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { dealingOnly, dialog, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';

const card = (page, title) => page.getByRole('article', { name: title });

test('a team reads its dealt hand, sees it follow the rounds, and keeps its bank through a last raid', async () => {
  const hall = await openHall();
  const scenario = dealingOnly('swing', 'arsenal', 'calm', 'doctrine', 'old-money');
  const game = await Organiser.open(hall.server, {
    seats: [SEAT.representative],
    scenario,
    rounds: 6,
    crisis: 'machine',
  });
  const page = await hall.deviceAt(game.script, { token: game.tokens[0] });
  await game.goTo(1, 'planning');
  await phaseIs(page, 'Planning');
  await button(page, /^Bid on a city/).click();
  await button(dialog(page), /^Havana/).waitFor();
  expect(await button(dialog(page), /^Oslo/).count()).toBe(0);
  await inspect(page, 'objectives-cities');
  await button(page, 'Close').click();

  await openTab(page, 'Team');
  const contest = card(page, 'The swing vote');
  await contest.getByText('Another team is secretly after the same prize.').waitFor();
  await contest.getByText('0/4').waitFor();
  await game.rule({ type: 'set-rounds', rounds: 3 });
  await contest.getByText('0/2').waitFor();

  const neighbours = ['mexico-city', 'havana', 'panama-city', 'brasilia'];
  await game.rule({
    type: 'rule',
    effects: neighbours.map((city) => ({ type: 'influence', who: 'usa', city, amount: 50 })),
  });
  await game.goTo(3, 'play');
  await game.rule({ type: 'rule', effects: neighbours.map((city) => ({ type: 'unalign', city })) });
  await phaseIs(page, 'Round 3 of 3 · Play');
  await button(page, 'Face it').click();
  await openTab(page, 'Team');
  await card(page, 'The good neighbour').getByText('60% is banked').waitFor();
  await card(page, 'The good neighbour').scrollIntoViewIfNeeded();
  await inspect(page, 'objectives-banked');

  await game.goTo(3, 'over');
  await page.setViewportSize(LAPTOP);
  await page.getByText('It made real headway in “The good neighbour”, and got 60% of the way.').first().waitFor();
  await card(page, 'The swing vote').first().getByText('Against').scrollIntoViewIfNeeded();
  await inspect(page, 'objectives-epilogue');
});
