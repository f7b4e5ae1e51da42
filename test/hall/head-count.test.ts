import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { MOST_PEOPLE } from '../../src/games/crisis-unknown/plan/cast.ts';
import { enrolmentOf } from '../../src/protocol/cast-changes.ts';
import { Organiser } from '../support/hall.ts';
import { request, Script } from '../support/http.ts';
import { longTest } from '../support/sample.ts';
import { startServer } from '../support/server.ts';
import { restart } from '../support/tables.ts';

async function lobby(people, options) {
  const table = { game: 'crisis-unknown', seats: [], start: false };
  const asked = { facilitator: 'human', people, minutes: 90, ...options };
  return new Organiser(await Script.open(await startServer(), { ...table, options: asked }));
}

async function arrive(hall, count, from = 0) {
  const tokens = [];
  for (const index of range(count)) {
    const { json } = await hall.join(`P${from + index}`);
    expect(json.error).toBeUndefined();
    tokens.push(json.token);
  }
  return tokens;
}

/** The id of each person's place, by their name. */
async function placesAt(hall) {
  return Object.fromEntries((await hall.read()).seats.flatMap(({ person, name, id }) => (person ? [[name, id]] : [])));
}

async function preview({ script }, rows) {
  const answer = await fetch(`${script.server.url}/api/matches/${script.id}/roster`, {
    method: 'POST',
    headers: { authorization: `Bearer ${script.hostToken}`, 'content-type': 'application/octet-stream' },
    body: ['Name,Team,Roles', ...rows].join('\n'),
  });
  return answer.json();
}

async function enrol(hall, rows) {
  const shown = await preview(hall, rows);
  expect(shown.flaws).toEqual([]);
  await hall.command(enrolmentOf(shown));
  return shown;
}

async function badgesAt(hall) {
  const { seats, organising } = await hall.read();
  return Object.fromEntries(
    seats.map(({ person, name, id }, seat) => [person ? name : id, organising.seatCodes[seat]]),
  );
}

const listOf = (count) => range(count).map((index) => `Guest ${index},,`);
const teamOf = (place) => place.split('/')[0];
const rolesOf = (place) => place.split('/')[1].split('+');
const peopleAt = async (hall) => (await hall.read()).plan.request.people;
const emptyAt = async (hall) => (await hall.read()).seats.filter(({ person, autopilot }) => !person && !autopilot);
const toldTo = async (hall, token) =>
  (await hall.script.get(token, '/history')).json.chat.filter(({ urgent }) => urgent);

describe('when more come', () => {
  test('a table for one takes the most people, a seat each, and turns away the next', async () => {
    const hall = await lobby(1, { facilitator: 'auto' });
    await arrive(hall, MOST_PEOPLE);
    const { seats, plan } = await hall.read();
    expect(new Set(seats.map(({ person }) => person.id)).size).toBe(MOST_PEOPLE);
    expect([seats.length, plan.request.people, plan.minutes <= 90]).toEqual([MOST_PEOPLE, MOST_PEOPLE, true]);
    expect((await hall.join('Late')).json.error.message).toBe('Every seat at this table is taken.');
  });

  test('the twentieth takes one role from one person, who alone is told', async () => {
    const hall = await lobby(19);
    const tokens = await arrive(hall, 19);
    const before = await placesAt(hall);
    await arrive(hall, 1, 19);
    const after = await placesAt(hall);
    const changed = Object.keys(before).filter((name) => before[name] !== after[name]);
    expect(changed).toHaveLength(1);
    const [name] = changed;
    expect([teamOf(after[name]), teamOf(after.P19)]).toEqual([teamOf(before[name]), teamOf(before[name])]);
    expect([...rolesOf(after[name]), ...rolesOf(after.P19)]).toEqual(rolesOf(before[name]));
    for (const [index, token] of [...tokens, hall.script.hostToken].entries()) {
      expect(await toldTo(hall, token)).toHaveLength(`P${index}` === name ? 1 : 0);
    }
  });

  test('everyone keeps their nation as a table of one grows to six', async () => {
    const hall = await lobby(1);
    for (const index of range(6)) {
      const before = await placesAt(hall);
      await arrive(hall, 1, index);
      expect(await placesAt(hall)).toMatchObject(before);
    }
  });

  test('the host’s choice of teams gives way only when it has no more room', async () => {
    const teams = (await (await lobby(8)).read()).seats.map(({ team }) => team.id);
    // Four nations of six and four corporations of four.
    const hall = await lobby(39, { teams, press: 0 });
    await arrive(hall, 40);
    expect((await hall.read()).plan.request).toEqual({ people: 40, minutes: 90, teams, press: 0 });
    await arrive(hall, 1, 40);
    expect((await hall.read()).plan.request).toEqual({ people: 41, minutes: 90, press: 0 });
  });

  test('someone with no device is found a seat too', async () => {
    const hall = await lobby(2);
    await arrive(hall, 2);
    await hall.command({ type: 'enrol', people: [{ name: 'Pat', seats: [], attends: 'paper' }] });
    expect([Object.keys(await placesAt(hall)).sort(), await peopleAt(hall)]).toEqual([['P0', 'P1', 'Pat'], 3]);
  });
});

