import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { seededRng } from '../../src/engine/rng.ts';
import { scenario } from '../../src/games/crisis-unknown/scenario/index.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { serve } from '../support/cli.ts';
import { Organiser, SEAT } from '../support/hall.ts';
import { longTest } from '../support/sample.ts';
import { tempFolder } from '../support/server.ts';
import { Attendee } from './attendee.ts';

/** China's Representative, the European Union's Commander, and the whole of the last corporation. */
const NO_SHOWS = [4, 10, 53, 54, 55];
const SWAPPED = 13;
/** The steps have no clocks, so that a slow machine plays the same day as a fast one. */
const CLOCKS = { planning: 3600, play: 3600, pulse: 0, bid: 0, place: 0, purchase: 0, project: 0, partnershipTurn: 0 };

const TEAM_SECRETS = new Map([
  ...scenario.pool.flatMap(({ id, teams }) => teams.map((team) => [`"id":"${team}-${id}","team"`, team])),
  ...[...scenario.nations, ...scenario.corporations].map(({ id }) => [`password of ${id}`, id]),
]);
const ANY_TEAM_SECRET = new RegExp([...TEAM_SECRETS.keys()].join('|'), 'g');

/** The teams that may know of an event, by the rules. Nothing, when everyone may. */
function keepersOf(event) {
  const { type, account } = event;
  if (type === 'sheet') return [event.nation];
  if (type === 'hand' || type === 'bet' || type === 'income') return [event.team];
  if (type === 'offer') return [event.offer.from, event.offer.to];
  if (type === 'report') return [event.to];
  if (type === 'request' || type === 'answered') return [event.request.team];
  if (type === 'ruling') return [];
  const secret = type === 'ledger' && ['goods', 'backing', 'budget', 'operations', 'influence'].includes(account.type);
  return secret ? [account.team] : undefined;
}

/** All in one message that this team should not have been sent. */
function leaksIn(text, seat, team) {
  const { patch = [], events = [] } = JSON.parse(text);
  const allowed = [
    'you',
    'table',
    'reference',
    'clocks',
    'presence',
    'public',
    `seat:${seat}`,
    `asks:${seat}`,
    `drafts:${seat}`,
    `timeOut:${seat}`,
    `team:${team}`,
  ];
  return [
    // A part is named when it is first sent, and goes by its position after that.
    ...patch.filter((part, index) => index % 2 === 0 && typeof part === 'string' && !allowed.includes(part)),
    ...events.filter((event) => keepersOf(event)?.includes(team) === false).map((event) => JSON.stringify(event)),
    ...(text.match(ANY_TEAM_SECRET) ?? []).filter((secret) => TEAM_SECRETS.get(secret) !== team),
  ];
}

