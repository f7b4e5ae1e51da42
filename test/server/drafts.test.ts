import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { fixtures } from '../support/fixtures.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, hostedTable, restart, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const SECONDS = 30;
const draftsOf = async (script, token, seat) => (await Device.at(script, token)).parts[`drafts:${seat}`];

describe.each(fixtures)('$id', (entry) => {
  const rules = { clockSeconds: () => SECONDS, standingAnswer: undefined };

  /** A table at which someone is asked a question on a clock, with the last of its legal answers. */
  async function asked() {
    const time = new ManualTime();
    const script = await hostedTable(entry, { rules, options: { pace: 'normal' }, server: { time } });
    while (Object.keys((await script.read()).clocks).length === 0) await script.step();
    const [{ seat, token, body }] = await script.pending({ most: 1, pick: (candidates) => candidates.at(-1) });
    const draft = { type: 'draft', seat, decision: body.decision, action: body.action, form: { half: 'done' } };
    const runOut = async () => {
      await time.advance(SECONDS * 1000);
      await expect
        .poll(async () => (await script.read(token)).decisions.map(({ id }) => id))
        .not.toContain(body.decision);
    };
    return { time, script, seat, token, body, draft, runOut };
  }

  test('a draft outlasts a restart, and at the deadline counts as the move would have, with no device connected', async () => {
    const [drafter, mover] = [await asked(), await asked()];
    await drafter.script.table(drafter.token, drafter.draft);
    await restart(drafter.script, { time: drafter.time });
    expect(await draftsOf(drafter.script, drafter.token, drafter.seat)).toMatchObject([{ form: { half: 'done' } }]);
    await drafter.runOut();
    await mover.script.post('commands', mover.token, mover.body);
    const [drafted, moved] = await Promise.all(
      [drafter, mover].map(({ script, token }) => script.get(token, '/history')),
    );
    expect(drafted.json.events.slice(0, moved.json.events.length)).toEqual(moved.json.events);
    expect(JSON.parse((await stored(drafter.script)).entries.at(-1).input).drafts).toMatchObject([
      { action: drafter.body.action },
    ]);
    expect(await draftsOf(drafter.script, drafter.token, drafter.seat)).toEqual([]);
  });

  test.each(['draft', 'default'])(
    'its player alone is told that time ran out, and that the %s was played',
    async (played) => {
      const { script, seat, token, draft, runOut } = await asked();
      const { optional, ask } = (await script.read(token)).decisions.find(({ id }) => id === draft.decision);
      if (played === 'draft') await script.table(token, draft);
      await runOut();
      const [own, spectator] = [await Device.at(script, token), await Device.at(script)];
      const lostNothing = played === 'default' && (optional || ask.type === 'ready');
      expect(own.parts[`timeOut:${seat}`]?.played).toBe(lostNothing ? undefined : played);
      expect(own.greeting.moves.at(-1).own).toBeUndefined();
      expect(spectator.received.join()).not.toMatch(/"timeOut:|"own":true/);
    },
  );

  test('nobody else is sent a byte about it, can leave one for that seat, or inherits it with the seat', async () => {
    const { script, seat, token, draft } = await asked();
    const rival = script.tokens.at(seat === 0 ? -1 : 0);
    const others = await Promise.all([rival, script.hostToken, undefined].map((theirs) => Device.at(script, theirs)));
    const counts = async () =>
      (await Promise.all(others.map((device) => device.caughtUp()))).map(({ received }) => received.length);
    const before = await counts();
    await script.table(token, draft);
    expect(await counts()).toEqual(before);
    expectRefusal(await script.table(rival, draft), 403, 'forbidden');

    await script.table(token, { type: 'vacate', seat });
    const heir = (await script.ask({ name: 'Eve', seat })).json;
    await script.table(script.hostToken, { type: 'admit', admission: heir.id });
    expect(await draftsOf(script, heir.token, seat)).toEqual([]);
  });
});

describe('a Commander’s draft', () => {
  async function pulse() {
    const hall = await Organiser.open(await startServer(), { seats: [SEAT.commander] });
    await hall.goTo(1, 'play');
    const token = hall.tokens[SEAT.commander];
    const { id, ask } = await hall.decision('orders', token);
    const draft = (orders) =>
      hall.command({ type: 'draft', seat: SEAT.commander, decision: id, action: { type: 'orders', orders } }, token);
    const played = async () =>
      (await stored(hall.script)).entries.flatMap(({ input }) => JSON.parse(input).drafts ?? []);
    return { hall, token, ask, draft, played };
  }

  test('is played when a facilitator ends the phase, and not by another ruling', async () => {
    const { hall, draft, played } = await pulse();
    await draft(noOrders());
    await hall.rule({ type: 'set-rounds', rounds: 6 });
    expect(await played()).toEqual([]);
    await hall.rule({ type: 'end-phase' });
    expect(await played()).toMatchObject([{ actor: SEAT.commander }]);
    expect((await hall.read()).view.public.phase).not.toBe('play');
  });

  test('is asked for as a turn, and their readiness as a sign-off', async () => {
    const { hall, token } = await pulse();
    const { decisions } = await hall.read(token);
    expect(decisions.filter(({ signOff }) => signOff).map(({ ask }) => ask.type)).toEqual(['ready']);
  });

  test('is left unplayed if it is against the rules, and holds nothing up', async () => {
    const { hall, ask, draft, played } = await pulse();
    await draft({ ...noOrders(), power: [{ unit: ask.units[0].id, amount: 99 }] });
    await hall.rule({ type: 'end-phase' });
    expect([await played(), (await hall.read()).view.public.phase === 'play']).toEqual([[], false]);
  });

  test('is not kept if it was made before a rewind', async () => {
    const { hall, token, draft } = await pulse();
    const checkpoint = (await hall.read()).oversight.checkpoints.at(-1).id;
    await hall.command({ type: 'rewind', checkpoint, reason: 'Again' });
    await draft(noOrders());
    expect(await draftsOf(hall.script, token, SEAT.commander)).toEqual([]);
  });

  test('has a limit of size, and a seat keeps only its latest eight', async () => {
    const { hall, token } = await pulse();
    const draft = { type: 'draft', seat: SEAT.commander };
    expect((await hall.refusal({ ...draft, decision: 'big', form: 'x'.repeat(17_000) }, token)).code).toBe('too-large');
    for (const decision of 'abcdefghi') await hall.command({ ...draft, decision, form: 1 }, token);
    expect((await draftsOf(hall.script, token, SEAT.commander)).map(({ decision }) => decision).join('')).toBe(
      'bcdefghi',
    );
  });
});

describe('the end of Play', () => {
  const CLOCKS = { play: 100, purchase: 45 };

  /** Play, with a person in every seat, and no clocks but its own and a purchase's. */
  async function play() {
    const time = new ManualTime();
    const clockSeconds = (_, clock) => CLOCKS[clock.split(':')[0]] ?? 0;
    const server = await startServer({ time, rateLimit: false, games: [{ ...crisisUnknown, clockSeconds }] });
    const hall = await Organiser.open(server, { seats: range(28), pace: 'normal' });
    await hall.goTo(1, 'play');
    const board = async () => (await hall.read()).view.public;
    const { teams } = await board();
    const act = (team, role, action) => hall.act(action.type, action, hall.tokens[teams[team].seats[role]]);
    const draft = async (team, role, action) => {
      const seat = teams[team].seats[role];
      const { id } = await hall.decision(action.type, hall.tokens[seat]);
      await hall.command({ type: 'draft', seat, decision: id, action: { ...action, unsent: true } }, hall.tokens[seat]);
    };
    const end = async (how) => {
      if (how === 'its clock') await time.advance(CLOCKS.play * 1000);
      else await hall.rule({ type: 'end-phase' });
      await expect.poll(async () => (await board()).phase).toBe('results');
    };
    const told = async (type) =>
      (await hall.script.get(hall.script.hostToken, '/history')).json.events.filter((event) => event.type === type);
    return { time, board, act, draft, end, told };
  }

  test.each(['its clock', 'a facilitator'])('by %s resolves no pulse after the one that a draft fills', async (how) => {
    const { board, act, draft, end, told } = await play();
    const [last, ...others] = (await board()).nations;
    const orders = { type: 'orders', orders: noOrders() };
    for (const nation of others) await act(nation, 'commander', orders);
    await draft(last, 'commander', orders);
    await end(how);
    expect(await told('pulse')).toMatchObject([{ pulse: 1 }]);
    expect(await told('timed-out')).toMatchObject([{ team: last, step: 'orders', drafted: true }]);
  });

  test.each([
    ['keeps the bid of a buyer whose turn came at an earlier deadline', true],
    ['returns the bid of a buyer who was next after the draft that it played', false],
  ])('%s', async (_, hadTurn) => {
    const { time, board, act, draft, end, told } = await play();
    const { corporations } = await board();
    const [first, second] = corporations;
    for (const [amount, team] of corporations.entries()) await act(team, 'markets', { type: 'bid', amount });
    for (const [position, team] of corporations.entries()) {
      if (position > 0) await act(team, 'markets', { type: 'place', position });
    }
    await draft(first, 'markets', { type: 'buy', basket: [], donation: 0 });
    if (hadTurn) {
      await time.advance(CLOCKS.purchase * 1000);
      await expect.poll(async () => (await board()).auction.waiting[0]).toBe(second);
    }
    await end('a facilitator');
    const returned = (await told('ledger')).filter(({ cause }) => cause.id === 'bid-returned');
    expect(returned.map(({ account }) => account.team)).toEqual(corporations.slice(hadTurn ? 2 : 1));
    expect((await told('timed-out')).some(({ team }) => team === second)).toBe(hadTurn);
  });
});
