import { expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { candidates } from '../../../partnerships/public/moves.ts';
import { hall } from '../../testing.ts';

function table(seed = 1) {
  const game = hall({ daily: true, players: 28, phase: 'play', facilitator: 'human', seed });
  const [pair] = game.board.pairs;
  const name = (team, project) => game.do(team, { type: 'project', project });
  return { game, pair, name, projects: game.open(pair.nation, 'nomination').ask.projects };
}

test('the cards are dealt at once, and the stand-in plays out what the pair leaves', () => {
  const { game, pair } = table();
  const [move] = candidates(game.open(pair.corporation, 'table').ask.ask);
  game.do(pair.corporation, { type: 'table', move }).until('results');
  for (const { stage, results } of game.board.pairs) expect(stage === 'won' || results.length === 2).toBe(true);
  expect(game.state.sittings.map((sitting) => sitting.table.deck.length <= 1)).toEqual([true, true, true, true]);
});

test('a project that one officer names is taken up', () => {
  const { game, pair, name, projects } = table();
  name(pair.nation, projects[2]);
  expect(game.open(pair.corporation, 'nomination').ask.named).toBeNull();
  expect(game.until('results').board.pairs[0].project).toBe(projects[2]);
});

test('between two projects the lot decides, and not who named theirs first', () => {
  const winners = range(6).map((seed) => {
    const { game, pair, name, projects } = table(seed);
    name(pair.nation, projects[1]);
    name(pair.corporation, projects[2]);
    return projects.indexOf(game.until('results').board.pairs[0].project);
  });
  expect(new Set(winners)).toEqual(new Set([1, 2]));
});
