import { expect } from 'vitest';
import { scenario as house } from '../../src/games/crisis-unknown/scenario/index.ts';
import { button, saved } from './browser.ts';
import { Script } from './http.ts';
import { labelled } from './locators.ts';

export const dialog = (page) => page.getByRole('dialog');

/** Starts a short game of the smallest cast, and gives a phone to each person. Someone with no seats watches. */
export async function seatAll(hall, people, { players = 28, options = { rounds: 5 }, scenario, device } = {}) {
  const script = await Script.open(hall.server, {
    game: 'crisis-unknown',
    players,
    options,
    scenario,
    seats: [],
    start: false,
  });
  const tokens = [];
  for (const [name, [seat, ...others]] of Object.entries(people)) {
    const joined =
      seat === undefined ? undefined : await script.post('seats', undefined, { code: script.code, name, seat });
    tokens.push(joined?.json.token);
    for (const other of others)
      expect((await script.table(joined.json.token, { type: 'sit', seat: other })).status).toBe(200);
  }
  await script.post('start', script.hostToken, null);
  const pages = [];
  for (const token of tokens) pages.push(await hall.deviceAt(script, { token }, undefined, device));
  return pages;
}

/** The house scenario with only these in its pool, so that a test knows what is dealt. */
export const dealingOnly = (...ids) => ({ ...house, pool: house.pool.filter(({ id }) => ids.includes(id)) });

export const tabBars = (page) => labelled(page, /^(Screens|The world)$/);

export const statusBar = (page) => labelled(page, 'Role and round');

export function openTab(page, name) {
  return button(tabBars(page), name).click();
}

export function phaseIs(page, words) {
  return statusBar(page).filter({ hasText: words }).waitFor();
}

/** Says so twice, if something is unspent. */
export async function ready(page) {
  await button(page, 'Ready').click();
  if (await button(page, 'Ready anyway').isVisible()) await button(page, 'Ready anyway').click();
  await saved(page);
}

/** Taps a stepper's plus. */
export async function more(page, label, times = 1) {
  for (let tap = 0; tap < times; tap++) await button(page, `More: ${label}`).click();
}
