import { expect, test } from 'vitest';
import { Organiser } from '../support/hall.ts';
import { Script } from '../support/http.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';
import { ManualTime } from '../support/time.ts';

const SECONDS = 20;
const HANG_MS = 25_000;
/** Of the 16 that were left, the two up to the next beat may have been counted. */
const AS_BEFORE = expect.toBeOneOf([14, 16]);

describeWithPostgres('two nodes whose database hangs', (postgres) => {
  /** The first leads, and both have the match open, four seconds into a clock. */
  async function underWay(open, clock) {
    const [time, databaseUrl] = [new ManualTime(), await postgres.database()];
    const nodes = [await startServer({ databaseUrl, time }), await startServer({ databaseUrl, time })];
    const script = await open(nodes[0]);
    const sides = nodes.map((node) => script.on(node));
    await sides[1].read();
    await time.advance(4000);
    const left = async (side) => {
      const { endsAt, pausedAt } = (await side.read(script.hostToken)).clocks[clock];
      return (endsAt - (pausedAt ?? time.now())) / 1000;
    };
    /** Time passes on the nodes' clocks while the database's processes stand still. */
    const hang = async (ms, meanwhile = () => {}) => {
      const goOn = postgres.hang();
      const waiting = [time.sleep(2000), meanwhile()];
      await new Promise(setImmediate);
      time.set(ms - 2000);
      goOn();
      return (await Promise.all(waiting))[1];
    };
    return { time, databaseUrl, script, sides, left, hang };
  }

  const duel = () =>
    underWay(
      (server) => Script.open(server, { game: 'partnerships', options: { pace: 'normal', turnSeconds: SECONDS } }),
      'turn:1',
    );

  test.each([8000, HANG_MS])('for %d ms lose no time from a clock, and get none twice', async (ms) => {
    const { time, sides, left, hang } = await duel();
    await hang(ms);
    const after = await left(sides[1]);
    expect([after, await left(sides[0])]).toEqual([AS_BEFORE, after]);
    await time.advance(10_000);
    expect(await Promise.all(sides.map(left))).toEqual([after - 10, after - 10]);
  });

  test('lose none when the lease changes hands meanwhile, and looks as if it had never lapsed', async () => {
    const { time, databaseUrl, sides, left, hang } = await duel();
    await query(databaseUrl, "update leases set node = 'one whose renewal was carried out late'");
    await hang(HANG_MS);
    await query(databaseUrl, "update leases set node = ''");
    await sides[0].server.stop();
    const after = await left(sides[1]);
    expect(after).toEqual(AS_BEFORE);
    await time.advance(10_000);
    expect(await left(sides[1])).toBe(after - 10);
  });

  test('lose none when the first thing afterwards is a pause on the node that does not lead', async () => {
    const { script, sides, left, hang } = await duel();
    const { status } = await hang(HANG_MS, () => sides[1].table(script.hostToken, { type: 'pause' }));
    expect([status, await left(sides[0])]).toEqual([200, AS_BEFORE]);
  });

  test('leave a facilitated game waiting for its facilitator', async () => {
    const planning = async (server) => {
      const clocks = { 'clocks.planning': SECONDS, 'clocks.firstRoundExtra': 0 };
      const hall = await Organiser.open(server, { seats: [0], pace: 'normal', ...clocks });
      await hall.goTo(1, 'planning');
      return hall.script;
    };
    const { sides, left, hang } = await underWay(planning, 'planning:1');
    await hang(HANG_MS);
    expect([await left(sides[1]), (await sides[0].read()).paused]).toEqual([AS_BEFORE, 'restart']);
  });
});
