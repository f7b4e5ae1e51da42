import { expect, test } from 'vitest';
import { button, hostTable, inspect, joinTable, LAPTOP, openHall, saved, startGame } from '../support/browser.ts';
import { drawn, labelled, labelsOf, logLines, replayLink, seatNames, yourMove } from '../support/locators.ts';
import { nextTaps, playable } from '../support/partnerships.ts';
import { longTest } from '../support/sample.ts';

const cardsOn = (page) => labelsOf(labelled(page, /^(Your card|.*’s card|Position .|Top of the deck|Discard \d+): /));
const isYourTurn = (page) => yourMove(page).isVisible();
const isOver = (page) =>
  page
    .getByText(/^The deal (is struck|falls through)$/)
    .first()
    .isVisible();

async function tap(page) {
  await (await nextTaps(page))?.first().click();
  await saved(page);
}

async function playUntil(pages, done) {
  while (!(await done())) {
    for (const page of pages) if (!(await done()) && (await isYourTurn(page))) await tap(page);
  }
}

longTest('two people play Partnerships to its end, through a reload, and meet again for a rematch', async () => {
  const hall = await openHall();
  const [ada, bo] = [await hall.device(LAPTOP), await hall.device(undefined, { old: true, translated: true })];
  const code = await hostTable(ada, 'Partnerships', 'Ada');
  await joinTable(bo, code, 'Bo');
  expect(await bo.evaluate(() => window.isSecureContext)).toBe(false);
  await startGame(ada);
  await ada.getByText('Partners may not talk until the game is over.').waitFor();

  await playUntil([ada, bo], async () => (await labelled(ada, 'The discard pile').getByRole('button').count()) >= 5);
  await playUntil([ada], () => isYourTurn(bo));
  const before = await cardsOn(bo);
  await bo.reload();
  await saved(bo);
  expect(await cardsOn(bo)).toEqual(before);
  const chosen = bo.getByRole('button', { name: /^Your card/, pressed: true });
  await playable(bo).first().click();
  await bo.reload();
  await chosen.waitFor();
  await inspect(bo, 'partnerships-turn');
  await chosen.click();

  await playUntil([ada, bo], () => isOver(ada));
  for (const page of [ada, bo]) await replayLink(page).waitFor();
  const verdicts = await ada
    .getByRole('paragraph')
    .filter({ hasText: / needed .*\d of 2$/ })
    .allInnerTexts();
  expect(verdicts).toEqual([expect.stringMatching(/^Ada\sneeded/), expect.stringMatching(/^Bo\sneeded/)]);
  const won = verdicts.every((verdict) => verdict.includes('2 of 2'));
  expect(await bo.getByRole('heading', { name: /^The deal/ }).innerText()).toBe(
    won ? 'The deal is struck' : 'The deal falls through',
  );
  await inspect(bo, 'partnerships-final');

  await button(bo, 'Rematch').click();
  await button(ada, 'Join the rematch').click();
  await expect.poll(() => seatNames(ada)).toEqual(['Ada', 'Bo']);
  await startGame(ada);
  await bo.getByText('Ada’s turn').waitFor();
});

test('with memory off, a game against a bot leaves no hidden card marked', async () => {
  const hall = await openHall({ seed: 2 });
  const ada = await hall.device(undefined, { motion: true });
  await hostTable(ada, 'Partnerships', 'Ada', { Memory: 'Off' });
  await startGame(ada);
  while (!(await isOver(ada))) {
    await yourMove(ada).or(replayLink(ada)).first().waitFor();
    if (await isOver(ada)) break;
    expect(await drawn(ada, '.pt-card:not(.is-up) .pt-memo').count()).toBe(0);
    await tap(ada);
  }
  expect(await logLines(ada).allTextContents()).toContainEqual(expect.stringMatching(/^Ada plays .* looks at/));
});
