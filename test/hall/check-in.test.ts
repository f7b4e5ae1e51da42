import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';

const lobby = async (options) => Organiser.open(await startServer(), { start: false, ...options });
const names = async (hall) => (await hall.read()).seats.map(({ name }) => name);
const personIn = async (hall, seat) => (await hall.read()).seats[seat].person.id;
const seatsOf = async (hall, token) => (await hall.read(token)).you.actors;

describe('seat codes', () => {
  test('each seat has its own, which finds it and claims it once', async () => {
    const hall = await lobby();
    const { seatCodes } = (await hall.read()).organising;
    expect(new Set(seatCodes).size).toBe(28);
    const seatCode = seatCodes[SEAT.commander];
    const found = await request(hall.script.server, `/codes/${hall.script.code}-${seatCode.toLowerCase()}`);
    expect(found.json.seat).toBe(SEAT.commander);
    expect((await hall.join('Ada', { seatCode })).json.seat).toBe(SEAT.commander);
    await hall.command({ type: 'vacate', seat: SEAT.commander });
    expect((await hall.join('Eve', { seatCode })).status).toBe(401);
  });

  test('the organiser chooses whether the table’s code alone claims a free seat', async () => {
    const hall = await lobby();
    const { token } = (await hall.join('Ada', { seat: 0 })).json;
    await hall.command({ type: 'set-hall', openSeats: false });
    expect((await hall.join('Eve', { seat: 1 })).status).toBe(403);
    expect((await hall.join('Eve')).status).toBe(403);
    expect((await hall.refusal({ type: 'sit', seat: SEAT.china }, token)).code).toBe('forbidden');
    expect((await hall.join('Bo', { seatCode: await hall.seatCode(1) })).status).toBe(200);
  });

  test('no player, projector or spectator is sent one', async () => {
    const hall = await lobby({ seats: [0] });
    const codes = (await hall.read()).organising.seatCodes;
    for (const token of [hall.tokens[0], (await hall.appoint('projector', 'Wall')).token, undefined]) {
      const sent = (await Device.at(hall.script, token)).received.join() + (await hall.script.get(token)).text;
      expect(codes.filter((code) => sent.includes(code))).toEqual([]);
    }
  });

  test('one cannot take the only seat of someone who has a device', async () => {
    const hall = await lobby({ seats: [0] });
    expect((await hall.join('Eve', { seatCode: await hall.seatCode(0) })).status).toBe(409);
  });
});

