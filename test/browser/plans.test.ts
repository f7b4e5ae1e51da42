import { expect, test } from 'vitest';
import { button, inspect, joinTable, LAPTOP, openHall } from '../support/browser.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { labelled, tableCode } from '../support/locators.ts';

const summary = (scope) => labelled(scope, 'The plan').getByRole('status');
const expectPlan = (scope, words) => summary(scope).filter({ hasText: words }).waitFor();

async function ask(scope, people, minutes) {
  await labelled(scope, 'How many people').fill(`${people}`);
  await labelled(scope, 'How many minutes').fill(`${minutes}`);
}

test('two questions make a table, whose plan follows the head count to the start', async () => {
  const { device } = await openHall();
  const host = await device(undefined, { tolerate: /status of 400/ });
  await host.goto('/new/crisis-unknown');
  await ask(host, 56, 240);
  await expectPlan(host, /56 people.*The rulebook’s game/);
  await ask(host, 19, 75);
  await expectPlan(host, /19 people, 3 rounds.*Variant/);
  await inspect(host, 'plan-form');

  for (const part of ['Timetable', /^Variants/, 'Adjust the plan']) await host.getByText(part).click();
  await host.getByRole('rowheader', { name: 'Epilogue' }).waitFor();
  await inspect(host, 'plan-form-open');
  await labelled(host, 'Rounds').fill('8');
  await host.getByText('8 rounds do not fit in 75 minutes.').waitFor();
  await button(host, 'Undo my adjustments').click();

  await ask(host, 1, 60);
  await host.getByLabel('Your name').fill('Ada');
  await button(host, 'Create table').click();
  await host.getByText(/^You play .*: The whole team/).waitFor();

  const guest = await device();
  await joinTable(guest, await tableCode(host).innerText(), 'Bo');
  for (const page of [host, guest]) await expectPlan(page, '2 people');
  expect(await button(guest, 'Change the plan').count()).toBe(0);
  await inspect(guest, 'plan-lobby');

  await button(host, 'Change the plan').click();
  await ask(host.getByRole('dialog'), 14, 90);
  await expectPlan(host.getByRole('dialog'), '14 people');
  await inspect(host, 'plan-change');
  await button(host, 'Use this plan').click();
  await guest
    .getByText(/Bo now plays: UNSC Representative and Intelligence Officer/)
    .first()
    .waitFor();

  await button(host, 'Start the game').click();
  await host.getByText('2 of 14 people have come.').waitFor();
  await inspect(host, 'plan-start');
  await button(host, 'Start').click();
  await guest
    .getByText(/Bo now plays: The whole team/)
    .filter({ visible: true })
    .first()
    .waitFor();
  await button(guest, 'Rules').click();
  await guest.getByText('Some players hold several roles.').scrollIntoViewIfNeeded();
  await inspect(guest, 'plan-rules');
  await button(guest, 'Close').click();
  await button(guest, 'World').click();
  await guest.getByText('Reference', { exact: true }).click();
  await guest.getByText(/neutral cities are in play/).scrollIntoViewIfNeeded();
  await inspect(guest, 'plan-reference');
});

test('check-in grows for a roster and a walk-in, and shrinks for a no-show', async () => {
  const { server, deviceAt } = await openHall();
  const options = { facilitator: 'human', people: 12, minutes: 75 };
  const hall = new Organiser(await Script.open(server, { game: 'crisis-unknown', options, seats: [], start: false }));
  const page = await deviceAt(hall.script, { token: hall.script.hostToken }, LAPTOP);
  await button(page, 'Import a roster').click();
  const names = Array.from({ length: 19 }, (_, index) => `Guest ${index + 1}`);
  await page.getByLabel('Paste cells from a spreadsheet').fill(['Name', ...names].join('\n'));
  await button(page, 'Read these cells').click();
  await page.getByText('The plan grows from 12 to 19 people.').waitFor();
  await button(page, 'Keep seats for 19 people').click();
  await expectPlan(page, '19 people');

  await button(page, 'Add someone').click();
  await page.getByLabel('Their name').fill('Pat');
  await button(page, 'Seat on paper').click();
  await expectPlan(page, '20 people');
  await inspect(page, 'plan-check-in');

  await button(page, /Guest 19/).click();
  await button(page, 'Not coming').click();
  await button(page.getByRole('dialog', { name: 'Not coming?' }), 'Not coming').click();
  await expectPlan(page, '19 people');
  expect((await hall.read()).seats.filter(({ person }) => person)).toHaveLength(19);
});
