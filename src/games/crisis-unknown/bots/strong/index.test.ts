import { describe, expect, test } from 'vitest';
import { SeatSight } from '../../../../bots/sight.ts';
import { sum } from '../../../../engine/lists.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { crisisUnknown } from '../../game.ts';
import { spent } from '../../modules/planning/public/sheet.ts';
import { atLeast, goods, influence } from '../../testing.ts';
import { wanting } from '../testing.ts';

function move(game, team, type, { actor = game.open(team, type).actor, seed = 1, people = [], budget = 400 } = {}) {
  const decision = game.decisions().find(({ id }) => id === game.open(team, type).id);
  return crisisUnknown.bots.strong.choose(new SeatSight(game, decision, actor, people), seededRng(seed), budget);
}

const holding = (...cities) => ({
  type: 'all-or-nothing',
  condition: atLeast(cities.length, { type: 'cities', of: ['$self'], cities }),
});
const leading = (market) => ({
  type: 'all-or-nothing',
  condition: atLeast(1, { type: 'leads', of: ['$self'], markets: [market] }),
});
const short = { players: 28, edit: (scenario) => Object.assign(scenario, { rounds: 3 }) };

describe('a strong nation', () => {
  test('writes the same whole sheet from every seat, whatever the seed, and leaves it to a person', () => {
    const game = wanting({ eu: [holding('cairo'), holding('lagos', 'kyiv')] }, short);
    const [first, second] = game.state.offices.eu.seats;
    const { sheet } = move(game, 'eu', 'sheet', { actor: first });
    expect(spent(sheet, 3)).toBe(12);
    expect(move(game, 'eu', 'sheet', { actor: second, seed: 2 }).sheet).toEqual(sheet);
    expect(move(game, 'eu', 'sheet', { actor: second, people: [first] })).toBeUndefined();
  });

  test('gives up an objective that is lost, and puts its Support into one that is not', () => {
    const conditions = ['cairo', 'lagos'].map((city) => holding(city).condition);
    const both = { type: 'all-or-nothing', condition: { type: 'all', conditions } };
    const game = wanting({ eu: [both, holding('tehran')] }, short).until('planning', 3);
    game.affect([{ type: 'ruin', city: 'cairo' }]).set(influence('china', 'tehran'), 4);
    const { bids } = move(game, 'eu', 'sheet').sheet;
    expect(bids.map(({ city }) => city)).toEqual(['tehran']);
    expect(bids[0].amount).toBeGreaterThan(4);
  });
});

describe('a strong corporation', () => {
  /** Star has 3 shares in Africa, where a takeover costs 2 + 1 + 1. */
  function lastMarket(capital) {
    const game = wanting({ cube: [leading('africa')] }, short).until('planning', 3);
    game.affect([{ type: 'shares', who: 'star', market: 'africa', amount: 3 }]).set(goods('cube', 'capital'), capital);
    return game.until('play');
  }

  test('bids for the last word, and keeps enough for the two takeovers that give it the lead', () => {
    const { amount } = move(lastMarket(20), 'cube', 'bid');
    expect(amount).toBeGreaterThan(0);
    expect(amount).toBeLessThanOrEqual(20 - 2 * 4);
  });

  test('goes last, takes the lead from its holder, and needs its budget to find that', () => {
    const game = lastMarket(20);
    for (const team of game.board.corporations) game.do(team, { type: 'bid', amount: team === 'cube' ? 1 : 0 });
    while (game.board.auction.stage === 'placing') {
      const [team] = game.board.auction.waiting;
      game.do(team, team === 'cube' ? move(game, team, 'place') : { type: 'place', position: 0 });
    }
    while (game.board.auction.waiting[0] !== 'cube')
      game.do(game.board.auction.waiting[0], { type: 'buy', basket: [], donation: 0 });
    expect(game.board.auction.waiting).toEqual(['cube']);
    const taken = (budget) =>
      sum(
        move(game, 'cube', 'buy', { budget }).basket.map(({ market, shares }) =>
          market === 'africa' ? shares.length : 0,
        ),
      );
    expect(taken(0)).toBe(0);
    expect(taken(400)).toBeGreaterThanOrEqual(2);
  });
});
