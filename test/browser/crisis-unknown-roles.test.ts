import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { range } from '../../src/engine/lists.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { blankSheet } from '../../src/games/crisis-unknown/modules/planning/public/sheet.ts';
import { button, inspect, openHall, photograph, SHORTEST, saved } from '../support/browser.ts';
import { dialog, more, openTab, phaseIs, ready } from '../support/crisis-unknown.ts';
import { Script } from '../support/http.ts';
import { expectCornersToClear, expectPinch, expectRoom, middleOf, smallestInView } from '../support/maps.ts';
import { SkippingTime } from '../support/time.ts';

/** The smallest cast: four nations of four seats, and then four corporations of three. */
const [USA, CHINA, EU, JAPAN, CUBE, CRESCENT, STAR, HELIX] = [0, 4, 8, 12, 16, 19, 22, 25];
const [REPRESENTATIVE, INTELLIGENCE, COMMANDER, NATION_OFFICER] = range(4);
const [MARKETS, LOBBYIST, CORPORATION_OFFICER] = range(3);
const RIVALS = [CRESCENT, STAR, HELIX];
const BOTS = [
  ...[USA, CHINA, JAPAN].map((nation) => nation + NATION_OFFICER),
  ...RIVALS.map((corporation) => corporation + CORPORATION_OFFICER),
];
const PEOPLE = range(28).filter((seat) => !BOTS.includes(seat));

/** The scenario, with the house values that the sums below rest on held still. */
function pinnedGame() {
  const content = copy(crisisUnknown.content);
  const byId = (items, id) => items.find((item) => item.id === id);
  const unit = (kind, region, power) => ({ kind, region, power });
  Object.assign(content.numbers, {
    moveCost: 1,
    powerCost: 1,
    baseCost: 3,
    strikeCost: 5,
    rebuildCost: 4,
    airBonus: 2,
  });
  Object.assign(byId(content.nations, 'eu').start, {
    baseSupport: 18,
    stability: 0,
    air: 2,
    warheads: 2,
    units: [
      unit('army', 'eastern-europe', 1),
      unit('army', 'western-europe', 0),
      unit('army', 'southern-europe', 0),
      unit('cruiser', 'north-sea', 0),
    ],
  });
  Object.assign(byId(content.markets, 'africa'), { baseCost: 2, start: { shares: 16 } });
  byId(content.cities, 'minsk').start.garrison = 3;
  Object.assign(byId(content.operations, 'read-sheet'), { percent: 100, cost: 1, area: 'espionage' });
  byId(content.resolutions, 'sanction-nation').effects = [{ type: 'stability', who: '$nation', amount: -2 }];
  for (const resolution of content.resolutions) resolution.threshold = 'majority';
  content.bonuses = [[{ type: 'capital', who: '$corporation', amount: 2 }]];
  return { ...crisisUnknown, content };
}

/** A match in which only Partnerships Officers of other teams are bots. Whoever has no phone is played from here. */
async function openMatch(options, time?) {
  const hall = await openHall({ games: [pinnedGame()], rateLimit: false, time });
  const script = await Script.open(hall.server, { game: 'crisis-unknown', players: 28, seats: PEOPLE, options });
  const tokenOf = (seat) => script.tokens[seat] ?? script.hostToken;
  const view = async (seat) => (await script.read(tokenOf(seat))).view;
  let commands = 0;
  const act = async (seat, ask, action = { type: ask }) => {
    const { decisions } = await script.read(tokenOf(seat));
    const decision = decisions.find((open) => open.ask.type === ask)?.id;
    const { json } = await script.post('commands', tokenOf(seat), { id: `move-${commands++}`, decision, action });
    expect(json.error).toBeUndefined();
  };
  return {
    view,
    act,
    board: async () => (await view(USA)).public,
    phone: (seat) => hall.deviceAt(script, { token: script.tokens[seat] }),
    smallPhone: (seat) => hall.deviceAt(script, { token: script.tokens[seat] }, SHORTEST, { touch: true }),
    async phoneInCrisis(seat) {
      const page = await this.phone(seat);
      await button(page, 'Face it').click();
      return page;
    },
    async allReady() {
      const board = (await view(USA)).public;
      for (const seat of PEOPLE) if (!board.ready[seat]) await act(seat, 'ready');
    },
    fillSheet(nation, sheet) {
      const blank = blankSheet({ military: null, diplomacy: null, government: null, espionage: null });
      return act(nation, 'sheet', { type: 'fill', sheet: { ...blank, ...sheet } });
    },
    async othersStandFast() {
      for (const nation of [USA, CHINA, JAPAN])
        await act(nation + COMMANDER, 'orders', { type: 'orders', orders: noOrders() });
    },
  };
}

