import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeRuleset, viewOf } from '../../src/engine/ruleset.ts';
import { applyPatch } from '../../src/protocol/patch.ts';
import { STEPS_PER_REEL } from '../../src/protocol/replay.ts';
import { ThreadPool, TimeLimit } from '../../src/server/thread-pool.ts';
import { StoreFailure } from '../../src/store/store.ts';
import { fixtures } from '../support/fixtures.ts';
import { Organiser } from '../support/hall.ts';
import { request } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { expectRefusal, hostedTable, play, restart, stored } from '../support/tables.ts';

const ROUTES = ['replay?view=open', 'replay?view=0', 'replay?view=public', 'reel?reel=0', 'swing?'];
const entryOf = (game) => fixtures.find(({ id }) => id === game);
const get = ({ server, id, code }, route, token) => request(server, `/matches/${id}/${route}&code=${code}`, { token });

/** A whole replay, with the view at each step and all the text that was sent. */
async function watch(script, viewpoint) {
  let { json: index, text } = await get(script, `replay?view=${viewpoint}`);
  const views = [];
  for (let reel = 0; reel * STEPS_PER_REEL < index.steps.length; reel++) {
    const answer = await get(script, `reel?view=${viewpoint}&reel=${reel}`);
    text += answer.text;
    for (const patch of answer.json.views) views.push(applyPatch(views.at(-1), patch));
  }
  return { ...index, views, text };
}

/** Rules that write down what seat 0 could see each time that they told it of something. */
function witnessed({ game, fixture }) {
  const ruleset = makeRuleset(game, fixture.tables[0]);
  const sights = [];
  const witness = (run, context) => {
    let told = false;
    const emit = (event, secret) => {
      told ||= !secret || secret.to.includes(0) || secret.others !== undefined;
      context.emit(event, secret);
    };
    const state = run({ ...context, emit });
    if (told) sights.push(JSON.stringify(viewOf(ruleset, state, 0)));
    return state;
  };
  const rules = {
    setup: (config, context) => witness((watched) => game.setup(config, watched), context),
    apply: (state, input, context) => void witness((watched) => game.apply(state, input, watched) ?? state, context),
  };
  return { rules, sights };
}

async function playedOut(script) {
  await expect.poll(async () => (await script.read()).status, { timeout: 100_000, interval: 100 }).toBe('finished');
}

describe.each(fixtures)('$id', (entry) => {
  test('a replay shows a seat what it saw, step by step, without running a move again', async () => {
    const { rules, sights } = witnessed(entry);
    const script = await hostedTable(entry, { rules, seats: [] });
    await playedOut(script);
    const fail = () => expect.unreachable();
    await restart(script, { games: [{ ...entry.game, setup: fail, apply: fail }] });

    const seat = await watch(script, 0);
    expect(seat.views).toHaveLength(sights.length);
    expect(seat.views.findIndex((view, step) => JSON.stringify(view) !== sights[step])).toBe(-1);
    expect(seat.steps.at(-1).events).toBe(seat.events.length);

    const [spectator, open] = await Promise.all(
      ['public', 'open'].map((view) => get(script, `reel?reel=0&view=${view}`)),
    );
    const slices = ({ json }) => Object.keys(json.views[0][0]);
    expect(slices(spectator)).toEqual(['public']);
    expect(slices(open)).toEqual(entry.fixture.nothingHidden ? ['public'] : ['public', 'secrets']);
    expect((await get(script, 'replay?view=public')).json.events).toEqual(
      (await script.get(undefined, '/history')).json.events,
    );
  });

  test('a match in its lobby or in play has no replay, even for its host', async () => {
    const script = await hostedTable(entry, { start: false });
    for (const _ of ['lobby', 'playing']) {
      for (const route of ROUTES) expectRefusal(await get(script, route, script.hostToken), 409, 'conflict');
      await script.post('start', script.hostToken, null);
    }
  });
});

