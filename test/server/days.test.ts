import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { carryOutImport } from '../../src/match/saves/importing.ts';
import { awaitedAt, dailyTable, deadlineOf, expiries, HOUR, MINUTE, summaryOf } from '../support/days.ts';
import { request } from '../support/http.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, restart, stored } from '../support/tables.ts';
import { PatientTime } from '../support/time.ts';

const START = Date.UTC(2030, 0, 1);
const twoHours = { schedule: { hours: 2 } };

async function away(script, time, ms) {
  await script.server.stop();
  await time.sleep(ms);
  await restart(script, { time });
}

/** A person's whole turn, in one visit. */
async function visit(script, time, seat, pick = (candidates) => candidates[0]) {
  for (let moves = 0; ; moves++) {
    const { decisions } = await script.read(script.tokens[seat]);
    const decision = (await summaryOf(script, seat)).awaited && decisions.find(({ optional }) => !optional);
    if (!decision) return moves;
    const body = { id: decision.id, decision: decision.id, action: pick(decision.candidates) };
    expect((await script.post('commands', script.tokens[seat], body)).status).toBe(200);
    await time.advance(3000);
  }
}

describe('a schedule', () => {
  test.each([
    [{ schedule: { at: '8pm', zone: 'Europe/London' } }, /a time such as 20:00/],
    [{ schedule: { at: '20:00', zone: 'Narnia' } }, /such as Europe\/London/],
    [{ schedule: { at: '20:00', zone: 'UTC', days: [] } }, /schedule/],
    [{ schedule: { hours: 169 } }, /168/],
    [{ pace: 'normal', schedule: { hours: 3 } }, /only for the daily pace/],
  ])('%j is refused with the reason', async (options, reason) => {
    const body = { game: 'partnerships', options: { pace: 'daily', ...options } };
    const answer = await request(await startServer(), '/matches', { body });
    expectRefusal(answer, 400, 'malformed');
    expect(answer.json.error.message).toMatch(reason);
  });

  test('is a day a turn unless the host says, who may change it but never cuts a turn short', async () => {
    const { script, time } = await dailyTable();
    expect(await deadlineOf(script)).toBe(START + 24 * HOUR);
    const change = (token, hours) => script.table(token, { type: 'set-schedule', schedule: { hours } });
    expectRefusal(await change(script.tokens[0], 48), 403, 'forbidden');
    await change(script.hostToken, 48);
    await change(script.hostToken, 1);
    expect(await deadlineOf(script)).toBe(START + 48 * HOUR);
    await visit(script, time, ...(await awaitedAt(script)));
    expect((await deadlineOf(script)) - time.now()).toBeLessThanOrEqual(HOUR);
  });

  test('stands still through a holiday, after which the turn starts again', async () => {
    const { script, time } = await dailyTable({ options: twoHours });
    await time.advance(HOUR);
    await script.table(script.hostToken, { type: 'pause' });
    await time.advance(5 * HOUR);
    await script.table(script.hostToken, { type: 'resume' });
    await time.advance(10 * MINUTE);
    expect([await expiries(script), await deadlineOf(script)]).toEqual([[], START + 8 * HOUR]);
  });
});

test('a deadline falls on time for a match that has left memory, and again after a restart', async () => {
  const { script, time } = await dailyTable({ options: twoHours });
  await time.advance(HOUR);
  expect(script.server.registry.size).toBe(0);
  await time.advance(90 * MINUTE);
  await away(script, time, MINUTE);
  await time.advance(2 * HOUR);
  expect((await expiries(script)).map(({ at }) => at - START)).toEqual([2 * HOUR, 4 * HOUR]);
  expect(script.server.faults).toEqual([]);
});

describeWithPostgres('on two nodes', (postgres) => {
  test('a deadline falls once, and one notice goes for the turn that follows', async () => {
    const databaseUrl = await postgres.database();
    const { script, time } = await dailyTable({ options: { schedule: { hours: 1 } }, server: { databaseUrl } });
    const other = await startServer({ databaseUrl, time });
    await script.post('notices', script.hostToken, { table: { url: 'https://ntfy.sh/table' } });
    // A node beats every second or two, so the hour passes in steps. The first turn's notice went before anyone listened.
    for (const _ of range(61)) await time.sleep(MINUTE);
    const turns = () =>
      [script.server, other].flatMap(({ posts }) => posts.filter(({ body }) => /the turn of/.test(body)));
    await expect.poll(turns).toHaveLength(1);
    expect((await expiries(script)).map(({ at }) => at - START)).toEqual([HOUR]);
    expect([...script.server.faults, ...other.faults]).toEqual([]);
  });
});

