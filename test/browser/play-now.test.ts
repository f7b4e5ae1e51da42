import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { audit, button, inspect, openHall } from '../support/browser.ts';
import { phaseIs, ready } from '../support/crisis-unknown.ts';

test('one tap on the home page starts each game against bots, with no clock running, and briefs a newcomer once', async () => {
  const page = await (await openHall()).device();
  for (const { id, title } of games) {
    await page.goto('/');
    await button(page, `Play now: ${title} against bots`).click();
    await page.locator('.prompt, .cu-status').first().waitFor();
    if (id === 'crisis-unknown') {
      await ready(page);
      await phaseIs(page, 'Round 1 of 5 · Planning');
      expect(await page.locator('.cu-identity').textContent()).toContain('Military Commander');
    } else {
      await page.getByRole('dialog', { name: `${title} in brief` }).waitFor();
    }
    expect(await page.locator('.countdown').count()).toBe(0);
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
  await page.locator('.your-game .mark').nth(games.length).waitFor();
  await inspect(page, 'home-play-now');
  await button(page, /^Forget table/)
    .first()
    .click();
  await audit(page, 'forgetting', '[role="dialog"]');
  await button(page, 'Forget it').click();
  await page.reload();
  await expect.poll(() => page.locator('.your-game .mark').count()).toBe(games.length);
});
