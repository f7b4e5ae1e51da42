import { expect, test } from 'vitest';
import { Playout } from '../src/engine/playout.ts';
import { makeRuleset } from '../src/engine/ruleset.ts';
import { goofspiel } from '../src/games/example/game.ts';
import { games } from '../src/games/index.ts';

test('the example is not in the catalogue', () => {
  expect(games).not.toContain(goofspiel);
});

test('in the example the highest bid wins the prize, and a tie wins nothing', () => {
  const playout = new Playout(makeRuleset(goofspiel), 1);
  const [prize] = playout.state.prizes;
  for (const bids of [
    [2, 5],
    [3, 3],
  ])
    for (const [seat, card] of bids.entries()) playout.act(seat, { card });
  expect(playout.state.players).toEqual([
    { hand: [1, 4, 5], bid: null, points: 0 },
    { hand: [1, 2, 4], bid: null, points: prize },
  ]);
});
