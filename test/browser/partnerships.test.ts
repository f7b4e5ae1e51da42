import { expect, test } from 'vitest';
import { button, hostTable, inspect, joinTable, LAPTOP, openHall, saved, startGame } from '../support/browser.ts';

const cardsOn = (page) => page.locator('.pt-slot').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
const isYourTurn = (page) => page.locator('.prompt.is-yours').isVisible();
const isOver = (page) =>
  page
    .getByText(/^The deal (is struck|falls through)$/)
    .first()
    .isVisible();

const NEXT_TAPS = ['.prompt-actions button', '.pt-discards .is-target', '.pt-felt .is-target', '.pt-near .is-target'];

/** Makes one tap of a turn: on whatever has lit up, or else on a card in hand. */
async function tap(page) {
  for (const selector of NEXT_TAPS) {
    if ((await page.locator(selector).count()) === 0) continue;
    await page.locator(selector).first().click();
    return saved(page);
  }
}

async function playUntil(pages, done) {
  while (!(await done())) {
    for (const page of pages) if (!(await done()) && (await isYourTurn(page))) await tap(page);
  }
}

test('two people play Partnerships to its end, through a reload, and meet again for a rematch', async () => {
  const hall = await openHall();
  const [ada, bo] = [await hall.device(LAPTOP), await hall.device(undefined, { old: true, translated: true })];
  const code = await hostTable(ada, 'Partnerships', 'Ada');
  await joinTable(bo, code, 'Bo');
  expect(await bo.evaluate(() => window.isSecureContext)).toBe(false);
  await startGame(ada);
  await ada.getByText('Partners may not talk until the game is over.').waitFor();

  await playUntil([ada, bo], async () => (await ada.locator('.pt-discards .pt-slot').count()) >= 5);
  await playUntil([ada], () => isYourTurn(bo));
  const before = await cardsOn(bo);
  await bo.reload();
  await saved(bo);
  expect(await cardsOn(bo)).toEqual(before);
  await bo.locator('.pt-near .is-target').first().click();
  await bo.reload();
  await bo.locator('.pt-near .is-chosen').waitFor();
  await inspect(bo, 'partnerships-turn');
  await bo.locator('.pt-near .is-chosen').click();

  await playUntil([ada, bo], () => isOver(ada));
  for (const page of [ada, bo]) await page.locator('.pt-final').waitFor();
  const verdicts = await ada.locator('.pt-verdict').allInnerTexts();
  expect(verdicts).toEqual([expect.stringMatching(/^Ada\sneeded/), expect.stringMatching(/^Bo\sneeded/)]);
  const won = verdicts.every((verdict) => verdict.includes('2 of 2'));
  expect(await bo.locator('.pt-final h2').innerText()).toBe(won ? 'The deal is struck' : 'The deal falls through');
  await inspect(bo, 'partnerships-final');

  await button(bo, 'Rematch').click();
  await button(ada, 'Join the rematch').click();
  await expect.poll(() => ada.locator('.seat bdi').allInnerTexts()).toEqual(['Ada', 'Bo']);
  await startGame(ada);
  await bo.getByText('Ada’s turn').waitFor();
});

test('with memory off, a game against a bot leaves no hidden card marked', async () => {
  const hall = await openHall({ seed: 2 });
  const ada = await hall.device(undefined, { motion: true });
  await hostTable(ada, 'Partnerships', 'Ada', { MemoCache: 'Off' });
  await startGame(ada);
  while (!(await isOver(ada))) {
    await ada.locator('.prompt.is-yours, .pt-final').first().waitFor();
    if (await isOver(ada)) break;
    expect(await ada.locator('.pt-card:not(.is-up) .pt-memo').count()).toBe(0);
    await tap(ada);
  }
  expect(await ada.locator('.log li').allTextContents()).toContainEqual(
    expect.stringMatching(/^Ada plays .* looks at/),
  );
});
