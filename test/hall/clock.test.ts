import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Organiser } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';

const PLANNING_SECONDS = 5;
const EVERY_SEAT = range(28);

/** Round 1's Planning, with a person in every seat. It is shorter than any socket's patience. */
async function planning(options) {
  const time = new ManualTime();
  const clocks = { 'clocks.planning': PLANNING_SECONDS, 'clocks.firstRoundExtra': 0 };
  const hall = await Organiser.open(await startServer({ time }), {
    pace: 'normal',
    seats: EVERY_SEAT,
    ...clocks,
    ...options,
  });
  await hall.goTo(1, 'planning');
  const left = async () => {
    const { endsAt, pausedAt = time.now() } = (await hall.read()).clocks['planning:1'];
    return (endsAt - pausedAt) / 1000;
  };
  const status = async () => {
    const { view, paused } = await hall.read();
    return [view.public.phase, paused];
  };
  return { hall, time, left, status };
}

describe('the clock', () => {
  test('a pause keeps the time that was left, and people can still make their moves', async () => {
    const { hall, time, left, status } = await planning();
    await time.advance(2000);
    await hall.command({ type: 'pause' });
    await time.advance(50_000);
    await hall.act('ready', { type: 'ready' }, hall.tokens[0]);
    expect([await left(), await status()]).toEqual([3, ['planning', 'asked']]);
    await hall.command({ type: 'resume' });
    await time.advance(2999);
    expect(await status()).toEqual(['planning', null]);
    await time.advance(1);
    await expect.poll(status).toEqual(['sheets', null]);
  });

  test('autopilot waits while it is paused', async () => {
    const { hall, time } = await planning({ seats: [0], 'clocks.planning': 600 });
    await hall.command({ type: 'pause' });
    const before = (await hall.read()).view;
    await time.advance(10_000);
    expect((await hall.read()).view).toEqual(before);
    await hall.command({ type: 'resume' });
    await time.advance(10_000);
    expect((await hall.read()).view).not.toEqual(before);
  });

  test('it can be extended and shortened, but not into the past', async () => {
    const { hall, left } = await planning();
    await hall.command({ type: 'extend', seconds: 120 });
    await hall.command({ type: 'extend', seconds: -60 });
    expect((await hall.refusal({ type: 'extend', seconds: -65 })).code).toBe('conflict');
    expect((await hall.refusal({ type: 'extend', seconds: 1, clock: 'play:1' })).code).toBe('stale');
    expect(await left()).toBe(65);
  });

  test('an extension goes to the phase, even when a step within it would end later', async () => {
    const { hall, time } = await planning({
      'clocks.play': 8,
      'clocks.bid': 5,
      'clocks.place': 6,
      'clocks.pulse': 0,
      'clocks.project': 0,
    });
    await hall.goTo(1, 'play');
    await time.advance(5000);
    await expect.poll(async () => (await hall.read()).view.public.auction.stage).toBe('placing');
    await hall.command({ type: 'extend', seconds: 60 });
    expect((await hall.read()).clocks['play:1'].endsAt - time.now()).toBe(63_000);
  });

  test('dropped players do not stop it, but the last console or projector does', async () => {
    const { hall, time, left, status } = await planning();
    const tokens = [hall.tokens[0], hall.script.hostToken, (await hall.appoint('projector', 'Wall')).token];
    const [player, desk, wall] = await Promise.all(tokens.map((token) => Device.at(hall.script, token)));
    player.socket.close();
    desk.socket.close();
    await expect
      .poll(async () => (await hall.read()).presence)
      .toMatchObject({ online: [], staff: [wall.parts.you.staff.id] });
    expect(await status()).toEqual(['planning', null]);

    wall.socket.close();
    await expect.poll(status).toEqual(['planning', 'unwatched']);
    await time.advance(30_000);
    await Device.at(hall.script, hall.script.hostToken);
    expect([await left(), await status()]).toEqual([PLANNING_SECONDS, ['planning', 'unwatched']]);
  });

  test('a console that only reloads does not leave it paused', async () => {
    const { hall, status } = await planning();
    (await Device.at(hall.script, hall.script.hostToken)).socket.close();
    await expect.poll(status).toEqual(['planning', 'unwatched']);
    await Device.at(hall.script, hall.script.hostToken);
    await expect.poll(status).toEqual(['planning', null]);
  });

  test('a console that goes silent counts as dropped within ten seconds', async () => {
    const { hall, time, status } = await planning({ 'clocks.planning': 600 });
    const desk = await Device.connect(hall.script.server, { autoPong: false });
    desk.send({ type: 'hello', match: hall.script.id, tokens: [hall.script.hostToken] });
    await desk.next(({ type }) => type === 'update');
    for (const _second of range(10)) await time.advance(1000);
    await expect.poll(status).toEqual(['planning', 'unwatched']);
  });

  test('with a facilitator a restarted server comes back paused', async () => {
    const { hall, time, left, status } = await planning();
    const { server } = hall.script;
    await server.stop();
    await time.advance(3_600_000);
    hall.script.server = await startServer({ time, data: server.data });
    expect([await left(), await status()]).toEqual([PLANNING_SECONDS, ['planning', 'restart']]);
  });

  test('a facilitator is told how long each request has waited', async () => {
    const { hall, time } = await planning();
    const asked = time.now();
    await hall.act('desk', { type: 'call', text: 'Help' }, hall.tokens[0]);
    await time.advance(3000);
    await hall.act('request', { type: 'claim', owner: 'Host' });
    expect((await hall.decision('request')).since).toBe(asked);
  });
});

