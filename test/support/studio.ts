import { readFileSync } from 'node:fs';
import { button } from './browser.ts';
import { labelled } from './locators.ts';

/** Starts a draft from the home page. */
export async function startDraft(page, beginning, game = 'Crisis: Unknown') {
  await page.goto('/');
  await page.getByRole('link', { name: 'Open the studio' }).click();
  await page.getByRole('radio', { name: game }).check();
  await button(page, new RegExp(`^${beginning}`)).click();
  await sound(page);
}

export const sound = (page) => page.getByText('No problems', { exact: true }).waitFor();
export const stored = (page) => page.getByText('Saved in this browser').waitFor();

/** Opens a page from a laptop's menu, and then perhaps an item of its list. */
export async function open(page, title, item) {
  const link = (scope, name) => scope.getByRole('link', { name: new RegExp(`^${name}`) }).first();
  await press(link(labelled(page, 'Pages'), title));
  if (item) await press(link(labelled(page, title), item));
}

/** By keyboard, since two clicks in one place would count as one gesture. */
export const press = (control) => control.press('Enter');

export const textbox = (scope, name) => scope.getByRole('textbox', { name, exact: true }).first();
export const menu = (scope, name) => scope.getByRole('combobox', { name, exact: true }).last();
export const preview = (page) => labelled(page, /^As players will read it/).first();

/** Types, and leaves the field. */
export async function write(scope, name, text) {
  await textbox(scope, name).fill(text);
  await textbox(scope, name).blur();
}

export async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download', { timeout: 90_000 }), press(button(page, name))]);
  return { name: file.suggestedFilename(), mimeType: '', buffer: readFileSync(await file.path()) };
}
