import { expect, test } from 'vitest';
import { noOrders } from './modules/map/public/orders.ts';
import { goods, hall } from './testing.ts';

const play = () => hall({ phase: 'play', players: 28 });
const told = (game, team) => game.told('timed-out', team).map(({ step, drafted }) => [step, drafted]);
const capital = (game, team) => game.team(team).goods.capital;
const basket = (shares) => ({ type: 'buy', basket: [{ market: 'africa', shares }], donation: 0, unsent: true });

/** Each corporation has bid 1 more than the last, and they buy in that order. */
function buying() {
  const game = play();
  const { corporations } = game.board;
  for (const [amount, team] of corporations.entries()) game.do(team, { type: 'bid', amount });
  for (const team of corporations.slice(1)) game.timeOut(team, 'place');
  return game;
}

test('a team is told of each clock that it let run out, and nobody else is', () => {
  const game = play().do('cube', { type: 'bid', amount: 0 }).timeOut('star', 'bid');
  game.order('eu', {}).timeOut('usa', 'orders').timeOut('china', 'project');
  expect(
    ['cube', 'star', 'eu', 'usa', undefined].map((team) => told(game, team).filter(([step]) => step !== 'project')),
  ).toEqual([[], [['bid', false]], [], [['orders', false]], []]);
  expect(told(game, 'china')).toContainEqual(['project', false]);
  const late = buying().timeOut('cube', 'buy');
  expect([told(late, 'cube'), told(late, 'star')]).toEqual([[['buy', false]], [['place', false]]]);
});

test('and of each draft that was played for it', () => {
  const game = play().do('eu', { type: 'orders', orders: noOrders(), unsent: true });
  expect([told(game, 'eu'), told(game, 'usa')]).toEqual([[['orders', true]], []]);
});

test('an unsent bid is cut to the Capital that is left', () => {
  const game = play().set(goods('cube', 'capital'), 3).do('cube', { type: 'bid', amount: 5, unsent: true });
  expect([game.team('cube').bid, capital(game, 'cube'), told(game, 'cube')]).toEqual([3, 0, [['bid', true]]]);
});

test('an unsent basket is bought as far as the Capital goes, at the prices of its turn', () => {
  const game = buying().do('cube', { type: 'buy', basket: [{ market: 'africa', shares: [1] }], donation: 0 });
  // With one rival there a share costs 3 and a takeover 4, so 6 buys the first and the third.
  game.set(goods('crescent', 'capital'), 6).do('crescent', basket([0, 1, 2, 3]));
  expect(game.board.markets.africa).toEqual(['crescent', 'cube', 'crescent', null]);
  expect(capital(game, 'crescent')).toBe(0);
});

test('when a basket is played as Play ends, the next in the queue has had no turn and gets its bid back', () => {
  const game = buying();
  const before = capital(game, 'crescent');
  const { id, actor } = game.open('cube', 'buy');
  game.apply({ type: 'act', decision: id, actor, action: basket([0]), closing: true });
  game.timeOut('cube', 'ready');
  const returned = game.told('ledger', 'crescent').find(({ cause }) => cause.id === 'bid-returned');
  expect(returned).toMatchObject({ before, after: before + 1 });
});