describe('an outage', () => {
  const afterOutage = async (upMs, downMs) => {
    const { script, time } = await dailyTable({ options: twoHours });
    await time.advance(upMs);
    await away(script, time, downMs);
    await time.advance(6 * MINUTE);
    expect(await expiries(script)).toEqual([]);
    await script.read();
    await time.advance(1000);
    return { script, time, left: ((await deadlineOf(script)) - START - upMs - downMs) / MINUTE };
  };

  test.each([
    ['that covers the deadline starts the turn again', HOUR, 30 * HOUR, 120],
    ['that ends just before the deadline does too', 10 * MINUTE, 100 * MINUTE, 120],
    ['of twenty minutes is given back', 10 * MINUTE, 20 * MINUTE, 110],
    ['of a minute at the deadline leaves a quarter of an hour', 119.5 * MINUTE, MINUTE, 15],
    ['of a minute early in the turn changes nothing', 10 * MINUTE, MINUTE, 109],
  ])('%s', async (_name, upMs, downMs, minutes) => {
    expect((await afterOutage(upMs, downMs)).left).toBe(minutes);
  });

  test('that comes again gives back only what it took, so a turn does end on a laptop that sleeps', async () => {
    const { script, time } = await afterOutage(HOUR, 10 * HOUR);
    await time.advance(54 * MINUTE - 1000);
    await time.sleep(8 * HOUR);
    await time.advance(59 * MINUTE);
    expect(await expiries(script)).toEqual([]);
    await time.advance(7 * MINUTE);
    expect(await expiries(script)).toHaveLength(1);
  });

  test('is what a clock that is put forward counts as', async () => {
    const { script, time } = await dailyTable({ options: twoHours });
    await time.advance(HOUR);
    time.set(72 * HOUR);
    await time.advance(HOUR);
    expect(await expiries(script)).toEqual([]);
    await time.advance(70 * MINUTE);
    expect(await expiries(script)).toHaveLength(1);
  });

  test('is also the time that a match spent in a backup, on a server that was running all along', async () => {
    const [first, second] = [await dailyTable({ options: twoHours }), await dailyTable({ server: { seed: 2 } })];
    const {
      time,
      script: { server },
    } = second;
    await time.advance(5 * HOUR);
    await carryOutImport(server.registry.platform.store, await stored(first.script), { outcome: 'added', entries: 0 });
    await time.advance(2 * HOUR);
    expect(await expiries(first.script.on(server))).toEqual([]);
    await time.advance(6 * MINUTE);
    expect(await expiries(first.script.on(server))).toHaveLength(1);
  });
});

describe('someone who misses a deadline', () => {
  test('gets their draft', async () => {
    const { script, time } = await dailyTable({ game: 'increill', players: 2, options: twoHours });
    const [seat] = await awaitedAt(script);
    const [{ id, candidates }] = (await script.read(script.tokens[seat])).decisions;
    await script.table(script.tokens[seat], { type: 'draft', seat, decision: id, action: candidates.at(-1) });
    await time.advance(2 * HOUR);
    expect(await expiries(script)).toMatchObject([
      { drafts: [{ action: candidates.at(-1) }], covering: [], absent: [] },
    ]);
  });

  test('gets an autopilot’s whole turn, after two a stand-in, and their seat back by looking in', async () => {
    const { script, time } = await dailyTable({ game: 'empyrion', players: 3, options: twoHours });
    const [absentee] = await awaitedAt(script);
    const botAt = async () => (await script.read()).seats[absentee].bot;
    for (const bot of [null, 'standard']) {
      await time.advance((await deadlineOf(script)) - time.now());
      expect(await awaitedAt(script)).not.toContain(absentee);
      expect(await botAt()).toBe(bot);
      for (const _ of range(2)) await visit(script, time, ...(await awaitedAt(script)));
    }
    expect(await expiries(script)).toMatchObject(range(2).map(() => ({ absent: [absentee], covering: [absentee] })));
    expect(await summaryOf(script, absentee)).toMatchObject({ covered: true, awaited: false });
    await Device.at(script, script.tokens[absentee], { hidden: true });
    expect(await botAt()).toBe('standard');
    const back = await Device.at(script, script.tokens[absentee]);
    expect([await botAt(), back.parts[`timeOut:${absentee}`].played]).toEqual([null, 'autopilot']);
  });

  test('is left in their seat if they are the last person, so that bots do not finish the game in a moment', async () => {
    const { script, time } = await dailyTable({ game: 'increill', players: 2, options: { schedule: { hours: 1 } } });
    await time.advance(6 * HOUR);
    const { seats, status } = await script.read();
    expect([status, seats.filter(({ bot }) => bot).length]).toEqual(['playing', 1]);
  });
});

