import { expect, test } from 'vitest';
import { audit, openHall } from '../support/browser.ts';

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
