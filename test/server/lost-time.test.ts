import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { RATES } from '../../src/server/throttle.ts';
import { StoreFailure } from '../../src/store/store.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { restart } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const PLANNING_SECONDS = 40;

/** Ten seconds into Planning. `trouble.is` stands in for every write to the store while it is set. */
async function planning({ seats = [0] } = {}) {
  const time = new ManualTime();
  const trouble = { is: undefined };
  const wrapStore = (store) => {
    for (const write of ['append', 'noteRunning']) {
      const real = store[write].bind(store);
      store[write] = (...given) => (trouble.is ? trouble.is().then(() => real(...given)) : real(...given));
    }
    return store;
  };
  const options = { seats, pace: 'normal', 'clocks.planning': PLANNING_SECONDS, 'clocks.firstRoundExtra': 0 };
  const hall = await Organiser.open(await startServer({ time, wrapStore }), options);
  await hall.goTo(1, 'planning');
  await time.advance(10_000);
  const left = async () => {
    const { endsAt, pausedAt } = (await hall.read()).clocks['planning:1'];
    return (endsAt - (pausedAt ?? time.now())) / 1000;
  };
  return { hall, time, trouble, left, paused: async () => (await hall.read()).paused };
}

describe('a clock with 30 seconds left still has them', () => {
  test('after the laptop has slept for 45, and then runs out as usual', async () => {
    const { hall, time, left } = await planning();
    await time.sleep(45_000);
    expect(await left()).toBe(30);
    await time.advance(30_000);
    await expect.poll(async () => (await hall.read()).view.public.phase).toBe('sheets');
  });

  test.each([HOUR_MS, -HOUR_MS])('when the machine’s clock is set by %d ms, even if a move comes first', async (ms) => {
    const { hall, time, left } = await planning();
    time.set(ms);
    await hall.command({ type: 'extend', seconds: 5 });
    expect(await left()).toBe(35);
    await hall.command({ type: 'pause' });
    time.set(ms);
    await hall.command({ type: 'resume' });
    await time.advance(5000);
    expect(await left()).toBe(30);
  });

  test('after a restart, which gives back no more than the time that the server was down', async () => {
    const { hall, time, left } = await planning();
    await hall.script.server.stop();
    await time.sleep(HOUR_MS);
    await restart(hall.script, { time });
    expect(await left()).toBe(30);
  });

  test('after the store has refused every write for a minute', async () => {
    const { time, trouble, left } = await planning();
    trouble.is = () => Promise.reject(new StoreFailure(new Error('database or disk is full')));
    await time.advance(60_000);
    trouble.is = undefined;
    await time.advance(2000);
    expect(await left()).toBeGreaterThanOrEqual(28);
    expect(await left()).toBeLessThanOrEqual(30);
  });

  test('but for one beat, after the store has hung for a minute', async () => {
    const { time, trouble, left } = await planning();
    let answer = () => {};
    const hang = new Promise((resolve) => {
      answer = resolve;
    });
    trouble.is = () => hang;
    const beat = time.sleep(2000);
    await new Promise(setImmediate);
    time.set(60_000);
    trouble.is = undefined;
    answer();
    await beat;
    await expect.poll(left).toBeGreaterThanOrEqual(28);
    expect(await left()).toBeLessThanOrEqual(30);
  });
});

test('a clock that is put back an hour locks nobody out, and one put forward ten days deletes no lobby', async () => {
  const time = new ManualTime();
  const script = await Script.open(await startServer({ time }), { game: 'partnerships', start: false });
  const guess = async () => (await request(script.server, '/codes/ZZZZZZ')).status;
  await Promise.all(range(RATES.guesses.most).map(guess));
  expect(await guess()).toBe(429);
  time.set(-HOUR_MS);
  await time.advance(RATES.guesses.seconds * 1000);
  expect(await guess()).toBe(404);

  time.set(10 * DAY_MS);
  for (const _ of ['unloaded', 'swept']) await time.sleep(DAY_MS);
  await restart(script, { time });
  await time.advance(120_000);
  expect((await script.read()).status).toBe('lobby');
});

describe('with a console that never drops', () => {
  async function connected() {
    const table = await planning({ seats: range(4) });
    const { script, tokens } = table.hall;
    const desk = await Device.at(script, script.hostToken);
    return { ...table, desk, phones: await Promise.all(tokens.map((token) => Device.at(script, token))) };
  }

  test('the clock pauses when most players drop together, and goes on if they are straight back', async () => {
    const { hall, phones, paused } = await connected();
    for (const phone of phones.slice(0, 2)) phone.socket.terminate();
    await expect.poll(async () => (await hall.read()).presence.online).toEqual([2, 3]);
    expect(await paused()).toBe(null);
    phones[2].socket.terminate();
    await expect.poll(paused).toBe('network');
    await Device.at(hall.script, hall.tokens[0]);
    await expect.poll(paused).toBe(null);
  });

  test('a sleep that also drops every socket is given back once, and not again as their silence', async () => {
    const { time, desk, phones, paused, left } = await connected();
    for (const { socket } of [desk, ...phones]) socket.pause();
    await time.sleep(8000);
    for (const _ of range(8)) await time.advance(2000);
    await expect.poll(paused).not.toBe(null);
    expect(await left()).toBe(30);
  });

  test('the seconds that it takes to notice a silent network are given back, and a console alone resumes nothing', async () => {
    const { hall, time, desk, phones, paused, left } = await connected();
    for (const phone of phones) phone.socket.pause();
    for (const _ of range(8)) {
      await time.advance(2000);
      await (await desk.caughtUp()).caughtUp();
    }
    await expect.poll(paused).toBe('network');
    expect(await left()).toBe(30);
    desk.socket.terminate();
    await expect.poll(async () => (await hall.read()).presence.staff).toEqual([]);
    await Device.at(hall.script, hall.script.hostToken);
    expect(await paused()).toBe('network');
  });
});

test('a game that is closed refuses players’ moves and not a facilitator’s, through a week and a restart', async () => {
  const { hall, time, left, paused } = await planning();
  const { id } = await hall.decision('ready', hall.tokens[0]);
  const ready = async () => (await hall.send(id, { type: 'ready' }, hall.tokens[0])).status;
  await hall.command({ type: 'pause', close: true });
  await time.sleep(7 * DAY_MS);
  await restart(hall.script, { time });
  expect([await ready(), await paused(), await left()]).toEqual([409, 'closed', 30]);
  await hall.rule({ type: 'set-rounds', rounds: 6 });
  await hall.command({ type: 'resume' });
  expect([await left(), await ready()]).toEqual([30, 200]);
});
