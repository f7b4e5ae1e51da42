import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { floodPlain } from '../../src/games/example-hall/game.ts';
import { button, inspect, LAPTOP, openHall, PROJECTOR, photograph } from '../support/browser.ts';
import { badgesOf } from '../support/pdf.ts';
import { longTest } from '../support/sample.ts';

const desk = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const coins = (page) => panel(page, 'Coins').getByRole('listitem').allInnerTexts();

longTest('the example megagame is run from a roster and badges to a published result, and rewound', async () => {
  const hall = await openHall({ games: [floodPlain] });
  const host = await hall.device(LAPTOP);
  await host.goto('/new/example-hall');
  await host.getByRole('radio', { name: 'Facilitate' }).check();
  await button(host, 'Create table').click();

  await button(host, 'Import a roster').click();
  await host.getByLabel('Paste cells').fill('Player\tTeam\tRole\nAda\tFord\tLeader\nBo\tFord\tEnvoy');
  await button(host, 'Read these cells').click();
  await button(host, 'Keep seats for 2 people').click();

  await button(host, 'Print and export').click();
  const [file] = await Promise.all([host.waitForEvent('download'), button(host, 'Badges').click()]);
  const badges = await badgesOf(readFileSync(await file.path()));
  expect(badges).toHaveLength(6);
  await button(host, 'Close').click();

  const [mayor, envoy] = [await hall.device(), await hall.device()];
  await mayor.goto(badges[0].link);
  await button(mayor, 'Check in as Ada').click();
  await envoy.goto(badges[1].link);
  await button(envoy, 'Check in as Bo').click();
  await host.getByText('2 here').waitFor();
  await button(host, 'Start the game').click();
  await button(host, 'Start').click();

  await button(mayor, 'More: Gift').click();
  await expect.poll(() => mayor.getByRole('textbox', { name: 'Gift' }).inputValue()).toBe('1');
  await inspect(mayor, 'example-hall-mayor');
  await button(mayor, 'Ready').click();
  await envoy.getByRole('textbox', { name: 'Plead for relief' }).fill('The mill is under water');
  await button(envoy, 'Plead').click();

  const plea = panel(host, 'A plea from Ford');
  await button(plea, 'Rule on it').click();
  await button(host, 'Close').click();
  await button(plea, 'Put it back').click();
  await plea.getByText('Nobody has it').waitFor();
  await button(plea, 'Rule on it').click();
  await host.getByRole('textbox', { name: 'Reason' }).fill('A fair claim');
  await button(host, 'Send the ruling').click();
  await panel(envoy, 'News').getByText('The plea is granted: A fair claim').waitFor();
  expect(await coins(envoy)).toEqual(['Ford: 6', 'Marsh: 4', 'Weir: 4']);

  await host.getByRole('combobox', { name: 'To' }).selectOption('Every Mayor');
  await host.getByRole('textbox', { name: 'Announcement' }).fill('The river is rising');
  await button(host, 'Announce').click();
  await panel(mayor, 'News').getByText('The river is rising').waitFor();

  await button(host, 'End Council').click();
  await button(host, 'End it').click();
  const result = await panel(host, 'The flood').getByRole('listitem').innerText();
  await inspect(host, 'example-hall-console');
  await panel(envoy, 'News').getByText('Flood.', { exact: true }).waitFor();
  expect(await panel(envoy, 'News').innerText()).not.toMatch(/The river/);
  await button(host, 'Publish').click();
  await panel(envoy, 'News').getByText(result).waitFor();
  // Ford kept 5 of its 6, lost half if the levee broke, and has earned 4 more.
  expect((await coins(envoy))[0]).toBe(`Ford: ${result.endsWith('breaks.') ? 7 : 9}`);

  await desk(host, 'Access');
  await button(host, 'Add a projector').click();
  const wall = await hall.device(PROJECTOR);
  await wall.goto(await host.getByLabel('Staff link').inputValue());
  await button(host, 'Close').click();
  await wall.getByText('Round 2, Council').waitFor();
  await photograph(wall, 'example-hall-projector');

  await desk(host, 'Rewind');
  await button(host, 'Round 1, Council').click();
  await host.getByRole('textbox', { name: /^Reason/ }).fill('Start again');
  await button(host, 'Rewind').click();
  await wall.getByText('Round 1, Council').waitFor();
  await expect.poll(() => coins(mayor)).toEqual(['Ford: 4', 'Marsh: 4', 'Weir: 4']);
});

test('a server that was not handed the example does not offer it', async () => {
  const page = await (await openHall()).device();
  await page.goto('/');
  await page.getByRole('link', { name: 'Host Crisis: Unknown' }).waitFor();
  expect(await page.getByText('Flood Plain').count()).toBe(0);
  await page.goto('/new/example-hall');
  await page.getByText('There is no such game.').waitFor();
});
