import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall, PHONE, PROJECTOR, photograph } from '../support/browser.ts';
import { panel } from '../support/console.ts';
import { dialog, openTab } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { drawn, labelled } from '../support/locators.ts';
import { middleOf, touch } from '../support/maps.ts';
import { fileOf, png } from '../support/pictures.ts';
import { longTest } from '../support/sample.ts';
import { menu, open, press, saved, sound, startDraft, write } from '../support/studio.ts';
import { LONG_DUSK } from '../support/worlds.ts';

const DUNES = png(320, 200, (x, y) => {
  const height = Math.sin(x / 31 + 2 * Math.sin(y / 43)) + Math.cos(y / 23 + Math.sin(x / 57));
  return [190 + 22 * height, 112 + 24 * height, 66 + 16 * height];
});
const upload = (name, buffer) => ({ name, mimeType: 'image/png', buffer });

longTest('an organiser moves from Earth to a picture, and edits the map by mouse, finger and keyboard', async () => {
  const hall = await openHall();
  const page = await hall.device(LAPTOP, { touch: true });
  await startDraft(page, 'The house scenario');
  await open(page, 'Map');
  const map = labelled(page, 'The map');
  const place = (name) => map.getByRole('button', { name, exact: true });
  const tool = (name) => labelled(page, 'Tool').getByRole('radio', { name }).press('Space');
  await press(place('Brazil'));
  if (process.env.SCREENSHOTS) await inspect(page, 'map-editor-earth');

  const chooser = page.getByLabel('Map: choose a picture');
  await chooser.setInputFiles(upload('mars.png', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')));
  await page.getByText('That is not a PNG, JPEG or WebP picture.').waitFor();
  await chooser.setInputFiles(upload('mars.png', fileOf(DUNES)));
  await button(page, 'Lay out 22 regions').waitFor();
  await write(dialog(page), 'Regions', '12');
  await button(page, 'Lay out 12 regions').click();
  await page.getByText('12 regions, 1 city and 8 markets.').waitFor();

  await tool('Sea');
  const ground = await drawn(page, '.cu-veil').boundingBox();
  const at = (across, down) => [ground.x + (ground.width * across) / 100, ground.y + (ground.height * down) / 100];
  await page.mouse.click(...at(50, 36));
  await write(panel(page, 'Chosen region'), 'Name', 'Hellas Basin');
  // Any sooner, a press on the same spot is the second half of a double tap.
  await drawn(page, '.tap-shield').waitFor({ state: 'detached' });
  await page.mouse.move(...at(50, 36));
  await page.mouse.down();
  await page.mouse.move(...at(3, 50), { steps: 3 });
  await page.mouse.up();
  await place('Hellas Basin').press('ArrowRight');
  const from = await middleOf(drawn(place('Hellas Basin'), '.cu-space'));
  await touch(page, [from], [{ x: from.x, y: from.y + ground.height / 10 }]);

  await tool('Link');
  await press(place('Hellas Basin'));
  await place('Region 1').tap();
  await page.getByText('Hellas Basin and Region 1 are now linked.').waitFor();
  await tool('Select');
  await press(place('Region 1'));
  await labelled(page, 'Terrain').getByRole('radio', { name: 'Sea' }).press('Space');
  await expect.poll(() => page.getByText('No problems', { exact: true }).count()).toBe(0);
  await labelled(page, 'Terrain').getByRole('radio', { name: 'Rugged' }).press('Space');
  await press(button(page, 'Add a city'));
  await write(panel(page, 'City'), 'Name', 'Bradbury');
  await write(panel(page, 'Theaters'), 'Name', 'Tharsis');
  await sound(page);
  await inspect(page, 'map-editor');

  await place('Region 2').press('Delete');
  await menu(dialog(page), 'In its place').selectOption('Region 3');
  await press(button(page, 'Remove'));
  await press(button(page, 'Add a market'));
  await sound(page);
  await page.goto(page.url().replace(/map$/, 'use'));
  const world = JSON.parse((await saved(page, /JSON/)).buffer);
  const region = (name) => world.regions.find((one) => one.name === name);
  expect([world.mapPicture, world.regions.length, world.markets.length]).toEqual([DUNES, 12, 9]);
  expect(region('Hellas Basin')).toMatchObject({
    terrain: 'sea',
    anchor: [expect.closeTo(4, 0), expect.closeTo(60, 0)],
    neighbours: expect.arrayContaining(['region-1']),
  });
  expect(region('Region 1')).toMatchObject({ terrain: 'land', rugged: true, theater: world.theaters[0].id });
  expect([world.theaters[0].name, world.cities.at(-1)]).toMatchObject([
    'Tharsis',
    { name: 'Bradbury', region: 'region-1' },
  ]);
});

test('a phone, the projector and the console draw the picture, fetch it once, and fetch no atlas', async () => {
  const hall = await openHall();
  const scenario = { ...LONG_DUSK, crisis: 'glass' };
  const game = await Organiser.open(hall.server, { scenario, rounds: 3, seats: [SEAT.commander] });
  await game.goTo(1, 'planning');
  await game.goTo(1, 'play');
  await game.rule({
    type: 'adjust',
    account: { type: 'budget', team: scenario.nations[0].id, field: 'military' },
    value: 6,
  });
  const phone = await hall.deviceAt(game.script, { token: game.tokens[SEAT.commander] }, PHONE, { cold: true });
  const fetched = () => phone.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await drawn(phone, '.cu-backdrop > image[href^="blob:"]').waitFor();
  expect(await drawn(phone, '.cu-space').count()).toBe(scenario.regions.length);
  expect(await phone.getByLabel('Theater').getByRole('option').allInnerTexts()).toEqual([
    'All theaters',
    'Aft',
    'Midships',
    'Fore',
  ]);
  await drawn(phone, '[data-unit*="army"]').first().click();
  await drawn(phone, '.cu-flag').first().waitFor();
  await inspect(phone, 'picture-map');
  await drawn(phone, '.cu-flag:not(.is-beyond-means)').first().dispatchEvent('click');
  await drawn(phone, '.cu-route').waitFor({ state: 'attached' });
  await openTab(phone, 'World');
  await openTab(phone, 'Markets');
  await drawn(phone, '.cu-locator > image').first().waitFor();
  if (process.env.SCREENSHOTS) await inspect(phone, 'picture-markets');
  const addresses = await fetched();
  expect(addresses.filter((address) => address.includes('/picture?'))).toHaveLength(1);
  expect(addresses.filter((address) => address.includes('/assets/earth'))).toEqual([]);
  await phone.close();

  await game.goTo(3, 'play');
  const wall = await hall.device(PROJECTOR, { bursts: true });
  await wall.goto(`/projector/${game.script.code}`);
  await button(wall, 'Map').click();
  await drawn(wall, '.cu-backdrop > image[href^="blob:"]').waitFor();
  const { crisis } = (await game.read()).view.public;
  expect(await drawn(wall, '.cu-infected').count()).toBe(crisis.regions.length);
  await photograph(wall, 'picture-projector');
  await wall.close();
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP);
  await drawn(host, '.cu-backdrop > image[href^="blob:"]').scrollIntoViewIfNeeded();
  if (process.env.SCREENSHOTS) await photograph(host, 'picture-console');
});