describe('when fewer come', () => {
  test.each(['auto', 'human'])(
    'with facilitator %s, the start fits the game to them, in their teams',
    async (facilitator) => {
      const hall = await lobby(19, { facilitator });
      await arrive(hall, 14);
      const before = await placesAt(hall);
      await hall.command({ type: 'start' });
      const { seats, status } = await hall.read();
      expect([status, seats.length, seats.filter(({ bot }) => bot)]).toEqual(['playing', 14, []]);
      for (const [name, place] of Object.entries(await placesAt(hall))) {
        expect(teamOf(place)).toBe(teamOf(before[name]));
        expect(rolesOf(place)).toEqual(expect.arrayContaining(rolesOf(before[name]).slice(0, 1)));
      }
    },
  );

  test('the fitted game is the one that is rewound, and that another server opens', async () => {
    const hall = await lobby(19);
    await arrive(hall, 3);
    await hall.command({ type: 'start' });
    const [{ plan }, places] = [await hall.read(), await placesAt(hall)];
    await hall.goTo(1, 'planning');
    const [first] = (await hall.read()).oversight.checkpoints;
    await hall.command({ type: 'rewind', checkpoint: first.id, reason: 'Once more' });
    await restart(hall.script);
    expect([(await hall.read()).plan, await placesAt(hall)]).toEqual([plan, places]);
    expect(plan.request.people).toBe(3);
  });

  test('seats can be kept for latecomers instead', async () => {
    const hall = await lobby(19);
    await enrol(hall, listOf(19));
    const badges = await badgesAt(hall);
    const before = await placesAt(hall);
    await hall.join(undefined, { seatCode: badges['Guest 0'] });
    await hall.command({ type: 'start', keepSeats: true });
    await hall.join(undefined, { seatCode: badges['Guest 7'] });
    expect(await placesAt(hall)).toEqual(before);
    expect((await hall.read()).seats.filter(({ bot }) => !bot)).toHaveLength(2);
  });

  test('a latecomer to a game that was made smaller takes over from an autopilot', async () => {
    const hall = await lobby(4);
    await enrol(hall, listOf(4));
    const badges = await badgesAt(hall);
    for (const name of ['Guest 0', 'Guest 1']) await hall.join(undefined, { seatCode: badges[name] });
    await hall.command({ type: 'start' });
    expect([await peopleAt(hall), (await hall.read()).unseated.length]).toEqual([2, 2]);
    const { seat } = (await hall.join(undefined, { seatCode: badges['Guest 3'] })).json;
    expect((await hall.read()).seats[seat]).toMatchObject({ name: 'Guest 3', autopilot: true, bot: null });
  });

  test('the code that is shown for a seat lets in whoever has it now, and not the no-show who had it', async () => {
    const hall = await lobby(19);
    await enrol(hall, listOf(19));
    const badges = await badgesAt(hall);
    for (const index of range(14)) await hall.join(undefined, { seatCode: badges[`Guest ${index}`] });
    await hall.command({ type: 'start' });
    for (const [seat, { name }] of (await hall.read()).seats.entries()) {
      await hall.command({ type: 'set-device', seat, to: 'swapping' });
      const { json } = await hall.join(undefined, { seatCode: await hall.seatCode(seat) });
      expect([name, json.error ?? json.seat]).toEqual([name, seat]);
    }
  });

  test('in play, a spare badge opens no seat outside its own team', async () => {
    const hall = await lobby(19);
    const spare = await badgesAt(hall);
    await arrive(hall, 2);
    await hall.command({ type: 'start' });
    const opened = [];
    for (const [place, seatCode] of Object.entries(spare)) {
      const { seat } = (await hall.join('Eve', { seatCode })).json;
      if (seat !== undefined) opened.push([teamOf(place), (await hall.read()).seats[seat].team.id]);
    }
    expect(opened).not.toEqual([]);
    expect(opened.filter(([printed, entered]) => printed !== entered)).toEqual([]);
  });

  test('removing a no-show refits, and freeing a seat for someone else does not', async () => {
    const hall = await lobby(19);
    await enrol(hall, listOf(19));
    await hall.command({ type: 'strike-off', person: (await hall.read()).seats[0].person.id });
    await hall.command({ type: 'vacate', seat: 3 });
    expect([await peopleAt(hall), await emptyAt(hall)]).toEqual([17, []]);
    await hall.command({ type: 'vacate', seat: 3, keepSeat: true });
    expect([await peopleAt(hall), (await emptyAt(hall)).length]).toEqual([17, 1]);
  });

  test('those who come after a refit and before the start are all seated by their badges', async () => {
    const hall = await lobby(19);
    await enrol(hall, listOf(19));
    const badges = await badgesAt(hall);
    for (const index of range(19)) {
      if (index === 9) await hall.command({ type: 'repair', mergeRoles: true, leaveOutTeams: true });
      if (index === 9) expect(await peopleAt(hall)).toBe(9);
      const { seat } = (await hall.join(undefined, { seatCode: badges[`Guest ${index}`] })).json;
      expect((await hall.read()).seats[seat].name).toBe(`Guest ${index}`);
    }
    expect([await peopleAt(hall), await emptyAt(hall), (await hall.read()).unseated]).toEqual([19, [], []]);
  });
});

