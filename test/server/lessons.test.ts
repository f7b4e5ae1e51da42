import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { request, Script } from '../support/http.ts';
import { startServer } from '../support/server.ts';

const LESSONS = games.flatMap(({ id, lessons = [] }) => lessons.map((lesson) => ({ game: id, ...lesson })));

test.each(LESSONS)('$game: $title starts with a move for the learner', async ({ game, id, seat }) => {
  const script = await Script.open(await startServer(), { game, options: { lesson: id }, seats: [seat] });
  const { lesson, decisions } = await script.read(script.tokens[seat]);
  expect(lesson).toBe(id);
  expect(decisions.some(({ optional }) => !optional)).toBe(true);
});

test.each(LESSONS.filter(({ players }) => players <= 2))(
  '$game can be played to its end by a learner who ignores the lesson',
  async ({ game, id, seat }) => {
    const server = await startServer({ seed: 1, rateLimit: false });
    const script = await Script.open(server, { game, options: { lesson: id }, seats: [seat] });
    expect((await script.finish((candidates) => candidates.at(-1))).outcome).not.toBeNull();
    expect(server.faults).toEqual([]);
  },
);

test('a lesson keeps its own table', async () => {
  const server = await startServer();
  const refusal = async (options, players?) =>
    (await request(server, '/matches', { body: { game: 'empyrion', players, options } })).json.error?.message;
  expect(await refusal({ lesson: 'juggling' })).toBe('Empyrion has no such lesson.');
  expect(await refusal({ lesson: 'tutorial' }, 3)).toMatch(/own seats and settings/);
  expect(await refusal({ lesson: 'tutorial', roundLimit: 2 })).toMatch(/own seats and settings/);
  const script = await Script.open(server, { game: 'empyrion', options: { lesson: 'tutorial' }, start: false });
  expect((await script.table(script.hostToken, { type: 'resize', players: 3 })).json.error.code).toBe('malformed');
});