test('open secrets are every hand and every event, and never the seed, a token or chat', async () => {
  const script = await hostedTable(entryOf('global-crisis'));
  await script.table(script.tokens[0], { type: 'chat', text: 'between ourselves' });
  const dealt = await Promise.all(script.tokens.map(async (token) => (await script.read(token)).view.seat));
  await script.finish();
  const { views, events, text } = await watch(script, 'open');
  expect(views[0].secrets).toEqual(dealt);
  expect(events.filter(({ type }) => type === 'dealt').map(({ cards }) => cards.length)).toEqual(
    dealt.map(({ hand }) => hand.length),
  );

  const { match, entries } = await stored(script);
  const { secret, hostTokenHash } = JSON.parse(match.header);
  const hashes = entries.flatMap(({ patch }) =>
    [...patch.matchAll(/"tokenHash":\[?"([^"]+)"/g)].map(([, hash]) => hash),
  );
  expect(hashes).toHaveLength(dealt.length);
  for (const hidden of [secret, hostTokenHash, ...hashes, ...script.tokens, 'between ourselves']) {
    expect(text).not.toContain(hidden);
  }
});

test.each([
  ['global-crisis', ({ result }) => result.scores.map(({ total }) => total)],
  ['empyrion', ({ factions }) => factions.map(({ influence }) => influence)],
  ['increill', (_view, events) => events.at(-1).points],
])('the swing of %s has a figure for each round, and ends at the final scores', async (game, scoresIn) => {
  const script = await hostedTable(entryOf(game), { seats: [] });
  await playedOut(script);
  const { view, outcome } = await script.read();
  const { lines } = (await get(script, 'swing?')).json;
  expect(lines.map((line) => line.at(-1))).toEqual(scoresIn(view.public, (await get(script, 'replay?')).json.events));
  expect(lines.map((line) => line.length)).toEqual(lines.map(() => outcome.rounds));
});

test('steps from before and after an upgrade are all lifted to the new shape, once', async () => {
  const entry = entryOf('partnerships');
  const { game } = entry;
  const script = await hostedTable(entry);
  await play(script, 2);
  const lift = (state) => Object.assign(state, { lifts: (state.lifts ?? 0) + 1 });
  const views = { ...game.views, public: ({ lifts, turn }) => ({ lifts, turn }) };
  await restart(script, { games: [{ ...game, views, migrations: [...game.migrations, { state: lift }] }] });
  await script.finish();
  const seen = (await watch(script, 'public')).views.map((view) => view.public);
  expect(new Set(seen.map(({ lifts }) => lifts))).toEqual(new Set([1]));
  expect([seen[0].turn, seen.at(-1).turn]).toEqual([1, (await script.read()).view.public.turn]);
});

test('a rewind closes the replay until the game ends again, and what it undid is left out', async () => {
  const hall = await Organiser.open(await startServer({ seed: 1 }));
  const announce = (text) => hall.rule({ type: 'announce', to: { type: 'everyone' }, text });
  await announce('This stands');
  await hall.goTo(5, 'results');
  const checkpoint = (await hall.read()).oversight.checkpoints.at(-1).id;
  await announce('This is undone');
  await hall.goTo(5, 'over');
  const first = (await get(hall.script, 'replay?')).json;
  expect(JSON.stringify(first.events)).toContain('This is undone');

  await hall.command({ type: 'rewind', checkpoint, reason: 'Once more' });
  for (const route of ROUTES) expectRefusal(await get(hall.script, route), 409, 'conflict');
  await hall.goTo(5, 'over');
  const { json, text } = await get(hall.script, 'replay?');
  expect([text.includes('This stands'), text.includes('This is undone')]).toEqual([true, false]);
  const undone = ({ entry }) => entry > checkpoint && entry <= first.steps.at(-1).entry;
  expect(json.steps.filter(undone)).toEqual([]);
  const { view } = await hall.script.read();
  const { views } = (await get(hall.script, `reel?reel=${Math.floor((json.steps.length - 1) / STEPS_PER_REEL)}`)).json;
  expect(views.reduce(applyPatch, null).public).toEqual(view.public);
});

test('a replay takes the table’s code, refuses what it does not have, and comes compressed', async () => {
  const script = await hostedTable(entryOf('partnerships'));
  await script.finish();
  expectRefusal(await get({ ...script, code: 'WRONG' }, 'replay?'), 401, 'unauthorised');
  for (const route of ['replay?view=2', 'replay?view=facilitator', 'reel?', 'reel?reel=-1', 'reel?reel=99']) {
    expectRefusal(await get(script, route), 400, 'malformed');
  }
  const encodingFor = async (accepted) => {
    const url = `${script.server.url}/api/matches/${script.id}/replay?code=${script.code}`;
    return (await fetch(url, { headers: { 'accept-encoding': accepted } })).headers.get('content-encoding');
  };
  expect(await Promise.all(['gzip, br', 'identity', 'gzip;q=0'].map(encodingFor))).toEqual(['gzip', null, null]);
});

test('viewers share the work: one reading of the journal for every viewpoint, and one answer for each, whatever is said after', async () => {
  const entry = entryOf('partnerships');
  const views = { ...entry.game.views, secrets: vi.fn(entry.game.views.secrets) };
  const script = await hostedTable(entry, { rules: { views } });
  await script.finish();
  const { store } = script.server.registry.platform;
  const reads = ['outline', 'snapshot', 'whole'].map((name) => vi.spyOn(store, name));
  const [{ steps }] = await Promise.all(['open', 'open', 0, 1].map((viewpoint) => watch(script, viewpoint)));
  await script.table(script.tokens[0], { type: 'chat', text: 'Well played' });
  await watch(script, 'open');
  expect([views.secrets, ...reads].map(({ mock }) => mock.calls.length)).toEqual([steps.length, 1, 1, 0]);
});

test('the replay thread gives the same answers, and passes on refusals, damage, a time limit and a store that is away', async () => {
  const script = await hostedTable(entryOf('partnerships'));
  await script.finish();
  const answers = () => Promise.all([...ROUTES, 'reel?reel=99'].map((route) => get(script, route)));
  const expected = await answers();
  await restart(script, { replayThread: true });
  const read = vi.spyOn(script.server.registry.platform.store, 'entriesBetween');
  read.mockRejectedValueOnce(new StoreFailure(new Error('Away')));
  expectRefusal(await get(script, 'replay?'), 503, 'unavailable');
  const run = vi.spyOn(ThreadPool.prototype, 'run').mockRejectedValueOnce(new TimeLimit());
  onTestFinished(() => run.mockRestore());
  const overdue = await get(script, 'replay?');
  expectRefusal(overdue, 503, 'unavailable');
  expect(overdue.json.error.message).toContain('took too long');
  read.mockResolvedValueOnce([]);
  expect((await get(script, 'replay?')).json.error.message).toContain('entry 1 of its journal is missing');
  expect(await answers()).toEqual(expected);
});