describe('a change of plan', () => {
  test('leaves every blank badge good, once, for a seat in its team', async () => {
    const hall = await lobby(14);
    const badges = await badgesAt(hall);
    await hall.command({ type: 'replan', people: 28, minutes: 120 });
    for (const [place, seatCode] of Object.entries(badges)) {
      expect((await request(hall.script.server, `/codes/${hall.script.code}${seatCode}`)).status).toBe(200);
      const { seat } = (await hall.join(place.slice(0, 20), { seatCode })).json;
      expect((await hall.read()).seats[seat].id).toBe(`${teamOf(place)}/${rolesOf(place)[0]}`);
      expect((await hall.join('Eve', { seatCode })).status).toBe(401);
    }
  });

  test('is previewed with those whom it would move, and is the host’s alone', async () => {
    const hall = await lobby(6);
    const [token] = await arrive(hall, 6);
    const asked = { people: 8, minutes: 60 };
    const before = await placesAt(hall);
    const { movers } = (await hall.script.post('plan', hall.script.hostToken, asked)).json;
    // Six nations become four.
    expect([movers.length, await placesAt(hall)]).toEqual([2, before]);
    expect((await hall.script.post('plan', token, asked)).status).toBe(403);
    expect((await hall.refusal({ type: 'replan', ...asked }, token)).code).toBe('forbidden');
    await hall.command({ type: 'replan', ...asked });
    const after = await placesAt(hall);
    expect(
      Object.keys(before)
        .filter((name) => before[name] !== after[name])
        .sort(),
    ).toEqual(movers.sort());
  });

  test('is refused if it leaves out someone who is here, or comes after the start', async () => {
    const hall = await lobby(4);
    await arrive(hall, 4);
    expect((await hall.refusal({ type: 'replan', people: 3, minutes: 90 })).message).toMatch(/4 people are here/);
    expect((await hall.refusal({ type: 'resize', players: 28 })).message).toMatch(/has a plan/);
    await hall.command({ type: 'start' });
    expect((await hall.refusal({ type: 'replan', people: 5, minutes: 90 })).message).toMatch(/already started/);
  });
});

describe('a roster', () => {
  test('that is longer than the plan makes it grow, and names the badges to print again', async () => {
    const hall = await lobby(12);
    await enrol(hall, listOf(19));
    const [before, badges] = [await placesAt(hall), await badgesAt(hall)];
    const { changes } = await enrol(hall, listOf(20));
    const after = await placesAt(hall);
    const changed = Object.keys(after).filter((name) => before[name] !== after[name]);
    expect([changed.length, changes.map(({ name }) => name).sort()]).toEqual([2, changed.sort()]);
    expect(await badgesAt(hall)).toMatchObject(badges);
  });

  longTest('gets the teams, reporters and further roles that it asks for', async () => {
    const small = await lobby(3);
    await enrol(small, ['Ada,Australia,', 'Bo,Japan,Commander', 'Cy,,Reporter', 'Di,,Journalist']);
    const { Ada, Bo, Cy, Di } = await placesAt(small);
    expect([Ada, Bo, Cy, Di].map(teamOf)).toEqual(['australia', 'japan', 'press', 'press']);

    const large = await lobby(60);
    const rows = ['Ada,China,Foreign Minister', 'Bo,The press,Reporter', 'Cy,The press,Reporter', ...listOf(77)];
    await enrol(large, rows);
    expect(await placesAt(large)).toMatchObject({ Ada: 'china/foreign-minister', Bo: expect.stringMatching(/^press/) });
    expect([await emptyAt(large), (await preview(large, rows)).changes]).toEqual([[], []]);
  });

  test('leaves autopilots their seats', async () => {
    const hall = await lobby(5);
    await enrol(hall, listOf(5));
    expect(await emptyAt(hall)).toEqual([]);
  });

  test('is refused if the plan has changed since its preview', async () => {
    const hall = await lobby(19);
    const shown = await preview(hall, listOf(19));
    await hall.command({ type: 'replan', people: 19, minutes: 90, press: 2 });
    expect((await hall.refusal(enrolmentOf(shown))).code).toBe('stale');
  });
});