describe('changing who sits where', () => {
  test('a swapped device is shut out at once, and the new one gets every role', async () => {
    const hall = await lobby({ seats: [0] });
    await hall.command({ type: 'merge', seat: 1, person: await personIn(hall, 0) });
    await hall.command({ type: 'start' });
    const old = await Device.at(hall.script, hall.tokens[0]);
    await hall.command({ type: 'set-device', seat: 0, to: 'swapping' });
    await old.closed;
    expect(old.messages.at(-1).type).toBe('denied');
    expect((await hall.script.get(hall.tokens[0])).status).toBe(401);
    expect((await hall.join('Eve', { seat: 0 })).status).toBe(409);
    const { token } = (await hall.join('P0', { seatCode: await hall.seatCode(0) })).json;
    expect(await seatsOf(hall, token)).toEqual([0, 1]);
  });

  test('roles merge within a team only', async () => {
    const hall = await lobby({ seats: [0, 1] });
    const person = await personIn(hall, 0);
    expect((await hall.refusal({ type: 'merge', seat: SEAT.china, person })).message).toMatch(/only in one team/);
    await hall.command({ type: 'merge', seat: 1, person });
    expect(await seatsOf(hall, hall.tokens[0])).toEqual([0, 1]);
    expect((await hall.script.get(hall.tokens[1])).status).toBe(401);
  });

  test('someone who is moved in play sees their new team alone, and autopilot takes their old seat', async () => {
    const hall = await Organiser.open(await startServer(), { seats: [0] });
    const ada = await Device.at(hall.script, hall.tokens[0]);
    await hall.command({ type: 'move', seat: SEAT.china, person: await personIn(hall, 0) });
    await ada.caughtUp();
    expect(Object.keys(ada.parts).filter((part) => part.startsWith('team:'))).toEqual(['team:china']);
    expect(ada.parts.table.seats.map(({ bot }) => bot).slice(0, 5)).toEqual([...Array(4).fill('standard'), null]);
  });

  test('a move to a taken seat is an exchange', async () => {
    const hall = await lobby({ seats: [0, SEAT.china] });
    await hall.command({ type: 'move', seat: SEAT.china, person: await personIn(hall, 0) });
    expect(await seatsOf(hall, hall.tokens[0])).toEqual([SEAT.china]);
    expect(await seatsOf(hall, hall.tokens[SEAT.china])).toEqual([0]);
  });

  test('a roster keeps seats for people, whole or not at all, and autopilot plays until they come', async () => {
    const hall = await lobby({ seats: [3] });
    const expected = (name, seats) => ({ name, seats, attends: 'expected' });
    expect((await hall.refusal({ type: 'enrol', people: [expected('Ada', [0]), expected('Bo', [3])] })).code).toBe(
      'conflict',
    );
    expect((await names(hall))[0]).toBe('Empty seat');
    await hall.command({ type: 'enrol', people: [expected('Ada', [0, 1])] });
    await hall.command({ type: 'start' });
    expect((await hall.read()).seats[1]).toMatchObject({ name: 'Ada', bot: 'standard' });
    const { token } = (await hall.join('Ada L', { seatCode: await hall.seatCode(1) })).json;
    const { you, seats } = await hall.read(token);
    expect(you.actors).toEqual([0, 1]);
    expect(seats[0]).toMatchObject({ name: 'Ada', bot: null });
  });

  test('a late arrival takes over from autopilot, with the team’s history', async () => {
    const hall = await Organiser.open(await startServer(), { seats: [SEAT.china] });
    await hall.goTo(2, 'planning');
    const { token } = (await hall.join('Ada', { seatCode: await hall.seatCode(SEAT.commander) })).json;
    const { events, chat } = (await hall.script.get(token, '/history')).json;
    expect(events.filter(({ type }) => type === 'sheet').map(({ nation }) => nation)).toEqual(['usa']);
    expect(chat.at(-1).text).toBe('Ada has taken over as Military Commander, United States.');
    expect((await hall.read(token)).decisions.map(({ ask }) => ask.type)).toContain('sheet');
  });

  test('a small game takes nobody once it has started, and has no check-in', async () => {
    const script = await Script.open(await startServer(), { game: 'partnerships', seats: [0] });
    expect((await script.post('seats', undefined, { code: script.code, name: 'Eve', seat: 1 })).status).toBe(409);
    expect((await script.table(script.hostToken, { type: 'move', seat: 1, person: 1 })).status).toBe(409);
    expect((await script.read(script.hostToken)).organising).toBeUndefined();
  });
});

