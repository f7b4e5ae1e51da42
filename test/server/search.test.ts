import { describe, expect, test, vi } from 'vitest';
import { answer } from '../../src/bots/search-request.ts';
import { Busy } from '../../src/engine/refusal.ts';
import { givesHints } from '../../src/match/bots/hints.ts';
import { fixtures } from '../support/fixtures.ts';
import { request } from '../support/http.ts';
import { expectRefusal, hostedTable, movesMade } from '../support/tables.ts';

const searching = fixtures.filter(({ game }) => givesHints(game));
const partnerships = fixtures.find(({ id }) => id === 'partnerships');
const settle = () => new Promise((resolve) => setTimeout(resolve, 50));

/** A table of Partnerships whose searches end only when the test says so. The standard bot works them out. */
async function slowTable(options, rules, speed = 1) {
  const searches = [];
  const search = (question) =>
    new Promise((resolve, reject) => {
      const action = answer(partnerships.game, { ...question, level: 'standard' });
      searches.push({ question, action, finish: (result = action) => resolve(result), fail: reject });
    });
  const script = await hostedTable(partnerships, { options, rules, server: { search, speed } });
  const started = (count) => vi.waitFor(() => expect(searches).toHaveLength(count), 20_000);
  const moved = () => vi.waitFor(async () => expect(await movesMade(script)).not.toEqual([]), 20_000);
  const host = (command) => script.table(script.hostToken, command);
  return {
    script,
    searches,
    started,
    moved,
    host,
    handOver: () => host({ type: 'set-bot', seat: 0, level: 'strong' }),
  };
}

async function hint(script, seat = 0, token = script.tokens[seat]) {
  const { id } = (await script.read(script.tokens[seat])).decisions.find(({ optional }) => !optional);
  return script.post('hint', token, { decision: id });
}

test('a level that is only a yardstick for the lab is not offered at a table', async () => {
  const script = await hostedTable(searching.find(({ id }) => id === 'partnerships'));
  const { games } = (await request(script.server, '/games')).json;
  expect(new Set(games.flatMap(({ bots }) => bots))).toEqual(new Set(['random', 'standard', 'strong']));
  const { json } = await script.table(script.hostToken, { type: 'set-bot', seat: 0, level: 'selfish' });
  expect(json.error.message).toBe('Partnerships has no "selfish" bot. Choose random, standard or strong.');
});

describe.each(searching)('$id', (entry) => {
  /** On the server's own thread, the strong bot throws. Only a worker has the real one. */
  const rules = { bots: { ...entry.game.bots, strong: { iterations: 1, choose: () => expect.unreachable() } } };

  test('a strong bot moves from a worker thread', async () => {
    const script = await hostedTable(entry, { rules });
    const [{ seat }] = await script.pending({ most: 1 });
    await script.table(script.hostToken, { type: 'set-bot', seat, level: 'strong' });
    await vi.waitFor(async () => expect((await movesMade(script))[0]).toMatchObject({ actor: seat }), 30_000);
    expect(script.server.faults).toEqual([]);
  });

  test('a hint is a move in words, the same each time, which can be played', async () => {
    const script = await hostedTable(entry, { rules, options: { hints: true } });
    const [{ seat, token, body }] = await script.pending({ most: 1 });
    const { json } = await hint(script, seat);
    expect(json).toMatchObject({ decision: body.decision, words: expect.stringMatching(/^[A-Z].+\.$/) });
    expect((await hint(script, seat)).json).toEqual(json);
    expect(await movesMade(script)).toEqual([]);
    expect((await script.post('commands', token, { ...body, action: json.action })).status).toBe(200);
    expect(script.server.faults).toEqual([]);
  });
});

