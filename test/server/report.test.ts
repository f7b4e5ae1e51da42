import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { count, range, sum } from '../../src/engine/lists.ts';
import { readWorkbook } from '../../src/organiser/files/xlsx.ts';
import { readArchive } from '../../src/store/archive.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { fileOf, reportOf, rowsOf } from '../support/report.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, movesMade, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const NOTHING = { capital: 0, supportCards: 0, events: [], backing: {} };
const SAVES = fileURLToPath(new URL('../saves/', import.meta.url));

/** People hold every seat, so no bot moves. */
async function classInPlanning(options, server) {
  const hall = await Organiser.open(await startServer({ seed: 1, ...server }), { seats: range(28), ...options });
  await hall.goTo(1, 'planning');
  return hall;
}

const spend = (field, by = 1) => ({ type: 'step', step: { field, by } });

test('a small game’s rows count the moves that each person made, and give the result', async () => {
  const script = await Script.open(await startServer({ seed: 1 }), { game: 'partnerships' });
  const made = [0, 0];
  for (let move = await script.step(); move; move = await script.step()) made[move.seat]++;
  const { outcome } = await script.read(script.hostToken);
  expect(Object.values(await rowsOf(script))).toMatchObject(
    range(2).map((seat) => ({
      'Decisions made': made[seat],
      'Decisions missed': 0,
      'Result (%)': 100 * outcome.shares[seat],
    })),
  );
  expect((await reportOf(script, script.tokens[1])).people.map(({ name }) => name)).toEqual(['P1']);
  expectRefusal(await script.get(script.tokens[1], '/report.csv'), 403, 'forbidden');
  expectRefusal(await script.get(undefined, '/report.json'), 401, 'unauthorised');
});

test('a draft that a deadline plays is its writer’s, and a turn that runs out is missed', async () => {
  const time = new ManualTime();
  const options = { pace: 'daily', schedule: { hours: 1 } };
  const script = await Script.open(await startServer({ seed: 1, time }), { game: 'partnerships', options });
  const made = [0, 0];
  const [drafted] = await script.pending({ most: 1 });
  const { decision, action } = drafted.body;
  await script.table(drafted.token, { type: 'draft', seat: drafted.seat, decision, action });
  made[drafted.seat]++;
  const expiries = async () => (await stored(script)).entries.filter(({ input }) => input.includes('"expire"')).length;
  await time.advance(3_600_000);
  await expect.poll(expiries).toBe(1);
  const [late] = await script.pending({ most: 1 });
  await time.advance(3_600_000);
  await expect.poll(expiries).toBe(2);
  for (let move = await script.step(); move; move = await script.step()) made[move.seat]++;
  const rows = await rowsOf(script);
  expect(range(2).map((seat) => rows[`P${seat}`]['Decisions made'])).toEqual(made);
  expect(rows[`P${late.seat}`]['Decisions missed']).toBe(1);
  expect(rows[`P${1 - late.seat}`]['Decisions missed']).toBe(0);
});

test('a trade and its promises go to those who offered and accepted, and a rewind takes them away', async () => {
  const hall = await classInPlanning();
  const { script, tokens } = hall;
  const { seats, view } = await hall.read();
  const [nation, corporation] = [seats[SEAT.spy].team.id, seats[SEAT.lobbyist].team.id];
  const { backing } = (await hall.decision('desk', tokens[SEAT.spy])).ask.goods;
  const goods = { ...NOTHING, backing: Object.fromEntries(Object.keys(backing).map((kind) => [kind, 0])) };
  const pledges = ['military', 'government'].map((area) => ({ type: 'contract', area }));
  const offer = {
    type: 'offer',
    to: nation,
    give: { goods: { ...goods, capital: 1 }, pledges: [] },
    want: { goods, pledges },
  };
  await hall.act('lobby', offer, tokens[SEAT.lobbyist]);
  await hall.act('offer', { type: 'answer', accept: true }, tokens[SEAT.spy]);
  const rival = view.public.corporations.find((other) => other !== corporation);
  const edit = { field: 'contract', area: 'military', corporation: rival };
  await hall.act('sheet', { type: 'edit', edit }, tokens[SEAT.representative]);
  await hall.goTo(1, 'play');
  const [motion] = (await hall.decision('council', tokens[SEAT.representative])).ask.motions;
  const vote = (from, to) => hall.act('council', { type: 'vote', from, to, cards: 1 }, tokens[SEAT.representative]);
  for (const [from, to] of [
    [null, motion.id],
    [motion.id, null],
    [null, motion.id],
  ])
    await vote(from, to);

  const rows = await rowsOf(script);
  const dealings = (seat) =>
    ['Trades', 'Promises kept', 'Promises broken', 'Votes'].map((key) => rows[`P${seat}`][key]);
  expect([SEAT.spy, SEAT.lobbyist, SEAT.representative, SEAT.markets].map(dealings)).toEqual([
    [1, 1, 1, 0],
    [1, 0, 0, 0],
    [0, 0, 0, 1],
    [0, 0, 0, 0],
  ]);
  const { questions, people } = await reportOf(script);
  expect(questions[0]).toMatchObject({
    idea: 'Credible commitment',
    happened: expect.stringMatching(/Military contract/),
  });
  expect(people.find(({ name }) => name === `P${SEAT.spy}`).moments).toHaveLength(3);

  const checkpoint = (await hall.read()).oversight.checkpoints.find(({ name }) => /Planning/.test(name)).id;
  await hall.command({ type: 'rewind', checkpoint, reason: 'Again' });
  const again = await reportOf(script);
  expect(sum(again.people.flatMap(({ figures }) => figures))).toBe(0);
  expect(again.questions).toEqual([]);
});

