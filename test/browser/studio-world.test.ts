import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { brink } from '../support/cli.ts';
import { desk, panel } from '../support/console.ts';
import { drawn, labelled } from '../support/locators.ts';
import { pagesOf } from '../support/pdf.ts';
import { fileOf, png } from '../support/pictures.ts';
import { tempFolder } from '../support/server.ts';
import { menu, open, press, preview, saved, sound, startDraft, textbox, write } from '../support/studio.ts';

const MARS = png(160, 100, (x, y) => [170 + 30 * Math.sin(x / 13 + Math.cos(y / 9)), 80 + y / 4, 50]);
/** Each with how far across and down the picture it lies, in percent. */
const NEW_REGIONS = [
  ['Olympus', 32, 20],
  ['Elysium', 68, 20],
  ['Argyre', 12, 74],
  ['Hellas', 88, 74],
  ['Amazonis', 8, 46],
  ['Utopia', 92, 46],
];
const TEAMS = [
  ['Nations', 'Westmark', 'Tharsis'],
  ['Nations', 'Eastmark', 'Isidis'],
  ['Corporations', 'Lantern Works', 'Red Water'],
  ['Corporations', 'Far Freight', 'Phobos Lift'],
];

async function drawTheMap(page) {
  await open(page, 'Map');
  await page.getByLabel('Map: change picture').setInputFiles({ name: 'mars.png', mimeType: '', buffer: fileOf(MARS) });
  await drawn(page, `.cu-backdrop > image[href="${MARS}"]`).waitFor();
  await labelled(page, 'Tool').getByRole('radio', { name: 'Land' }).press('Space');
  const { x, y, width, height } = await drawn(page, '.cu-veil').boundingBox();
  for (const [name, across, down] of NEW_REGIONS) {
    await page.mouse.click(x + (width * across) / 100, y + (height * down) / 100);
    await write(panel(page, 'Chosen region'), 'Name', name);
  }
  if (process.env.SCREENSHOTS) await inspect(page, 'studio-map');
}

async function writeTheWorld(page) {
  await open(page, 'Names for things');
  await write(labelled(page, 'Nation'), 'Singular', 'colony');
  await write(labelled(page, 'Nation'), 'Plural', 'colonies');
  for (const [kind, old, name] of TEAMS) {
    await open(page, kind.replace('Nations', 'Colonies'), old);
    await write(page, 'Name', name);
  }

  await open(page, 'Event cards');
  await press(button(page, 'Add a card'));
  await page.keyboard.type('A cracked dome');
  await page.getByText('It cannot be empty.').waitFor();
  await write(page, 'Story', 'The hiss can be heard in every room.');
  await menu(page, 'Add to Aimed at').selectOption('A colony');
  await menu(page, 'Add an effect').selectOption('Stability');
  await menu(page, 'Colony').selectOption('The chosen colony');
  await textbox(page, 'Amount').fill('-3');
  await preview(page).getByText('The chosen colony loses 3 stability.').waitFor();
  await inspect(page, 'studio-card');

  await open(page, 'Objectives', 'Friends abroad');
  await menu(page, 'How it is scored').selectOption('All or nothing, at the end');
  await menu(page, 'What is counted').selectOption('Regions with a unit');
  await menu(page, 'Add to Only these regions').selectOption('Olympus');
  await preview(page).getByText('Tharsis has a unit in Olympus.').waitFor();

  await open(page, 'Crises');
  await press(button(page, 'Remove The great storm'));
  await press(button(page, 'Add a crisis'));
  await page.keyboard.type('The long dust');
  await write(page, 'Story', 'The sun has not been seen for ninety days.');
  await menu(page, 'Add to Where it strikes').selectOption('Hellas');
}

test('an organiser makes a world in the studio, checks it, prints its kit, and plays it to the debrief', async () => {
  const hall = await openHall();
  const page = await hall.device(LAPTOP, { bursts: true });
  await startDraft(page, 'A small template');
  await write(page, 'Name', 'Red Acres');
  await drawTheMap(page);
  await writeTheWorld(page);
  await sound(page);

  await open(page, 'Host, print and save');
  const world = JSON.parse((await saved(page, 'Save as JSON')).buffer);
  expect([world.regions.length, world.mapPicture]).toEqual([12, MARS]);
  expect(JSON.stringify(world)).not.toMatch(/westmark|eastmark|lantern|freight|great.storm/i);
  const workbook = await saved(page, 'Save as a workbook');
  const path = join(tempFolder(), workbook.name);
  writeFileSync(path, workbook.buffer);
  expect(await brink('scenario', 'check', path)).toMatchObject({ status: 0 });
  const printed = async (name) => (await pagesOf((await saved(page, name)).buffer)).map(({ text }) => text).join(' ');
  const kit = await printed('Print kit');
  for (const words of ['A cracked dome', 'Utopia', ...TEAMS.map(([, , name]) => name)]) expect(kit).toContain(words);
  expect(await printed('Crisis cards')).toContain('The long dust');
  if (process.env.SCREENSHOTS) await inspect(page, 'studio-use');

  await page.getByRole('link', { name: 'All scenarios' }).click();
  await page.getByLabel('Open a file').setInputFiles(workbook);
  await sound(page);
  await open(page, 'Host, print and save');
  expect(JSON.parse((await saved(page, 'Save as JSON')).buffer)).toEqual(world);

  const studio = page.url();
  await press(button(page, 'Host a table'));
  await page.getByText('It can be played').waitFor();
  expect(await button(page, 'Workbook').count()).toBe(0);
  await page.getByRole('radio', { name: 'Facilitate' }).check();
  await press(button(page, 'Create table'));
  await button(page, 'Import a roster').waitFor();
  expect(await page.title()).toContain('Red Acres');

  await page.goto(studio.replace(/use$/, 'try'));
  await textbox(page, 'People').fill('4');
  await textbox(page, 'Minutes').fill('45');
  await press(button(page, 'Rehearse'));
  await press(button(page, 'Start round 1'));
  for (const round of [1, 2, 3]) {
    for (const held of ['Sheets resolve', 'End of round']) {
      await page.getByRole('heading', { name: `Round ${round}, ${held}` }).waitFor({ timeout: 120_000 });
      await button(page, 'Publish').dispatchEvent('click');
    }
  }
  const chapters = [];
  while (chapters.at(-1) !== 'Open the debrief') {
    await page.getByText(new RegExp(`^${chapters.length} of \\d+ told`)).waitFor();
    chapters.push(await button(page, /^Show “|^Open the debrief/).innerText());
    await button(page, chapters.at(-1)).dispatchEvent('click');
  }
  expect(chapters).toContain('Show “Tharsis”');
  await labelled(page, 'Log').getByText('The long dust').first().waitFor({ state: 'attached' });
  await desk(page, 'Debrief');
  await page.getByRole('heading', { name: 'Who spied on whom' }).waitFor();
  const debrief = await page.getByRole('tabpanel', { name: 'Debrief' }).innerText();
  for (const [, , name] of TEAMS) expect(debrief).toContain(name);
});
