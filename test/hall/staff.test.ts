import { expect, test, vi } from 'vitest';
import { Organiser, SEAT } from '../support/hall.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';

const open = async (options) => Organiser.open(await startServer(), { seats: [0, SEAT.china], ...options });

test('an appointed facilitator sees everything and rules under their own name, until revoked', async () => {
  const hall = await open();
  const { id, token } = await hall.appoint('facilitator', 'Kim');
  const kim = await Device.at(hall.script, token);
  expect(Object.keys(kim.parts.facilitator.teams)).toHaveLength(8);
  await hall.rule({ type: 'rule', effects: [{ type: 'capital', who: 'usa', amount: 2 }] }, token);
  await kim.caughtUp();
  expect(kim.events.at(-1)).toMatchObject({ type: 'ledger', by: 'Kim' });

  expect((await hall.script.post('staff', token, { kind: 'facilitator', name: 'Kim 2' })).status).toBe(403);
  await hall.command({ type: 'dismiss', staff: id });
  await kim.closed;
  expect(kim.messages.at(-1).type).toBe('denied');
  expect((await hall.script.get(token)).status).toBe(401);
});

test('a request that was taken over is not the first facilitator’s to rule on or put back', async () => {
  const hall = await open();
  const { token: kim } = await hall.appoint('facilitator', 'Kim');
  await hall.goTo(1, 'planning');
  await hall.act('desk', { type: 'call', text: 'Help' }, hall.tokens[0]);
  const { id, since } = await hall.decision('request');
  await hall.act('request', { type: 'claim', owner: 'Host' });
  await hall.act('request', { type: 'claim', owner: 'Kim' }, kim);
  const refuse = { type: 'refuse', reason: 'No' };
  for (const action of [{ type: 'grant', effects: [], reason: 'Yes' }, refuse, { type: 'claim', owner: null }]) {
    expect((await hall.send(id, action, hall.script.hostToken)).json.error.message).toMatch(/^Kim has this request/);
  }
  expect(await hall.decision('request')).toMatchObject({ since, ask: { request: { owner: 'Kim' } } });
  await hall.act('request', { type: 'claim', owner: 'Host' });
  expect((await hall.send(id, refuse, kim)).json.error.message).toMatch(/^Host has this request/);
  await hall.act('request', refuse);
});

test('a projector is sent what a spectator is', async () => {
  const hall = await open();
  await hall.goTo(1, 'play');
  await hall.command({ type: 'set-bot', seat: 0, level: 'standard' });
  await hall.goTo(1, 'results');
  const { token } = await hall.appoint('projector', 'Wall');
  const [projector, spectator] = [await Device.at(hall.script, token), await Device.at(hall.script)];
  await projector.caughtUp();
  expect({ ...projector.parts, you: null }).toEqual({ ...spectator.parts, you: null });
  expect(projector.events).toEqual(spectator.events);
});

