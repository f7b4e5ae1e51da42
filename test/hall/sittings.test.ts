import { expect, test } from 'vitest';
import { groupBy, range, sum } from '../../src/engine/lists.ts';
import { outlineOf } from '../../src/engine/planning.ts';
import { makeRuleset } from '../../src/engine/ruleset.ts';
import { crisisUnknown } from '../../src/games/crisis-unknown/game.ts';
import { Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { expectRefusal, restart } from '../support/tables.ts';
import { ManualTime } from '../support/time.ts';

test('each sitting fits its minutes, and ends with a round', () => {
  for (const [people, minutes, sittings] of [
    [19, 75, 2],
    [9, 45, 3],
    [30, 50, 5],
    [56, 120, 2],
    [12, 45, 8],
  ]) {
    const { timetable } = outlineOf(makeRuleset(crisisUnknown, { plan: { people, minutes, sittings } }));
    const each = [...groupBy(timetable, ({ sitting }) => sitting).values()];
    expect(each).toHaveLength(sittings);
    for (const entries of each) expect(sum(entries.map((entry) => entry.minutes))).toBeLessThanOrEqual(minutes);
    expect(each.map((entries) => entries[0].name)).toEqual(['Briefing', ...range(sittings - 1).map(() => 'Recap')]);
    for (const entries of each.slice(0, -1)) expect(entries.at(-1).name).toMatch(/results$/);
  }
  const plan = { people: 9, minutes: 60, sittings: 4, rounds: 3 };
  expect(() => makeRuleset(crisisUnknown, { plan })).toThrow(/4 sittings need 4 rounds/);
});

test('a sitting stops after its round, stays closed through a week and a restart, and opens with time for a recap', async () => {
  const time = new ManualTime();
  const options = { pace: 'normal', facilitator: 'human', people: 6, minutes: 60, sittings: 2, rounds: 4 };
  const script = await Script.open(await startServer({ seed: 1, time }), {
    game: 'crisis-unknown',
    options,
    seats: [0],
  });
  const host = (command) => script.table(script.hostToken, command);
  const playUntilClosed = async () => {
    for (let now = await script.read(script.hostToken); ; now = await script.read(script.hostToken)) {
      if (now.paused) return now;
      const awaited = now.decisions.find(({ optional }) => !optional);
      const { id } = awaited ?? now.decisions.find(({ ask }) => ask.type === 'console');
      const action = awaited?.candidates[0] ?? { type: 'end-phase', reason: 'Time' };
      expect(
        (await script.post('commands', script.hostToken, { id: String(Math.random()), decision: id, action })).json,
      ).toEqual({ ok: true });
    }
  };
  expect((await script.read()).sitting).toEqual({ number: 1, round: 1, endsAfter: 2 });
  // The lesson has started late.
  await host({ type: 'set-break', stop: true });
  const { paused, view, clocks } = await playUntilClosed();
  expect([paused, view.public.round, view.public.phase]).toEqual(['adjourned', 2, 'planning']);
  const [{ seconds }] = Object.values(clocks);

  await time.sleep(7 * 24 * 3_600_000);
  await restart(script, { time });
  await host({ type: 'pause' });
  const ready = (await script.read(script.tokens[0])).decisions.find(({ signOff }) => signOff);
  const sign = () =>
    script.post('commands', script.tokens[0], { id: 1, decision: ready.id, action: ready.candidates[0] });
  expect((await sign()).json.error.message).toMatch(/until the next sitting/);
  expectRefusal(await script.table(script.tokens[0], { type: 'resume' }), 403, 'forbidden');

  await host({ type: 'resume' });
  const open = await script.read();
  expect(open.sitting).toEqual({ number: 2, round: 2, endsAfter: null });
  expect(Object.values(open.clocks)[0].endsAt - time.now()).toBe((seconds + 180) * 1000);
  expect((await sign()).status).toBe(200);
});
