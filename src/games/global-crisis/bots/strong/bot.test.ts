import { expect, test } from 'vitest';
import { Agenda } from '../../../../bots/agenda.ts';
import { botOf } from '../../../../bots/levels.ts';
import { copy } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { Playout } from '../../../../engine/playout.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { makeRuleset } from '../../../../engine/ruleset.ts';
import { globalCrisis } from '../../game.ts';
import { isAsset } from '../../public/cards.ts';
import { PASS, position } from '../../testing.ts';
import { imagine } from '../imagine.ts';
import { routineMove } from './routine.ts';
import { redeal, tellsOf } from './tells.ts';

function moveOf(game) {
  const player = { seat: 0, bot: botOf(globalCrisis, 'strong', 200), rng: seededRng(1), people: [] };
  return new Agenda().consult(game, game.decisions()[0], player).action;
}

test.each([
  ['declares war when it is ahead', ['money-500', 'nuke', 'nuke'], ['money-500', 'nuke'], 'war'],
  ['keeps the seventh War when it is behind', ['money-500', 'nuke'], ['money-500', 'nuke', 'nuke'], 'pass'],
])('the strong bot %s', (_name, own, rival, type) => {
  expect(moveOf(position([{ hand: ['war'], flipped: own }, { flipped: rival }], { warLine: 6 })).type).toBe(type);
});

test.each([2, 3, 4])('the routine of its rollouts finishes games for %i, and reads nothing hidden', (players) => {
  for (const seed of range(5)) {
    const game = new Playout(makeRuleset(globalCrisis, { players }), seed);
    game.apply({ type: 'expire', clock: 'naming' });
    while (!game.outcome()) {
      const { active } = game.state;
      const move = routineMove(game.state, game.content);
      const imagined = imagine(copy(game.view(active)), game.events(active), seededRng(seed), game.content);
      expect(routineMove(imagined, game.content)).toEqual(move);
      game.act(active, move);
    }
  }
});

test('a rival who let a turn go by without stockpiling is seldom imagined to hold an asset', () => {
  const game = position([{}, { hand: ['war', 'war', 'peace'] }]);
  game.act(0, PASS);
  game.act(1, PASS);
  const tells = tellsOf(1, game.view(0).public, game.events(0));
  const rng = seededRng(1);
  const cards = range(100).flatMap(() => {
    const world = imagine(game.view(0), game.events(0), rng, game.content);
    redeal(world, 1, tells, rng);
    return world.countries[1].hand;
  });
  expect(cards).toHaveLength(400);
  expect(cards.filter(isAsset).length).toBeLessThan(20);
});
