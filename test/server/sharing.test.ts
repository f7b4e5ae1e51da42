import { expect, test } from 'vitest';
import { empyrion } from '../../src/games/empyrion/game.ts';
import { position } from '../../src/games/empyrion/testing.ts';
import { PASSING_SECONDS } from '../../src/protocol/limits.ts';
import { Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { Device } from '../support/socket.ts';
import { ManualTime } from '../support/time.ts';

const TURN_SECONDS = 180;

/** Three people, of whom the first two share a screen. */
async function shared(hands, server = {}) {
  const games = [{ ...empyrion, setup: () => position(hands).state }];
  const options = { pace: 'normal', turnSeconds: TURN_SECONDS };
  const started = await startServer({ seed: 1, time: new ManualTime(), games, ...server });
  const script = await Script.open(started, { game: 'empyrion', players: 3, options, start: false });
  const screen = await Device.at(script, undefined, { beside: [...script.tokens.slice(0, 2), 'a-token-of-nobody'] });
  await script.post('start', script.hostToken, null);
  await screen.caughtUp();
  return { script, screen };
}

const endTurn = (script) => script.step((candidates) => candidates.find(({ type }) => type === 'end'));
const secondsAt = async (script) => Object.values((await script.read()).clocks).map(({ seconds }) => seconds);

test('a shared screen is told who of its people is awaited, and nothing that a spectator is not', async () => {
  const { script, screen } = await shared([{ citizens: 'sentinel' }, { hand: 'food' }, {}]);
  const spectator = await Device.at(script);
  const { you, presence, 'awaited:1': first, 'awaited:2': second, ...rest } = screen.parts;
  expect([you.company, first, second]).toEqual([[{ id: 1, name: 'P0' }, { id: 2, name: 'P1' }, null], true, false]);
  expect([presence.online, you.actors, you.host]).toEqual([[0, 1], [], false]);
  expect(spectator.parts).toEqual({ ...rest, you: expect.anything(), presence: expect.anything() });

  await endTurn(script);
  await screen.caughtUp();
  expect([screen.parts['awaited:1'], screen.parts['awaited:2']]).toEqual([false, true]);
  expect(await screen.ask({ type: 'table', id: 1, command: { type: 'vacate', seat: 0 } })).toMatchObject({
    type: 'refused',
  });
});

test('only those who share a device get time to pass it, and only until they have one of their own', async () => {
  const { script } = await shared([{}, {}, {}]);
  const seconds = [await secondsAt(script)];
  script.tokens[1] = await script.openLink(await script.linkOf(script.tokens[1]));
  await endTurn(script);
  seconds.push(await secondsAt(script));
  expect(seconds).toEqual([[TURN_SECONDS + PASSING_SECONDS], [TURN_SECONDS]]);
});
