import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { button, inspect, LAPTOP, openHall, PHONE } from '../support/browser.ts';
import { NASTY } from '../support/console.ts';
import { gameFrame, labelled } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';
import { menu, open, press, preview, saved, sound, startDraft, stored, textbox, write } from '../support/studio.ts';

const template = crisisUnknown.template();
const openFile = (page, name, content) =>
  page.getByLabel('Open a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(JSON.stringify(content)) });
const nameOn = (page) => textbox(page, 'Name').inputValue();

test('a draft says what hangs on a team, undoes and redoes, and outlives a reload, a second tab and a full disk', async () => {
  const page = await (await openHall()).device(LAPTOP);
  await startDraft(page, 'A small template');
  await open(page, 'Nations', 'Eastmark');
  await write(page, 'Name', NASTY.slice(0, 30));
  await preview(page).getByText(NASTY.slice(0, 30)).waitFor();
  const letters = await textbox(page, 'Letters').inputValue();
  await write(page, 'Letters', 'e');
  await page.getByText('A code is two or three capital letters.').waitFor();
  expect(await textbox(page, 'Letters').getAttribute('aria-invalid')).toBe('true');
  await open(page, 'Clocks');
  await page.keyboard.press('Control+z');
  await expect.poll(() => textbox(page, 'Letters').inputValue()).toBe(letters);
  await press(button(page, 'Undo'));
  await expect.poll(() => nameOn(page)).toBe('Eastmark');
  expect([letters === 'EM', await textbox(page, 'Letters').inputValue()]).toEqual([false, 'EM']);

  await open(page, 'Briefs');
  await button(page, 'Add a tip').waitFor();
  expect(await button(page, /^(Add a brief|Copy )/).count()).toBe(0);
  await open(page, 'Find and replace');
  await write(page, 'Find', 'narrow sea');
  await write(page, 'Replace with', 'dry canal');
  await press(button(page, 'Replace all'));
  await page.getByText('Replaced in 1 place.').waitFor();
  await write(page, 'Find', 'dry canal');
  await press(button(page, /^Introduction/));
  await expect.poll(() => page.locator(':focus').inputValue()).toContain('across a dry canal, and');
  await open(page, 'Nations', 'Eastmark');

  await press(button(page, 'Remove Eastmark'));
  expect(await labelled(page, 'These go with it').getByRole('listitem').allInnerTexts()).toEqual([
    'Briefs: Eastmark',
    'Objectives: Friends abroad',
  ]);
  expect(await labelled(page, 'These stay, without what mentions it').innerText()).not.toContain('›');
  if (process.env.SCREENSHOTS) await inspect(page, 'studio-removal');
  await press(button(page, 'Remove'));
  await page.getByText('The list must have at least 2, and has 1.').waitFor();
  await press(button(page, 'Undo'));
  await sound(page);
  await press(button(page, 'Redo'));
  await button(page, '1 problem').waitFor();
  await press(button(page, 'Add a nation'));
  await page.keyboard.type('Northmark');
  await stored(page);
  await page.reload();
  await expect.poll(() => nameOn(page)).toBe('Northmark');
  await sound(page);

  const other = await page.context().newPage();
  await other.addInitScript(() =>
    addEventListener('storage', (event) => window.asleep && event.stopImmediatePropagation()),
  );
  await other.goto(page.url());
  await write(page, 'Name', 'Followed');
  await expect.poll(() => nameOn(other)).toBe('Followed');
  await other.evaluate('window.asleep = true');
  await write(page, 'Name', 'First tab');
  await stored(page);
  await write(other, 'Name', 'Second tab');
  await other.getByText('this tab now works on a copy').waitFor();
  await stored(other);
  await expect.poll(() => other.url()).not.toBe(page.url());
  await Promise.all([page.reload(), other.reload()]);
  expect([await nameOn(page), await nameOn(other)]).toEqual(['First tab', 'Second tab']);
  await other.close();

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...inputs) {
      if (!window.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, inputs);
    };
  });
  await write(page, 'Name', 'No room');
  await page.getByRole('alert').getByText('storage is full').waitFor();
  expect(JSON.parse((await saved(page, 'Save a file')).buffer).nations[1]).toMatchObject({
    id: 'no-room',
    name: 'No room',
  });
  await page.evaluate('window.hasRoom = true');
  await press(button(page, 'Try again'));
  await stored(page);
});

