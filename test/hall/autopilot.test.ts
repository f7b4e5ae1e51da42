import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';

/** One person among seven teams on autopilot, at a table whose bots take their usual time. */
async function alone() {
  const time = new ManualTime();
  const server = await startServer({ seed: 1, time, rateLimit: false });
  const options = { people: 1, minutes: 60, pace: 'normal' };
  const hall = new Organiser(await Script.open(server, { game: 'crisis-unknown', options, seats: [0] }));
  const [token] = hall.tokens;
  const read = () => hall.read(token);
  const act = (type, action = { type }) => hall.act(type, action, token);
  /** How many of the match's seconds pass until something is so. */
  async function secondsUntil(isSo) {
    for (let seconds = 0; ; seconds++) {
      const reading = await read();
      if (isSo(reading.view.public, reading.decisions)) return seconds;
      await time.advance(1000);
    }
  }
  async function goTo(phase) {
    await act('ready');
    await secondsUntil((board) => board.phase === phase);
  }
  return { hall, token, server, read, act, secondsUntil, goTo };
}

test('what a person leaves to the autopilot is not put to them, and is done before their Ready ends the phase', async () => {
  const { hall, token, server, read, act, secondsUntil, goTo } = await alone();
  await goTo('planning');
  await secondsUntil(({ ready }) => ready.slice(1).every(Boolean));
  const sheet = await hall.decision('sheet', token);
  await act('delegate', { type: 'delegate', duty: 'sheet' });
  expect((await read()).decisions.map(({ id }) => id)).not.toContain(sheet.id);
  expect((await hall.send(sheet.id, { type: 'clear' }, token)).json.error.message).toMatch(/Take it back first/);
  await goTo('play');
  const { events } = await Device.at(hall.script, token);
  expect(events.find(({ type }) => type === 'sheet').drafted).toBe(true);
  expect(server.faults).toEqual([]);
});

test('autopilots keep nobody waiting at the tables, whatever else their teams have to do', async () => {
  const { server, read, act, secondsUntil, goTo } = await alone();
  await goTo('planning');
  await goTo('play');
  const isAsked = (_board, decisions) => decisions.some(({ ask }) => ask.type === 'table');
  const [project] = (await read()).decisions.filter(({ ask }) => ask.type === 'project');
  await act('project', project.candidates[0]);
  // A turn is at most three moves of about two seconds each. The Council's, of four each, are not in their way.
  expect(await secondsUntil(isAsked)).toBeLessThanOrEqual(8);
  await act('delegate', { type: 'delegate', duty: 'corporate-partnerships' });
  // Nine such turns, at ten times the pace.
  expect(await secondsUntil(({ stage }) => stage === 'map-and-markets')).toBeLessThanOrEqual(9);
  expect(server.faults).toEqual([]);
});

test('someone who covers a second seat answers from it what their first has left to the autopilot', async () => {
  const hall = await Organiser.open(await startServer(), { people: 16, minutes: 90, seats: range(16) });
  const [token] = hall.tokens;
  await hall.goTo(1, 'planning');
  await hall.act('delegate', { type: 'delegate', duty: 'sheet' }, token);
  await hall.command({ type: 'merge', seat: 1, person: (await hall.read(token)).you.person });
  const sheet = await hall.decision('sheet', token, '?as=1');
  expect((await hall.send(sheet.id, { type: 'clear' }, token)).json).toEqual({ ok: true });
});

test('nobody is told that their time ran out on what they had left to the autopilot', async () => {
  const time = new ManualTime();
  const server = await startServer({ seed: 1, time, rateLimit: false });
  const options = { people: 2, minutes: 60, pace: 'normal', 'clocks.pulse': 1 };
  const hall = new Organiser(await Script.open(server, { game: 'crisis-unknown', options, seats: [0, 1] }));
  const delegate = (duty, token) => hall.act('delegate', { type: 'delegate', duty }, token);
  const board = async () => (await hall.read(hall.tokens[0])).view.public;
  const readyUntil = async (isSo) => {
    for (const token of hall.tokens) await hall.act('ready', { type: 'ready' }, token);
    while (!isSo(await board())) await time.advance(500);
  };
  await readyUntil(({ phase }) => phase === 'planning');
  for (const token of hall.tokens) await delegate('corporate-partnerships', token);
  await delegate('commander', hall.tokens[0]);
  await readyUntil(({ stage }) => stage === 'map-and-markets');
  await time.advance(1000);
  const [left, asked] = await Promise.all(hall.tokens.map((token) => Device.at(hall.script, token)));
  expect([left.parts['timeOut:0'], asked.parts['timeOut:1']?.played]).toEqual([null, 'default']);
});
