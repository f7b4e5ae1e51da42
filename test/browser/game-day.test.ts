import { expect, test } from 'vitest';
import { button, inspect, LAPTOP, openHall, PROJECTOR, photograph } from '../support/browser.ts';
import {
  close,
  confirm,
  desk,
  download,
  facilitateFullHall,
  NASTY,
  pathOf,
  REFUSED,
  tile,
  underWay,
} from '../support/console.ts';
import { dialog, phaseIs } from '../support/crisis-unknown.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { labelled, yourSeats } from '../support/locators.ts';
import { longTest } from '../support/sample.ts';

const seatCode = (page) => dialog(page).getByText(/^[A-Z\d]{6} [A-Z\d]+$/);

test('check-in: seat codes, a merged role, a swapped phone, a repaired cast and a late arrival', async () => {
  const hall = await openHall();
  const [host, ada, spare] = [
    await facilitateFullHall(hall),
    await hall.device(undefined, { tolerate: REFUSED }),
    await hall.device(),
  ];
  await host.getByRole('radio', { name: 'Its own code' }).click();
  const codeOf = async (team, role) => {
    await tile(host, team, role).click();
    return seatCode(host).innerText();
  };
  const claim = async (page, code, name) => {
    await page.goto('/');
    await page.getByLabel('Table code').fill(code);
    await button(page, 'Join').click();
    await page.getByRole('heading', { name: /, Japan$/ }).waitFor();
    if (name) await page.getByLabel('Your name').fill(name);
    await button(page, name ? 'Take a seat' : /^Check in as/).click();
  };

  const code = await codeOf('Japan', 'Military Commander');
  await inspect(host, 'hall-seat');
  await close(host);
  await claim(ada, code, NASTY);
  await expect.poll(() => tile(host, 'Japan', 'Military Commander').innerText()).toContain(NASTY);

  await tile(host, 'Japan', 'Intelligence').click();
  await host.getByLabel('Give this seat to').selectOption({ index: 1 });
  await button(host, 'Add to their roles').click();
  await expect.poll(() => yourSeats(ada).count()).toBe(2);
  await confirm(host, 'Swap device');
  await ada.getByText('place was given up').waitFor();
  await claim(spare, await seatCode(host).innerText());
  await expect.poll(() => yourSeats(spare).count()).toBe(2);
  await close(host);
  await inspect(host, 'hall-check-in');

  await button(host, 'Repair the cast').click();
  await host.getByRole('radio', { name: 'Leave them out' }).check();
  await button(host, 'Repair').click();
  await expect.poll(() => button(host, /^(Military Commander|Markets Officer)/).count()).toBe(8);
  await button(host, 'Start the game').click();
  await button(host, 'Start').click();
  await spare
    .getByText(/sealed/i)
    .first()
    .waitFor();
  await button(host, 'Open the objectives').click();
  await button(host, 'Start round 1').click();
  await phaseIs(spare, 'Round 1 of 6 · Planning');

  await desk(host, 'Seats');
  await claim(ada, await codeOf('Japan', 'UNSC'), 'Bo');
  await dialog(ada)
    .getByText(/It is Round 1, Planning.* UNSC Representative/)
    .waitFor();
  await inspect(ada, 'hall-catch-up');
  await button(ada, 'Take over').click();
  await close(host);
  await host.getByRole('button', { name: `Waiting for Bo and ${NASTY}` }).waitFor();
  await spare.close();
  await host.getByRole('button', { name: `Offline: ${NASTY}` }).waitFor();
});