const paper = (page, name) => page.getByRole('article', { name });
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const prompted = (page, words) => page.locator('.prompt', { hasText: words }).waitFor();
const unitOf = (board, id) => board.map.units.find((unit) => unit.id === `eu:${id}`);

async function tap(page, scope, name) {
  await button(scope, name).click();
  await saved(page);
}

async function press(page, name) {
  await button(page, name).press('Enter');
}

async function lobby(match, page, nation) {
  await button(page, /^European Union, Military/).click();
  await more(page, 'You give: Support cards');
  await tap(page, page, 'Send offer');
  await button(nation, /^Military contract/).click();
  await tap(nation, nation, 'Accept');
  await tap(nation, dialog(nation), /^Cube/);
  expect((await match.view(EU)).team.goods.supportCards).toBe(1);
  await button(page, /^European Union, Military.*Promised/).waitFor();
}

async function court(match, nation, corporation) {
  for (const page of [nation, corporation]) await openTab(page, 'Partnerships');
  await tap(nation, panel(nation, 'Your partner'), /^Cube/);
  const project = await nation.getByRole('article').nth(2).getAttribute('aria-label');
  await tap(nation, paper(nation, project), 'Suggest');
  await tap(corporation, corporation, /^European Union Has picked you/);
  await prompted(nation, 'have picked each other');
  await paper(corporation, project).getByText('Their suggestion').waitFor();
  await inspect(corporation, 'cu-partner');
  expect((await match.view(CUBE)).team.pick.partner).toBe('eu');
  return project;
}

/** With a seat each, and Belgrade's vote for the Union, there are five cards: three make a majority. */
async function sitInCouncil(match, page) {
  const votes = async () => (await match.board()).council.motions.map((motion) => motion.votes.eu ?? 0);
  await prompted(page, '2 cards in hand');
  await button(page, 'Propose a resolution').click();
  await inspect(page, 'cu-council-templates');
  await button(page, /Sanction a nation/).click();
  await button(dialog(page), 'China').click();
  await page.reload();
  await inspect(page, 'cu-council-proposal');
  await tap(page, page, 'Table it');
  const [tabled, own] = [page.getByRole('article').first(), paper(page, 'Sanction a nation: China')];
  await tap(page, tabled, 'Place 2');
  expect(await votes()).toEqual([2, 0, 0]);
  await button(tabled, 'Pick up').click();
  await tap(page, own, 'Move 1 here');
  await button(tabled, 'Pick up').click();
  await tap(page, tabled, 'Take back 1');
  expect(await votes()).toEqual([0, 0, 1]);

  const before = await match.board();
  await match.act(USA, 'council', { type: 'vote', from: null, to: before.council.motions[2].id, cards: 1 });
  await button(own, '2 of 3').waitFor();
  await inspect(page, 'cu-council');
  await tap(page, own, 'Pass it with 1');
  await own.getByText('Passed').waitFor();
  const after = await match.board();
  expect(after.standings.china.stability).toBe(before.standings.china.stability - 2);
  expect(after.standings.eu.votes).toBe(0);
}

