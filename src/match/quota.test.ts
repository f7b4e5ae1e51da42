import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Organiser } from '../../test/support/hall.ts';
import { Script } from '../../test/support/http.ts';
import { startServer } from '../../test/support/server.ts';
import { expectRefusal, movesMade, restart } from '../../test/support/tables.ts';
import { ManualTime } from '../../test/support/time.ts';
import { copy } from '../engine/json.ts';
import { must, range } from '../engine/lists.ts';
import { crisisUnknown } from '../games/crisis-unknown/game.ts';
import { partnerships } from '../games/partnerships/game.ts';
import { QUOTA } from './quota.ts';

const spin = (): never => {
  for (;;) must(1);
};

/** What a move does in a game with a fault that nobody foresaw. */
const RUNAWAYS = {
  loop: spin,
  draws(_state, context) {
    for (;;) context.rng('dice').die();
  },
  events(_state, context) {
    for (;;) context.emit({ type: 'noise' });
  },
  growth(state) {
    state.junk = range(600_000);
  },
};

/** Partnerships, in which seat 0 may also try a runaway at any time. */
const reckless = {
  ...partnerships,
  schemas: { ...partnerships.schemas, action: z.union([z.string(), partnerships.schemas.action]) },
  decisions: (state) => [...partnerships.decisions(state), { id: 'dare', actors: [0], optional: true }],
  ask: (state, id) => (id === 'dare' ? { dare: true } : partnerships.ask(state)),
  check: (ask, action) => (ask.dare ? undefined : partnerships.check(ask, action)),
  candidates: (ask) => (ask.dare ? [] : partnerships.candidates(ask)),
  apply: (state, input, context) =>
    input.decision === 'dare' ? RUNAWAYS[input.action](state, context) : partnerships.apply(state, input, context),
};

async function tableOf(game, table = {}, options = {}) {
  const time = new ManualTime();
  const server = await startServer({ games: [game], time, seed: 1, rateLimit: false, ...options });
  return { time, server, script: await Script.open(server, { game: game.id, ...table }) };
}

const withBot = (choose) => ({ ...reckless, bots: { standard: { choose } } });

describe('a move that is too much work', () => {
  test.each(Object.keys(RUNAWAYS))('fails alone, and only its own match rests: %s', async (action) => {
    const { time, server, script } = await tableOf(reckless);
    const other = await Script.open(server, { game: 'partnerships' });
    const before = await script.read(script.tokens[0]);
    const dare = (id) => script.post('commands', script.tokens[0], { id, decision: 'dare', action });

    expectRefusal(await dare('first'), 413, 'too-large');
    expectRefusal(await dare('second'), 429, 'too-fast');
    expect(await script.read(script.tokens[0])).toEqual(before);
    expect(await other.step()).toBeDefined();
    await time.advance(2000);
    expect(await script.step()).toBeDefined();
  });

  test('is not run again when its clock is overdue, which then stops', async () => {
    let runs = 0;
    const apply = () => ++runs && spin();
    const { time, script } = await tableOf(
      { ...partnerships, apply },
      { options: { pace: 'normal', turnSeconds: 30 } },
    );
    await time.advance(60_000);
    expect([runs, (await script.read()).paused]).toEqual([1, 'overrun']);
  });
});

describe('a bot', () => {
  const answer = ({ ask }) => partnerships.candidates(ask)[0];

  async function untilItHasMoved({ time, server, script }) {
    await expect.poll(() => server.faults.length, { timeout: 60_000 }).toBe(1);
    const movesASecondLater = () => time.advance(1000).then(() => movesMade(script));
    await expect.poll(movesASecondLater, { timeout: 60_000 }).not.toEqual([]);
    return server.faults.map(({ message }) => message);
  }

  test('that thinks without end moves at random, and is not asked again', async () => {
    const faults = await untilItHasMoved(await tableOf(withBot(spin), { seats: [1] }));
    expect(faults).toEqual(['The scenario is too much for the bot in seat 0, which now plays at random.']);
  });

  test('tries a move that is too much work once, and then plays on', async () => {
    const game = withBot((sight) => (sight.optional ? 'loop' : answer(sight)));
    expect(await untilItHasMoved(await tableOf(game, { seats: [1] }))).toEqual([expect.stringContaining('more work')]);
  });

  test('stops in a game that never ends', async ({ onTestFinished }) => {
    const usual = { ...QUOTA };
    Object.assign(QUOTA, { botMovesInARow: 30 });
    onTestFinished(() => void Object.assign(QUOTA, usual));
    const endless = { ...partnerships, apply: () => {}, bots: { standard: { choose: answer } } };
    const { server, script } = await tableOf(endless, { seats: [1] });
    await expect.poll(() => server.faults.length, { timeout: 60_000 }).toBe(1);
    await script.read();
    expect(await movesMade(script)).toHaveLength(30);
  });
});

test('a match whose log is full takes no more moves', async ({ onTestFinished }) => {
  const usual = { ...QUOTA };
  onTestFinished(() => void Object.assign(QUOTA, usual));
  const { script } = await tableOf(partnerships);
  Object.assign(QUOTA, { events: 1 });
  const [{ token, body }] = await script.pending();
  expectRefusal(await script.post('commands', token, body), 413, 'too-large');
});

describe('a match that was saved with a scenario which is now refused', () => {
  const forty = (effect) => range(40).map(() => effect);
  const nest = (effects) => forty({ type: 'chance', percent: 100, effects, otherwise: [] });

  /** A server takes its own game's content unchecked, and a match keeps a copy. */
  async function savedWith(edit, seats) {
    const content = { ...copy(crisisUnknown.content), rounds: 5 };
    edit(content);
    const server = await startServer({ games: [{ ...crisisUnknown, content }], seed: 1, rateLimit: false });
    const options = { facilitator: 'human' };
    return new Organiser(await Script.open(server, { game: 'crisis-unknown', players: 28, seats, options }));
  }

  test('opens, and its commander is offered orders, though all regions border each other', async () => {
    const hall = await savedWith(({ regions, numbers }) => {
      for (const region of regions) region.neighbours = regions.map(({ id }) => id).filter((id) => id !== region.id);
      Object.assign(numbers, { armyRange: 5, shipRange: 6 });
    });
    await hall.goTo(1, 'play');
    await hall.rule({ type: 'adjust', account: { type: 'budget', team: 'usa', field: 'military' }, value: 9 });
    await restart(hall.script, { games: [crisisUnknown] });
    const { candidates } = await hall.decision('orders', hall.tokens[2]);
    expect(candidates.some(({ orders }) => orders.moves.length > 0)).toBe(true);
  });

  test('opens on the console, though its round can never be resolved', async () => {
    const hall = await savedWith(({ nations: [usa] }) => {
      const otherwise = nest(nest(forty({ type: 'power', who: '$nations', amount: 1 })));
      usa.obligations = [
        { title: 'Doom', condition: { type: 'at-most', measure: { type: 'round' }, amount: 0 }, otherwise },
      ];
    });
    await hall.goTo(1, 'results');
    await restart(hall.script, { games: [crisisUnknown] });
    expect((await hall.decision('publish')).ask.preview).toEqual([]);
  });
});
