import { expect, test } from 'vitest';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { globalCrisis } from '../../src/games/global-crisis/game.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { pagesOf } from '../support/pdf.ts';
import { startServer } from '../support/server.ts';

const { content } = crisisUnknown;

async function fetchFile({ url }, path, token, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${url}/api${path}`, { method: body ? 'POST' : 'GET', headers, body });
  return { status: response.status, bytes: Buffer.from(await response.arrayBuffer()) };
}

test('only a facilitator gets a match’s kit, cast or roster preview', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { seats: [0], start: false });
  const projector = await game.appoint('projector', 'Wall');
  const unfacilitated = await Script.open(server, { game: 'crisis-unknown', seats: [0], start: false });
  const outsiders = [
    [game.script, game.tokens[0]],
    [game.script, projector.token],
    [game.script, undefined],
    [unfacilitated, unfacilitated.hostToken],
  ];
  for (const [{ id, code }, token] of outsiders) {
    for (const [route, body] of [['kit.pdf'], ['cast.csv'], ['cast.xlsx'], ['roster', 'Ada']]) {
      const { status } = await fetchFile(server, `/matches/${id}/${route}?code=${code}`, token, body);
      expect(status).toBe(token ? 403 : 401);
    }
  }
});

test('a match’s kit has its names, codes and secret objectives, and the public kit has none of them', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { start: false });
  const names = ['Łukasz Żółć', 'Ελένη', 'Иван Петров'];
  await game.command({
    type: 'enrol',
    people: names.map((name, seat) => ({ name, seats: [seat], attends: 'expected' })),
  });
  const textOf = async (path, token) =>
    (await pagesOf((await fetchFile(server, path, token)).bytes)).map(({ text }) => text).join(' ');

  const own = await textOf(`/matches/${game.script.id}/kit.pdf?only=badges,briefs`, game.script.hostToken);
  for (const wanted of [...names, await game.seatCode(0), 'dealt when the game starts']) expect(own).toContain(wanted);
  expect(own).not.toContain('[Secret]');

  await game.command({ type: 'start' });
  const briefs = await textOf(`/matches/${game.script.id}/kit.pdf?only=briefs`, game.script.hostToken);
  const { teams } = (await game.script.read(game.script.hostToken)).view.facilitator;
  const dealt = Object.values(teams).flatMap(({ objectives }) => objectives.filter((objective) => !objective.public));
  const printed = (title) => briefs.split(`${title} [Secret]`).length - 1;
  expect(content.pool.map(({ title }) => printed(title))).toEqual(
    content.pool.map(({ title }) => dealt.filter((objective) => objective.title === title).length),
  );
  expect(dealt.length).toBeGreaterThan(0);

  const crises = await textOf(`/matches/${game.script.id}/kit.pdf?only=crises`, game.script.hostToken);
  for (const { title } of content.crises) expect(crises).toContain(title);

  const open = await textOf('/games/crisis-unknown/kit.pdf');
  expect(open).toContain(`${content.objectives.find((objective) => objective.public).title} [Public]`);
  expect(open).not.toContain('[Secret]');
  for (const { text, meaning } of content.crises) {
    for (const told of [text, meaning]) expect(own + open).not.toContain(told.slice(0, 40));
  }
});

test('role sheets have their sections of the rules, and the numbers of the scenario as play has changed them', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { 'numbers.baseCost': 17 });
  await game.goTo(1, 'planning');
  await game.rule({ type: 'rule', effects: [{ type: 'rule', rule: 'operationOdds', amount: -7 }] });
  const { bytes } = await fetchFile(server, `/matches/${game.script.id}/kit.pdf?only=roles`, game.script.hostToken);
  const sheets = (await pagesOf(bytes)).map(({ text }) => text);
  const [representative, spy, commander] = sheets;
  expect(sheets).toHaveLength(7);
  expect(representative).toContain('There is no veto');
  expect(commander).toMatch(/A base costs 17.*Military for a base 17/);
  const [{ title, percent }] = content.operations;
  expect(spy).toMatch(new RegExp(`${title}, for \\d+ \\w+ ${percent - 7}%`));
});

test('a scenario’s own kit is printed from its file', async () => {
  const server = await startServer();
  const print = (nukePoints) =>
    fetchFile(
      server,
      '/games/global-crisis/kit.pdf',
      undefined,
      JSON.stringify({ ...globalCrisis.content, nukePoints }),
    );
  expect((await pagesOf((await print(777)).bytes))[1].text).toContain('for 777 points');
  expect(JSON.parse((await print('x')).bytes).error.message).toContain('nukePoints: Write a number, not "x"');
});

test('uploads have limits of their own, and a table keeps the scenario that it was made with', async () => {
  const server = await startServer();
  const tooLarge = await fetchFile(server, '/games/empyrion/scenario', undefined, Buffer.alloc(8 * 1024 * 1024 + 1));
  expect([tooLarge.status, JSON.parse(tooLarge.bytes).error.message]).toEqual([413, expect.stringContaining('8 MB')]);

  const make = (scenario) =>
    request(server, '/matches/custom', {
      body: { game: 'crisis-unknown', options: { rounds: 7, pace: 'instant' }, scenario },
    });
  const { id, code } = (await make({ ...content, title: 'Ours' })).json;
  const scenarioAt = async (room, token) => (await request(server, `/matches/${room.id}`, { token })).json.scenario;
  const tables = [await make({ ...content, title: 'Ours' }), await make(content)];
  tables.push(await request(server, '/matches', { body: { game: 'crisis-unknown', options: { rounds: 7 } } }));
  expect(await Promise.all(tables.map(({ json }) => scenarioAt(json, json.hostToken)))).toEqual([
    { title: 'Ours' },
    { title: null },
    null,
  ]);
  expect((await request(server, `/matches/${id}/reference?code=${code}`)).json).toMatchObject({
    title: 'Ours',
    rounds: 7,
  });
  expect((await make({ ...content, cities: [] })).status).toBe(400);
  expect(server.faults).toEqual([]);
});

test('a preview takes the organiser’s word for a column, and names the badges that a kit then prints alone', async () => {
  const server = await startServer();
  const game = await Organiser.open(server, { start: false });
  const people = Object.entries({ Ida: [0, 1], Tom: [4], Una: [8] });
  await game.command({ type: 'enrol', people: people.map(([name, seats]) => ({ name, seats, attends: 'expected' })) });
  const ask = (route, body) => fetchFile(server, `/matches/${game.script.id}/${route}`, game.script.hostToken, body);

  const list = 'Email,Wer,Team,Role\ni@x.org,Ida,,\nt@x.org,Tom,USA,general';
  expect(JSON.parse((await ask('roster?columns=B=name', list)).bytes)).toMatchObject({
    cast: [
      { name: 'Ida', seats: [0, 1], person: expect.any(Number) },
      { name: 'Tom', seats: [2], person: expect.any(Number) },
    ],
    changes: [
      { kind: 'moved', name: 'Tom', from: [4], to: [2] },
      { kind: 'dropped', name: 'Una', from: [8], to: [] },
    ],
    reprint: [2],
  });
  const [page, ...others] = await pagesOf((await ask('kit.pdf?seats=1,8')).bytes);
  expect([page.text.match(/Ida|Tom|Una|Intelligence/g), others]).toEqual([['Ida', 'Intelligence', 'Una'], []]);

  for (const route of ['kit.pdf?seats=999', 'kit.pdf?seats=x']) expect((await ask(route)).status).toBe(400);
  expect((await ask('roster?columns=B=shoe', list)).status).toBe(400);
  expect((await ask('roster', 'a\n'.repeat(6000))).status).toBe(413);
});