async function spy(match, page) {
  await inspect(page, 'cu-operations');
  await button(paper(page, 'Read their sheet'), 'Prepare').click();
  await button(dialog(page), 'China').click();
  await page.reload();
  await tap(page, page, 'Run it');
  const report = 'The sheet of China: 4 Military and 3 Government.';
  await dialog(page).getByText(report).waitFor();
  await inspect(page, 'cu-operation-result');
  await button(page, 'File it').click();
  await panel(page, 'Your team’s eyes only').getByText(report).waitFor();
  expect((await match.view(EU)).team.nation.operations.espionage).toBe(0);
}

async function commandByMap(match, page) {
  // Just inside a 44-pixel target.
  const { x, y, width, height } = await page.locator('[data-unit="eu:army:1"] .cu-counter > rect').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2 + 21.5);
  await more(page, 'Power of Army 1', 2);
  await inspect(page, 'cu-map-unit');
  await page.locator('.cu-flag[data-region="belarus"]').click();
  await button(page, 'Attack the garrison').click();
  await more(page, 'Air power against the garrison');
  // 1 + 3 power + 2 air is 3 ahead of the garrison, which beats it on 30 of the 36 rolls.
  await page.getByText('Win 83%').waitFor();
  await inspect(page, 'cu-map-attack');

  await button(panel(page, 'Your forces'), /^Cruiser 1/).click();
  await button(page, /^Army 2, Western Europe/).click();
  await page.locator('.cu-flag[data-region="norway"]').click();
  await page.locator('.cu-pin:has(.cu-city):has-text("Belgrade") .cu-city').click();
  await button(page, /^Build a base in Belgrade/).click();
  await page.reload();
  // Of 14: 2 for power, 1 to march, 1 to land and 3 for the base.
  await prompted(page, '7 Military left');
  await tap(page, page, 'Send orders');
  await prompted(page, 'Your orders are sealed');
  await match.othersStandFast();

  const report = paper(page, 'Battle in Belarus');
  await report.waitFor();
  const dice = report.getByRole('img', { name: /^Rolled/ });
  const rolls = await dice.evaluateAll((faces) => faces.map((face) => Number(face.ariaLabel.at(-1))));
  expect(await report.locator('.cu-roll').allInnerTexts()).toEqual([`${6 + rolls[0]}`, `${3 + rolls[1]}`]);
  const board = await match.board();
  expect(board.cities.minsk.occupier).toBe(6 + rolls[0] > 3 + rolls[1] ? 'eu' : null);
  expect(unitOf(board, 'army:2').region).toBe('norway');
  expect(board.map.bases).toContainEqual({ nation: 'eu', region: 'balkans' });
  await report.scrollIntoViewIfNeeded();
  await inspect(page, 'cu-map-battle');
}

async function commandByKeyboard(match, page, representative) {
  await press(page, 'Offer a pact with Japan');
  await saved(page);
  await match.act(JAPAN + COMMANDER, 'pacts', { type: 'pact', step: 'accept', nation: 'eu' });
  await button(page, 'End a pact with Japan').waitFor();

  await press(page, 'List view');
  await press(page, /^Army 2 Norway/);
  await press(page.getByRole('group', { name: 'Cross a bridge of ships to' }), /^Scotland/);
  await inspect(page, 'cu-map-list');
  await press(page, /^Sahara/);
  await page.getByText('Nuclear weapons').press('Enter');
  await press(page, /^Nuclear strike on the Sahara/);
  await press(page, 'Add the strike');
  await press(page, 'Send orders');
  await press(page, 'Send it');
  await prompted(page, 'waits for your UNSC Representative');
  await match.othersStandFast();
  expect((await match.board()).standings.eu.warheads).toBe(2);

  await button(representative, 'Confirm the strike').waitFor();
  await inspect(representative, 'cu-council-launch');
  await button(representative, 'Confirm the strike').click();
  await tap(representative, representative, 'Launch');
  const { public: board, team } = await match.view(EU);
  expect(board.standings.eu.warheads).toBe(1);
  expect(unitOf(board, 'army:2').region).toBe('scotland');
  expect(team.nation.military).toBe(7 - 1 - 5);
}