test('online, a spy is seen visiting another team, and a commander may not', async () => {
  const { game, host, phone } = await underWay();
  await desk(host, 'Access');
  await host.getByRole('radio', { name: 'Online' }).click();
  await game.goTo(1, 'planning');
  const [spy, china] = [await phone(SEAT.spy), await phone(SEAT.china)];
  const chatOf = (page) => dialog(page).getByRole('list', { name: 'Chat' }).getByRole('listitem').allInnerTexts();
  const say = async (page, text) => {
    await dialog(page).getByLabel('Message').fill(text);
    await button(page, 'Send').click();
    await expect.poll(() => chatOf(page)).toContainEqual(expect.stringContaining(text));
  };
  for (const page of [spy, china]) await button(page, 'Log and chat').click();
  await say(china, 'We bid on Taipei');

  await desk(host, 'Go to');
  await host
    .getByRole('tabpanel', { name: 'Go to' })
    .getByRole('button', { name: /^China/ })
    .click();
  await host.getByText('Voice link', { exact: true }).click();
  await host.getByLabel('Address of its call').fill('https://example.org/china');
  await button(host, 'Set').click();

  await desk(spy, 'Find');
  await spy.getByLabel('Find someone').fill('china unsc');
  await button(spy, /^P4 · China/).click();
  await expect.poll(() => chatOf(china)).toContain('P1 arrives.');
  await say(china, 'Hush');
  await expect.poll(() => chatOf(spy)).toEqual(['P1 arrives.', 'P4 Hush']);
  expect(await spy.getByRole('link', { name: 'Voice' }).getAttribute('href')).toBe('https://example.org/china');
  await inspect(spy, 'hall-room');

  await desk(china, 'Go to');
  expect(await button(china, /^United States/).isDisabled()).toBe(true);
  await inspect(china, 'hall-doors');
  await game.goTo(1, 'play');
  await desk(china, 'Room');
  await dialog(china).getByRole('heading', { name: 'Security Council' }).waitFor();
});

longTest('a rehearsal runs the whole day, through the epilogue on the projector to the debrief', async () => {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { pace: 'normal', start: false });
  const { token } = await game.appoint('projector', 'Wall');
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP, { bursts: true });
  const wall = await hall.device(PROJECTOR);
  await wall.goto(`/projector/${game.script.code}#${token}`);
  await wall.getByText(game.script.code, { exact: true }).waitFor();
  await photograph(wall, 'projector-arrivals');
  await wall.goto('/healthz');

  await button(host, 'Rehearse').click();
  await button(host, 'Start round 1').click();
  await labelled(host, 'Clock')
    .getByText(/Rehearsal\s*Finishes at about/)
    .waitFor();
  for (const round of [1, 2, 3, 4, 5]) {
    for (const held of ['Sheets resolve', 'End of round']) {
      await host.getByRole('heading', { name: `Round ${round}, ${held}` }).waitFor({ timeout: 120_000 });
      await button(host, 'Publish').click();
    }
  }

  await wall.goto(`${pathOf(host.url()).replace('/t/', '/projector/')}#${token}`);
  await wall.getByText('Rehearsal', { exact: true }).waitFor();
  await button(host, /^Show “/).click();
  await wall.getByText('Gather round').waitFor({ state: 'detached' });
  await inspect(host, 'hall-telling');
  await button(host, 'Go back').click();
  await wall.getByText('Gather round').waitFor();
  expect([await host.title(), await wall.title()]).toEqual([
    expect.stringContaining('Rehearsal · Crisis: Unknown'),
    'Rehearsal · Projector · Brink',
  ]);
  for (let told = 0; ; told++) {
    await host.getByText(new RegExp(`^${told} of \\d+ told`)).waitFor();
    const next = await button(host, /^Show “|^Open the debrief/).innerText();
    await button(host, next).click();
    if (!next.startsWith('Show')) break;
    await wall.getByRole('heading').getByText(next.slice('Show “'.length, -1)).waitFor();
    if (told % 5 === 0) await photograph(wall, `projector-chapter-${told}`);
  }
  await wall.getByText('The debrief is open').waitFor();
  await photograph(wall, 'projector-tally');

  await desk(host, 'Debrief');
  await host.getByRole('heading', { name: 'Who spied on whom' }).waitFor();
  expect(await host.getByRole('img', { name: /, by round\./ }).count()).toBe(4);
  await inspect(host, 'hall-debrief');
  const html = await download(host, 'Save as one file');
  expect(html).not.toMatch(/<script|<link|src=/);
  await wall.setContent(html);
  for (const heading of ['Stability', 'Shares', 'Who spied on whom', 'Promises kept and broken', 'United States']) {
    await wall.getByRole('heading', { name: heading }).first().waitFor();
  }
  expect(await wall.locator('svg').count()).toBe(4);
  await photograph(wall, 'hall-export');
  expect((await game.read()).status).toBe('lobby');
  await host.goto('/');
  await host.getByRole('link', { name: /Rehearsal · Crisis: Unknown/ }).waitFor();
});
