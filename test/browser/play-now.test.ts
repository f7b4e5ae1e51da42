import { expect } from 'vitest';
import { games } from '../../src/games/index.ts';
import { audit, button, inspect, openHall } from '../support/browser.ts';
import { phaseIs, ready, statusBar } from '../support/crisis-unknown.ts';
import { EVEN_HIDDEN, prompt, yourGames } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';

async function showEveryGame(page) {
  await yourGames(page).first().waitFor();
  const older = button(page, 'Show older games');
  while (await older.isVisible()) await older.click();
}

longTest(
  'one tap on the home page starts each game against bots, with no clock running, and briefs a newcomer once',
  async () => {
    const page = await (await openHall()).device();
    const partnershipsLast = games.toSorted((a, b) => (a.id === 'partnerships') - (b.id === 'partnerships'));
    for (const { id, title } of partnershipsLast) {
      await page.goto('/');
      await button(page, `Play now: ${title} against bots`).click();
      await prompt(page).or(statusBar(page)).first().waitFor();
      if (id === 'crisis-unknown') {
        await ready(page);
        await phaseIs(page, 'Round 1 of 3 · Planning');
        expect(await statusBar(page).getByRole('button').first().textContent()).toMatch(/whole team/i);
      } else {
        await page.getByRole('dialog', { name: `${title} in brief` }).waitFor();
      }
      expect(await page.getByRole('timer', EVEN_HIDDEN).count()).toBe(0);
    }
    await inspect(page, 'briefing');
    await button(page, 'Play').click();
    await page.reload();
    await button(page, /^Hint/).waitFor();
    await page.goto('/');
    await button(page, /^Play now: Partnerships/).click();
    await button(page, /^Hint/).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);

    await page.goto('/');
    await showEveryGame(page);
    await yourGames(page).nth(games.length).waitFor();
    await inspect(page, 'home-play-now');
    await button(page, /^Forget table/)
      .first()
      .click();
    await audit(page, 'forgetting', '[role="dialog"]');
    await button(page, 'Forget it').click();
    await page.reload();
    await showEveryGame(page);
    await expect.poll(() => yourGames(page).count()).toBe(games.length);
  },
);
