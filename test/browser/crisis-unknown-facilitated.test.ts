import { expect, test } from 'vitest';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { button, inspect, photograph, saved } from '../support/browser.ts';
import { panel } from '../support/console.ts';
import { dialog, more, openTab } from '../support/crisis-unknown.ts';
import { drawn, sheets } from '../support/locators.ts';
import {
  expectCornersToClear,
  expectPinch,
  expectRoom,
  expectWholeOnceZoomedOut,
  middleOf,
  smallestInView,
} from '../support/maps.ts';
import {
  COMMANDER,
  CUBE,
  EU,
  INTELLIGENCE,
  MARKETS,
  openMatch,
  paper,
  press,
  prompted,
  REPRESENTATIVE,
  RIVALS,
  tap,
  unitOf,
} from '../support/officers.ts';
import { longTest } from '../support/sample.ts';
import { SkippingTime } from '../support/time.ts';

test('on a small phone a Commander has the map, sends one pulse at a time, and has a draft played at the deadline', async () => {
  const time = new SkippingTime();
  const match = await openMatch({ facilitator: 'human', pace: 'normal' }, time);
  await match.act('host', 'proceed');
  const endPhase = async () => {
    await match.act('host', 'console', { type: 'end-phase', reason: 'For the test' });
    await match.act('host', 'publish');
  };
  await match.act(EU + COMMANDER, 'warheads', { type: 'arm', region: 'sahara' });
  await endPhase();
  await endPhase();
  await match.fillSheet(EU, { military: 14 });
  await endPhase();
  await match.othersStandFast();
  const page = await match.smallPhone(EU + COMMANDER);
  const army = drawn(page, '[data-unit="eu:army:1"] .cu-counter');
  await expect.poll(() => smallestInView(page, '[data-unit] .cu-counter > rect')).toBeGreaterThanOrEqual(44);
  expect(await smallestInView(page, '.cu-heart circle')).toBeGreaterThanOrEqual(44);
  await expectRoom(page);
  await button(page, 'Stand fast').tap();
  await button(page.getByRole('dialog', { name: 'Give no orders?' }), 'Cancel').tap();
  await army.tap();
  await photograph(page, 'cu-map-small-unit');
  await drawn(page, '.cu-flag[data-region="belarus"]').tap();
  await prompted(page, '13 Military left Sent if time runs out');
  await expectRoom(page);
  await photograph(page, 'cu-map-small-draft');
  await button(page, 'Orders: Belarus').tap();
  await photograph(page, 'cu-map-small-orders');
  for (const tab of ['Trade', 'Map']) await openTab(page, tab);
  await expectPinch(page, drawn(page, '.cu-heart[data-region="southern-europe"]'));
  await expectCornersToClear(page);
  await expectWholeOnceZoomedOut(page);

  const { x, y } = await middleOf(button(page, 'Send orders'));
  await page.mouse.dblclick(x, y, { delay: 60 });
  await prompted(page, 'Pulse 2');
  await button(page, 'Stand fast').waitFor();
  expect(await dialog(page).count()).toBe(0);
  expect(unitOf(await match.board(), 'army:1').region).toBe('belarus');

  await press(page, 'List view');
  await press(page, /^Army 1 Belarus/);
  await press(page.getByRole('group', { name: 'March to' }), /^Ukraine/);
  await press(page, /^Sahara/);
  await press(page, /^Nuclear strike on the Sahara/);
  await press(page, 'Add the strike');
  await saved(page);
  await page.close();
  const borrowed = await match.smallPhone(EU + COMMANDER);
  await prompted(borrowed, '7 Military left Strike is not yet sent');
  await borrowed.close();

  await time.skip(crisisUnknown.content.clocks.pulse * 1000);
  await expect.poll(async () => (await match.board()).map.pulse).toBe(0);
  const { public: board, team } = await match.view(EU);
  expect([unitOf(board, 'army:1').region, board.standings.eu.warheads, team.nation.military]).toEqual([
    'ukraine',
    2,
    12,
  ]);
});

