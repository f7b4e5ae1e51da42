import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, LAPTOP, openHall, photograph } from '../support/browser.ts';
import { dialog, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser } from '../support/hall.ts';
import { next, stepRows } from '../support/planned-game.ts';

const panel = (page, name) => page.getByRole('region', { name, exact: true });

test('a whole team takes its initiatives on one screen, and is told that its contracts would go by lot', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { people: 2, minutes: 90, seats: range(2) });
  const rival = (await game.read()).seats[1].team.name;
  const page = await hall.deviceAt(game.script, { token: game.tokens[0] });
  await game.goTo(1, 'planning');
  await button(stepRows(page), /^Plan/).click();
  await expect.poll(() => button(page, /By lot, unless you choose/).count()).toBe(4);
  await next(page, 'Partnerships');
  await next(page, 'Initiatives');
  await inspect(page, 'initiatives-whole-team');

  await button(page, /^As Military Commander/).click();
  await inspect(page, 'initiatives-menu');
  await button(page, /^Send advisers/).click();
  await button(page, 'The others').click();
  await button(page, /^Lease out the airfields/).click();
  await button(page, 'Do it').click();
  await button(page, /^As Intelligence Officer/).click();
  await button(page, /^Wake a mole/).click();
  await button(dialog(page), rival).click();
  await page.reload();
  await inspect(page, 'initiatives-aim');
  await button(page, 'Do it').click();
  await panel(page, 'Initiatives')
    .getByText(/It found nothing|sheet/)
    .waitFor();
  expect(await button(page, /^As /).count()).toBe(1);
  await inspect(page, 'initiatives-taken');

  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  await panel(host, 'Initiatives').getByText('Wake a mole').first().scrollIntoViewIfNeeded();
  await photograph(host, 'initiatives-console');
});

test('a Head of Government makes a forecast, and signs an accord with a nation that has none', async () => {
  const hall = await openHall();
  // The first nation has five seats, the last of them its Head of Government.
  const game = await Organiser.open(hall.server, { people: 57, press: 0, minutes: 240, seats: [4, 5] });
  const other = (await game.read()).seats[5].team.name;
  const [head, partner] = await Promise.all(
    [4, 5].map((seat) => hall.deviceAt(game.script, { token: game.tokens[seat] })),
  );
  await game.goTo(1, 'planning');
  await button(head, /^New friends abroad/).waitFor();
  await inspect(head, 'office-planning');
  await button(head, /^New friends abroad/).click();
  await button(head, 'Announce it').click();
  await head.getByText(/Now 0, and it must reach 1/).waitFor();

  await game.goTo(1, 'play');
  await phaseIs(head, 'At the summit');
  await button(head, /^Trade treaty/).click();
  await button(dialog(head), other).click();
  await button(head, 'Propose it').click();
  await button(head, 'Withdraw').waitFor();
  await inspect(head, 'office-play');
  await openTab(partner, /^Trade/);
  await button(partner, 'Sign').waitFor();
  await inspect(partner, 'accord-to-sign');
  await button(partner, 'Sign').click();
  await panel(head, 'Your team, this round').getByText('Signed').waitFor();
});
