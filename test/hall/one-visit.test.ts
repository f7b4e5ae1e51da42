import { expect } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { noOrders } from '../../src/games/crisis-unknown/modules/map/public/orders.ts';
import { noShopping } from '../../src/games/crisis-unknown/modules/markets/public/shopping-list.ts';
import { termsOf } from '../../src/games/crisis-unknown/modules/trade/public/terms.ts';
import { AREAS, recordOf } from '../../src/games/crisis-unknown/public/terms.ts';
import { dailyTable, deadlineOf, expiries, MINUTE } from '../support/days.ts';
import { Organiser } from '../support/hall.ts';
import { rowsOf } from '../support/report.ts';
import { longTest } from '../support/sample.ts';
import { restart, stored } from '../support/tables.ts';
import { PatientTime } from '../support/time.ts';

const ROUNDS = 3;
const PEOPLE = range(9);
/** Misses the whole of round 2. */
const ABSENTEE = 2;

/** For each kind of decision: a move that leaves a mark of its own, and a test of the phase's events for that mark. */
const MOVES = {
  sheet({ ask: { nation, sheet, corporations } }, { seat }) {
    const contracts = recordOf(AREAS, () => corporations[seat % corporations.length]);
    const own = { ...sheet, military: 2, operations: { ...sheet.operations, government: 3 }, contracts };
    return [
      { type: 'fill', sheet: own },
      { type: 'sheet', nation, drafted: true, sheet: own },
    ];
  },
  partner({ ask: { partners } }, { board, team }) {
    const partner = partners[(board.nations.includes(team) ? board.nations : board.corporations).indexOf(team)];
    const [nation, corporation] = board.nations.includes(team) ? [team, partner] : [partner, team];
    const mark = board.round !== 2 && { type: 'paired', nation, corporation };
    return partner && [{ type: 'pick', pick: { partner, project: null } }, mark];
  },
  proposal: ({ ask: { nation }, candidates: [action] }) =>
    action && [action, { type: 'tabled', proposer: nation, resolution: action.resolution }],
  offer: ({ ask: { offer } }) => [
    { type: 'answer', accept: true },
    { type: 'offer', offer: { id: offer.id, status: 'accepted' } },
  ],
  council({ ask: { nation, votes, motions } }, { board }) {
    const { id, title } = board.council.motions.find((motion) => motion.id === motions[0].id);
    const mark = { type: 'passed', title, backers: expect.arrayContaining([nation]) };
    return [{ type: 'vote', from: null, to: id, cards: votes }, mark];
  },
  'sealed-orders'({ ask: { first, pulses } }) {
    const { id: unit, power } = first.units.findLast(
      (one) => one.region && one.power + pulses <= first.numbers.mostPower,
    );
    const orders = { ...noOrders(), power: [{ unit, amount: 1 }] };
    const mark = { type: 'ledger', account: { type: 'power', unit }, after: power + pulses };
    return [{ type: 'seal-orders', pulses: range(pulses).map(() => orders) }, mark];
  },
  operations({ ask: { nation }, candidates }) {
    const action = candidates.find(({ type }) => type === 'operate');
    return action && [action, { type: 'operation', nation, operation: action.operation }];
  },
  shopping({ ask: { corporation, stalls } }, { seat, board }) {
    const { market } = stalls[(seat + board.round) % stalls.length];
    const order = { ...noShopping(), list: [{ market, from: null, limit: 9 }] };
    return [
      { type: 'seal-shopping', order },
      { type: 'bought', corporation, market, shares: 1 },
    ];
  },
  nomination({ ask: { projects, pair } }, { board }) {
    const { nation, corporation } = board.pairs[pair];
    const [project, isNew] = [projects.at(-1), board.round === 1];
    return [
      { type: 'project', project },
      isNew && { type: 'project', status: 'started', project, nation, corporation },
    ];
  },
  table({ ask: { pair }, candidates: [action] }, { board }) {
    const { nation, corporation } = board.pairs[pair];
    return [action, { type: 'negotiated', nation, corporation }];
  },
};