test('teammates share the relief that each put on the sheet, and a team that gave nothing is asked why', async () => {
  const hall = await classInPlanning();
  await hall.rule({ type: 'break-crisis' });
  for (const [seat, by] of [
    [SEAT.spy, 1],
    [SEAT.commander, 2],
    [SEAT.representative, -1],
  ])
    await hall.act('sheet', spend('relief', by), hall.tokens[seat]);
  await hall.goTo(1, 'play');
  const rows = await rowsOf(hall.script);
  expect(range(3).map((seat) => rows[`P${seat}`]['Help with the crisis'])).toEqual([0, 1, 1]);
  expect((await reportOf(hall.script)).questions).toContainEqual(
    expect.objectContaining({ idea: 'The free rider', happened: expect.stringMatching(/gave 2 and .* gave nothing/) }),
  );
});

test('two nations that raise their Military together are an arms race', async () => {
  const hall = await classInPlanning();
  await hall.goTo(2, 'planning');
  for (const seat of [SEAT.commander, SEAT.china]) await hall.act('sheet', spend('military', 2), hall.tokens[seat]);
  await hall.goTo(2, 'play');
  expect((await reportOf(hall.script)).questions).toContainEqual(
    expect.objectContaining({
      idea: 'The security dilemma',
      happened: expect.stringMatching(/round 2.*0 to 2.*0 to 2/),
    }),
  );
});

test('a move stays with whoever made it as seats change hands, and only a paper player gets what a facilitator enters', async () => {
  const hall = await classInPlanning();
  const { script, tokens } = hall;
  const { id } = await hall.decision('sheet', tokens[0]);
  await hall.act('sheet', spend('military'), tokens[SEAT.representative]);
  await hall.command({ type: 'set-device', seat: SEAT.spy, to: 'paper' });
  for (const seat of [SEAT.spy, SEAT.commander]) await hall.send(id, spend('government'), script.hostToken, seat);
  await hall.command({ type: 'vacate', seat: SEAT.representative });
  await hall.command({ type: 'enrol', people: [{ name: 'Later', seats: [SEAT.representative], attends: 'paper' }] });
  const rows = await rowsOf(script);
  const counts = ['P0', 'P1', 'P2', 'Later'].map((name) =>
    ['Rounds attended', 'Decisions made', 'Entered by a facilitator'].map((key) => rows[name][key]),
  );
  expect(counts).toEqual([
    [1, 1, 0],
    [1, 1, 1],
    [0, 0, 1],
    [0, 0, 0],
  ]);
  expect(Object.keys(rows)).toHaveLength(29);
});

test('a phase that the teacher ends is missed by those who did nothing in it, and by no one else', async () => {
  const hall = await classInPlanning();
  const missed = async () => Object.values(await rowsOf(hall.script)).map((row) => row['Decisions missed']);
  const before = await missed();
  await hall.act('ready', { type: 'ready' }, hall.tokens[0]);
  await hall.goTo(1, 'play');
  expect((await missed()).map((now, seat) => now - before[seat])).toEqual(range(28).map((seat) => (seat ? 1 : 0)));
});

test('a stand-in’s decisions are missed, and none is made', async () => {
  const script = await Script.open(await startServer({ seed: 1 }), { game: 'partnerships' });
  await script.table(script.tokens[0], { type: 'set-bot', seat: 0 });
  script.tokens[0] = undefined;
  await script.finish();
  const missed = count(await movesMade(script), ({ actor }) => actor === 0);
  expect((await rowsOf(script)).P0).toMatchObject({
    'Rounds attended': 0,
    'Decisions made': 0,
    'Decisions missed': missed,
  });
});

