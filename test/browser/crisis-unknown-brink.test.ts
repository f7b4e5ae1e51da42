import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { scenario } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, inspect, LAPTOP, openHall, PROJECTOR, photograph, saved } from '../support/browser.ts';
import { panel } from '../support/console.ts';
import { openTab } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { COMMANDER, EU, openMatch, paper, REPRESENTATIVE, tap } from '../support/officers.ts';
import { longTest } from '../support/sample.ts';
import { SkippingTime } from '../support/time.ts';

async function threeRounds(options) {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28), rounds: 3, ...options });
  const { token } = await game.appoint('projector', 'Wall');
  return {
    game,
    board: async () => (await game.read()).view.public,
    phone: (seat) => hall.deviceAt(game.script, { token: game.tokens[seat] }),
    host: () => hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP),
    async wall() {
      const page = await hall.device(PROJECTOR);
      await page.goto(`/projector/${game.script.code}#${token}`);
      return page;
    },
  };
}

longTest('in three rounds a warhead is aimed in public, fired, and its city rebuilt', async () => {
  const { game, board, phone, host, wall } = await threeRounds({ crisis: 'deluge' });
  const { nations, teams } = await board();
  const tokenOf = (nation) => game.tokens[teams[nation].seats.commander];
  const fund = async (nation, parts) => {
    const { sheet } = (await game.decision('sheet', tokenOf(nation))).ask;
    await game.act('sheet', { type: 'fill', sheet: { ...sheet, ...parts } }, tokenOf(nation));
  };
  await game.goTo(1, 'planning');
  const commander = await phone(SEAT.commander);
  await openTab(commander, 'Map');
  await button(commander, 'List view').click();
  await button(commander, /^Brazil/).click();
  await commander.getByText('Nuclear weapons').click();
  await button(commander, /^Aim a warhead at Brazil/).click();
  await inspect(commander, 'cu-arming');
  await button(commander, 'Arm it').dblclick();
  await button(commander, 'Stand down from Brazil').waitFor();
  expect((await board()).map.armed).toHaveLength(1);

  const spy = await phone(SEAT.china + SEAT.spy);
  await spy
    .getByRole('alert')
    .getByText(/aims a nuclear warhead at Brazil/)
    .waitFor();
  await inspect(spy, 'cu-warhead-alert');
  await button(spy, 'Understood').click();

  await game.goTo(2, 'planning');
  await fund(nations[0], { military: 5 });
  await fund(nations[1], { operations: { military: 0, diplomacy: 0, government: 0, espionage: 3 } });
  await game.goTo(2, 'play');
  const [desk, screen] = [await host(), await wall()];
  await panel(desk, 'Warheads and ruins').getByText('Can fire now').waitFor();
  await button(screen, 'Map').click();
  await panel(screen, 'Map')
    .getByText(/at Brazil\. Can fire now/)
    .waitFor();
  await photograph(screen, 'projector-warhead');
  await screen.close();
  await button(spy, 'Face it').click();
  await spy.getByRole('article', { name: 'Sabotage the launch' }).waitFor();

  await button(commander, 'Face it').click();
  await button(commander, /^Brazil/).click();
  await button(commander, /^Nuclear strike on Brazil/).click();
  await button(commander, 'Add the strike').click();
  await button(commander, 'Map view').click();
  await inspect(commander, 'cu-map-warhead');
  await button(commander, 'Send orders').click();
  await button(commander, 'Send it').click();
  const watching = await wall();
  await button(watching, 'Map').waitFor();
  await game.act('launch', { type: 'launch', confirm: true });
  for (const nation of nations.slice(1))
    await game.act('orders', { type: 'orders', orders: noOrders() }, tokenOf(nation));
  expect((await board()).cities.brasilia.ruined).toBe(true);
  await watching.getByText(/^Nuclear strike on Brazil/).waitFor();
  await panel(watching, 'Map')
    .getByText(/has struck Brazil/)
    .waitFor();
  await photograph(watching, 'projector-strike');
  await watching.close();
  await button(commander, 'List view').click();
  await button(commander, /^Brazil.* lies in ruins/).waitFor();

  await game.goTo(3, 'planning');
  await fund(nations[1], { operations: { military: 0, diplomacy: 0, government: 4, espionage: 0 } });
  await game.goTo(3, 'play');
  await button(spy.getByRole('article', { name: 'Rebuild the city' }), 'Prepare').waitFor();
  await inspect(spy, 'cu-operations-ruins');
  await button(spy.getByRole('article', { name: 'Rebuild the city' }), 'Prepare').click();
  await button(spy.getByRole('dialog'), /^Run/).click();
  await expect.poll(async () => (await board()).cities.brasilia.ruined).toBe(false);
  // There is now nothing to rebuild, and the sheet stays to say so.
  await spy.getByRole('dialog').getByText('Success').waitFor();
});

test('with no facilitator, the Representative holds the second key', async () => {
  const time = new SkippingTime();
  const match = await openMatch({ pace: 'normal', 'clocks.play': 100 }, time);
  const goOnTo = async (phase) => {
    await match.allReady();
    await expect.poll(async () => (await match.board()).phase, { timeout: 30_000 }).toBe(phase);
  };
  await goOnTo('planning');
  await match.act(EU + COMMANDER, 'warheads', { type: 'arm', region: 'sahara' });
  await goOnTo('play');
  await time.skip((100 + scenario.clocks.firstRoundExtra) * 1000);
  await expect.poll(async () => (await match.board()).round).toBe(2);
  await match.fillSheet(EU, { military: 5 });
  await goOnTo('play');
  const representative = await match.phone(EU + REPRESENTATIVE);
  await paper(representative, 'Stand down the warheads').waitFor();
  await match.act(EU + COMMANDER, 'orders', { type: 'orders', orders: { ...noOrders(), strikes: ['sahara'] } });
  await match.othersStandFast();
  expect((await match.board()).standings.eu.warheads).toBe(2);
  await button(representative, 'Confirm the strike').waitFor();
  await inspect(representative, 'cu-council-launch');
  await button(representative, 'Confirm the strike').click();
  await tap(representative, representative, 'Launch');
  expect((await match.board()).standings.eu.warheads).toBe(1);
});

test('a team sees its stake, profiteers, and is named when the world fails', async () => {
  const { game, board, phone } = await threeRounds({ crisis: 'visitors' });
  const page = await phone(SEAT.markets);
  await panel(page, 'Your stake in the crisis').getByText('every team loses 25% of its result').waitFor();
  await game.goTo(2, 'planning');
  await button(page, 'Face it').waitFor();
  await inspect(page, 'cu-crisis-alarm');
  await button(page, 'Face it').click();
  const { threat } = (await board()).crisis;
  await openTab(page, 'Crisis');
  await panel(page, 'Your temptation').getByText('Take 8 Capital, once in the game. The threat rises by 4.').waitFor();
  await inspect(page, 'cu-crisis-stake');
  await button(page, 'Profiteer').click();
  await button(page, 'Take it').dblclick();
  await saved(page);
  await page.getByText('Your team has taken it.').waitFor();
  expect((await board()).crisis.threat).toBe(threat + 4);

  await game.goTo(3, 'over');
  await page.getByText('The inquiry into profiteering named Cube Corp.', { exact: true }).waitFor();
  await inspect(page, 'cu-crisis-failed');
});