longTest('with a facilitator, officers write their own plans, rebuild a lost army and give to the crisis', async () => {
  const clocks = ['planning', 'play', 'pulse', 'bid', 'place', 'purchase'].map((clock) => [`clocks.${clock}`, 3600]);
  const match = await openMatch({
    facilitator: 'human',
    crisis: 'pandemic',
    pace: 'normal',
    ...Object.fromEntries(clocks),
  });
  const rule = (action) => match.act('host', 'console', { reason: 'For the test', ...action });
  await match.act('host', 'proceed');
  await match.fillSheet(EU, { military: 4, operations: { military: 0, diplomacy: 2, government: 0, espionage: 0 } });
  await rule({ type: 'move-unit', unit: 'eu:army:2', region: null });
  await rule({ type: 'break-crisis' });
  await rule({ type: 'end-phase' });
  await match.act('host', 'publish');

  const intelligence = await match.phoneInCrisis(EU + INTELLIGENCE);
  const plan = 'Bribe the <b>harbour master</b>';
  await intelligence.getByLabel('What do you attempt?').fill(plan);
  await more(intelligence, 'Stake');
  await tap(intelligence, intelligence, 'Send to a facilitator');
  expect((await match.view('host')).facilitator.queue).toMatchObject([
    { text: plan, stake: { area: 'diplomacy', amount: 2 } },
  ]);
  await match.act('host', 'request', { type: 'grant', effects: [], reason: 'He looks the other way.' });
  await panel(intelligence, 'Your team’s eyes only').getByText(plan).waitFor();
  await inspect(intelligence, 'cu-operations-free');
  await intelligence.close();

  const representative = await match.phoneInCrisis(EU + REPRESENTATIVE);
  await button(representative, 'Propose a resolution').click();
  await button(representative, 'Write your own').click();
  await representative.getByLabel('Title').fill('A day of rest');
  await representative.getByLabel('What the Council resolves').fill('Nobody moves an army on Sunday.');
  await tap(representative, representative, 'Send');
  await match.act('host', 'request', { type: 'grant', effects: [], kind: 'security', reason: 'In order.' });
  await paper(representative, 'A day of rest').getByText('Nobody moves an army on Sunday.').waitFor();
  await representative.close();

  const commander = await match.phoneInCrisis(EU + COMMANDER);
  await button(commander, /^Army 2 Lost/).click();
  await drawn(commander, '.cu-flag[data-region="iberia"]').click();
  await commander.getByLabel('Theater').selectOption('Asia');
  await inspect(commander, 'cu-map-outbreak');
  await tap(commander, commander, 'Send orders');
  await match.othersStandFast();
  expect(unitOf(await match.board(), 'army:2').region).toBe('iberia');
  await commander.close();

  const markets = await match.phoneInCrisis(CUBE + MARKETS);
  await more(markets, 'For the crisis', 3);
  await tap(markets, markets, 'Bid nothing');
  await openTab(markets, 'Trade');
  await button(markets, 'Log and chat').click();
  for (const [index, rival] of RIVALS.entries()) await match.act(rival, 'bid', { type: 'bid', amount: index + 1 });
  for (const [index, rival] of RIVALS.entries())
    await match.act(rival, 'place', { type: 'place', position: index + 1 });
  const summons = markets.getByRole('dialog', { name: 'Your turn to buy' });
  await summons.waitFor();
  await inspect(markets, 'cu-summons');
  await button(summons, 'Go to the table').click();
  await button(markets, 'Pay 3').waitFor();
  await expect.poll(() => sheets(markets).count()).toBe(0);
  const before = (await match.board()).crisis.fronts.markets.progress;
  // The basket was filled before the turn, and the phone is off when Play ends.
  await markets.close();
  await rule({ type: 'end-phase' });
  expect((await match.board()).crisis.fronts.markets.progress).toBe(before + 3);
});
