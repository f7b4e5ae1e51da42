import { expect, test } from 'vitest';
import { scenario } from '../../scenario/index.ts';
import { hall, standing } from '../../testing.ts';

/** Eight cards were dealt, so each of two motions needs five. */
function chamber() {
  const game = hall({ daily: true, phase: 'play', facilitator: 'human' });
  for (const title of ['A', 'B']) {
    game.rule({ type: 'table-motion', title, text: title, kind: 'humanitarian', threshold: 'majority', effects: [] });
  }
  const [a, b] = game.board.council.motions.map(({ id }) => id);
  for (const nation of ['usa', 'china']) game.set(standing(nation, 'votes'), 5);
  const vote = (nation, to, cards, from = null) => game.do(nation, { type: 'vote', from, to, cards });
  const passed = () => game.until('results').board.council.passed.map(({ title, backers }) => [title, backers]);
  return { game, a, b, vote, passed };
}

test('nothing passes before Play ends, so the last to come can still be a backer', () => {
  const { game, a, vote, passed } = chamber();
  vote('usa', a, 5);
  vote('china', a, 1);
  expect(game.told('passed')).toEqual([]);
  expect(passed()).toEqual([['A', ['usa', 'china']]]);
});

test('cards can be taken back from a motion that had enough', () => {
  const { a, vote, passed } = chamber();
  vote('usa', a, 5);
  vote('usa', null, 1, a);
  expect(passed()).toEqual([]);
});

test('cards on the motion that falls go to another that their nation backs', () => {
  const { game, a, b, vote, passed } = chamber();
  vote('usa', a, 2);
  vote('usa', b, 1);
  vote('china', b, 2);
  expect(passed()).toEqual([['B', ['usa', 'china']]]);
  expect(game.told('fell')).toMatchObject([{ title: 'A', short: 3 }]);
});

test('they never go to one that it does not back', () => {
  const { a, b, vote, passed } = chamber();
  vote('usa', a, 2);
  vote('china', b, 4);
  expect(passed()).toEqual([]);
});

test('resolutions are proposed in Planning, and not in Play', () => {
  const game = hall({ daily: true });
  const { id } = scenario.resolutions.find(({ targets }) => targets.join() === 'nation');
  const propose = (nation) => game.do(nation, { type: 'propose', resolution: id, targets: { nation: 'russia' } });
  propose('usa').until('play');
  expect(game.board.council.motions).toMatchObject([{ resolution: id, proposer: 'usa' }]);
  expect(() => propose('china')).toThrow(/proposed in Planning/);
});