describe('a bot’s search', () => {
  test('is given what its seat is sent, as plain data, and nothing else', async () => {
    const { script, searches, started, moved, handOver } = await slowTable();
    const { view, decisions } = await script.read(script.tokens[0]);
    const { events } = (await script.get(script.tokens[0], '/history')).json;
    const reference = (await script.get(script.tokens[0], '/reference')).json;
    await handOver();
    await started(1);
    const sight = { seat: 0, ask: decisions[0].ask, optional: false, view, events, reference, people: [1] };
    expect(structuredClone(searches[0].question)).toEqual({
      game: 'partnerships',
      level: 'strong',
      seed: expect.any(Number),
      sight,
    });
    await script.table(script.tokens[1], { type: 'set-bot', seat: 0, level: 'random' });
    searches[0].finish();
    await moved();
    expect((await movesMade(script))[0].action).toEqual(searches[0].action);
  });

  test('that finds the queue full is made again later, and no other bot moves in its place', async () => {
    const { script, searches, started, moved, handOver } = await slowTable({}, {}, 100);
    await handOver();
    await started(1);
    searches[0].fail(new Busy('Full.'));
    await started(2);
    expect([await movesMade(script), script.server.faults]).toEqual([[], []]);
    searches[1].finish();
    await moved();
  });

  test('is dropped when the seat is reclaimed', async () => {
    const { script, searches, started, handOver } = await slowTable();
    await handOver();
    await started(1);
    await script.table(script.tokens[0], { type: 'reclaim', seat: 0 });
    searches[0].finish();
    await settle();
    expect(await movesMade(script)).toEqual([]);
  });

  test('is dropped when a move has been made meanwhile, and the bot searches again', async () => {
    const { script, searches, started, handOver } = await slowTable();
    await handOver();
    await started(1);
    await script.table(script.tokens[0], { type: 'reclaim', seat: 0 });
    while ((await script.step()).seat === 0);
    while ((await script.pending())[0].seat === 1) await script.step();
    const made = await movesMade(script);
    await handOver();
    searches[0].finish();
    await started(2);
    expect(await movesMade(script)).toEqual(made);
    expect(script.server.faults).toEqual([]);
  });

  test.each([
    ['a pause', 'normal', () => ({ type: 'pause' })],
    [
      'a rewind',
      'instant',
      ({ oversight }) => ({ type: 'rewind', checkpoint: oversight.checkpoints[0].id, reason: 'Again' }),
    ],
  ])('is dropped after %s, and begins afresh once play resumes', async (_name, pace, command) => {
    const { views } = partnerships.game;
    const rules = {
      views: { ...views, facilitator: views.public },
      places: () => [{ id: 'a' }, { id: 'b' }],
      hall: { phase: () => 'Talks' },
      botPauseMs: () => 0,
    };
    const { script, searches, started, moved, host, handOver } = await slowTable({ facilitator: 'human', pace }, rules);
    await handOver();
    await started(1);
    expect((await host(command(await script.read(script.hostToken)))).status).toBe(200);
    await host({ type: 'resume' });
    await started(2);
    searches[0].finish();
    await settle();
    expect(await movesMade(script)).toEqual([]);
    searches[1].finish();
    await moved();
  });

  test.each([
    ['fails', (search) => search.fail(new Error('Out of memory'))],
    ['breaks a rule', (search) => search.finish({ type: 'keep' })],
    ['answers nonsense', (search) => search.finish(null)],
  ])('that %s is reported, and the standard bot moves in its place', async (_name, spoil) => {
    const { script, searches, started, moved, handOver } = await slowTable();
    await handOver();
    await started(1);
    spoil(searches[0]);
    await moved();
    expect((await movesMade(script))[0].action).toEqual(searches[0].action);
    expect(script.server.faults).toHaveLength(1);
  });
});

describe('hints', () => {
  test('are off unless the host allows them', async () => {
    const { script, searches } = await slowTable();
    expectRefusal(await hint(script), 403, 'forbidden');
    expect([(await script.read()).hints, searches]).toEqual([false, []]);
  });

  test('go only to the player who is waited for', async () => {
    const { script, searches } = await slowTable({ hints: true });
    expectRefusal(await hint(script, 0, script.tokens[1]), 409, 'stale');
    expectRefusal(await hint(script, 0, script.hostToken), 403, 'forbidden');
    expectRefusal(await script.post('hint', script.tokens[0], {}), 400, 'malformed');
    expect(searches).toEqual([]);
  });

  test('cost one search however often they are asked for, and are refused once the move is made', async () => {
    const { script, searches, started } = await slowTable({ hints: true });
    const asked = [hint(script), hint(script)];
    await started(1);
    await settle();
    await script.step();
    searches[0].finish();
    for (const refused of await Promise.all(asked)) expectRefusal(refused, 409, 'stale');
    expect(searches).toHaveLength(1);
  });

  test('are refused while the queue is full, and can be asked for again', async () => {
    const { script, searches, started } = await slowTable({ hints: true });
    const refused = hint(script);
    await started(1);
    searches[0].fail(new Busy('Full.'));
    expectRefusal(await refused, 429, 'too-fast');
    const given = hint(script);
    await started(2);
    searches[1].finish();
    expect((await given).json.action).toEqual(searches[1].action);
  });

  test('cannot be allowed in a game that has none', async () => {
    const { script } = await slowTable({}, { advise: undefined });
    const body = { game: 'partnerships', options: { hints: true } };
    expectRefusal(await request(script.server, '/matches', { body }), 400, 'malformed');
  });
});
