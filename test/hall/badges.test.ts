import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { FORMAT } from '../../src/match/record.ts';
import { readArchive } from '../../src/store/archive.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, restart, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const expected = (name, ...seats) => ({ name, seats, attends: 'expected' });
const personIn = async (hall, seat) => (await hall.read()).seats[seat].person.id;
const find = async ({ script }, code) => (await request(script.server, `/codes/${script.code}${code}`)).json;

/** The same game after every role has been given another title. */
const reworded = games.map((game) => ({
  ...game,
  places(...given) {
    const places = game.places?.(...given);
    return Array.isArray(places) ? places.map((place) => ({ ...place, role: `Chief ${place.role}` })) : places;
  },
}));

/** A lobby with a roster, and the code on each person's badge. */
async function printed(people, options) {
  const hall = await Organiser.open(await startServer(options?.server), { start: false, ...options?.table });
  await hall.command({ type: 'enrol', people });
  const { seatCodes } = (await hall.read()).organising;
  return { hall, badges: Object.fromEntries(people.map(({ name, seats }) => [name, seatCodes[seats[0]]])) };
}

/** Who a badge makes someone, and in which places. */
async function signIn(hall, seatCode, name) {
  const { json } = await hall.join(name, { seatCode });
  expect(json.error).toBeUndefined();
  const { you, seats } = await hall.read(json.token);
  return [you.self.name, ...you.actors.map((seat) => seats[seat].id)];
}

async function castOf({ script }) {
  const headers = { authorization: `Bearer ${script.hostToken}` };
  const text = await (await fetch(`${script.server.url}/api/matches/${script.id}/cast.csv`, { headers })).text();
  return text.trim().split('\r\n');
}

