import { expect, test } from 'vitest';
import { globalCrisis } from '../../src/games/global-crisis/game.ts';
import { position } from '../../src/games/global-crisis/testing.ts';
import {
  button,
  hostTable,
  inspect,
  joinTable,
  LAPTOP,
  openHall,
  PHONE,
  saved,
  startGame,
  tapTwice,
} from '../support/browser.ts';
import { move, nameCountry, playable, targets } from '../support/global-crisis.ts';
import { Script } from '../support/http.ts';
import { drawn, labelsOf, logLines, prompt, replayLink, yourMove } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';

const isYourTurn = (page) => yourMove(page).isVisible();
const isOver = (page) => prompt(page).getByText('War is declared').or(replayLink(page)).isVisible();
const cardsOn = (page) =>
  drawn(page, '.gc-desk .gc-card').evaluateAll((cards) => cards.map((card) => card.dataset.face));
const pickUp = (page, name) => playable(page, name.replace('$', '\\$')).click();
const focused = (page, control) => control.and(page.locator(':focus')).waitFor();
const warLine = (page) => button(page, /^War Line: /);
const logged = (page, sentence) => logLines(page).filter({ hasText: sentence }).waitFor({ state: 'attached' });

async function playUntil(pages, done) {
  while (!(await done())) for (const page of pages) if (await isYourTurn(page)) await move(page);
}

/** Seat 0's phone, at a table that begins from a position. */
async function seatedAt(countries, options = {}, device = {}) {
  const setup = () => position(countries, options).state;
  const hall = await openHall({ games: [{ ...globalCrisis, setup }] });
  const script = await Script.open(hall.server, { game: 'global-crisis', players: countries.length });
  const page = await hall.deviceAt(script, { token: script.tokens[0] }, PHONE, device);
  await warLine(page).waitFor();
  const othersPass = async () => {
    for (const _ of countries.slice(1)) await script.step((candidates) => candidates.at(-1));
  };
  return { hall, script, page, othersPass };
}

longTest('two people play Global Crisis to its end, through a reload, and the final screen adds up', async () => {
  const hall = await openHall();
  const [ada, bo] = [await hall.device(LAPTOP), await hall.device(PHONE, { old: true, translated: true })];
  const code = await hostTable(ada, 'Global Crisis', 'Ada');
  await joinTable(bo, code, 'Bo');
  await startGame(ada);
  await nameCountry(ada, '<b>Atlantis</b>');
  await bo.getByRole('heading', { name: '<b>Atlantis</b>' }).waitFor();
  await nameCountry(bo, '<B>ATLANTIS</B>');
  await bo.getByText('Another player already leads that country.').waitFor();
  await button(bo, 'Ostrovia').click();
  await bo.reload();
  expect(await bo.getByLabel('Your country').inputValue()).toBe('Ostrovia');
  await inspect(bo, 'global-crisis-naming');
  await button(bo, 'Take office').click();
  for (const page of [ada, bo]) await warLine(page).waitFor();

  await playUntil([ada, bo], async () => (await drawn(ada, '.gc-spot').count()) >= 8);
  await playUntil([ada], () => isYourTurn(bo));
  const before = await cardsOn(bo);
  await bo.reload();
  await warLine(bo).waitFor();
  expect(await cardsOn(bo)).toEqual(before);
  await inspect(bo, 'global-crisis-turn');

  await playUntil([ada, bo], () => isOver(ada));
  for (const page of [ada, bo]) await replayLink(page).waitFor();
  const totals = [];
  const reports = bo.getByRole('region').filter({ has: bo.getByRole('img', { name: /^Stockpile: / }) });
  for (const report of await reports.all()) {
    const terms = [];
    for (const term of await report.getByRole('definition').all()) {
      terms.push(Number((await term.innerText()).replace('−', '-')));
    }
    totals.push(terms.pop());
    expect(terms.reduce((a, b) => a + b)).toBe(totals.at(-1));
  }
  expect(totals[0]).toBeGreaterThan(totals[1]);
  const victor = await reports.getByRole('heading').first().innerText();
  expect(await ada.getByRole('heading', { name: / wins$/ }).innerText()).toBe(`${victor} wins`);
  await inspect(bo, 'global-crisis-final');
});

