import { expect, test } from 'vitest';
import { crisisUnknownWith } from '../../src/games/crisis-unknown/game.ts';
import { MODULES } from '../../src/games/crisis-unknown/modules/index.ts';
import { markets } from '../../src/games/crisis-unknown/modules/markets/module.ts';
import { operations } from '../../src/games/crisis-unknown/modules/operations/module.ts';
import { LAPTOP, openHall } from '../support/browser.ts';
import { phaseIs } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { labelled } from '../support/locators.ts';

// `openHall` fails on any error in a page.
test('a game without its markets and operations draws every tab of their officers, and every desk', async () => {
  const left = MODULES.filter((module) => module !== markets && module !== operations);
  expect(left).toHaveLength(MODULES.length - 2);
  const hall = await openHall({ games: [crisisUnknownWith(left)] });
  const game = await Organiser.open(hall.server, { seats: [SEAT.spy, SEAT.markets] });
  await game.goTo(1, 'play');
  const visit = async (tabs) => {
    await tabs.nth(2).waitFor();
    for (const tab of await tabs.all()) await tab.click();
  };
  for (const seat of [SEAT.spy, SEAT.markets]) {
    const page = await hall.deviceAt(game.script, { token: game.tokens[seat] });
    await visit(labelled(page, 'Screens').getByRole('button'));
    await phaseIs(page, 'Play');
  }
  const laptop = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  await visit(laptop.getByRole('main').getByRole('tablist').first().getByRole('tab'));
});
