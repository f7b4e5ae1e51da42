import { readFileSync } from 'node:fs';
import { range } from '../../src/engine/lists.ts';
import { button, LAPTOP, openHall } from './browser.ts';
import { dialog } from './crisis-unknown.ts';
import { Organiser } from './hall.ts';
import { request } from './http.ts';

export const REFUSED = /status of 4\d\d|WebSocket connection|ERR_CONNECTION_REFUSED/;
export const NASTY = '<img src=x onerror=alert(1)>';

export const desk = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
export const panel = (page, name) => page.getByRole('region', { name, exact: true });
export const tile = (page, team, role) => panel(page, team).getByRole('button', { name: new RegExp(`^${role}`) });
export const close = (page) => button(page, 'Close').last().click();
export const pathOf = (link) => link.replace(/^http:\/\/[^/]+/, '');

export async function confirm(page, verb) {
  await button(page, verb).click();
  await dialog(page).last().getByRole('button', { name: verb, exact: true }).click();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** A facilitated game that has started, with the host's console open. */
export async function underWay(options, deviceOptions) {
  const hall = await openHall();
  const game = await Organiser.open(hall.server, { seats: range(28), ...options });
  const host = await hall.deviceAt(game.script, { hostToken: game.script.hostToken }, LAPTOP, deviceOptions);
  const phone = (seat) => hall.deviceAt(game.script, { token: game.tokens[seat] });
  return { hall, game, host, phone };
}

/** A laptop at the check-in of a table that was made with 56 seats, and so has no plan. */
export async function facilitateFullHall({ server, deviceAt }, name) {
  const body = { game: 'crisis-unknown', players: 56, name, options: { facilitator: 'human' } };
  const { json: table } = await request(server, '/matches', { body });
  return deviceAt(table, { token: table.hostToken }, LAPTOP);
}
