import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { REMOVED_LINE } from '../../src/protocol/messages.ts';
import { STEPS_PER_REEL } from '../../src/protocol/replay.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { reportOf } from '../support/report.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { restart } from '../support/tables.ts';

const RUDE = 'Something unprintable';
/** Eight teams of one, and then two reporters. People hold every seat, so no bot moves. */
const PLAN = { people: 10, press: 2, minutes: 90, rounds: 3, seats: range(10) };
const REPORTER = 8;

const chatOf = async (script, token) => (await script.get(token, '/history')).json.chat.map(({ text }) => text);

test('someone who is muted plays on, but can send no typed text until they are unmuted', async () => {
  const hall = await Organiser.open(await startServer(), PLAN);
  const { tokens } = hall;
  const { seats } = await hall.read();
  const { corporations } = (await hall.read()).view.public;
  const trader = seats.findIndex(({ team }) => corporations.includes(team.id));
  const mute = (seat, muted) => hall.command({ type: 'mute', person: seats[seat].person.id, muted });
  const refusal = async (seat, type, action) =>
    (await hall.send((await hall.decision(type, tokens[seat])).id, action, tokens[seat])).json.error?.message;
  expect((await hall.refusal({ type: 'mute', person: seats[1].person.id, muted: true }, tokens[0])).code).toBe(
    'forbidden',
  );
  for (const seat of [trader, REPORTER]) await mute(seat, true);
  expect(await refusal(trader, 'desk', { type: 'rename', name: RUDE })).toMatch(/muted/);

  await hall.goTo(1, 'planning');
  const { ask, id: decision } = await hall.decision('desk', tokens[trader]);
  const terms = (pledges) => ({ goods: ask.goods, pledges });
  const offer = { type: 'offer', to: ask.nations[0], give: terms([{ type: 'words', text: RUDE }]), want: terms([]) };
  const tip = { type: 'tip', paper: 0, about: ask.nations[0], text: RUDE, signed: false };
  for (const [seat, type, action] of [
    [trader, 'desk', offer],
    [trader, 'desk', { type: 'call', text: RUDE }],
    [trader, 'reader', tip],
    [REPORTER, 'newsroom', { type: 'run-story', text: RUDE }],
  ])
    expect(await refusal(seat, type, action)).toMatch(/muted/);
  for (const command of [
    { type: 'chat', text: RUDE },
    { type: 'draft', seat: trader, decision, action: offer },
  ])
    expect((await hall.refusal(command, tokens[trader])).message).toMatch(/muted/);
  expect(await refusal(trader, 'reader', { ...tip, text: '' })).toBeUndefined();
  const screens = await Promise.all([trader, 0].map((seat) => Device.at(hall.script, tokens[seat])));
  expect(screens.map(({ received }) => received.join().includes('muted'))).toEqual([true, false]);
  await mute(trader, false);
  await hall.command({ type: 'chat', text: 'Sorry' }, tokens[trader]);
});

test('a mute is not shed by leaving the lobby, and leaves only the suggested names for a country', async () => {
  const script = await Script.open(await startServer(), { game: 'global-crisis', start: false });
  const [token] = script.tokens;
  await script.table(script.hostToken, { type: 'mute', person: (await script.read(token)).you.person, muted: true });
  expect((await script.table(token, { type: 'vacate', seat: 0 })).json.error.message).toMatch(/muted/);
  await script.table(script.hostToken, { type: 'start' });
  const [{ id, candidates }] = (await script.read(token)).decisions;
  const name = async (country) =>
    (await script.post('commands', token, { id: country, decision: id, action: { type: 'name', country } })).json;
  expect((await name(RUDE)).error.message).toMatch(/muted/);
  expect(await name(candidates[1].country)).toEqual({ ok: true });
});

test('a removed line leaves the screens that had it, tells the others nothing, and stays gone', async () => {
  const hall = await Organiser.open(await startServer(), PLAN);
  const { script, tokens } = hall;
  await hall.command({ type: 'set-hall', online: true });
  await hall.goTo(1, 'planning');
  await hall.command({ type: 'chat', text: 'Elsewhere' }, tokens[1]);
  await hall.command({ type: 'chat', text: RUDE }, tokens[0]);
  const [author, outsider] = await Promise.all([0, 1].map((seat) => Device.at(script, tokens[seat])));
  const before = (await outsider.caughtUp()).received.length;
  const line = (await chatOf(script, script.hostToken)).indexOf(RUDE);
  expect((await hall.refusal({ type: 'remove-line', line: 0 }, tokens[0])).code).toBe('forbidden');
  expect((await hall.refusal({ type: 'remove-line', line: line + 1 })).code).toBe('stale');
  await hall.command({ type: 'remove-line', line });
  expect((await author.caughtUp()).messages.at(-1).removed).toEqual([
    author.chat.findIndex(({ text }) => text === RUDE),
  ]);
  expect((await outsider.caughtUp()).received).toHaveLength(before);

  const checkpoint = (await hall.read()).oversight.checkpoints.at(-1).id;
  await hall.command({ type: 'rewind', checkpoint, reason: 'Again' });
  for (const _ of ['in memory', 'from the store']) {
    expect((await chatOf(script, script.hostToken)).slice(line - 1, line + 1)).toEqual([
      'Elsewhere',
      REMOVED_LINE.text,
    ]);
    expect((await Device.at(script, tokens[0], { recent: true })).received.join()).not.toContain(RUDE);
    await restart(script);
  }
});

