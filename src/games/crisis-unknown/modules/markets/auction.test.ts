import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { hall } from '../../testing.ts';

const holding = (who, amount) => ({ type: 'shares', who, market: 'africa', amount });
const buy = (...shares) => ({ type: 'buy', basket: [{ market: 'africa', shares }], donation: 0 });
const capital = (game, team) => game.team(team).goods.capital;

/** Cube holds shares 0 and 1 of the African Market, Crescent 2 to 4, and it is the buyer's turn. */
function market(buyer) {
  const game = hall({ phase: 'play' }).affect([holding('cube', 2), holding('crescent', 3)]);
  game.timeOut(buyer, 'bid');
  while (!game.open(buyer, 'buy')) {
    const { stage, waiting } = game.board.auction;
    game.timeOut(waiting[0], stage === 'placing' ? 'place' : 'buy');
  }
  return game;
}

describe('prices', () => {
  const paid = (buyer, action) => 12 - capital(market(buyer).do(buyer, action), buyer);

  test('the rulebook’s examples: Star pays 4 for an empty share, and 5 for one of Cube’s', () => {
    expect([paid('star', buy(5)), paid('star', buy(0))]).toEqual([4, 5]);
  });

  test('an incumbent pays for the others who are present, and not for itself', () => {
    expect(paid('cube', buy(5))).toBe(3);
  });

  test('all prices are fixed before any share moves', () => {
    const game = market('crescent').do('crescent', buy(0, 1, 5));
    expect(capital(game, 'crescent')).toBe(12 - 4 - 4 - 3);
    expect(game.board.markets.africa).toEqual([...Array(6).fill('crescent'), null, null]);
    expect(game.board.teams.crescent.feats.takeovers).toBe(2);
    expect(game.told('ledger').slice(-2)).toMatchObject([
      { account: { team: 'cube' }, before: 2, after: 0 },
      { account: { team: 'crescent' }, before: 3, after: 6 },
    ]);
  });

  test.each([
    [buy(5, 6, 7, 2), 'That costs 13 Capital, and you have 12.'],
    [buy(0), 'already hold'],
    [buy(8), 'no such share'],
    [{ ...buy(5), basket: [...buy(5).basket, ...buy(6).basket] }, 'once in each market'],
    [{ ...buy(5), donation: 1 }, 'no crisis'],
  ])('a bad purchase is refused: %#', (action, reason) => {
    expect(() => market('cube').do('cube', action)).toThrow(reason);
  });

  test('a corporation has one turn to buy in a round', () => {
    expect(market('star').do('star', buy(5)).open('star', 'buy')).toBeUndefined();
  });
});

describe('turn order', () => {
  const bidAll = (game, amounts) => {
    for (const [index, team] of game.board.corporations.entries())
      game.do(team, { type: 'bid', amount: amounts[index] });
    return game;
  };

  test('bids are sealed and all paid, and from the lowest up each bidder inserts itself anywhere', () => {
    const game = bidAll(hall({ phase: 'play', players: 28 }), [3, 0, 5, 1]);
    const [third, lowest, highest, second] = game.board.corporations;
    expect(game.board.corporations.map((team) => capital(game, team))).toEqual([9, 12, 7, 11]);
    expect(game.told('ledger').filter(({ account }) => account.type === 'goods')).toEqual([]);
    game.do(second, { type: 'place', position: 0 }).do(third, { type: 'place', position: 1 });
    expect(() => game.do(highest, { type: 'place', position: 4 })).toThrow('no such place');
    game.do(highest, { type: 'place', position: 3 });
    expect(game.board.auction).toMatchObject({ stage: 'buying', waiting: [second, third, lowest, highest] });
  });

  test('a bid is limited to the Capital in hand', () => {
    expect(() => hall({ phase: 'play' }).do('cube', { type: 'bid', amount: 13 })).toThrow('only 12');
  });

  test('ties fall at random', () => {
    const lowest = (seed) => bidAll(hall({ phase: 'play', players: 28, seed }), [1, 1, 2, 2]).board.auction.queue[0];
    expect(new Set(range(8).map(lowest))).toEqual(new Set(['cube', 'crescent']));
  });

  test('at their deadlines a bid is nothing, a place is last and a purchase is passed up', () => {
    const game = hall({ phase: 'play', players: 28 }).do('cube', { type: 'bid', amount: 1 }).timeOut('star', 'bid');
    const { choosers } = game.told('bids-opened')[0];
    for (const team of choosers.slice(1)) game.timeOut(team, 'place');
    expect([choosers[3], game.board.auction.queue]).toEqual(['cube', choosers]);
    for (const team of choosers) game.timeOut(team, 'buy');
    expect([game.board.auction.stage, game.told('bought')]).toEqual(['closed', []]);
  });

  test('a corporation whose turn never came gets its bid back', () => {
    const game = hall({ phase: 'play' }).do('cube', { type: 'bid', amount: 5 }).until('planning', 2);
    expect(capital(game, 'cube')).toBe(12);
  });
});
