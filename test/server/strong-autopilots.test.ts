import { expect, test, vi } from 'vitest';
import { botOf } from '../../src/bots/levels.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { expectRefusal, movesMade } from '../support/tables.ts';

/** A plan for one person, whose searches end only when the test says so. */
async function lobby() {
  const searches = [];
  const search = (question) =>
    new Promise((resolve) => {
      const action = botOf(crisisUnknown, 'strong', 4).choose(structuredClone(question.sight), seededRng(1));
      searches.push({ question, action, finish: () => resolve(action) });
    });
  const server = await startServer({ seed: 1, games: [crisisUnknown], search });
  const options = { people: 1, minutes: 60 };
  const script = await Script.open(server, { game: 'crisis-unknown', options, seats: [], start: false });
  const host = (command) => script.table(script.hostToken, command);
  const { token } = (await script.post('seats', undefined, { code: script.code, name: 'Ann' })).json;
  const levels = async () => new Set((await script.read(token)).seats.flatMap(({ bot }) => bot ?? []));
  return { script, searches, host, token, levels };
}

test('the host sets one level for every autopilot, and it outlasts a new plan', async () => {
  const { script, host, token, levels } = await lobby();
  expectRefusal(await script.table(token, { type: 'set-bots', level: 'strong' }), 403, 'forbidden');
  expectRefusal(await host({ type: 'set-bots', level: 'idle' }), 400, 'malformed');
  expect(await levels()).toEqual(new Set(['standard']));
  await host({ type: 'set-bots', level: 'strong' });
  expect((await host({ type: 'replan', people: 3, minutes: 90 })).status).toBe(200);
  expect(await levels()).toEqual(new Set(['strong']));
});

test('only sheets wait for a search, and one that is found is made if it is still legal, however the hall has moved on', async () => {
  const { script, searches, host, token } = await lobby();
  await host({ type: 'set-bots', level: 'strong' });
  await script.post('start', script.hostToken, null);
  script.tokens = [token];
  await script.step((candidates) => candidates.find(({ type }) => type === 'ready'));
  const types = async () => (await movesMade(script)).map(({ action }) => action.type);
  await vi.waitFor(async () => expect(await types()).toContain('answer'), 20_000);
  expect(await types()).not.toContain('fill');

  const [first] = searches;
  expect(new Set(searches.map(({ question }) => question.sight.ask.type))).toEqual(new Set(['sheet']));
  expect(new Set(first.question.sight.events.map(({ type }) => type))).toEqual(new Set(['phase']));
  first.finish();
  await vi.waitFor(async () => expect(await types()).toContain('fill'), 20_000);
  expect((await movesMade(script)).find(({ action }) => action.type === 'fill').action).toEqual(first.action);
  expect(script.server.faults).toEqual([]);
});
