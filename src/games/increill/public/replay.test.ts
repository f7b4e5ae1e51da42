import { expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { Playout } from '../../../engine/playout.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { increill } from '../game.ts';
import { endRound, MAP_IT, play, position, walk } from '../testing.ts';
import { replay, trailOf } from './replay.ts';

test.each([
  ['standard', {}],
  ['random', { start: 'rolled' }],
  ['random', { lethality: 'party' }],
])('the events so far replay to the position, after every turn of %s play with %j', (level, settings) => {
  for (const seed of range(4)) {
    const game = new Playout(makeRuleset(increill, { players: 3, settings }), seed);
    const rng = seededRng(seed);
    while (!game.outcome()) {
      const { active: seat } = game.state;
      const sight = { ask: game.ask('', seat), view: { public: game.state }, seat, reference: game.content };
      const action =
        level === 'random'
          ? rng.pick(increill.candidates(sight.ask, rng, game.content))
          : increill.bots.standard.choose(sight, rng);
      game.act(seat, action);
      const { world: conditions, movements, parties } = game.state;
      expect(replay(game.events(), 3, game.content)).toEqual({ world: conditions, movements, parties });
    }
  }
});

test('a trail joins a party’s turns, and leaves out everyone else’s', () => {
  const game = position({ parties: ['I7', 'K8'] });
  endRound(play(game, walk('J6'), MAP_IT, walk('K6')));
  play(game, walk('J5'));
  expect(trailOf(0, game.events())).toEqual(['I7', 'J6', 'K6', 'J5']);
});