test('a rewind brings no story back, and one can be removed from the debrief and the replay', async () => {
  const server = await startServer();
  const hall = await Organiser.open(server, PLAN);
  const { id, code } = hall.script;
  const stories = [RUDE, 'Second thoughts', 'Fit to print'];
  await hall.goTo(1, 'planning');
  for (const [index, text] of stories.entries())
    await hall.act('newsroom', { type: 'run-story', text }, hall.tokens[REPORTER + (index % 2)]);
  await hall.goTo(1, 'play');
  await hall.rule({ type: 'pull', story: 0 });
  await hall.command({
    type: 'rewind',
    checkpoint: (await hall.read()).oversight.checkpoints.at(-1).id,
    reason: 'Again',
  });
  const shownIn = (text) => stories.map((story) => text.includes(story));
  expect(shownIn((await hall.script.get()).text)).toEqual([false, true, true]);

  await hall.goTo(3, 'over');
  const replayed = async () => {
    const get = (route) => request(server, `/matches/${id}/${route}&view=public&code=${code}`);
    const { steps } = (await get('replay?')).json;
    const reels = range(Math.ceil(steps.length / STEPS_PER_REEL)).map((reel) => get(`reel?reel=${reel}`));
    return shownIn((await Promise.all(reels)).map(({ text }) => text).join());
  };
  expect(await replayed()).toEqual([false, true, true]);
  const [{ outcome }, wall] = [await hall.read(), await Device.at(hall.script)];
  await hall.command({ type: 'remove-post', post: 1 });
  expect(shownIn(JSON.stringify((await wall.caughtUp()).parts))).toEqual([false, false, true]);
  expect(await replayed()).toEqual([false, false, true]);
  expect((await hall.read()).outcome).toEqual(outcome);
  expect((await hall.refusal({ type: 'remove-post', post: 1 })).code).toBe('stale');
});

test('memos go to the host who asked, who cannot lose them by handing over, and a rematch starts without them or removed lines', async () => {
  const script = await Script.open(await startServer({ seed: 1 }), { game: 'partnerships' });
  const { hostToken, tokens } = script;
  await script.table(hostToken, { type: 'set-question', question: 'Why?' });
  await script.table(tokens[0], { type: 'memo', round: 1, text: 'Because' });
  const memosOf = async (table, token) =>
    (await reportOf(table, token)).people.flatMap(({ memos }) => memos.map(({ text }) => text));
  expect(await memosOf(script, hostToken)).toEqual(['Because']);
  await script.finish();
  await script.table(tokens[0], { type: 'chat', text: RUDE });
  await script.table(hostToken, { type: 'remove-line', line: 0 });
  expect(await chatOf(script, tokens[1])).toEqual([REMOVED_LINE.text]);
  const { person } = (await script.read(tokens[1])).you;
  expect((await script.table(hostToken, { type: 'set-host', person })).json.error.message).toMatch(/stay the host/);
  expect(await memosOf(script, tokens[1])).toEqual([]);
  await script.table(hostToken, { type: 'rematch' });
  const next = Object.assign(script.on(script.server), (await script.read(tokens[0])).rematch);
  expect([await memosOf(next, hostToken), await chatOf(next, tokens[0])]).toEqual([[], []]);
});

describeWithPostgres('two nodes', (postgres) => {
  test('a mute, a removal and a memo on one hold on the other', async () => {
    const databaseUrl = await postgres.database();
    const [one, two] = await Promise.all(range(2).map(() => startServer({ databaseUrl })));
    const script = await Script.open(one, { game: 'global-crisis' });
    const { hostToken, tokens } = script;
    const other = script.on(two);
    const screen = await Device.at(other, tokens[0]);
    await screen.table({ type: 'chat', text: RUDE });
    const removal = screen.next(({ removed }) => removed);
    await script.table(hostToken, { type: 'remove-line', line: 0 });
    expect((await removal).removed).toEqual([0]);
    expect(await chatOf(other, tokens[1])).toEqual([REMOVED_LINE.text]);
    await script.table(hostToken, { type: 'mute', person: screen.parts.you.person, muted: true });
    expect((await screen.table({ type: 'chat', text: RUDE })).error.code).toBe('forbidden');
    await script.table(hostToken, { type: 'set-question', question: 'Why?' });
    await screen.table({ type: 'memo', round: 1, text: 'Because' });
    expect((await reportOf(script)).people[0].memos).toEqual([{ round: 1, question: 'Why?', text: 'Because' }]);
  });
});
