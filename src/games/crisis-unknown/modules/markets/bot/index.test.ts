import { describe, expect, test } from 'vitest';
import { fly, wanting } from '../../../bots/testing.ts';
import { atLeast, byDegrees, forRounds, leads, shares } from '../../../scenario/shorthand.ts';

describe('the Markets Officer', () => {
  function purchase(game, team) {
    game.until('play');
    while (!game.open(team, 'buy'))
      game.timeOut(
        game.board.auction.waiting[0],
        { bidding: 'bid', placing: 'place', buying: 'buy' }[game.board.auction.stage],
      );
    fly(game, { teams: [team], types: ['buy'] });
    return game;
  }

  test('buys the shares that the team wants', () => {
    const { board } = purchase(wanting({ leaf: [byDegrees(5, shares(['gulf']))] }), 'leaf');
    expect(board.markets.gulf.filter((holder) => holder === 'leaf').length).toBeGreaterThanOrEqual(5);
  });

  test('takes over the leader’s shares when that is the cheapest way to a lead', () => {
    // Against 4 shares, four empty ones at 3 only tie. Two takeovers at 4 and one empty share lead by 3 to 2.
    const game = wanting({ leaf: [forRounds(2, atLeast(1, leads(['gulf'])))] });
    game.affect([{ type: 'shares', who: 'cube', market: 'gulf', amount: 4 }]);
    purchase(game, 'leaf');
    expect(game.told('bought')).toMatchObject([{ market: 'gulf', shares: 3, ousted: ['cube', 'cube'], cost: 11 }]);
  });
});
