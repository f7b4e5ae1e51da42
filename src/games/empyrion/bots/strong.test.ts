import { expect, test } from 'vitest';
import { Agenda } from '../../../bots/agenda.ts';
import { botOf } from '../../../bots/levels.ts';
import { seededRng } from '../../../engine/rng.ts';
import { empyrion } from '../game.ts';
import { showHand } from '../hands.ts';
import { position } from '../testing.ts';

function moveOf(game, level, budget = 200) {
  const player = { seat: 0, bot: botOf(empyrion, level, budget), rng: seededRng(1), people: [] };
  return new Agenda().consult(game, game.decisions()[0], player).action;
}

test('the strong bot takes a card that a rival is about to win with', () => {
  const own = { hand: 'power', buildings: 'eric marketplace villa', renown: 3 };
  const game = position([own, { hand: 'culture culture power power power', renown: 8 }], { phase: 'resource' });
  showHand(game.state.factions[1], 0);
  expect(moveOf(game, 'strong').attempts).toContainEqual({ rival: 1, resource: 'culture' });
});

test('with a small budget, it never demands what a rival is known to lack', () => {
  const game = position([{}, { hand: 'power' }, { hand: 'food' }], { phase: 'resource' });
  for (const rival of [1, 2]) showHand(game.state.factions[rival], 0);
  for (let budget = 1; budget <= 12; budget++) {
    const { attempts = [] } = moveOf(game, 'strong', budget);
    expect(attempts.filter(({ rival, resource }) => game.state.factions[rival].resources[resource] === 0)).toEqual([]);
  }
});

test('it recruits with cards that the standard bot would save', () => {
  const game = position([{ hand: 'food power culture currency' }, {}]);
  expect(['standard', 'strong'].map((level) => moveOf(game, level).type)).toEqual(['end', 'recruit']);
});
