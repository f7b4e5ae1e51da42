import { describe, expect, test } from 'vitest';
import { fixtures } from '../support/fixtures.ts';
import { expectRefusal, hostedTable, restart, stored } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

const SECONDS = 30;

describe.each(fixtures)('$id', (entry) => {
  const rules = { clockSeconds: () => SECONDS, standingAnswer: undefined };
  const clocksOf = async (script) => (await script.read()).clocks;
  const expiries = async (script) => (await stored(script)).entries.filter(({ input }) => input.includes('"expire"'));

  async function timedTable() {
    const time = new ManualTime();
    const script = await hostedTable(entry, { rules, options: { pace: 'normal' }, server: { time } });
    while (Object.keys(await clocksOf(script)).length === 0) await script.step();
    const [[clock, deadline]] = Object.entries(await clocksOf(script));
    return { time, script, clock, deadline };
  }

  test('a clock expires at its deadline and not before, and a late answer is stale', async () => {
    const { time, script, clock, deadline } = await timedTable();
    expect(deadline).toMatchObject({ seconds: SECONDS, endsAt: time.now() + SECONDS * 1000 });
    const [{ token, body }] = await script.pending({ most: 1 });
    await time.advance(SECONDS * 1000 - 1);
    expect(await expiries(script)).toEqual([]);
    expect((await clocksOf(script))[clock]).toEqual(deadline);
    await time.advance(1);
    await expect.poll(() => clocksOf(script)).not.toHaveProperty([clock]);
    expect(await expiries(script)).not.toEqual([]);
    expectRefusal(await script.post('commands', token, body), 409, 'stale');
  });

  test('nobody loses their turn to the time for which the server was down', async () => {
    const { time, script, clock } = await timedTable();
    await script.server.stop();
    await time.advance(3_600_000);
    await restart(script, { time });
    expect((await clocksOf(script))[clock].endsAt).toBe(time.now() + SECONDS * 1000);
    expect(await expiries(script)).toEqual([]);
  });

  test('there are none at instant pace', async () => {
    const script = await hostedTable(entry, { rules });
    await script.step();
    expect(await clocksOf(script)).toEqual({});
  });
});