test('four countries fit a phone, where every order is played on its target, and a spectator sees no secret', async () => {
  const { hall, script, page, othersPass } = await seatedAt(
    [
      {
        hand: ['spy', 'inspection', 'sanctions', 'economic-failure', 'cover-up', 'civil-unrest', 'peace', 'nuke'],
        flipped: ['nuke'],
        secret: ['money-500', 'nuke', 'money-100'],
      },
      { flipped: ['money-250', 'money-250', 'money-100'], secret: ['nuke', 'money-100', 'money-500', 'nuke'] },
      { hand: ['war', 'money-500', 'spy'], flipped: ['nuke'], secret: ['money-250', 'nuke', 'money-100'] },
      { secret: ['nuke', 'money-250', 'money-100', 'money-100', 'nuke'] },
    ],
    { warLine: 4 },
    { touch: true },
  );
  const play = async (card, taps, sentence) => {
    await pickUp(page, card);
    for (const tap of taps) await button(page, tap).last().click();
    await logged(page, sentence);
  };
  const nextTurn = async () => {
    await button(page, 'End turn').click();
    await button(page, 'End it anyway').click();
    await saved(page);
    await othersPass();
  };

  await pickUp(page, 'Economic Failure');
  await tapTwice(page, button(page, 'Put the card back'), 100);
  expect(await page.getByRole('dialog').count()).toBe(0);
  await pickUp(page, 'Economic Failure');
  await page.reload();
  await button(page, 'Put the card back').waitFor();
  expect(await labelsOf(targets(page))).toEqual([
    'Country 1, card 1: flipped $250m',
    'Country 1, card 2: flipped $250m',
  ]);
  expect(await drawn(page, '.stage-scroll').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await inspect(page, 'global-crisis-four');
  await targets(page).first().click();
  await logged(page, 'strips 2 × $250m from P1');
  await button(page, 'Spy').click();
  await page.getByText('You have already played a card face up this turn.').waitFor();
  await page.keyboard.press('Escape');
  await nextTurn();

  await play('Spy', [/Country 3, card 1/, /Country 3, card 2/], 'uncovers a Nuke and $250m held by P3');
  await nextTurn();
  await play('Inspection', [/Country 1, card 2/, /Country 2, card 2/, /Country 3, card 3/], 'and $100m held by P3');
  await nextTurn();
  await play('Sanctions', [/Country 2, card 1/], 'strips a Nuke from P2');
  await nextTurn();
  await play('Political Cover-up', [/Country 0, card 1/], 'hides a Nuke');
  await nextTurn();
  await play('Peace', [/^Make peace/], 'The War Line stands at 3 of 7');
  await nextTurn();
  await play('Civil Unrest', ['Stir unrest in Country 2'], 'P2 discards');
  await page.getByRole('main').getByText('lost a hand of').waitFor();
  await inspect(page, 'global-crisis-unrest');
  await play('$500m', ['Stockpile face up'], 'seizes $500m');

  const spectator = await hall.device();
  await spectator.goto(`/t/${script.code}`);
  await button(spectator, 'Country 0, card 5: flipped $500m').waitFor();
  expect(await drawn(spectator, '.gc-card:not(.is-up)[data-face], .gc-hand').count()).toBe(0);
  await inspect(spectator, 'global-crisis-spectator');
});

test('a picked-up card and an unconfirmed last War show on another device, and neither is held for the deadline', async () => {
  const countries = [{ hand: ['money-250', 'war'] }, { secret: ['nuke'] }];
  const setup = () => position(countries, { warLine: 6 }).state;
  const hall = await openHall({ games: [{ ...globalCrisis, setup }] });
  const script = await Script.open(hall.server, {
    game: 'global-crisis',
    players: 2,
    options: { pace: 'normal', turnSeconds: 180 },
  });
  const device = () => hall.deviceAt(script, { token: script.tokens[0] });
  const phone = await device();
  const moves = [];
  phone.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => moves.push(JSON.parse(payload).command?.action)),
  );
  await phone.reload();
  await pickUp(phone, '$250m');
  await pickUp(phone, 'War');
  await targets(phone).click();
  await saved(phone);
  const other = await device();
  await button(other.getByRole('dialog', { name: 'War', exact: true }), 'Close').click();
  await button(other, 'Declare war').waitFor();
  expect(moves.length).toBeGreaterThan(2);
  expect(moves.filter(Boolean)).toEqual([]);
  await button(other, 'Cancel').click();
  await button(phone, 'Declare war').waitFor({ state: 'detached' });
});

test('by keyboard, a card is seen to fly to the stockpile, and the last War asks once more', async () => {
  const { page } = await seatedAt(
    [{ hand: ['money-250', 'war'] }, { secret: ['nuke'] }],
    { warLine: 6 },
    { motion: true },
  );
  await focused(page, playable(page));
  await page.keyboard.press('Enter');
  await focused(page, targets(page));
  await Promise.all([
    page.waitForFunction(() => document.querySelector('.flight')?.getAnimations().length),
    page.keyboard.press('Enter'),
  ]);
  await focused(page, playable(page, 'War'));
  await page.keyboard.press('Enter');
  await focused(page, targets(page));
  await page.keyboard.press('Enter');
  await button(page, 'Declare war').press('Enter');
  await page.getByRole('heading', { name: 'Country 1 wins' }).waitFor();
  const terms = await page.getByRole('region', { name: 'Country 0' }).getByRole('definition').allInnerTexts();
  expect(terms).toEqual(['0', '250', '+300', '−200', '350']);
});
