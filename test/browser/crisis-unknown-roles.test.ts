import { expect, test } from 'vitest';
import { button, inspect, saved } from '../support/browser.ts';
import { panel } from '../support/console.ts';
import { dialog, more, openTab, phaseIs, ready } from '../support/crisis-unknown.ts';
import { drawn, labelled } from '../support/locators.ts';
import {
  CHINA,
  COMMANDER,
  CORPORATION_OFFICER,
  CRESCENT,
  CUBE,
  EU,
  HELIX,
  INTELLIGENCE,
  JAPAN,
  LOBBYIST,
  MARKETS,
  NATION_OFFICER,
  openMatch,
  paper,
  press,
  prompted,
  REPRESENTATIVE,
  RIVALS,
  STAR,
  tap,
  USA,
  unitOf,
} from '../support/officers.ts';
import { nextTaps } from '../support/partnerships.ts';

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
  const { x, y, width, height } = await drawn(page, '[data-unit="eu:army:1"] .cu-counter > rect').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2 + 21.5);
  await more(page, 'Power of Army 1', 2);
  await inspect(page, 'cu-map-unit');
  await drawn(page, '.cu-flag[data-region="belarus"]').click();
  await button(page, 'Attack the garrison').click();
  await more(page, 'Air power against the garrison');
  // 1 + 3 power + 2 air is 3 ahead of the garrison, which beats it on 30 of the 36 rolls.
  await page.getByText('Win 83%').waitFor();
  await inspect(page, 'cu-map-attack');

  await button(panel(page, 'Your forces'), /^Cruiser 1/).click();
  await button(page, /^Army 2, Western Europe/).click();
  await drawn(page, '.cu-flag[data-region="norway"]').click();
  await drawn(page, '.cu-pin:has(.cu-city):has-text("Belgrade") .cu-city').click();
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
  expect(
    await report
      .getByRole('paragraph')
      .filter({ has: page.getByRole('img', { name: /^Rolled/ }) })
      .allInnerTexts(),
  ).toEqual([`${6 + rolls[0]}`, `${3 + rolls[1]}`]);
  const board = await match.board();
  expect(board.cities.minsk.occupier).toBe(6 + rolls[0] > 3 + rolls[1] ? 'eu' : null);
  expect(unitOf(board, 'army:2').region).toBe('norway');
  expect(board.map.bases).toContainEqual({ nation: 'eu', region: 'balkans' });
  await report.scrollIntoViewIfNeeded();
  await inspect(page, 'cu-map-battle');
}

async function commandByKeyboard(match, page) {
  await press(page, 'Offer a pact with Japan');
  await saved(page);
  await match.act(JAPAN + COMMANDER, 'pacts', { type: 'pact', step: 'accept', nation: 'eu' });
  await button(page, 'End a pact with Japan').waitFor();

  await press(page, 'List view');
  await press(page, /^Army 2 Norway/);
  await press(page.getByRole('group', { name: 'Cross a bridge of ships to' }), /^Scotland/);
  await inspect(page, 'cu-map-list');
  await press(page, 'Send orders');
  await prompted(page, 'Your orders are sealed');
  await match.othersStandFast();
  const { public: board, team } = await match.view(EU);
  expect([unitOf(board, 'army:2').region, team.nation.military]).toEqual(['scotland', 7 - 1]);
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
  const isPlaying = async () => (await pair()).stage === 'playing';
  while (moves < 12 && (await isPlaying())) {
    for (const page of [corporation, nation]) {
      const taps = await nextTaps(page);
      if (!taps) continue;
      if (++moves === 12) await inspect(page, 'cu-table');
      await taps.first().click();
      await saved(page);
    }
  }
  // These are the controls of the card game, whose own test taps its way to the end.
  while (await isPlaying()) {
    for (const seat of [CUBE + CORPORATION_OFFICER, EU + NATION_OFFICER]) await match.playCard(seat);
  }
  const { corporation: partner, stage, results } = await pair();
  expect(partner).toBe('cube');
  await prompted(nation, stage === 'won' ? 'The deal is struck' : 'The deal falls through');
  expect(await labelled(nation, 'The negotiation as it ended').count()).toBe(results.length);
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
  await commandByKeyboard(match, commander);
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
