import { expect, test } from 'vitest';
import { button, hostTable, inspect, openHall, tapTwice } from '../support/browser.ts';
import { sheets } from '../support/locators.ts';

test('a number field shows what it will save, and its buttons take every tap', async () => {
  const page = await (await openHall()).device(undefined, { touch: true, tolerate: /status of 400/ });
  await page.goto('/new/crisis-unknown');
  await page.getByText('Clocks', { exact: true }).click();
  const field = page.getByRole('textbox', { name: /^Planning/ }).first();
  await field.click();
  await page.keyboard.type('86400');
  expect(await field.inputValue()).toBe('3600');
  await page.getByText('The most is 3600').waitFor();
  await inspect(page, 'number-too-large');
  await field.fill('٣٠٠');
  await field.press('x');
  expect(await field.inputValue()).toBe('300');
  await tapTwice(page, button(page, /^More: Planning/).first(), 0);
  expect(await field.inputValue()).toBe('320');

  await page.getByLabel('Your name').click();
  await page.keyboard.insertText('A'.repeat(41));
  await page.getByText('There is room for 40 characters here').waitFor();

  const created = page.waitForRequest('**/api/matches');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Create table').click();
  expect((await created).postDataJSON().options).toEqual({ people: 12, minutes: 120, 'clocks.planning': 320 });
});

test('a double tap opens a sheet and leaves it open, and Back closes one sheet at a time before it leaves', async () => {
  const page = await (await openHall()).device(undefined, { touch: true });
  await hostTable(page, 'Partnerships', 'Ada');
  await button(page, /^Start/).click();
  const [table, open] = [page.url(), () => sheets(page).count()];
  await tapTwice(page, button(page, 'Players'), 100);
  await button(page, 'Your private link').click();
  for (const left of [2, 1]) {
    await expect.poll(open).toBe(left);
    await expect.poll(() => page.evaluate(() => history.state?.spare)).toBe(true);
    await page.goBack();
  }
  await expect.poll(open).toBe(0);
  expect(page.url()).toBe(table);

  await button(page, 'Rules').click();
  await button(page, 'Close').click();
  await page.goBack();
  await page.getByRole('heading', { name: 'New table' }).waitFor();
});