/** The rulebook's example: with two rivals in Africa, an empty share costs 4 and a takeover 5. */
async function trade(match, page) {
  const auction = async () => (await match.board()).auction;
  const seatOf = { crescent: CRESCENT, star: STAR, helix: HELIX };
  const { capital } = (await match.view(CUBE)).team.goods;
  await more(page, 'Bid', 2);
  await saved(page);
  await page.reload();
  await inspect(page, 'cu-markets-bid');
  await tap(page, page, 'Bid 2 Capital');
  for (const rival of RIVALS) await match.act(rival, 'bid', { type: 'bid', amount: 0 });
  for (const rival of (await auction()).waiting.slice(0, -1))
    await match.act(seatOf[rival], 'place', { type: 'place', position: 0 });
  const [first, second, last] = (await auction()).queue;
  await prompted(page, 'Choose your place');
  await inspect(page, 'cu-markets-place');
  await tap(page, page, new RegExp(`^Go after ${second}`, 'i'));
  expect((await auction()).queue).toEqual([first, second, 'cube', last]);

  const buy = (rival, shares) =>
    match.act(seatOf[rival], 'buy', { type: 'buy', basket: [{ market: 'africa', shares }], donation: 0 });
  const africa = panel(page, 'African Market');
  await button(africa, 'Share 6, empty, 2 Capital').click();

  await buy(first, [0, 1]);
  await buy(second, [2, 3, 4]);

  await button(africa, /^Share 1, held by .*, 5 Capital/).click();
  await prompted(page, 'Your turn to buy');
  expect(await panel(page, 'Your basket').locator('li > b').allInnerTexts()).toEqual(['4', '5']);
  await inspect(page, 'cu-markets-buy');
  await tap(page, page, 'Pay 9');
  const { public: board, team } = await match.view(CUBE);
  expect(board.markets.africa.slice(0, 6)).toEqual(['cube', first, second, second, second, 'cube']);
  expect(team.goods.capital).toBe(capital - 2 - 9);
  await prompted(page, 'is buying');
  await buy(last, [6]);
  await panel(page, 'Bought in round 1')
    .getByText(new RegExp(`${last}.* buys 1 share in the African Market for 5 Capital`, 'i'))
    .waitFor();
}

async function negotiate(match, nation, corporation, project) {
  await paper(corporation, project).getByText('Suggested in Planning').waitFor();
  await tap(corporation, paper(corporation, project), 'Work on this');
  const pair = async () => (await match.board()).pairs.find((each) => each.nation === 'eu');
  let moves = 0;
  while ((await pair()).stage === 'playing') {
    for (const page of [corporation, nation]) {
      const lit = ['.prompt.is-yours .button', '.pt-discards .is-target', '.pt-felt .is-target', '.pt-near .is-target'];
      for (const target of lit.map((selector) => page.locator(selector).first())) {
        if (!(await target.isVisible())) continue;
        if (++moves === 12) await inspect(page, 'cu-table');
        await target.click();
        await saved(page);
        break;
      }
    }
  }
  const { corporation: partner, stage, results } = await pair();
  expect(partner).toBe('cube');
  await prompted(nation, stage === 'won' ? 'The deal is struck' : 'The deal falls through');
  expect(await nation.locator('.cu-showdown').count()).toBe(results.length);
  await paper(nation, project)
    .getByRole('img', { name: `${stage === 'won' ? 1 : 0} of 3 steps` })
    .waitFor();
  await inspect(nation, 'cu-showdown');
}