describe('a rewind', () => {
  const rewind = async (hall, name) => {
    const checkpoint = (await hall.read()).oversight.checkpoints.find((one) => one.name === name).id;
    await hall.command({ type: 'rewind', checkpoint, reason: 'A mistake' });
  };
  const history = async (hall, token) => (await hall.script.get(token, '/history')).json.events;

  test('it restores the start of a phase for everyone, paused, and outlasts a restart', async () => {
    const { hall, time, left, status } = await planning();
    const ada = await Device.at(hall.script, hall.tokens[0]);
    const [view, events] = [(await hall.read()).view, await history(hall, hall.tokens[0])];
    await hall.goTo(2, 'play');
    await rewind(hall, 'Round 1, Planning');

    expect((await hall.read()).view).toEqual(view);
    expect((await ada.caughtUp()).events).toEqual(events);
    expect(ada.chat.at(-1).text).toMatch(/rewound .* Round 1, Planning: A mistake$/);
    expect([await left(), await status()]).toEqual([PLANNING_SECONDS, ['planning', 'rewind']]);
    expect((await hall.read()).oversight.checkpoints.map(({ name }) => name)).toEqual([
      'Briefing',
      'Round 1, Planning',
    ]);

    await hall.script.server.stop();
    hall.script.server = await startServer({ time, data: hall.script.server.data });
    expect((await hall.read()).view).toEqual(view);
    expect(await history(hall, hall.tokens[0])).toEqual(events);
  });

  test('what was sent for a decision before it is stale', async () => {
    const { hall } = await planning();
    const { id } = await hall.decision('ready', hall.tokens[0]);
    await rewind(hall, 'Round 1, Planning');
    expect((await hall.send(id, { type: 'ready' }, hall.tokens[0])).json.error.code).toBe('stale');
    await hall.act('ready', { type: 'ready' }, hall.tokens[0]);
  });

  test('cards are dealt afresh', async () => {
    const { hall } = await planning();
    const hands = async () =>
      Object.values((await hall.read()).view.facilitator.teams).map(({ goods }) => goods.events);
    await hall.goTo(3, 'planning');
    const first = await hands();
    await rewind(hall, 'Briefing');
    await hall.goTo(3, 'planning');
    expect(await hands()).not.toEqual(first);
  });

  test('autopilot plays the phase again', async () => {
    const hall = await Organiser.open(await startServer());
    await hall.act('proceed', { type: 'proceed' });
    await hall.decision('publish');
    await rewind(hall, 'Round 1, Planning');
    const { preview } = (await hall.decision('publish')).ask;
    expect(preview.filter(({ type }) => type === 'sheet').map(({ drafted }) => drafted)).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});
