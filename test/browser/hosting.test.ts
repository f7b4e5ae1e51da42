import { expect, test } from 'vitest';
import { readArchive } from '../../src/store/archive.ts';
import { StoreFailure } from '../../src/store/store.ts';
import { button, inspect, LAPTOP, openHall } from '../support/browser.ts';
import { withConnection } from '../support/full-store.ts';
import { Organiser } from '../support/hall.ts';
import { yourSeats } from '../support/locators.ts';
import { stored } from '../support/tables.ts';

test('a host gives the server’s key and picks its address, and what they say while its storage is away is saved once it is back', async () => {
  const { server, device } = await openHall({ app: { key: 'sesame' } });
  const page = await device(undefined, { tolerate: /status of 401/ });
  const create = async (key) => {
    await page.getByLabel('This server’s key').fill(key);
    await button(page, 'Create table').click();
  };
  const reach = { addresses: ['http://10.0.0.5:4747', 'http://192.168.56.1:4747'], asksForKey: true };
  await page.route('**/api/server', (route) => route.fulfill({ json: reach }));
  await page.goto('/new/partnerships');
  await page.getByLabel('Your name').fill('Ada');
  await create('barley');
  await page.getByText('That is not this server’s key.').waitFor();
  await inspect(page, 'server-key');
  await create('sesame');
  await yourSeats(page).waitFor();

  await page.getByLabel('This computer’s address').selectOption(reach.addresses[0]);
  await page.reload();
  await expect.poll(() => page.getByLabel('Invite link').inputValue()).toContain(`${reach.addresses[0]}/t/`);
  await inspect(page, 'address-choice');

  const { store } = server.registry.platform;
  store.append = () => {
    delete store.append;
    return Promise.reject(new StoreFailure(new Error('away')));
  };
  await page.getByLabel('Message').fill('Anyone there?');
  await page.keyboard.press('Enter');
  const said = async () => (await stored({ server, id })).entries.filter(({ told }) => told.includes('Anyone there?'));
  const [id] = await store.ids();
  await expect.poll(said).toHaveLength(1);
  expect(server.faults.splice(0)).toHaveLength(1);
});

test('a console says when the disk is full, and its backup can be downloaded even then', async () => {
  const { opened: hall, fill, free } = await withConnection(openHall);
  const { script } = await Organiser.open(hall.server);
  const page = await hall.deviceAt(script, { token: script.hostToken }, LAPTOP);
  await page.getByRole('tab', { name: 'Seats' }).click();
  fill();
  while ((await script.table(script.hostToken, { type: 'chat', text: 'x'.repeat(500) })).status === 200);
  const banner = page.getByRole('alert').filter({ hasText: 'disk is full' });
  await banner.waitFor();
  await inspect(page, 'console-trouble');

  await button(page, 'Print and export').click();
  await inspect(page, 'console-backup');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Backup').click()]);
  expect((await readArchive(await file.path()).next()).value).toEqual(await stored(script));
  free();
  await banner.waitFor({ state: 'detached' });
  hall.server.faults.length = 0;
});