test('each of the seven roles plays a round by clicking', async () => {
  const match = await openMatch();
  await match.allReady();
  // Every open phone redraws on every move, so each is on only while its role has something to do.
  const phones = (...seats) => Promise.all(seats.map(match.phone));
  const leave = (...pages) => Promise.all(pages.map((page) => ready(page).then(() => page.close())));
  const [representative, lobbyist] = await phones(EU + REPRESENTATIVE, CUBE + LOBBYIST);

  const operations = { military: 0, diplomacy: 0, government: 2, espionage: 1 };
  await match.fillSheet(EU, { military: 14, bids: [{ city: 'belgrade', amount: 1 }], operations });
  await match.fillSheet(CHINA, { military: 4, government: 3 });
  await lobby(match, lobbyist, representative);
  await leave(lobbyist);
  const [nationOfficer, corporationOfficer] = await phones(EU + NATION_OFFICER, CUBE + CORPORATION_OFFICER);
  const project = await court(match, nationOfficer, corporationOfficer);
  await match.allReady();
  expect((await match.board()).standings.eu.contracts.military).toBe('cube');

  await sitInCouncil(match, representative);
  const commander = await match.phone(EU + COMMANDER);
  await commandByMap(match, commander);
  await commandByKeyboard(match, commander, representative);
  await prompted(commander, 'Press Ready');
  await ready(commander);
  await prompted(commander, /Waiting for the markets, \d Partnerships tables? and \d+ players to be ready/);
  await Promise.all([commander.close(), leave(representative)]);
  await negotiate(match, nationOfficer, corporationOfficer, project);
  await leave(nationOfficer, corporationOfficer);
  const intelligence = await match.phone(EU + INTELLIGENCE);
  await spy(match, intelligence);
  await leave(intelligence);
  const markets = await match.phone(CUBE + MARKETS);
  await trade(match, markets);
  await ready(markets);
  await match.allReady();
  await phaseIs(markets, 'Round 2');
});

test('on a small phone a Commander has the map, sends one pulse at a time, and has a draft played at the deadline', async () => {
  const time = new SkippingTime();
  const match = await openMatch({ facilitator: 'human', pace: 'normal' }, time);
  await match.act('host', 'proceed');
  await match.fillSheet(EU, { military: 14 });
  await match.act('host', 'console', { type: 'end-phase', reason: 'For the test' });
  await match.act('host', 'publish');
  await match.othersStandFast();
  const page = await match.smallPhone(EU + COMMANDER);
  const army = page.locator('[data-unit="eu:army:1"] .cu-counter');
  await expect.poll(() => smallestInView(page, '[data-unit] .cu-counter > rect')).toBeGreaterThanOrEqual(44);
  expect(await smallestInView(page, '.cu-heart circle')).toBeGreaterThanOrEqual(44);
  await expectRoom(page);
  await button(page, 'Stand fast').tap();
  await button(page.getByRole('dialog', { name: 'Give no orders?' }), 'Cancel').tap();
  await army.tap();
  await photograph(page, 'cu-map-small-unit');
  await page.locator('.cu-flag[data-region="belarus"]').tap();
  await prompted(page, '13 Military left Sent if time runs out');
  await expectRoom(page);
  await photograph(page, 'cu-map-small-draft');
  await button(page, 'Orders: Belarus').tap();
  await photograph(page, 'cu-map-small-orders');
  for (const tab of ['Trade', 'Map']) await openTab(page, tab);
  await expectPinch(page, page.locator('.cu-heart[data-region="southern-europe"]'));
  await expectCornersToClear(page);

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
  await page.getByText('Nuclear weapons').press('Enter');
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

test('with a facilitator, officers write their own plans, rebuild a lost army and give to the crisis', async () => {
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
  await commander.locator('.cu-flag[data-region="iberia"]').click();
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
  await expect.poll(() => markets.locator('.sheet').count()).toBe(0);
  const before = (await match.board()).crisis.fronts.markets.progress;
  // The basket was filled before the turn, and the phone is off when Play ends.
  await markets.close();
  await rule({ type: 'end-phase' });
  expect((await match.board()).crisis.fronts.markets.progress).toBe(before + 3);
});
