import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, hostTable, inspect, joinTable, LAPTOP, openHall, saved, startGame } from '../support/browser.ts';
import { facilitateFullHall } from '../support/console.ts';
import { Script } from '../support/http.ts';
import { labelled, labelsOf, seatNames, yourSeats } from '../support/locators.ts';
import { hand } from '../support/partnerships.ts';
import { badgesOf } from '../support/pdf.ts';
import { longTest } from '../support/sample.ts';
import { play } from '../support/tables.ts';
import { SkippingTime } from '../support/time.ts';

/** The browser logs each refused or lost request, which these stories bring about on purpose. */
const REFUSED = { tolerate: /status of 4\d\d|ERR_FAILED/ };
const close = (page) => button(page, 'Close').last().click();

async function privateLink(page) {
  const inPlay = await button(page, 'Players').isVisible();
  if (inPlay) await button(page, 'Players').click();
  await button(page, 'Your private link').click();
  const link = await page.getByLabel('Private link', { exact: true }).inputValue();
  await close(page);
  if (inPlay) await close(page);
  return link;
}

async function askAs(page, name) {
  await button(page, 'Join in').click();
  await page.getByLabel('Who are you?').selectOption(name);
  await button(page, 'Ask to be let in').dblclick();
  await page.getByRole('heading', { name: `Waiting to be let in as ${name}` }).waitFor();
}

async function whoIs(page, name) {
  await button(page, 'Players').click();
  await page.getByRole('heading', { name: `You are ${name}` }).waitFor();
  await close(page);
}

test('a dead phone: its owner asks from another, two players agree, and the private link wins the place back', async () => {
  const hall = await openHall();
  const [ada, bo, cy, spare] = await Promise.all([1, 2, 3, 4].map(() => hall.device(undefined, REFUSED)));
  const code = await hostTable(ada, 'Global Crisis', 'Ada', { Seats: '3' });
  await joinTable(bo, code, 'Bo');
  await joinTable(cy, code, 'Cy');
  await startGame(ada);
  await button(cy, 'Players').click();
  await inspect(cy, 'people-players');
  await button(cy, 'Your private link').click();
  const link = await cy.getByLabel('Private link', { exact: true }).inputValue();
  await inspect(cy, 'people-link');
  await cy.goto('about:blank');

  await spare.goto(`/t/${code}`);
  await askAs(spare, 'Cy');
  await spare.reload();
  const number = await spare.getByText(/^No\. \d+$/).innerText();
  await inspect(spare, 'people-waiting');
  await ada.getByText(`Their screen shows ${number}.`).waitFor();
  await inspect(ada, 'people-request');
  expect(await button(bo, 'Let in').count()).toBe(0);
  await button(ada, 'Let in').click();
  await ada.getByText('A second player must agree.').waitFor();
  await button(bo, 'Let in').click();
  await ada.getByRole('alert').getByText('Ada and Bo let Cy in on a new device.').waitFor();
  await whoIs(spare, 'Cy');

  await cy.goto(link);
  await whoIs(cy, 'Cy');
  await spare.getByText('Cy’s place was given up or moved to another device.').waitFor();
  await inspect(spare, 'people-shut-out');
});