test('a delegated role’s moves are neither made nor missed', async () => {
  const hall = await Organiser.open(await startServer({ seed: 1 }), { people: 4, minutes: 60, rounds: 3, seats: [0] });
  await hall.act('delegate', { type: 'delegate', duty: 'sheet' }, hall.tokens[0]);
  await hall.goTo(1, 'planning');
  await expect.poll(async () => (await rowsOf(hall.script)).P0['Left to the autopilot']).toBeGreaterThan(0);
  expect((await rowsOf(hall.script)).P0).toMatchObject({ 'Decisions made': 1, 'Decisions missed': 0 });
});

test('with no facilitator, a secret move and a memo change nothing in the host’s report until the end', async () => {
  const hall = await Organiser.open(await startServer({ seed: 1 }), { seats: range(28), facilitator: 'auto' });
  const { script, tokens } = hall;
  await hall.command({ type: 'set-host', person: (await hall.read(tokens[0])).you.person });
  await hall.command({ type: 'set-question', question: 'Your plan?' }, tokens[0]);
  for (const token of tokens) await hall.act('ready', { type: 'ready' }, token);
  const before = await reportOf(script, tokens[0]);
  await hall.act('sheet', spend('military'), tokens[SEAT.china]);
  await hall.command({ type: 'memo', round: 1, text: 'To attack' }, tokens[SEAT.china]);
  expect(await reportOf(script, tokens[0])).toEqual(before);
  expect(before.withheld).toBe(true);
  expectRefusal(await script.get(tokens[1], '/report.json'), 409, 'conflict');
  await hall.command({ type: 'vacate', seat: 0 }, tokens[0]);
  expect(JSON.stringify(await reportOf(script, tokens[0]))).not.toContain('To attack');
});

test('a memo reaches its writer and the workbook, and no other screen. Typed text stays text', async () => {
  const hall = await classInPlanning();
  const { script, tokens } = hall;
  const [formula, memo] = ['=1+1', '=HYPERLINK("x")\n信頼できない'];
  const idOf = async (seat) => (await hall.read(tokens[seat])).you.person;
  await hall.command({ type: 'rename', person: await idOf(0), name: formula });
  await hall.command({ type: 'rename', person: await idOf(1), name: 'محمد 李' });
  const write = { type: 'memo', round: 1, text: memo };
  expect((await hall.refusal(write, tokens[0])).code).toBe('stale');
  expect((await hall.refusal({ type: 'set-question', question: 'Why?' }, tokens[0])).code).toBe('forbidden');
  await hall.command({ type: 'set-question', question: 'Whom do you trust?' });
  expect((await hall.refusal({ ...write, round: 2 }, tokens[0])).code).toBe('stale');
  expect((await hall.refusal({ ...write, text: 'x'.repeat(1001) }, tokens[0])).message).toMatch(/1,?000/);

  const [writer, ...others] = await Promise.all(
    [tokens[0], tokens[1], undefined].map((token) => Device.at(script, token)),
  );
  const heard = async () =>
    (await Promise.all(others.map((device) => device.caughtUp()))).map(({ received }) => received.length);
  const before = await heard();
  await writer.table(write);
  expect(await heard()).toEqual(before);
  expect(writer.parts[`memos:${await idOf(0)}`].pages).toMatchObject([{ round: 1, text: memo }]);

  const csv = await fileOf(script, 'csv');
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(csv, { bom: true }).map(([name]) => name)).toEqual(expect.arrayContaining([`'${formula}`, 'محمد 李']));
  const sheets = Object.fromEntries(
    (await readWorkbook(await fileOf(script, 'xlsx'))).map(({ name, rows }) => [name, rows]),
  );
  expect(sheets.Report).toHaveLength(29);
  expect(sheets.Memos[1]).toEqual([formula, 1, 'Whom do you trust?', memo]);
  expect(sheets.Notes.map(([about]) => about)).toContain('Paper players');
});

test('a save of each game in the oldest format has a report, with each person’s stored moves in it', async () => {
  for (const file of readdirSync(SAVES).filter((name) => name.endsWith('format-1.version-1.brink'))) {
    const server = await startServer();
    for await (const match of readArchive(SAVES + file)) await server.registry.platform.store.create(match);
    const script = Object.assign(
      new Script(),
      { server },
      JSON.parse(readFileSync(SAVES + file.replace('.brink', '.json'), 'utf8')),
    );
    const { people, withheld } = await reportOf(script);
    const { seats } = await script.read(script.hostToken);
    expect(
      people.map(({ name }) => name),
      file,
    ).toEqual(expect.arrayContaining(seats.flatMap(({ person, name }) => (person ? name : []))));
    if (!withheld) expect(sum(people.map(({ figures }) => figures[0])), file).toBeGreaterThan(0);
    await server.stop();
  }
});
