import { expect, test } from 'vitest';
import { Agenda } from '../../../bots/agenda.ts';
import { botOf } from '../../../bots/levels.ts';
import { seededRng } from '../../../engine/rng.ts';
import { empyrion } from '../game.ts';
import { showHand } from '../hands.ts';
import { position } from '../testing.ts';

function moveOf(game, level) {
  const player = { seat: 0, bot: botOf(empyrion, level, 200), rng: seededRng(1), people: [] };
  return new Agenda().consult(game, game.decisions()[0], player).action;
}

test('the strong bot takes a card that a rival is about to win with', () => {
  const own = { hand: 'power', buildings: 'eric marketplace villa', renown: 3 };
  const game = position([own, { hand: 'culture culture power power power', renown: 8 }], { phase: 'resource' });
  showHand(game.state.factions[1], 0);
  expect(moveOf(game, 'strong').attempts).toContainEqual({ rival: 1, resource: 'culture' });
});

test('it recruits with cards that the standard bot would save', () => {
  const game = position([{ hand: 'food power culture currency' }, {}]);
  expect(['standard', 'strong'].map((level) => moveOf(game, level).type)).toEqual(['end', 'recruit']);
});
