import { expect, test } from 'vitest';
import { Script } from '../../../test/support/http.ts';
import { startServer } from '../../../test/support/server.ts';
import { partnerships } from '../../games/partnerships/game.ts';

const PAUSE_MS = 2000;

/** Two people at Partnerships, who have left this standing answer. Timers run only when the test runs them. */
async function tableWith(standingAnswer, pace) {
  const timers = new Set();
  const after = (ms, task) => {
    const timer = { ms, task };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const games = [{ ...partnerships, botPauseMs: () => PAUSE_MS, standingAnswer }];
  const server = await startServer({ games, time: { now: () => 0, steady: () => 0, after } });
  // The server has timers of its own.
  timers.clear();
  const script = await Script.open(server, { game: 'partnerships', options: { pace } });
  const moves = () => [...timers].filter(({ ms }) => ms < 2 * PAUSE_MS);
  return { script, moves };
}

const firstCandidate = (ask) => partnerships.candidates(ask)[0];
const openTo = async (script, seat) => (await script.read(script.tokens[seat])).decisions.map(({ id }) => id);

test('a standing answer is given after a bot’s pause', async () => {
  const { script, moves } = await tableWith(firstCandidate);
  const [move] = moves();
  expect(Math.abs(move.ms - PAUSE_MS)).toBeLessThanOrEqual(PAUSE_MS / 4);
  expect(await openTo(script, 0)).toEqual(['play:1']);
  await move.task();
  expect(await openTo(script, 0)).not.toContain('play:1');
});

test('it has no pause at instant pace', async () => {
  const { moves } = await tableWith(firstCandidate, 'instant');
  expect(moves().map(({ ms }) => ms)).toEqual([0]);
});

test('one that is withdrawn during the pause is not given', async () => {
  let standing = true;
  const { script, moves } = await tableWith((ask) => (standing ? firstCandidate(ask) : undefined));
  standing = false;
  await moves()[0].task();
  expect(await openTo(script, 0)).toEqual(['play:1']);
});

test('a person who has left none is waited for', async () => {
  expect((await tableWith(() => undefined)).moves()).toEqual([]);
});
