import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { LEFT_OVER, worldOf } from '../../src/games/crisis-unknown/world.testing.ts';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { desk, panel } from '../support/console.ts';
import { dialog, openTab, phaseIs, tabBars } from '../support/crisis-unknown.ts';
import { Organiser } from '../support/hall.ts';

/** Runs in the page: all that is read on it, or read out. */
function wording() {
  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder]')].flatMap((part) =>
    ['aria-label', 'title', 'placeholder'].map((name) => part.getAttribute(name) ?? ''),
  );
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) labels.push(walker.currentNode.data);
  return labels.join('\n');
}

async function expectOwnWords(page) {
  expect.soft((await page.evaluate(wording)).match(LEFT_OVER) ?? []).toEqual([]);
}

async function readEvery(page, tabs) {
  for (let index = 0; index < (await tabs.count()); index++) {
    await tabs.nth(index).dispatchEvent('click');
    await expectOwnWords(page);
  }
}

test('a world with its own words is shown in them, and a facilitator rules on its card and its objective', async () => {
  const scenario = worldOf(2, 2);
  const text = 'Show this to a facilitator.';
  scenario.events = [{ id: 'favour', title: 'An old debt', text, targets: ['nation'], effects: [], copies: 9 }];
  Object.assign(scenario.objectives[2], {
    title: 'Fame',
    goal: { type: 'words', text: 'Be spoken of in every dome.' },
  });
  const hall = await openHall();
  // A team is one person, who has every tab of its kind.
  const game = await Organiser.open(hall.server, { scenario, people: 4, minutes: 60, rounds: 3, seats: range(4) });
  const [enclave, outfit] = await Promise.all(
    [0, 2].map((seat) => hall.deviceAt(game.script, { token: game.tokens[seat] })),
  );
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  for (const phase of ['Planning', 'Play']) {
    await game.goTo(1, phase.toLowerCase());
    for (const page of [enclave, outfit]) {
      await phaseIs(page, `· ${phase}`);
      await expectOwnWords(page);
      const steps = page.getByRole('list', { name: 'Your steps' }).getByRole('button');
      for (const step of range(await steps.count())) {
        await steps.nth(step).dispatchEvent('click');
        await expectOwnWords(page);
        await button(tabBars(page), 'Steps').dispatchEvent('click');
      }
    }
  }
  for (const page of [enclave, outfit]) await readEvery(page, tabBars(page).getByRole('button'));
  await readEvery(enclave, enclave.getByRole('navigation', { name: 'The world' }).getByRole('button'));
  await readEvery(host, host.getByRole('tab'));

  await openTab(outfit, /^Cards/);
  await button(outfit, /An old debt/).click();
  await button(dialog(outfit), /Biblis/).click();
  await expectOwnWords(outfit);
  await button(outfit, 'Play it').click();
  await outfit.getByText('Waiting for a facilitator').waitFor();
  await desk(host, 'Queue');
  await host
    .getByRole('blockquote')
    .filter({ hasText: `An old debt (Biblis). ${text}` })
    .waitFor();

  await game.goTo(3, 'results');
  await desk(host, 'Now');
  const verdicts = panel(host, 'Objectives to rule on');
  await verdicts.getByText('Be spoken of in every dome.').waitFor();
  await inspect(host, 'own-world-verdicts');
  await button(verdicts, 'In part…').click();
  await dialog(host).getByRole('textbox', { name: 'Percent met' }).fill('70');
  await dialog(host).getByLabel('Reason').fill('In most domes');
  await dialog(host).getByLabel('Reason').press('Enter');
  await verdicts.getByText('Ruled 70%').waitFor();
  await button(host, 'Publish').click();
  await game.goTo(3, 'over');
  await outfit.getByText('It came close in “Fame”, with 70% of it done.').first().waitFor();
  await expectOwnWords(outfit);
});
