import { expect } from 'vitest';
import { Script } from './http.ts';
import { startServer } from './server.ts';

/** A match at a fixture's first table. */
export function openTable(server, { game, fixture }, { options, ...rest } = {}) {
  const { players, settings } = fixture.tables[0];
  return Script.open(server, { game: game.id, players, options: { ...settings, ...options }, ...rest });
}

/** A server of its own with such a match on it. `rules` replaces parts of the game. */
export async function hostedTable(entry, { rules, server, ...table } = {}) {
  return openTable(await startServer({ seed: 1, games: [{ ...entry.game, ...rules }], ...server }), entry, table);
}

/** Stops a script's server, and goes on with a new one on the same data. */
export async function restart(script, options) {
  const { stop, data, databaseUrl, registry } = script.server;
  await stop();
  script.server = await startServer({ data, databaseUrl, games: registry.games, ...options });
}

/** Everything that is stored about a script's match. */
export function stored({ server, id }) {
  return server.registry.platform.store.whole(id);
}

/** The inputs that people and bots have made, in order. */
export async function movesMade(script) {
  const { entries } = await stored(script);
  return entries.map(({ input }) => JSON.parse(input)).filter(({ type }) => type === 'act');
}

export async function play(script, moves) {
  for (let made = 0; made < moves; made++) await script.step();
}

export function expectRefusal({ status, json }, expected, code) {
  expect({ status, json }).toEqual({
    status: expected,
    json: { error: { code, message: expect.stringMatching(/\w/) } },
  });
}