longTest(
  'on a phone, behind a key and with no storage, a file with problems opens, is mended, and goes through the lab',
  async () => {
    const hall = await openHall({ app: { key: 'sesame' } });
    const before = () => Object.defineProperty(window, 'indexedDB', { value: undefined });
    const page = await hall.device(PHONE, { before, tolerate: /status of 401/ });
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto('/new/crisis-unknown');
    await page.getByText('Scenario: the house one').click();
    await page.getByRole('link', { name: 'Make your own in the studio' }).click();
    for (const key of ['wrong', 'sesame']) {
      await page.getByLabel('This server’s key').fill(key);
      await page.getByLabel('This server’s key').press('Enter');
      if (key === 'wrong') await page.getByText('That is not this server’s key.').waitFor();
    }
    await button(page, /^A small template/).waitFor();
    await inspect(page, 'studio-start');

    const flawed = copy(template);
    Object.assign(flawed.crises[0], { threat: 30, weather: 'foul' }).operations[0].cost = 'lots';
    await openFile(page, 'ours.json', flawed);
    await page.getByRole('alert').getByText('will not store your work').waitFor();
    await labelled(page, 'Notes').getByText('crises.0.weather could not be read').waitFor();
    await press(button(page, 'Got it'));
    await press(button(page, '1 problem'));
    await press(button(page, /^Crises › The great storm › Go and look › Cost/));
    await press(button(page, 'Give a number: Cost'));
    await sound(page);
    await inspect(page, 'studio-crisis');

    await menu(page, 'Page').selectOption('Try it');
    await textbox(page, 'People').fill('4');
    await textbox(page, 'Minutes').fill('45');
    await press(button(page, 'Run the lab'));
    await page.getByText(/^Played \d+ of 100 games/).waitFor();
    expect(
      await page.getByRole('progressbar', { name: 'The lab’s progress' }).evaluate((bar) => bar.value),
    ).toBeGreaterThan(0);
    await press(button(page, 'Stop'));
    await page.getByText(/^The lab was stopped after \d+ games? for 4 people/).waitFor();
    await page.getByRole('radio', { name: '20', exact: true }).check();
    await press(button(page, 'Run the lab'));
    const offer = button(page, /^Use a threat of/);
    const threat = (await offer.innerText({ timeout: 120_000 })).replace(/\D/g, '');
    await inspect(page, 'studio-lab');
    await press(offer);
    await menu(page, 'Page').selectOption('Crises');
    await page.getByRole('link', { name: 'The great storm' }).click();
    expect(await textbox(page, 'Threat').inputValue()).toBe(threat);
  },
);

test('a small game has its forms too, and is rehearsed with what was changed', async () => {
  const page = await (await openHall()).device(LAPTOP);
  await startDraft(page, 'The house scenario', 'Empyrion');
  await open(page, 'Citizens', 'Sentinel');
  await write(page, 'Name', 'Doorkeeper');
  await preview(page).getByText('Doorkeeper').waitFor();
  await sound(page);
  if (process.env.SCREENSHOTS) await inspect(page, 'studio-small-game');
  await open(page, 'Try it');
  await press(button(page, 'Rehearse'));
  await gameFrame(page).waitFor({ state: 'attached' });
  await press(button(page, 'Rules'));
  await page.getByText('Doorkeeper').first().waitFor();
});

test('a studio that a busy server turned away opens on a second try', async () => {
  const page = await (await openHall()).device(PHONE, { tolerate: /status of 429/ });
  const json = { error: { code: 'too-fast', message: 'Other files are being worked on.' } };
  await page.route('**/api/games/*/studio', (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await page.goto('/studio');
  await page.getByText(json.error.message).waitFor();
  await inspect(page, 'studio-busy');
  await button(page, 'Try again').click();
  await button(page, /^The house scenario/).waitFor();
});
