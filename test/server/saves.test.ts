import { describe, expect, test } from 'vitest';
import { serve } from '../support/cli.ts';
import { fixtures } from '../support/fixtures.ts';
import { longTest } from '../support/sample.ts';
import { tempFolder } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { expectRefusal, hostedTable, openTable, play, restart } from '../support/tables.ts';

const everything = async (script, token = script.tokens[0]) => ({
  ...(await script.read(token)),
  history: (await script.get(token, '/history')).json,
});

describe.each(fixtures)('$id', (entry) => {
  const { game } = entry;

  /** The next version of the game, which marks all that it stores. */
  const lift = (value) => ({ ...value, lifts: (value.lifts ?? 0) + 1 });
  const nextVersion = {
    migrations: [...game.migrations, { content: lift, state: lift, event: lift }],
    views: {
      ...game.views,
      public: (state, content) => ({ ...game.views.public(state, content), lifts: [state.lifts, content.lifts] }),
    },
  };

  test('a match that is restarted after every move stays identical to one that never is', async () => {
    const [steady, restarted] = [await hostedTable(entry), await hostedTable(entry)];
    for (let move = 0; move < 4; move++) {
      await Promise.all([steady.step(), restarted.step()]);
      await restart(restarted);
      expect(await everything(restarted)).toEqual(await everything(steady));
    }
  });

  test('a save opens with the rules and their content changed, since opening it runs none', async () => {
    const script = await hostedTable(entry);
    await play(script, 3);
    const before = await everything(script);
    const fail = () => expect.unreachable();
    await restart(script, {
      games: [{ ...game, setup: fail, apply: fail, check: fail, content: { ...game.content, extra: 1 } }],
    });
    expect(await everything(script)).toEqual(before);
  });

  test('a migration lifts content, state and events once, however often the match is opened', async () => {
    const script = await hostedTable(entry);
    await play(script, 2);
    const { history } = await everything(script);
    for (const moves of [0, 1, 1]) {
      await restart(script, { games: [{ ...game, ...nextVersion }] });
      await play(script, moves);
      const { view, history: now } = await everything(script);
      expect(view.public.lifts).toEqual([1, 1]);
      expect(now.events.slice(0, history.events.length)).toEqual(history.events.map(lift));
      expect(now.events.slice(history.events.length).filter(({ lifts }) => lifts)).toEqual([]);
    }
  });

  test('a save from a newer version is refused by name, and is left as it was', async () => {
    const script = await hostedTable(entry, { rules: nextVersion });
    const before = await everything(script);
    await restart(script, { games: [game] });
    const answer = await script.get(script.hostToken);
    expectRefusal(answer, 409, 'unsupported');
    expect(answer.json.error.message).toContain(`${game.id} version ${game.migrations.length + 2}`);
    expect((await Device.at(script)).greeting).toEqual({ type: 'denied', ...answer.json });
    await restart(script, { games: [{ ...game, ...nextVersion }] });
    expect(await everything(script)).toEqual(before);
  });
});

longTest('a move in any game stands when the server is killed right after acknowledging it', async () => {
  const flags = ['--data', tempFolder()];
  let server = await serve(flags);
  for (const entry of fixtures) {
    const script = await openTable(server, entry);
    const [{ seat, token, body }] = await script.pending({ most: 1 });
    const device = await Device.at(script, token);
    expect((await device.move(body)).type).toBe('ack');
    await server.kill('SIGKILL');

    server = script.server = await serve(flags);
    const { view, decisions, history } = await everything(script, token);
    expect([view.public, view.seat]).toEqual([device.parts.public, device.parts[`seat:${seat}`]]);
    expect(history.events).toEqual(device.events);
    expect(decisions.map(({ id }) => id)).not.toContain(body.decision);
    expect((await script.post('commands', token, body)).status).toBe(200);
    expect((await script.read(token)).view).toEqual(view);
  }
});
