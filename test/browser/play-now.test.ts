import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { button, inspect, openHall } from '../support/browser.ts';
import { phaseIs, ready } from '../support/crisis-unknown.ts';

test('one tap on the home page starts each game against bots, with no clock running', async () => {
  const page = await (await openHall()).device();
  for (const { id, title } of games) {
    await page.goto('/');
    await button(page, `Play now: ${title} against bots`).click();
    await page.locator('.prompt, .cu-status').first().waitFor();
    if (id === 'crisis-unknown') {
      await ready(page);
      await phaseIs(page, 'Round 1 of 5 · Planning');
      expect(await page.locator('.cu-identity').textContent()).toContain('Military Commander');
    }
    expect(await page.locator('.countdown').count()).toBe(0);
  }
  await page.goto('/');
  await page
    .locator('.your-game .mark')
    .nth(games.length - 1)
    .waitFor();
  await inspect(page, 'home-play-now');
});