test('a vanished host: the other player finishes with a bot, starts the rematch, and the host’s old link finds it', async () => {
  const time = new SkippingTime();
  const hall = await openHall({ time });
  const [ada, bo, laptop] = [await hall.device(), await hall.device(), await hall.device(LAPTOP)];
  const code = await hostTable(ada, 'Partnerships', 'Ada');
  const link = await privateLink(ada);
  await joinTable(bo, code, 'Bo');
  await startGame(ada);
  await ada.close();
  await bo.getByRole('img', { name: 'offline' }).waitFor();
  const waitUntil = async (shown) => {
    while (!(await shown.isVisible())) {
      await time.skip(2000);
      await bo.waitForTimeout(50);
    }
  };
  await waitUntil(button(bo, 'Let a bot play'));
  await inspect(bo, 'people-host-away');
  await button(bo, 'Let a bot play').click();
  await button(bo, 'Players').click();
  await button(bo, 'Hand to a bot').click();
  await close(bo);
  await waitUntil(button(bo, 'Rematch'));

  await button(bo, 'Rematch').dblclick();
  await bo.getByText('Waiting for Ada to start.').waitFor();
  const rematch = bo.url();
  await bo.goBack();
  await button(bo, 'Join the rematch').click();
  await yourSeats(bo).waitFor();
  await waitUntil(button(bo, 'Start the game'));
  await inspect(bo, 'people-host-away-lobby');
  await startGame(bo);

  await laptop.goto(link);
  await button(laptop, 'Join the rematch').click();
  await hand(laptop).first().waitFor();
  expect(laptop.url()).toBe(rematch);
  await button(laptop, 'Players').click();
  await button(laptop, 'Make Bo the host').click();
  await button(laptop, 'Hand over').click();
  await laptop.getByText('Bo is hosting.').waitFor();
});