longTest('a hall of 56 plays six rounds through everything that goes wrong', { timeout: 600_000 }, async () => {
  const rng = seededRng(56);
  const data = tempFolder();
  const clocks = Object.fromEntries(Object.entries(CLOCKS).map(([name, seconds]) => [`clocks.${name}`, seconds]));
  const hall = await Organiser.open(await serve(['--data', data]), {
    players: 56,
    rounds: 6,
    pace: 'rehearsal',
    start: false,
    ...clocks,
  });
  const { script } = hall;

  // Check-in, by each seat's own code. Those who did not come follow from home, with only the table's.
  await hall.command({ type: 'set-hall', openSeats: false });
  const { seats, organising } = await hall.read();
  const leaks = [];
  let secretsAreOut = false;
  const watchful = (seat) => (attendee, text) => {
    if (!secretsAreOut)
      leaks.push(...leaksIn(text, seat, seats[seat]?.team.id).map((leak) => `${attendee.name}: ${leak}`));
  };
  const players = [];
  for (const seat of range(56)) {
    const joined = NO_SHOWS.includes(seat)
      ? undefined
      : await hall.join(`P${seat}`, { seatCode: organising.seatCodes[seat] });
    players.push(new Attendee(`P${seat}`, script, joined?.json.token, watchful(joined && seat)));
  }
  const host = new Attendee('host', script, script.hostToken);
  const kim = new Attendee('kim', script, (await hall.appoint('facilitator', 'Kim')).token);
  const projector = new Attendee('projector', script, (await hall.appoint('projector', 'Wall')).token, watchful());
  const everyone = [host, kim, projector, ...players];
  await Promise.all(everyone.map((attendee) => attendee.connect()));
  await hall.command({ type: 'repair', mergeRoles: false, leaveOutTeams: false });
  await hall.command({ type: 'start' });

  const flaky = rng
    .shuffle(players.filter(({ token }, seat) => token && seat !== SWAPPED && seat !== SEAT.commander))
    .slice(0, 12);
  const commander = players[SEAT.commander];
  const askOf = (attendee, type) => attendee.asks.find(({ ask }) => ask.type === type);
  const now = () => `${host.parts?.public?.round} ${host.parts?.public?.phase}`;
  let drops = 0;

  /** Everyone plays, a fifth of the phones drop in and out, and both facilitators race to rule and publish. */
  async function playUntil(done, holdsBack = (_attendee, _ask) => false) {
    while (!done()) {
      for (const player of players) player.play(rng, (ask) => holdsBack(player, ask));
      for (const facilitator of rng.shuffle([host, kim])) {
        const request = facilitator.unanswered.length === 0 && askOf(facilitator, 'request');
        if (request) void facilitator.move(request.id, { type: 'refuse', reason: 'No' });
        else facilitator.play(rng, (ask) => holdsBack(facilitator, ask));
      }
      const phone = rng.pick(flaky);
      if (!phone.parts) await phone.connect();
      else if (phone.unanswered.length > 0 && rng.chance(0.6)) {
        phone.drop();
        drops++;
      }
      await setTimeout(2);
    }
  }
  /** Plays up to a phase, and stops in it: the United States' Commander is not ready. */
  const reach = (phase) =>
    playUntil(
      () =>
        now() === phase &&
        askOf(commander, 'ready')?.ask.phase === phase.split(' ')[1] &&
        commander.parts.public.round === Number.parseInt(phase, 10),
      (attendee) =>
        attendee === commander && `${commander.parts.public.round} ${commander.parts.public.phase}` === phase,
    );

  await reach('1 planning');
  for (const [seat, player] of players.entries()) {
    const desk = seats[seat].team.id !== seats[seat - 1]?.team.id && askOf(player, 'desk');
    if (desk) void player.move(desk.id, { type: 'call', text: `password of ${seats[seat].team.id}` });
  }

  // Orders that miss their round.
  await reach('2 play');
  const late = askOf(commander, 'orders');
  const { candidates } = await hall.decision('orders', commander.token);
  await hall.rule({ type: 'end-phase' });
  await reach('3 play');
  expect(await commander.move(late.id, candidates[0])).toBe('stale');
  expect(commander.parts['team:usa'].nation.orders).toBeNull();

  // The server is killed with moves on their way.
  for (const player of players) player.play(rng);
  await script.server.kill('SIGKILL');
  script.server = await serve(['--data', data]);
  await Promise.all(everyone.map((attendee) => attendee.connect()));
  expect(projector.parts.table.paused).toBe('restart');
  await hall.command({ type: 'resume' }, kim.token);

  // A phone dies, and another takes its place.
  await reach('4 planning');
  const swapped = players[SWAPPED];
  await playUntil(
    () => swapped.unanswered.length === 0,
    (attendee) => attendee === swapped || attendee === commander,
  );
  await hall.command({ type: 'set-device', seat: SWAPPED, to: 'swapping' }, kim.token);
  expect((await script.get(swapped.token)).status).toBe(401);
  swapped.token = (await hall.join(swapped.name, { seatCode: await hall.seatCode(SWAPPED) })).json.token;
  await swapped.connect();

  // An entry from round 1 is corrected, and the team is told.
  const { account, before, after, cause } = host.events.find(
    (event) => event.account?.team === 'usa' && event.account.field === 'capital',
  );
  await hall.rule({ type: 'correct', entry: { account, before, after, cause }, amount: after - before + 3 });
  await expect.poll(() => commander.events.filter(({ type }) => type === 'corrected')).toHaveLength(1);

  // Round 5 is played twice.
  await reach('5 play');
  const undone = askOf(commander, 'ready');
  const checkpoint = host.parts.oversight.checkpoints.find(({ name }) => name === 'Round 5, Planning').id;
  await hall.command({ type: 'rewind', checkpoint, reason: 'A table was misdealt' }, kim.token);
  await hall.command({ type: 'resume' });
  await expect.poll(() => [now(), commander.parts.public.phase]).toEqual(['5 planning', 'planning']);
  await reach('5 play');
  expect(await commander.move(undone.id, { type: 'ready' })).toBe('stale');

  await playUntil(
    () => now() === '6 epilogue',
    (_attendee, { phase }) => phase === 'epilogue',
  );
  secretsAreOut = true;
  await playUntil(() => everyone.every(({ parts, unanswered }) => parts?.table.outcome && unanswered.length === 0));
  expect(leaks).toEqual([]);
  expect(drops).toBeGreaterThan(flaky.length);

  const phases = projector.events.flatMap(({ type, phase, round }) =>
    type === 'phase' && phase === 'play' ? round : [],
  );
  expect(phases).toEqual([1, 2, 3, 4, 5, 6]);
  for (const player of players) expect(player.parts.public).toEqual(projector.parts.public);

  // The journal holds each acknowledged command once, as it was sent, and none that was refused.
  await script.server.kill('SIGTERM');
  const store = await openSqlite(data);
  const { entries } = await store.whole(script.id);
  await store.close();
  const sent = everyone.flatMap(({ commands }) => [...commands.values()]);
  const line = (id, decision, action) => `${id} ${decision.replace(/~\d+$/, '')} ${action.type}`;
  const journalled = entries.flatMap(({ command, input }) => {
    const { decision, action } = JSON.parse(input);
    return /:\w+-\d+$/.test(command) ? line(command.split(':')[1], decision, action) : [];
  });
  const acknowledged = sent
    .filter(({ answer }) => answer === 'ack')
    .map(({ id, decision, action }) => line(id, decision, action));
  expect(journalled.sort()).toEqual(acknowledged.sort());
  expect(acknowledged.length).toBeGreaterThan(51 * 2 * 6);
  expect(sent.filter(({ answer }) => !['ack', 'stale', 'illegal'].includes(answer))).toEqual([]);
});
