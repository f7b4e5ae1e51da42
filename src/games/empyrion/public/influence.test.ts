import { expect, test } from 'vitest';
import { build, END, factionOf, GATHER, play, position } from '../testing.ts';
import { influenceTerms } from './influence.ts';

/** Seat 0 builds a Villa, plays two Demagogues and is betrayed. */
function afterOneRound() {
  const game = position(
    [
      { hand: 'food power culture currency information power power power', citizens: 'demagogue demagogue' },
      { citizens: 'traitor' },
    ],
    { deck: 'food food' },
  );
  const villa = build('villa', 'food power culture currency information');
  for (const action of [villa, play('demagogue'), play('demagogue'), END]) game.act(0, action);
  for (const action of [GATHER, play('traitor', { rival: 0 }), END]) game.act(1, action);
  return game;
}

test('Influence is explained by buildings, Citizens and Traitors', () => {
  const game = afterOneRound();
  expect(influenceTerms(0, factionOf(game, 0), game.events(), game.content)).toEqual([
    { label: 'Villa', influence: 3 },
    { label: 'Demagogue × 2', influence: 2 },
    { label: 'Traitor', influence: -1 },
  ]);
  expect(influenceTerms(1, factionOf(game, 1), game.events(), game.content)).toEqual([]);
});