describe('a badge', () => {
  test('is its owner’s after a move, a second list and a change of wording, and a dropout’s is dead', async () => {
    const { hall, badges } = await printed([expected('Ada', 0), expected('Bo', 1), expected('Cy', 2)]);
    await hall.command({ type: 'move', seat: 1, person: await personIn(hall, 0) });
    await hall.command({
      type: 'enrol',
      replace: true,
      people: [expected('ADA', 4, 5), expected('Bo', 0), expected('Dee', 2)],
    });
    const free = await hall.seatCode(3);
    await restart(hall.script, { games: reworded });
    expect(await signIn(hall, badges.Ada)).toEqual(['ADA', 'china/representative', 'china/intelligence']);
    expect(await signIn(hall, badges.Bo, 'Bobby')).toEqual(['Bo', 'usa/representative']);
    expect(await signIn(hall, free, 'Eli')).toEqual(['Eli', 'usa/corporate-partnerships']);
    expectRefusal(await hall.join('Cy', { seatCode: badges.Cy }), 401, 'unauthorised');
  });

  test('signs in once, then only names its owner, and its user’s link gives way to the one in the export', async () => {
    const { hall, badges } = await printed([expected('Ada', 0)]);
    const [headings, row] = await castOf(hall);
    expect(headings).toMatch(/,Private link$/);
    const thief = (await hall.join(undefined, { seatCode: badges.Ada })).json.token;
    const stolen = await hall.script.linkOf(thief);
    expectRefusal(await hall.join(undefined, { seatCode: badges.Ada }), 401, 'unauthorised');
    expect(await find(hall, badges.Ada)).toMatchObject({ badge: { person: { name: 'Ada' }, used: true } });
    const ada = await hall.script.openLink(/#me=(.+)$/.exec(row)[1]);
    expect((await hall.read(ada)).you.actors).toEqual([0]);
    expectRefusal(await hall.script.get(thief), 401, 'unauthorised');
    expectRefusal(await hall.script.post('transfer', stolen, null), 401, 'unauthorised');
  });

  test('signs nobody in once its owner has come by link', async () => {
    const { hall, badges } = await printed([expected('Ada', 0)]);
    await hall.script.openLink(/#me=(.+)$/.exec((await castOf(hall))[1])[1]);
    expectRefusal(await hall.join('Eve', { seatCode: badges.Ada }), 401, 'unauthorised');
  });

  test('a swapped device cannot come back by the link that it was shown, however it came', async () => {
    const { hall, badges } = await printed([expected('Ada', 0)]);
    for (const wanted of [{ seatCode: badges.Ada }, { seat: 1 }]) {
      const { token, seat } = (await hall.join('Bo', wanted)).json;
      const key = await hall.script.linkOf(token);
      await hall.command({ type: 'set-device', seat, to: 'swapping' });
      expectRefusal(await hall.script.post('transfer', key, null), 401, 'unauthorised');
    }
  });

  test('stays with its owner when a second list puts a namesake ahead of them', async () => {
    const { hall, badges } = await printed([expected('Dee', 1)]);
    const people = [expected('Dee', 0), { ...expected('Dee', 1), person: await personIn(hall, 1) }];
    await hall.command({ type: 'enrol', replace: true, people });
    expect(await signIn(hall, badges.Dee)).toEqual(['Dee', 'usa/intelligence']);
  });
});

test('the table’s code takes no seat that is kept, and its owner is let in by name with one tap', async () => {
  const { hall } = await printed([expected('Ada', 0, 1)], { table: { seats: [2] } });
  expectRefusal(await hall.join('Ada', { seat: 0 }), 409, 'conflict');
  expect((await hall.refusal({ type: 'sit', seat: 1 }, hall.tokens[2])).code).toBe('conflict');
  expect((await hall.join('Eve')).json.seat).toBe(3);
  await Device.at(hall.script, hall.tokens[2]);
  const { id, token } = (await hall.script.ask({ person: await personIn(hall, 0) })).json;
  await hall.command({ type: 'admit', admission: id }, (await hall.appoint('facilitator', 'Fay')).token);
  expect((await hall.read(token)).you.actors).toEqual([0, 1]);
});

test('a name from a roster is changed by a facilitator alone, and a second list leaves it so', async () => {
  const { hall, badges } = await printed([expected('Ada', 0), expected('Bo', 1)]);
  const { token } = (await hall.join('Queen', { seatCode: badges.Ada })).json;
  expect((await hall.refusal({ type: 'rename', person: await personIn(hall, 0), name: 'Queen' }, token)).code).toBe(
    'forbidden',
  );
  await hall.command({ type: 'rename', person: await personIn(hall, 1), name: 'Bodhi' });
  await hall.command({ type: 'enrol', replace: true, people: [expected('Bo', 1)] });
  expect((await hall.read()).seats.slice(0, 2).map(({ name }) => name)).toEqual(['Ada', 'Bodhi']);
});

describe('repair keeps whoever is still expected', () => {
  const repair = { type: 'repair', mergeRoles: true, leaveOutTeams: true };
  /** Seat 28 is the first of the eighth nation. */
  const table = { players: 56, seats: [0, 4, 8, 12, 32, 35, 38, 41] };
  const teams = async (hall) => new Set((await hall.read()).seats.map(({ team }) => team.id));

  test('a latecomer’s badge gives them their name and every role that a teammate covered', async () => {
    const { hall, badges } = await printed([expected('Ada', 1, 2)], { table });
    await hall.command(repair);
    await hall.command({ type: 'start' });
    expect((await hall.read(hall.tokens[0])).you.actors).toEqual([0, 1, 2, 3]);
    expect(await signIn(hall, badges.Ada)).toEqual(['Ada', 'usa/intelligence', 'usa/commander']);
    expect((await hall.read(hall.tokens[0])).you.actors).toEqual([0, 3]);
  });

  test('a team that was left out comes back by a badge, a seat’s code or a tap, until the start', async () => {
    const { hall, badges } = await printed([expected('Ada', 28, 29), expected('Bo', 30), expected('Cy', 24)], {
      table,
    });
    const { seats, organising } = await hall.read();
    await hall.command(repair);
    expect((await teams(hall)).size).toBe(8);
    expect((await castOf(hall)).map((row) => row.split(',')[0])).toEqual(expect.arrayContaining(['Ada', 'Bo', 'Cy']));
    expect(await signIn(hall, badges.Ada)).toEqual(['Ada', seats[28].id, seats[29].id]);
    expect(await signIn(hall, organising.seatCodes[55], 'Dee')).toEqual(['Dee', seats[55].id]);
    await hall.command({ type: 'bring-in', team: seats[20].team.id });
    const after = await hall.read();
    expect(after.seats).toHaveLength(28 + 4 + 3 + 4);
    expect(after.seats.find(({ id }) => id === seats[30].id).name).toBe('Bo');

    await hall.command({ type: 'start' });
    expect((await hall.refusal({ type: 'bring-in', team: seats[24].team.id })).code).toBe('conflict');
    expect((await hall.join(undefined, { seatCode: badges.Cy })).json.error.message).toMatch(/another seat/);
    const free = after.seats.findIndex(({ id }) => id === seats[31].id);
    await hall.command({ type: 'move', seat: free, person: after.unseated[0].id });
    expect(await signIn(hall, badges.Cy)).toEqual(['Cy', seats[31].id]);
  });
});

test('in a facilitated game nothing passes by itself, and hosting goes only to a facilitator', async () => {
  const time = new ManualTime();
  const hall = await Organiser.open(await startServer({ time }), { seats: [0], start: false });
  const [fay, ada] = [await hall.appoint('facilitator', 'Fay'), await personIn(hall, 0)];
  await time.advance(45_000);
  expect((await hall.refusal({ type: 'start' }, hall.tokens[0])).code).toBe('forbidden');
  expectRefusal(await hall.script.ask({ person: fay.id }), 403, 'forbidden');
  expect((await hall.refusal({ type: 'set-host', person: ada })).code).toBe('conflict');
  expect((await hall.refusal({ type: 'set-host', person: fay.id }, fay.token)).code).toBe('forbidden');
  await hall.command({ type: 'set-host', person: fay.id });
  const { host, you } = await hall.read();
  expect([host.name, you.staff.kind]).toEqual(['Fay', 'facilitator']);
  await hall.command({ type: 'dismiss', staff: you.staff.id }, fay.token);
  expectRefusal(await hall.script.get(hall.script.hostToken), 401, 'unauthorised');
});

describe('a hall that was saved in format 1', () => {
  const path = fileURLToPath(new URL('../saves/halls/format-1', import.meta.url));
  const saved = JSON.parse(readFileSync(`${path}.json`, 'utf8'));

  async function open() {
    const server = await startServer({ games: reworded });
    for await (const match of readArchive(`${path}.brink`)) await server.registry.platform.store.create(match);
    return new Organiser(Object.assign(new Script(), { server }, saved));
  }

  test('honours every badge that was printed, whatever the roles are called now', async () => {
    const hall = await open();
    const { seats } = await hall.read();
    await hall.command({ type: 'move', seat: SEAT.partnerships, person: await personIn(hall, 0) });
    await restart(hall.script);
    expect(await signIn(hall, saved.printed[0].code)).toEqual(['Ada', seats[SEAT.partnerships].id]);
    expect(await signIn(hall, saved.printed[1].code)).toEqual(['Bo', seats[1].id, seats[2].id]);
    expect(await signIn(hall, saved.printed[8].code)).toEqual(['Dee', seats[8].id]);
    expect((await find(hall, saved.printed[4].code)).badge).toMatchObject({ person: { name: 'Cy' }, used: true });
    for (const [seat, { name, code }] of saved.printed.entries()) {
      if (name === null) expect((await find(hall, code)).seat).toBe(seat);
    }
  });

  test('starts with the objectives that it was made with, and deals no more', async () => {
    const hall = await open();
    await hall.command({ type: 'start' });
    await hall.goTo(2, 'planning');
    const { objectives } = (await hall.read()).view.facilitator.teams.usa;
    expect([objectives.length, objectives.filter(({ contest }) => contest)]).toEqual([6, []]);
    expect(hall.script.server.faults).toEqual([]);
  });

  test('knows its host, staff and players, is not written to until it changes, and keeps its links', async () => {
    const hall = await open();
    const youOf = async (token) => (await hall.read(token)).you;
    expect(await youOf(saved.hostToken)).toMatchObject({ host: true, actors: ['facilitator'], staff: null });
    expect(await youOf(saved.facilitator)).toMatchObject({ actors: ['facilitator'], staff: { name: 'Fay' } });
    expect(await youOf(saved.projector)).toMatchObject({ host: false, actors: [], staff: { kind: 'projector' } });
    const key = await hall.script.linkOf(saved.cy);
    expect((await stored(hall.script)).match.format).toBe(1);
    await restart(hall.script);
    expect((await hall.script.post('arrive', saved.moving, null)).json.seats).toEqual([SEAT.china]);
    expect((await stored(hall.script)).match.format).toBe(FORMAT);
    await restart(hall.script);
    expect((await youOf(await hall.script.openLink(key))).actors).toEqual([SEAT.china]);
  });
});
