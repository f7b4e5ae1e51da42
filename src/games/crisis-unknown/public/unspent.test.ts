import { expect, test } from 'vitest';
import { unspentAfter } from '../modules/markets/public/prices.ts';
import { termsOf } from '../modules/trade/public/terms.ts';
import { goods, hall } from '../testing.ts';
import { unspent } from './modules.ts';
import { plainly } from './say.ts';

function leftBy(game, team, role) {
  const seat = game.seat(team, role);
  const asks = game.decisions().flatMap(({ id, actors }) => (actors.includes(seat) ? game.ask(id, seat) : []));
  return unspent(game.board, asks, plainly).join(' ');
}

test('in Planning it is the Support and the offers', () => {
  const game = hall();
  expect(leftBy(game, 'uk')).toContain('all 12 Support will go to Government');
  expect(leftBy(game.plan('uk', { military: 9 }), 'uk')).toContain('3 Support is still unspent');
  const contracts = { military: 'cube', diplomacy: 'cube', government: 'cube', espionage: 'cube' };
  expect(leftBy(game.plan('uk', { military: 12, contracts }), 'uk')).toBe('');
  game.do('cube', { type: 'offer', to: 'uk', give: termsOf({ capital: 1 }), want: termsOf() });
  expect(leftBy(game, 'uk')).toBe('1 offer to your team will lapse unanswered.');
});

test('in Play each role is reminded of its own', () => {
  const operations = { military: 0, diplomacy: 0, government: 0, espionage: 6 };
  const game = hall().plan('uk', { operations }).until('play');
  expect(leftBy(game, 'uk', 'representative')).toContain('1 vote card in hand');
  expect(leftBy(game, 'uk', 'intelligence')).toContain('You can still pay for');
  expect(leftBy(game, 'eu', 'intelligence')).toBe('');
  expect(leftBy(game, 'uk', 'commander')).toBe('You have not sent your orders.');
  expect(leftBy(game, 'cube', 'markets')).toBe('You have not sent your bid.');
  expect(leftBy(game.set(goods('eu', 'supportCards'), 2), 'eu', 'intelligence')).toContain(
    '2 Support cards will expire',
  );
});

test('a turn to buy asks once if it buys nothing or loses Capital, while a share is within reach', () => {
  const { board } = hall();
  const after = (capital, shares) =>
    unspentAfter(
      board,
      { corporation: 'cube', capital, stalls: [{ market: 'africa', price: 2, shares: [null, null] }] },
      { basket: [{ market: 'africa', shares }], donation: 0 },
      plainly,
    );
  expect([after(1, []), after(14, [0]), after(20, [0, 1])]).toEqual([undefined, undefined, undefined]);
  expect(after(2, [])).toContain('no other turn to buy');
  expect(after(15, [0])).toContain('13 Capital left, and only 12 carries');
});
