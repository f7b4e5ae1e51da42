import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { STEPS_PER_REEL } from '../../src/protocol/replay.ts';
import { Organiser } from '../support/hall.ts';
import { request } from '../support/http.ts';
import { pagesOf } from '../support/pdf.ts';
import { longTest } from '../support/sample.ts';
import { startServer } from '../support/server.ts';

const RUDE = 'Something unprintable';
const TIP = 'Between ourselves';
/** Eight teams of one, and then two reporters. People hold every seat, so no bot moves. */
const PLAN = { people: 10, press: 2, minutes: 90, rounds: 3, seats: range(10) };
const REPORTER = 8;

test('online, a reporter starts in the press room, and talks in any other', async () => {
  const hall = await Organiser.open(await startServer(), PLAN);
  const token = hall.tokens[REPORTER];
  await hall.command({ type: 'set-hall', online: true });
  await hall.goTo(1, 'planning');
  const { rooms, you, seats } = await hall.read(token);
  expect(rooms.find(({ people }) => people.includes(you.person)).name).toBe('The press room');
  await hall.command({ type: 'go', room: `team:${seats[0].team.id}` }, token);
  await hall.command({ type: 'chat', text: 'Any comment?' }, token);
  expect((await hall.script.get(hall.tokens[0], '/history')).json.chat.at(-1).text).toBe('Any comment?');
});

test('with no facilitator the host’s report pulls a story, and another player’s does not', async () => {
  const hall = await Organiser.open(await startServer(), { ...PLAN, facilitator: 'auto' });
  for (const token of hall.tokens) await hall.act('ready', { type: 'ready' }, token);
  await hall.command({ type: 'set-host', person: (await hall.read(hall.tokens[1])).you.person });
  await hall.act('newsroom', { type: 'run-story', text: RUDE }, hall.tokens[REPORTER]);
  const isShownAfter = async (seat) => {
    await hall.act('reader', { type: 'report-story', story: 0 }, hall.tokens[seat]);
    return (await hall.script.get()).text.includes(RUDE);
  };
  expect([await isShownAfter(0), await isShownAfter(1)]).toEqual([true, false]);
});

test('no replay shows a tip, or a pulled story even at the steps when it was in print', async () => {
  const server = await startServer();
  const hall = await Organiser.open(server, PLAN);
  await hall.goTo(1, 'planning');
  for (const text of [RUDE, 'Fit to print'])
    await hall.act('newsroom', { type: 'run-story', text }, hall.tokens[REPORTER]);
  await hall.act('reader', { type: 'tip', paper: 0, about: null, text: TIP, signed: true }, hall.tokens[0]);
  await hall.goTo(2, 'planning');
  await hall.rule({ type: 'pull', story: 0 });
  await hall.goTo(3, 'over');
  const { id, code } = hall.script;
  for (const view of ['public', REPORTER, 'open']) {
    const get = (route) => request(server, `/matches/${id}/${route}&view=${view}&code=${code}`);
    const index = await get('replay?');
    let sent = index.text;
    for (let reel = 0; reel * STEPS_PER_REEL < index.json.steps.length; reel++)
      sent += (await get(`reel?reel=${reel}`)).text;
    expect([sent.includes('Fit to print'), sent.includes(RUDE), sent.includes(TIP)]).toEqual([true, false, false]);
  }
});

longTest('the kit has a badge for each reporter, a sign and a role sheet, but only when there is a press', async () => {
  const server = await startServer();
  const pagesFor = async (press) => {
    const { script } = await Organiser.open(server, { ...PLAN, press, seats: [], start: false });
    const headers = { authorization: `Bearer ${script.hostToken}` };
    const response = await fetch(`${server.url}/api/matches/${script.id}/kit.pdf?only=badges,signs,roles`, { headers });
    return (await pagesOf(Buffer.from(await response.arrayBuffer()))).map(({ text }) => text);
  };
  const pages = await pagesFor(2);
  expect(
    pages
      .slice(0, 2)
      .join(' ')
      .match(/The press/g),
  ).toHaveLength(2);
  expect(pages.filter((text) => text.includes('VARIANT') && text.includes('The press'))).not.toEqual([]);
  expect(pages.filter((text) => text.includes('Reporter') && text.includes('Exposés'))).toHaveLength(1);
  expect((await pagesFor(0)).join(' ')).not.toContain('Reporter');
});