longTest(
  'nine people who each visit once a phase finish a game, with a restart, a clock change and an absentee',
  async () => {
    const time = new PatientTime();
    time.set(Date.UTC(2030, 2, 29, 17) - time.now());
    const options = { people: 9, minutes: 120, rounds: ROUNDS, schedule: { at: '20:00', zone: 'Europe/London' } };
    const table = { game: 'crisis-unknown', seats: PEOPLE, options, time, server: { rateLimit: false } };
    const { script } = await dailyTable(table);
    const hall = new Organiser(script);
    const boardNow = async () => (await script.read()).view.public;
    const [marks, played, faults] = [[], PEOPLE.map(() => new Set()), script.server.faults];
    const teams = (await script.read()).seats.map(({ team }) => team.id);

    /** Does all that there is to do, without waiting for anyone, and says Ready. */
    async function visit(seat, isLast) {
      const token = script.tokens[seat];
      const [team, done] = [teams[seat], new Set()];
      const send = async (decision, action) =>
        expect((await hall.send(decision.id, action, token)).json).toEqual({ ok: true });
      let { view, decisions } = await script.read(token);
      for (;;) {
        const board = view.public;
        const open = (type) => decisions.find(({ ask }) => ask.type === type);
        const decision = decisions.find(({ id, ask }) => ask.type in MOVES && !done.has(id));
        if (!decision) {
          // Whoever came first has gone by now, and finds this on their next visit.
          const gift = { type: 'offer', to: teams[0], give: termsOf({ capital: 1 }), want: termsOf() };
          if (isLast && board.phase === 'planning') await send(open('desk'), gift);
          return send(open('ready'), { type: 'ready' });
        }
        done.add(decision.id);
        const [action, mark] = MOVES[decision.ask.type](decision, { seat, team, board }) || [];
        if (action) await send(decision, action);
        if (decision.ask.type === 'table') ({ view, decisions } = await script.read(token));
        if (!mark) continue;
        marks.push({ ...mark, round: board.round });
        played[seat].add(decision.ask.type);
      }
    }

    for (const phase of range(1 + 2 * ROUNDS)) {
      const board = await boardNow();
      expect([board.round, board.phase]).toEqual(
        phase ? [Math.ceil(phase / 2), phase % 2 ? 'planning' : 'play'] : [1, 'briefing'],
      );
      const comers = (board.round === ROUNDS ? PEOPLE.toReversed() : PEOPLE).filter(
        (seat) => seat !== ABSENTEE || board.round !== 2,
      );
      // After two missed deadlines a bot has the seat, and looking in takes it back.
      if (board.round === ROUNDS) await script.read(script.tokens[ABSENTEE]);
      for (const seat of comers) {
        await time.advance(10 * MINUTE);
        await visit(seat, seat === PEOPLE.at(-1));
        if (phase !== 2 || seat !== 5) continue;
        await script.server.stop();
        await time.sleep(MINUTE);
        await restart(script, { time, rateLimit: false });
      }
      if (board.round === 2) await time.advance((await deadlineOf(script)) - time.now());
    }

    expect((await script.read()).status).toBe('finished');
    // Both are at 20:00 in London, whose clocks go forward in the night between them.
    const missed = await expiries(script);
    expect(missed.map(({ at, absent }) => [new Date(at).toISOString(), absent])).toEqual([
      ['2030-03-30T20:00:00.000Z', [ABSENTEE]],
      ['2030-03-31T19:00:00.000Z', [ABSENTEE]],
    ]);
    const events = (await stored(script)).entries
      .flatMap((entry) => JSON.parse(entry.told).events ?? [])
      .map(({ event }) => event);
    for (const mark of marks) {
      const alike = events.filter(({ type, round }) => type === mark.type && round === mark.round);
      expect(alike).toContainEqual(containing(mark));
    }
    expect(events).toContainEqual(containing({ type: 'sheet', round: 2, nation: teams[ABSENTEE], drafted: true }));
    const { nations } = await boardNow();
    for (const seat of PEOPLE) {
      const own = nations.includes(teams[seat])
        ? ['sheet', 'proposal', 'council', 'sealed-orders', 'operations']
        : ['shopping'];
      expect([...played[seat]]).toEqual(expect.arrayContaining([...own, 'nomination', 'table']));
    }
    expect(played[0]).toContain('offer');
    const missers = Object.entries(await rowsOf(script)).filter(([, row]) => row['Decisions missed'] > 0);
    expect(missers.map(([name]) => name)).toEqual([(await script.read()).seats[ABSENTEE].name]);
    expect([...faults, ...script.server.faults]).toEqual([]);
  },
);

/** Matches any object that has at least these fields, at any depth. */
function containing(part) {
  if (part?.constructor !== Object) return part;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(part).map(([key, value]) => [key, containing(value)])),
  );
}
