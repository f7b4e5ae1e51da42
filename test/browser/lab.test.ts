import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { givesHints } from '../../src/match/bots/hints.ts';
import { button, hostTable, inspect, LAPTOP, openHall, startGame } from '../support/browser.ts';
import { brink } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { Script } from '../support/http.ts';
import { yourMove } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';
import { tempFolder } from '../support/server.ts';
import { movesMade, play } from '../support/tables.ts';

const hintBar = (page) => page.getByRole('region', { name: 'Hint' });

longTest('in each small game, a hint is shown in words and can be played from there', async () => {
  const { server, deviceAt } = await openHall();
  for (const { id } of fixtures.filter(({ game }) => givesHints(game))) {
    const script = await Script.open(server, { game: id, players: 2, options: { hints: true } });
    await play(script, 5);
    const [{ seat, token, body }] = await script.pending({ most: 1 });
    const { json: hint } = await script.post('hint', token, { decision: body.decision });
    const page = await deviceAt(script, { token });
    await button(page, 'Hint').click();
    await hintBar(page).getByText(hint.words).waitFor();
    await inspect(page, `hint-${id}`);
    await button(page, 'Play it').click();
    await hintBar(page).waitFor({ state: 'detached' });
    expect((await movesMade(script)).at(-1)).toMatchObject({ actor: seat, action: hint.action });
    await page.close();
  }
});

test('a host allows hints and picks a strong partner, and without that there is no button', async () => {
  const { server, device, deviceAt } = await openHall();
  const page = await device();
  await hostTable(page, 'Partnerships', 'Ada', { Hints: 'On' });
  await page.getByText('Hints allowed').waitFor();
  await button(page, 'Add bot').click();
  await page.getByLabel('Level of Bot Bravo').selectOption('strong');
  await expect.poll(() => page.getByLabel('Level of Bot Bravo').inputValue()).toBe('strong');
  await startGame(page);
  await button(page, 'Hint').click();
  await button(page, 'Dismiss the hint').click();
  await hintBar(page).waitFor({ state: 'detached' });

  const script = await Script.open(server, { game: 'partnerships' });
  const plain = await deviceAt(script, { token: script.tokens[0] });
  await yourMove(plain).waitFor();
  expect(await button(plain, 'Hint').count()).toBe(0);
});

test('a report is accessible, fits a phone, fetches nothing, and draws a heat map for each value', async () => {
  const path = join(tempFolder(), 'report.html');
  await brink('sim', 'increill', '--games', '4', '--workers', '1', '--sweep', 'hotSpotCost=1,2', '--report', path);
  const page = await (await openHall()).device(LAPTOP);
  await page.setContent(readFileSync(path, 'utf8'));
  expect(await page.getByRole('img', { name: 'Deaths in a game, by tile' }).count()).toBe(2);
  await inspect(page, 'report');
});