test('a player’s token, a projector’s and the table’s code are refused for every facilitator action', async () => {
  const hall = await open({ pace: 'normal' });
  await hall.goTo(1, 'planning');
  await hall.act('desk', { type: 'call', text: 'Help' }, hall.tokens[0]);
  await hall.command({ type: 'set-hall', online: true });
  const projector = await hall.appoint('projector', 'Wall');
  await hall.goTo(1, 'sheets');
  await hall.command({ type: 'pause' });
  const before = await hall.read();
  const person = before.seats[0].person.id;
  const commands = [
    { type: 'start' },
    { type: 'resize', players: 35 },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'extend', seconds: 60 },
    { type: 'rewind', checkpoint: before.oversight.checkpoints[0].id, reason: 'Why not' },
    { type: 'set-hall', openSeats: false },
    { type: 'set-voice', room: 'council', link: 'https://example.org/call' },
    { type: 'enrol', people: [{ name: 'Eve', seats: [9], attends: 'paper' }] },
    { type: 'merge', seat: 1, person },
    { type: 'move', seat: 9, person },
    { type: 'set-device', seat: SEAT.china, to: 'swapping' },
    { type: 'vacate', seat: SEAT.china },
    { type: 'set-bot', seat: SEAT.china, level: 'standard' },
    { type: 'reclaim', seat: SEAT.china },
    { type: 'repair', mergeRoles: true, leaveOutTeams: false },
    { type: 'dismiss', staff: projector.id },
  ];
  const moves = before.decisions.map(({ id, candidates }) => [
    id,
    candidates[0] ?? { type: 'end-phase', reason: 'Mine' },
  ]);
  expect(before.decisions.map(({ ask }) => ask.type).sort()).toEqual(['amend', 'console', 'publish', 'request']);

  for (const token of [hall.tokens[0], projector.token, undefined]) {
    const post = (route, body) => hall.script.post(token ? route : `${route}?code=${hall.script.code}`, token, body);
    const answers = [
      await post('staff', { kind: 'facilitator', name: 'Eve' }),
      await post('staff', { kind: 'projector', name: 'Eve' }),
      await post('rehearsals', {}),
      await hall.script.get(token ?? hall.tokens[0], `?as=${SEAT.china}`),
    ];
    for (const command of commands) answers.push(await post('table', { command }));
    for (const [decision, action] of moves) {
      answers.push(await post('commands', { id: decision, decision, action, actor: 'facilitator' }));
      expect((await post('commands', { id: decision, decision, action })).json.error.code).toMatch(/stale|forbidden/);
    }
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
  }
  expect(await hall.read()).toEqual(before);

  const eve = await Device.connect(hall.script.server);
  eve.send({ type: 'hello', match: hall.script.id, tokens: [hall.tokens[0]], as: SEAT.china });
  await eve.closed;
  expect(eve.messages.map(({ type }) => type)).toEqual(['denied']);
});

test('a facilitator sees the game as any seat does, without that seat showing as here', async () => {
  const hall = await open();
  await hall.goTo(1, 'planning');
  const seen = await Device.connect(hall.script.server);
  seen.send({ type: 'hello', match: hall.script.id, tokens: [hall.script.hostToken], as: 0 });
  await seen.next(({ type }) => type === 'update');
  expect(seen.parts.presence.online).toEqual([]);
  expect(seen.parts.facilitator).toBeUndefined();
  // The autopilots may still be making offers.
  const agree = async () => expect((await hall.read(hall.tokens[0])).view.team).toEqual(seen.parts['team:usa']);
  await vi.waitFor(agree, { timeout: 30_000 });
});

test('a facilitator enters the decisions of someone on paper, whom autopilot leaves alone', async () => {
  const hall = await open({ seats: [] });
  await hall.command({ type: 'enrol', people: [{ name: 'Ada', seats: [0], attends: 'paper' }] });
  await hall.goTo(1, 'planning');
  const { hostToken } = hall.script;
  const sheet = await hall.decision('sheet', hostToken, '?as=0');
  expect(
    (await hall.send(sheet.id, { type: 'edit', edit: { field: 'military', amount: 7 } }, hostToken, 0)).status,
  ).toBe(200);
  await expect.poll(async () => (await hall.read()).oversight.waitingFor, { timeout: 60_000 }).toEqual([0]);
  expect((await hall.read()).view.facilitator.teams.usa.nation.sheet).toMatchObject({ military: 7, government: 0 });
});

test('a rehearsal is a copy at speed, with a secret of its own, that leaves the real table alone', async () => {
  const hall = await open({ start: false, pace: 'normal', 'clocks.planning': 600, 'clocks.firstRoundExtra': 0 });
  const real = await hall.read();
  const room = (await hall.script.post('rehearsals', hall.script.hostToken, {})).json;
  const copy = new Organiser(Object.assign(Object.create(hall.script), room));
  expect((await copy.read()).organising.seatCodes).not.toEqual(real.organising.seatCodes);
  await copy.command({ type: 'start' });
  await copy.command({ type: 'pause' });
  await copy.goTo(1, 'planning');
  const { seats, clocks } = await copy.read();
  expect(seats.every(({ bot }) => bot === 'standard')).toBe(true);
  expect(clocks['planning:1'].seconds).toBe(60);
  expect(await hall.read()).toEqual(real);
});
