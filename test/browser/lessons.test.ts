import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { button, inspect, openHall } from '../support/browser.ts';
import { EVEN_HIDDEN, labelled, yourGames } from '../support/locators.ts';
import { everyNth } from '../support/sample.ts';

const LESSONS = games.flatMap((game) =>
  (game.lessons ?? []).map((lesson) => ({ game, lesson, name: `${game.id}-${lesson.id}` })),
);
const SKIPPED = /end of the lesson/;

const coach = (page) => page.getByRole('main', EVEN_HIDDEN).getByLabel('Your coach');
const words = (page) => coach(page).locator('p').textContent();
const says = (page, text) => coach(page).getByText(text).waitFor();

async function begin(page, title, role?) {
  await page.goto('/');
  await page
    .getByText(/\d players/)
    .first()
    .waitFor();
  await button(page, `Learn ${title}`).click();
  if (role) await button(page, new RegExp(`^${role}`)).click();
  await coach(page).waitFor();
}

/** Runs in the page. What the coach says, once that has changed and there is something to do about it. */
function nextStep(before) {
  const coach = document.querySelector('main [aria-label="Your coach"]');
  const said = coach?.querySelector('p').textContent;
  // Most steps are taken on one spot, where a tap would be refused and tried again while the shield is up.
  if (!said || said === before || document.querySelector('.tap-shield')) return false;
  const offers = (name) => [...coach.querySelectorAll('button')].some((one) => one.textContent.trim() === name);
  const [next, over] = [offers('Next'), offers('Play a real game')];
  return (next || over || document.querySelector('[data-coached]')) && { said, next, over };
}

/** Knows nothing of any game: it takes Next when there is one, and otherwise whatever the coach points at. */
async function follow(page, use, until = SKIPPED) {
  const next = button(labelled(page, 'Your coach'), 'Next').last();
  const piece = page.locator('[data-coached]');
  let said = '';
  for (let taps = 0; ; taps++) {
    const found = await page.waitForFunction(nextStep, said, { polling: 50 });
    const step = await found.jsonValue();
    said = step.said;
    if (until.test(said) || step.over) return;
    expect(taps, said).toBeLessThan(60);
    await use(step.next ? next : piece, taps);
  }
}

const tap = (target) => target.click();

test.each(everyNth(4, LESSONS))('the coach leads to the end of $name', async ({ game, lesson, name }) => {
  const page = await (await openHall({ speed: 8 })).device();
  const shoot = (n) => page.screenshot({ path: `test/screenshots/lesson-${name}-${String(n).padStart(2, '0')}.png` });
  await begin(page, game.title, game.lessons.length > 1 && lesson.title);
  await follow(page, async (target, taps) => {
    if (process.env.SCREENSHOTS) await page.waitForTimeout(150).then(() => shoot(taps));
    await tap(target);
  });
  expect(await words(page)).not.toMatch(SKIPPED);
  if (!game.hall) await button(page, 'See the table').waitFor();
  if (process.env.SCREENSHOTS) await shoot(99);
});

test('a learner strays, reads a card, reloads, goes on by keyboard, skips and starts a real game', async () => {
  const page = await (await openHall()).device();
  await page.goto('/');
  await inspect(page, 'home-learn');
  await button(page, 'Learn Crisis: Unknown').click();
  await inspect(page, 'home-roles');
  await begin(page, 'Partnerships');
  await follow(page, tap, /Start by looking/);
  await button(page, /^Position C/).click();
  await page.getByRole('dialog').getByText('Close this when').waitFor();
  await inspect(page, 'lesson-sheet');
  await button(page, 'Close').click();

  for (const name of [/^Your card: Business/, /^Position C/, /^Position D/]) await button(page, name).click();
  await page.getByText('Save that move for a real game.').waitFor();
  expect(await button(page, /^Discard/).count()).toBe(0);
  await page.reload();
  await says(page, 'Start by looking');
  await inspect(page, 'lesson');

  const enter = async (target) => {
    await expect.poll(() => target.evaluate((piece) => piece === document.activeElement)).toBe(true);
    await page.keyboard.press('Enter');
  };
  await follow(page, enter, /they need Media/);
  await page.reload();
  await says(page, 'they need Media');

  await button(page, 'Skip lesson').click();
  await says(page, SKIPPED);
  await button(page, 'Play a real game').click();
  await coach(page).waitFor({ state: 'detached' });
  await page.getByText('Tap the card that you want to play.').waitFor();
  await page.goto('/');
  await yourGames(page).waitFor();
  expect(await labelled(page, 'Your games').getByRole('link').count()).toBe(1);
});
