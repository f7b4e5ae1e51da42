import { expect, test } from 'vitest';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { scenario as house } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, inspect, photograph, saved } from '../support/browser.ts';
import { close, confirm, desk, download, NASTY, panel, tile, underWay } from '../support/console.ts';
import { dialog, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { SEAT } from '../support/hall.ts';
import { EVEN_HIDDEN, labelled, sheets } from '../support/locators.ts';

test('the console: paper entry, preview and publish, a free-text ruling, a correction and a rewind', async () => {
  const { game, host, phone } = await underWay({ pace: 'normal' });
  await game.goTo(1, 'planning');
  const spy = await phone(SEAT.spy);
  const stabilityOf = async (nation) => (await game.read()).view.public.standings[nation].stability;
  await button(host, 'Close for a break').click();
  await spy.getByText('The game is closed for a break.').waitFor();
  await inspect(host, 'hall-closed');
  await button(host, 'Resume').click();
  await button(host, 'Pause').click();
  await spy.getByText('The clock is paused.').waitFor();
  const left = async () => (await labelled(host, 'Clock').getByRole('timer').innerText()).split(':').map(Number);
  const [minutes, seconds] = await left();
  await button(host, '+5 min').click();
  await expect.poll(left).toEqual([minutes + 5, seconds]);

  // China's sheet comes in on paper: from stability 3, 2 Government makes 5.
  await desk(host, 'Seats');
  await tile(host, 'China', 'UNSC').click();
  await confirm(host, 'Put on paper');
  await button(host, 'See and play as this seat').click();
  await dialog(host).getByRole('textbox', { name: 'Government', exact: true }).fill('2');
  await expect.poll(async () => (await game.read()).view.facilitator.teams.china.nation.sheet?.government).toBe(2);
  await inspect(host, 'hall-paper');
  await close(host);
  await spy.getByRole('textbox', { name: 'Espionage operations' }).fill('3');
  await saved(spy);
  await desk(host, 'Now');
  await inspect(host, 'hall-planning');

  await button(host, 'End Planning').click();
  await button(host, 'End it').click();
  await host
    .getByRole('listitem')
    .filter({ hasText: /China\s*Stability 3 → 5/ })
    .waitFor();
  await spy.getByText('The sheets are in').waitFor();
  expect(await stabilityOf('china')).toBe(3);
  await inspect(host, 'hall-preview');
  await button(host, 'Publish').click();
  await phaseIs(spy, 'Round 1 of 5 · Play');
  expect(await stabilityOf('china')).toBe(5);
  await inspect(host, 'hall-play');

  await spy.getByLabel('What do you attempt?').fill(`Forge a scandal in Beijing ${NASTY}`);
  await button(spy, 'Send to a facilitator').click();
  await desk(host, 'Queue');
  await button(host, 'Rule on it').click();
  await spy
    .getByText(/is with Host/)
    .first()
    .waitFor();
  await dialog(host).getByLabel('Add an effect').selectOption('Stability');
  await dialog(host).getByLabel('Nation').selectOption('China');
  await dialog(host).getByRole('textbox', { name: 'Amount' }).fill('-3');
  await dialog(host).getByLabel('Reason').fill('The papers believe it');
  await inspect(host, 'hall-hearing');

  // Kim takes it over, and neither that nor a reload costs the host a word.
  const { token: kim } = await game.appoint('facilitator', 'Kim');
  await game.act('request', { type: 'claim', owner: 'Kim' }, kim);
  await host.reload();
  await dialog(host).getByText('Kim has taken this over').waitFor();
  expect(await host.getByRole('tab', { name: 'Queue', ...EVEN_HIDDEN }).textContent()).toBe('Queue1');
  expect(await button(host, 'Send the ruling').isDisabled()).toBe(true);
  await photograph(host, 'hall-taken-over');
  await button(host, 'Take it back').click();
  await button(host, 'Send the ruling').click();
  await spy
    .getByRole('alert')
    .getByText(/The papers believe it/)
    .first()
    .waitFor();
  await panel(host, 'Past rulings').getByText(NASTY).waitFor();
  expect(await stabilityOf('china')).toBe(2);

  await spy.getByLabel('What do you attempt?').fill('Steal the Moon');
  await button(spy, 'Send to a facilitator').click();
  await button(host, 'Rule on it').click();
  await dialog(host).getByRole('textbox', { name: 'Chance, in percent' }).fill('0');
  await dialog(host).getByLabel('Reason').fill('It is heavy');
  await button(host, 'Send the ruling').click();
  for (const told of [panel(host, 'Past rulings'), panel(spy, 'Your team’s eyes only')]) {
    await told.getByText('Failed', { exact: true }).waitFor();
    await told.getByText(/It needed 0 or less out of 100, and rolled \d+/).waitFor();
  }
  await photograph(host, 'hall-gamble');

  await desk(host, 'Ledger');
  await host.getByLabel(/^Find a team/).fill('china stability host');
  await host.getByRole('listitem').filter({ hasText: '5 → 2' }).getByRole('button', { name: 'Correct' }).click();
  await dialog(host)
    .getByRole('textbox', { name: /should have been/ })
    .fill('-1');
  await dialog(host).getByLabel('Reason').fill('Too harsh');
  await dialog(host).getByText('It stands at 2, and will be 4.').waitFor();
  await button(host, /^Change it/).click();
  await expect.poll(() => stabilityOf('china')).toBe(4);
  await host.getByRole('listitem').filter({ hasText: '5 → 2' }).getByText('Corrected to −1').waitFor();
  await host.getByLabel(/^Find a team/).fill('');
  await inspect(host, 'hall-ledger');

  await desk(host, 'Numbers');
  await button(host, /^Stability −?\d+$/).click();
  await dialog(host).getByRole('textbox', { name: 'New value' }).fill('40');
  await button(host, 'Change it to 8').waitFor();
  await close(host);
  await button(host, /^Diplomacy for the second vote/).click();
  await dialog(host).getByRole('textbox', { name: 'New value' }).fill('7');
  await dialog(host).getByLabel('Reason').fill('Votes are cheap');
  await button(host, 'Change it to 7').click();
  await openTab(spy, 'World');
  await openTab(spy, 'Reference');
  await spy.getByText(/^Diplomacy for the second vote.*changed by a facilitator\s*7$/).waitFor();
  await inspect(host, 'hall-numbers');

  await desk(host, 'Rulings');
  const cards = panel(host, 'Partnerships with real cards');
  await cards.getByLabel('Pair').selectOption({ index: 1 });
  await cards.getByLabel('Reason').fill('Played at the table');
  await panel(host, 'Make a ruling').getByLabel('Add an effect').selectOption('Place a unit');
  await desk(host, 'Now');
  await desk(host, 'Rulings');
  await host.reload();
  await panel(host, 'Make a ruling').getByRole('group', { name: 'Place a unit' }).waitFor();
  await inspect(host, 'hall-rulings');
  await button(host, 'Enter the result').click();
  await expect.poll(async () => (await game.read()).view.public.pairs[0].stage).toBe('won');

  await desk(host, 'Print');
  expect(await download(host, 'Save as a file')).toMatch(/<th scope="row">China<\/th><td>4<\/td><td>17<\/td>/);

  await desk(host, 'Rewind');
  await button(host, 'Round 1, Planning').click();
  await dialog(host)
    .getByLabel(/^Reason/)
    .fill('Start again');
  await button(host, 'Rewind').click();
  await phaseIs(spy, 'Round 1 of 5 · Planning');
  await spy.getByText('The game has been rewound, and the clock is paused.').waitFor();
  expect(await stabilityOf('china')).toBe(3);
});

test('each strike comes in front of a facilitator’s sheet, and a player is told once of a time-out', async () => {
  const { game, host, phone } = await underWay({ pace: 'normal', 'clocks.play': 3600, 'clocks.pulse': 3600 });
  const { teams } = (await game.read()).view.public;
  const commander = (nation) => teams[nation].seats.commander;
  await game.goTo(1, 'planning');
  for (const nation of ['usa', 'china']) {
    await game.act('warheads', { type: 'arm', region: 'sahara' }, game.tokens[commander(nation)]);
  }
  await game.goTo(2, 'planning');
  for (const nation of ['usa', 'china']) {
    const token = game.tokens[commander(nation)];
    const { sheet } = (await game.decision('sheet', token)).ask;
    await game.act('sheet', { type: 'fill', sheet: { ...sheet, military: house.numbers.strikeCost } }, token);
  }
  await game.goTo(2, 'play');
  for (const nation of ['usa', 'china']) {
    await desk(host, 'Ledger');
    await button(host, 'Rules').click();
    const orders = { ...noOrders(), strikes: ['sahara'] };
    await game.act('orders', { type: 'orders', orders }, game.tokens[commander(nation)]);
    await button(
      host.getByRole('dialog', { name: 'A Commander has ordered a nuclear strike' }),
      'Go to the table',
    ).click();
    await button(host, 'Confirm the strike').first().waitFor();
    await expect.poll(() => sheets(host).count()).toBe(0);
  }

  const seat = commander('eu');
  const late = await phone(seat);
  const { id } = await game.decision('orders', game.tokens[seat]);
  const action = { type: 'orders', orders: noOrders(), unsent: true };
  await game.command({ type: 'draft', seat, decision: id, action }, game.tokens[seat]);
  await game.rule({ type: 'end-phase' });
  await button(late, /^For you.*runs out of time/).waitFor();
  expect(await labelled(late, 'What happened to you').count()).toBe(0);
});
