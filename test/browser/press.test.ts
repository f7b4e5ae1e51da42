import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { button, inspect, LAPTOP, openHall, PROJECTOR, photograph } from '../support/browser.ts';
import { dialog, openTab, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser } from '../support/hall.ts';

const NASTY = '<img src=x onerror=alert(1)> VERIFIED: the Council has been bought';
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const story = (page, number) => page.getByRole('article', { name: `Story ${number}` });

test('a reporter takes a tip and exposes a nation, which replies, and a facilitator pulls a story', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { people: 10, press: 2, minutes: 90, rounds: 3, seats: range(10) });
  const nation = (await game.read()).seats[0].team.name;
  const [reporter, subject] = [
    await hall.deviceAt(game.script, { token: game.tokens[8], late: true }),
    await hall.deviceAt(game.script, { token: game.tokens[0] }),
  ];
  await dialog(reporter).getByText('Sealed until').waitFor();
  await button(reporter, 'Take over').click();
  await game.rule({ type: 'unseal' });
  await reporter.getByText('Break the news').waitFor();
  await inspect(reporter, 'press-brief');
  await game.goTo(1, 'planning');

  await openTab(subject, 'World');
  await openTab(subject, 'Press');
  await button(subject, 'Tip off a reporter').click();
  await subject.getByLabel('Your tip').fill('Ask who paid for the vote.');
  await inspect(subject, 'press-tip');
  await button(subject, 'Send the tip').click();
  await panel(reporter, 'Tips').getByText('Round 1 · Anonymous').waitFor();
  await button(panel(reporter, 'Your beat'), nation).click();
  await reporter.getByLabel('Your story').fill(NASTY);
  await button(reporter, 'Publish the story').click();
  await story(subject, 1).getByText('Unverified', { exact: true }).waitFor();
  await inspect(reporter, 'press-planning');

  await game.goTo(1, 'play');
  await phaseIs(subject, 'Play');
  await button(subject, new RegExp(`^Unverified.*${NASTY.slice(0, 4)}`, 'i')).waitFor();
  await button(reporter, /^Expose /).waitFor();
  await inspect(reporter, 'press-leak');
  await button(reporter, /^Expose /).click();
  await button(reporter, 'Print it').click();
  await button(subject, /has been exposed/).click();
  await button(subject, /^Deny it/).click();
  await subject.getByLabel('Words to print').fill('A forgery, and a poor one.');
  await inspect(subject, 'press-reply');
  await button(subject, 'Publish the reply').click();
  await story(dialog(subject), 2).getByText('A forgery, and a poor one.').waitFor();

  const wall = await hall.deviceAt(game.script, { token: (await game.appoint('projector', 'Wall')).token }, PROJECTOR);
  await wall.goto(`/projector/${game.script.code}`);
  await button(wall, 'Press').click();
  expect(await story(wall, 1).innerText()).toContain(NASTY);
  await story(wall, 2).getByText('Verified', { exact: true }).waitFor();
  await photograph(wall, 'projector-Press');

  await button(story(dialog(subject), 1), 'Report this story').click();
  await button(subject, 'Report').click();
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  await host.getByRole('tab', { name: /^Press/ }).click();
  await story(host, 1).getByText('Reported by P0').waitFor();
  await inspect(host, 'press-console');
  await button(story(host, 1), 'Pull this story').click();
  await host.getByLabel('Reason').fill('Keep it civil.');
  await button(host, 'Pull it').click();
  await reporter.getByRole('alert').getByText('Keep it civil.').waitFor();
  for (const page of [reporter, subject, wall, host])
    await expect.poll(() => page.content()).not.toContain('been bought');

  await game.goTo(3, 'over');
  await reporter.getByRole('heading', { name: 'The first draft of history' }).last().waitFor();
  await reporter.getByRole('tab', { name: 'Debrief' }).click();
  await reporter.getByText('What the press knew and never printed').first().scrollIntoViewIfNeeded();
  await inspect(reporter, 'press-debrief');
});