test('a turn keeps its deadline through a reaction that is answered at once', async () => {
  const { script, time } = await dailyTable({ game: 'empyrion', players: 3 });
  const clockOf = async () => Object.entries((await script.read()).clocks)[0];
  const rng = seededRng(1);
  for (let before = await clockOf(); ; before = await clockOf()) {
    const [seat] = await awaitedAt(script);
    const { id, candidates } = (await script.read(script.tokens[seat])).decisions[0];
    await script.post('commands', script.tokens[seat], { id, decision: id, action: rng.pick(candidates) });
    const isInterrupted = (await clockOf())[0].startsWith('reaction');
    while ((await clockOf())[0].startsWith('reaction')) await time.advance(3000);
    if (!isInterrupted || (await awaitedAt(script))[0] !== seat) continue;
    const [name, { endsAt }] = await clockOf();
    expect([name === before[0], endsAt]).toEqual([false, before[1].endsAt]);
    return;
  }
});

test('being offline passes neither the hosting nor a seat', async () => {
  const { script, time } = await dailyTable({ game: 'global-crisis', players: 3 });
  await time.advance(HOUR);
  const { presence, seats } = await script.read(script.tokens[0]);
  expect(presence.hostAway).toBe(false);
  expectRefusal(await script.table(script.tokens[0], { type: 'set-bot', seat: 1 }), 403, 'forbidden');

  // Nor can a host who plays let themselves into a rival's seat while nobody is about.
  await script.table(script.hostToken, { type: 'set-host', person: seats[0].person.id });
  const { id: admission, token } = (await script.ask({ person: seats[1].person.id })).json;
  await script.table(script.tokens[0], { type: 'admit', admission });
  expect((await script.read(token)).you.actors).toEqual([]);
  await time.advance(HOUR);
  await script.table(script.tokens[2], { type: 'admit', admission });
  expect((await script.read(token)).you.actors).toEqual([1]);
});

test.each([
  ['partnerships', 2],
  ['global-crisis', 3],
  ['empyrion', 3],
  ['increill', 3],
])('%s is finished a visit a turn, through a restart, summer time and an absentee', async (game, players) => {
  const time = new PatientTime();
  time.set(Date.UTC(2030, 2, 29, 12) - START);
  const options = { schedule: { at: '20:00', zone: 'Europe/London' } };
  const { script } = await dailyTable({ game, players, options, time });
  const rng = seededRng(1);
  const [absentee] = await awaitedAt(script);
  for (let turns = 0; (await script.read()).status === 'playing'; turns++) {
    const awaited = await awaitedAt(script);
    const comer = awaited.find((seat) => seat !== absentee);
    if (turns === 1) await away(script, time, MINUTE);
    else if (comer !== undefined) await visit(script, time, comer, (candidates) => rng.pick(candidates));
    else await time.advance(awaited.length > 0 ? (await deadlineOf(script)) - time.now() : 20_000);
  }
  // The clocks go forward in the night between the two.
  const missed = await expiries(script);
  expect(missed.map(({ at }) => new Date(at).toISOString())).toEqual([
    '2030-03-30T20:00:00.000Z',
    '2030-03-31T19:00:00.000Z',
  ]);
  expect(missed.map(({ absent }) => absent)).toEqual([[absentee], [absentee]]);
  expect(script.server.faults).toEqual([]);
});
