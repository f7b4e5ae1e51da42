import { expect, test } from 'vitest';
import { count } from '../../../../engine/lists.ts';
import { goods, hall } from '../../testing.ts';
import { noShopping } from './public/shopping-list.ts';

/** Four corporations with 12 Capital each, and markets of four shares at base cost 2. */
function floor() {
  const game = hall({ daily: true, players: 28, phase: 'play', facilitator: 'human' });
  const [market] = Object.keys(game.board.markets);
  return {
    game,
    teams: game.board.corporations,
    share: (limit = 9, from = null) => ({ market, from, limit }),
    seal: (team, order) => game.do(team, { type: 'seal-shopping', order: { ...noShopping(), ...order } }),
    held: (team) => count(game.board.markets[market], (holder) => holder === team),
    capital: (team) => game.team(team).goods.capital,
    misses: (team) => game.told('not-bought', team).map(({ why }) => why),
  };
}

test('a sealed order costs nothing and shows nothing until Play ends, and the last one counts', () => {
  const { game, teams, share, seal, held, capital } = floor();
  const [one, rival] = teams;
  const seen = () => JSON.stringify([game.view(game.seat(rival)), game.events(game.seat(rival))]);
  const before = seen();
  seal(one, { bid: 5, list: [share(), share(), share()] });
  seal(one, { bid: 1, list: [share()] });
  expect([seen(), capital(one)]).toEqual([before, 12]);
  game.until('results');
  expect([held(one), capital(one)]).toEqual([1, 12 - 1 - 2]);
});

test.each([
  ['front', 12 - 2 - 2, 12 - 1 - 3],
  ['back', 12 - 2 - 3, 12 - 1 - 2],
])('the highest bidder steps in at the %s, and the later buyer pays for the rival', (place, high, low) => {
  const { game, teams, share, seal, capital } = floor();
  seal(teams[0], { bid: 2, place, list: [share()] });
  seal(teams[1], { bid: 1, place: 'front', list: [share()] });
  game.until('results');
  expect([capital(teams[0]), capital(teams[1])]).toEqual([high, low]);
});

test('a line over its limit is passed over, and the list is bought as far as the Capital goes', () => {
  const { game, teams, share, seal, held, capital, misses } = floor();
  const [one, rival] = teams;
  seal(one, { list: [share(1), share(), share(), share()] });
  game.set(goods(one, 'capital'), 5).until('results');
  expect([held(one), capital(one), misses(one), misses(rival)]).toEqual([2, 1, ['limit', 'capital'], []]);
});

test.each([
  [false, 0, 12 - 1],
  [true, 1, 12 - 1 - (2 + 1 + 1)],
])('in a market that has filled, with raids %s, a corporation gets %i', (raids, shares, left) => {
  const { game, teams, share, seal, held, capital } = floor();
  seal(teams[0], { list: [share(), share(), share(), share()] });
  seal(teams[1], { bid: 1, list: [share()], raids });
  game.until('results');
  expect([held(teams[1]), capital(teams[1]), held(teams[0])]).toEqual([shares, left, 4 - shares]);
});

test('a gift to the crisis is set aside before the list is bought', () => {
  const { game, teams, share, seal, held } = floor();
  expect(() => seal(teams[0], { donation: 1 })).toThrow(/no crisis/);
  game.rule({ type: 'break-crisis' });
  expect(() => seal(teams[0], { bid: 4, donation: 9 })).toThrow(/only 12 Capital/);
  seal(teams[0], { list: [share(), share(), share()], donation: 9 });
  game.until('results');
  expect([held(teams[0]), game.board.crisis.fronts.markets.progress]).toEqual([1, 9]);
});