test('a lent phone: another’s link asks first, both seats are kept in every tab, and the phone goes back by itself', async () => {
  const hall = await openHall();
  const [ada, bo] = [await hall.device(undefined, REFUSED), await hall.device(undefined, REFUSED)];
  const code = await hostTable(ada, 'Partnerships', 'Ada');

  // Bo's join is saved, but no answer to it ever comes, and he has a second tab open.
  const tab = await bo.context().newPage();
  for (const page of [tab, bo]) await page.goto(`/t/${code}`);
  await bo.route('**/seats', async (route) => {
    await fetch(`${hall.server.url}${new URL(route.request().url()).pathname}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: route.request().postData(),
    });
    await route.abort();
  });
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Take a seat').click();
  await expect.poll(() => seatNames(ada)).toEqual(['Ada', 'Bo']);
  await bo.reload();
  for (const page of [bo, tab]) await page.getByRole('heading', { name: 'You are Bo' }).waitFor();
  await startGame(ada);
  await Promise.all([ada, bo].map(saved));
  const [link, hers, his] = [await privateLink(ada), await labelsOf(hand(ada)), await labelsOf(hand(bo))];

  await bo.goto(link);
  await button(bo, 'Stay as Bo').waitFor();
  await inspect(bo, 'people-visitor');
  await button(bo, 'Stay as Bo').click();
  await whoIs(ada, 'Ada');
  await bo.goto(link);
  await button(bo, 'Continue as Ada').click();
  for (const page of [bo, tab]) await expect.poll(() => labelsOf(hand(page))).toEqual(hers);
  await inspect(bo, 'people-lent');
  await button(bo, 'Switch to Bo').click();
  await expect.poll(() => labelsOf(hand(bo))).toEqual(his);
  await button(bo, 'Switch to Ada').click();
  await bo.getByText('You are Ada.').waitFor();

  await ada.goto(link);
  await expect.poll(() => labelsOf(hand(ada))).toEqual(hers);
  await expect.poll(() => labelsOf(hand(bo))).toEqual(his);
  expect(await button(bo, /^Switch to/).count()).toBe(0);
});

longTest(
  'a hall whose list changes twice after printing: every badge is still its owner’s, and latecomers have their roles',
  async () => {
    const hall = await openHall();
    const host = await facilitateFullHall(hall, 'Olu');
    let phone = await hall.device();
    const bring = async (...rows) => {
      await button(host, 'Import a roster').click();
      await host.getByLabel('Paste cells').fill(['Name\tTeam\tRoles', ...rows].join('\n'));
      await button(host, 'Read these cells').click();
      await button(host, /^Keep seats for/).click();
    };
    const print = async (name) => {
      const [file] = await Promise.all([
        host.waitForEvent('download', { timeout: 90_000 }),
        button(host, name).click(),
      ]);
      return badgesOf(readFileSync(await file.path()));
    };
    /** Each scan is by a phone that has not been here before. */
    const scan = async ({ link }) => {
      await phone.close();
      phone = await hall.device(undefined, REFUSED);
      await phone.goto(link);
    };
    const ada = 'Ada\tUSA\tUN rep';
    const [bo, dee, eli] = ['Bo\tUSA\tspy, commander', 'Dee\tAustralia\tspy', 'Eli\tChina\tspy'];
    await bring(ada, bo, 'Cy\tUSA\tCorporate Partnerships', dee);
    await button(host, 'Print and export').click();
    const [adas, bos, cys, ...rest] = await print('Badges');
    // Australia is the last nation, and its Intelligence Officer comes after 24 places and its Representative.
    const dees = rest[25];
    await close(host);

    await bring(ada, bo, dee, eli);
    const [elis] = await print('Print 1 badge');
    await button(host, 'Done').click();
    await bring('Ada\tUSA\tCorporate Partnerships', bo, dee, eli);
    await button(host, 'Done').click();

    await scan(cys);
    await phone.getByText('That seat code is wrong, or no longer in use.').waitFor();
    await scan(adas);
    await phone.getByText('Corporate Partnerships Officer, United States').waitFor();
    await inspect(phone, 'people-badge');
    await button(phone, 'Check in as Ada').dblclick();
    await phone.getByRole('heading', { name: 'You are Ada' }).waitFor();
    await scan(adas);
    await host.getByText('1 offline').waitFor();
    await button(phone, 'Ask to be let in').click();
    await button(host, 'Let in').click();
    await phone.getByText('Olu let Ada in on a new device.').first().waitFor();

    await button(host, 'Repair the cast').click();
    for (const name of ['A teammate', 'Leave them out']) await host.getByRole('radio', { name }).check();
    await button(host, 'Repair').click();
    await host.getByRole('region', { name: 'Still expected' }).getByText('Bo').waitFor();
    await inspect(host, 'people-repaired');
    for (const [badge, name] of [
      [dees, 'Dee'],
      [elis, 'Eli'],
    ]) {
      await scan(badge);
      await button(phone, `Check in as ${name}`).click();
      await phone.getByRole('heading', { name: `You are ${name}` }).waitFor();
    }
    await host.getByRole('region', { name: 'Australia' }).getByText('Dee').waitFor();
    await button(host, 'Start the game').click();
    await button(host, 'Start').click();
    await labelled(host, 'Clock').waitFor();

    await scan(bos);
    await button(phone, 'Check in as Bo').click();
    await button(phone, 'Take over').click();
    const roles = phone.getByRole('navigation', { name: 'Your roles' }).getByRole('button');
    expect((await roles.allInnerTexts()).map((role) => role.trim())).toEqual([
      'Intelligence Officer',
      'Military Commander',
    ]);
  },
);

test('a browser that stored a seat and hosting apart has both, and giving up the seat rewrites no log or replay', async () => {
  const hall = await openHall();
  const script = await Script.open(hall.server, { game: 'global-crisis', players: 2 });
  await play(script, 2);
  const page = await hall.deviceAt(script, { token: script.tokens[0], hostToken: script.hostToken }, LAPTOP);
  const log = () => page.getByLabel('Log', { exact: true }).last().getByRole('listitem').allInnerTexts();
  await saved(page);
  const before = await log();
  expect(before.join()).toMatch(/P[01] goes first/);
  expect((await script.read(script.tokens[0])).you).toMatchObject({ host: true, actors: [0] });

  await script.table(script.tokens[1], { type: 'vacate', seat: 1 });
  await button(page, 'Players').click();
  await button(page, 'Give up this seat').click();
  await button(page, 'Give it up').click();
  await close(page);
  await page.getByRole('link', { name: 'Replay' }).waitFor();
  const after = await log();
  expect(after.join()).toMatch(/Bot Alfa/);
  expect(after.find((line) => /goes first/.test(line))).toBe(before.find((line) => /goes first/.test(line)));
  await page.goto(`/replay/${script.code}?at=99999`);
  await expect.poll(async () => (await log()).join()).toMatch(/P[01] goes first/);
});
