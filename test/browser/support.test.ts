import { expect, test } from 'vitest';
import { audit, openHall } from '../support/browser.ts';
import { labelled } from '../support/locators.ts';

test('an audit fails on faint text and on a button with no name, and passes over lesser findings', async () => {
  const page = await (await openHall()).device();
  const auditOf = async (body) => {
    await page.setContent(`<html lang="en"><title>Sample</title>${body}</html>`);
    return audit(page, 'sample').catch(({ actual }) => actual);
  };
  expect(await auditOf('<p style="color: #ccc">Faint</p>')).toEqual([expect.stringMatching(/^color-contrast: /)]);
  expect(await auditOf('<button></button>')).toEqual([expect.stringMatching(/^button-name: /)]);
  expect(await auditOf('<h3>Outside any landmark</h3>')).toBeUndefined();
});

test('`labelled` finds by each kind of label, as Playwright does', async () => {
  const page = await (await openHall()).device();
  await page.setContent(`
    <label>Say "hi" >> <input id="a"></label><p id="b" aria-label=' Say  "hi" >>'></p>
    <h2 id="title">Say "hi" >></h2><ol id="c" aria-labelledby="title" aria-label="Other"></ol>
    <label>Say "hi" >> <input id="d" aria-label="Other"></label><p id="e" aria-label='Say "hi" >> twice'></p>`);
  const idsOf = (found) => found.evaluateAll((all) => all.map(({ id }) => id).join(''));
  for (const [label, ids] of [
    ['Say "hi" >>', 'abc'],
    [/^say\s"/i, 'ace'],
    ['Other', 'd'],
    ['Say', ''],
  ]) {
    expect([await idsOf(labelled(page, label)), await idsOf(page.getByLabel(label, { exact: true }))]).toEqual([
      ids,
      ids,
    ]);
  }
});

test('a used tab keeps nothing of the device that had it', async () => {
  const hall = await openHall();
  const first = await hall.device(undefined, { old: true, stored: { name: 'Ada' } });
  await first.goto('/');
  await first.evaluate(() => sessionStorage.setItem('draft', 'Hello'));
  await first.evaluate(() => new Promise((made) => (indexedDB.open('drafts').onsuccess = () => made())));
  await first.route('**/icon.svg', (route) => route.abort());
  await first.close();
  const second = await hall.device(undefined, { motion: true });
  expect(second).toBe(first);
  await second.goto('/icon.svg');
  const left = () => [
    localStorage.name,
    sessionStorage.draft,
    history.length,
    typeof Object.groupBy,
    matchMedia('(prefers-reduced-motion)').matches,
  ];
  expect(await second.evaluate(left)).toEqual([undefined, undefined, 2, 'function', false]);
  await expect.poll(() => second.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('a clock that one device was given is not the next one’s', async () => {
  const hall = await openHall();
  const yearOn = async (page) => {
    await page.goto('/icon.svg');
    return page.evaluate(() => new Date().getUTCFullYear());
  };
  const first = await hall.device();
  await first.clock.setSystemTime('1999-06-01');
  expect(await yearOn(first)).toBe(1999);
  await first.close();
  expect(await yearOn(await hall.device())).toBeGreaterThan(1999);
});
