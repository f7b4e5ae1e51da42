import { expect, test } from 'vitest';
import { retaliationsIn } from './retaliations.ts';
import { hall } from './testing.ts';

test('a blow is a retaliation only within a round of the one that it answers', () => {
  const answeredIn = (round) => {
    const game = hall().plan('uk', { espionage: 1, target: 'eu' }).until('planning', round);
    game.plan('eu', { espionage: 1, target: 'uk' }).until('play');
    return retaliationsIn(game.events('facilitator'), game.content);
  };
  expect([answeredIn(2), answeredIn(3)]).toEqual([1, 0]);
});