describe('repairing the cast', () => {
  test('it leaves out the teams that did not come, and everyone keeps their place and code', async () => {
    const absent = [...range(4).map((role) => 4 + role), 32, 33, 34];
    const hall = await lobby({ players: 56, seats: range(56).filter((seat) => !absent.includes(seat) && seat !== 55) });
    const before = await hall.read();
    await hall.command({ type: 'repair', mergeRoles: false, leaveOutTeams: true });
    const after = await hall.read();
    const placed = ({ seats }) =>
      seats.map(({ team, role, name }) => [team.id, role, name.replace('Empty seat', 'Autopilot')]);
    expect(placed(after)).toEqual(placed(before).filter((_, seat) => !absent.includes(seat)));
    expect(after.organising.seatCodes.at(-1)).toBe(before.organising.seatCodes.at(-1));
    await hall.command({ type: 'start' });
    const { nations, corporations } = (await hall.read()).view.public;
    expect([nations.length, corporations.length, nations.includes('china')]).toEqual([7, 7, false]);
  });

  test('it keeps four teams of each kind, on autopilot if need be, and shares empty roles among teammates', async () => {
    const hall = await lobby({ players: 56, seats: [28, 29] });
    await hall.command({ type: 'repair', mergeRoles: true, leaveOutTeams: true });
    const { seats } = await hall.read();
    expect(seats).toHaveLength(28);
    expect(seats.filter(({ person }) => person).map(({ name }) => name)).toEqual(['P28', 'P29', 'P28', 'P29']);
    expect(seats.filter(({ bot }) => bot)).toHaveLength(24);
  });

  test('someone whose role a teammate was covering gets it back with its code', async () => {
    const hall = await Organiser.open(await startServer(), { seats: [0] });
    await hall.command({ type: 'repair', mergeRoles: true, leaveOutTeams: false });
    await hall.join('Bo', { seatCode: await hall.seatCode(SEAT.spy) });
    expect((await names(hall)).slice(0, 4)).toEqual(['P0', 'Bo', 'P0', 'P0']);
    expect((await hall.refusal({ type: 'repair', mergeRoles: true, leaveOutTeams: true })).code).toBe('conflict');
  });
});

test('objectives stay sealed until the briefing opens them', async () => {
  const hall = await Organiser.open(await startServer(), { seats: [0] });
  expect((await hall.read(hall.tokens[0])).view.team.objectives).toEqual([]);
  await hall.rule({ type: 'unseal' });
  expect((await hall.read(hall.tokens[0])).view.team.objectives.length).toBeGreaterThanOrEqual(5);
});

describe('taking a seat over', () => {
  const isReady = async (hall, seat) => (await hall.read()).view.public.ready[seat];

  test('a late arrival does not inherit autopilot’s Ready, so Planning waits for them', async () => {
    const hall = await Organiser.open(await startServer(), { seats: [0] });
    await hall.goTo(1, 'planning');
    await expect.poll(async () => (await hall.read()).oversight.waitingFor, { timeout: 20_000 }).toEqual([0]);
    const { token } = (await hall.join('Bo', { seatCode: await hall.seatCode(SEAT.china) })).json;
    await hall.act('ready', { type: 'ready' }, hall.tokens[0]);
    expect((await hall.read()).oversight.waitingFor).toEqual([SEAT.china]);
    await hall.act('ready', { type: 'ready' }, token);
    expect((await hall.read()).view.public.phase).toBe('sheets');
  });

  test('a new device leaves a person’s own Ready alone', async () => {
    const hall = await Organiser.open(await startServer(), { seats: [0, 1] });
    await hall.goTo(1, 'planning');
    await hall.act('ready', { type: 'ready' }, hall.tokens[0]);
    await hall.command({ type: 'set-device', seat: 0, to: 'swapping' });
    await hall.join('Ada', { seatCode: await hall.seatCode(0) });
    expect(await isReady(hall, 0)).toBe(true);
  });

  test('a late arrival takes only their own role from a teammate on paper, who gets every role on a device', async () => {
    const hall = await lobby();
    await hall.command({ type: 'enrol', people: [{ name: 'Ada', seats: [0], attends: 'paper' }] });
    await hall.command({ type: 'repair', mergeRoles: true, leaveOutTeams: false });
    const bo = (await hall.join('Bo', { seatCode: await hall.seatCode(SEAT.commander) })).json;
    expect((await names(hall)).slice(0, 4)).toEqual(['Ada', 'Ada', 'Bo', 'Ada']);
    const ada = (await hall.join('ada', { seatCode: await hall.seatCode(0) })).json;
    expect([await seatsOf(hall, bo.token), await seatsOf(hall, ada.token)]).toEqual([[2], [0, 1, 3]]);
  });
});
