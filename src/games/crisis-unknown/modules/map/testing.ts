import { budget, hall } from '../../testing.ts';
import { moveOf } from './public/orders.ts';

/** The first pulse, with 20 Military for every nation. */
export function theatre(options = {}) {
  const game = hall({ phase: 'play', ...options });
  for (const nation of game.board.nations) game.set(budget(nation, 'military'), 20);
  return game;
}

/** Hands in the orders given, by nation, and none for the rest. */
export function pulse(game, orders = {}) {
  for (const nation of game.board.nations) game.order(nation, orders[nation] ?? {});
  return game;
}

export const march = (unit, ...path) => ({ moves: [moveOf(unit, path)] });
export const attack = (region, enemy, air = 0) => ({ attacks: [{ region, enemy, air }] });
export const military = (game, nation) => game.team(nation).nation.military;
export const allied = (game, who, other) => game.affect([{ type: 'pact', who, with: other }]);

/** Round 2's first pulse, with 20 Military for every nation, and Russia's warheads aimed at these regions. */
export function brink(regions, options = {}) {
  const game = hall(options);
  for (const region of regions) game.do('russia', { type: 'arm', region });
  game.until('play', 2);
  for (const nation of game.board.nations) game.set(budget(nation, 'military'), 20);
  return game;
}
