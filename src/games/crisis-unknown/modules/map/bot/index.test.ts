import { describe, expect, test } from 'vitest';
import { fly, playRound, wanting } from '../../../bots/testing.ts';
import { atLeast, bases, byDegrees, cities, feats, forRounds, presence, seas } from '../../../scenario/shorthand.ts';
import { influence } from '../../../testing.ts';

describe('the Commander', () => {
  test('sails to a sea that the team wants, and outweighs the fleet that is there', () => {
    const game = wanting({ uk: [forRounds(2, atLeast(1, seas(['mediterranean'])))] });
    game.place('uk', 'cruiser', 'north-sea');
    game.place('eu', 'cruiser', 'mediterranean', 1);
    expect(playRound(game, 'uk').board.map.control.mediterranean).toBe('uk');
    expect(game.told('battle')).toEqual([]);
  });

  test('brings a ship alongside a city that it holds, and builds a base', () => {
    const game = wanting({ uk: [byDegrees(1, bases(['egypt']))] }).set(influence('uk', 'cairo'), 5);
    game.place('uk', 'cruiser', 'north-sea');
    expect(playRound(game, 'uk').board.map.bases).toEqual([{ nation: 'uk', region: 'egypt' }]);
  });

  test.each([
    ['bridge', 'norway'],
    ['ferry', 'egypt'],
  ])('takes an army overseas by %s', (by, region) => {
    const game = wanting({ uk: [byDegrees(1, presence([region]))] });
    const army = game.place('uk', 'army', 'england');
    game.place('uk', 'cruiser', 'north-sea');
    if (by === 'ferry') game.affect([{ type: 'rule', rule: 'armyRange', amount: -1 }]);
    expect(playRound(game, 'uk').unit(army).region).toBe(region);
    expect(game.told('moved').find(({ unit }) => unit === army).by).toBe(by);
  });

  test('out to win a battle, arms an army and storms a city with the odds on its side', () => {
    const game = wanting({ russia: [byDegrees(1, feats('battles')), byDegrees(1, cities(['kyiv']))] }).set(
      influence('eu', 'kyiv'),
      30,
    );
    game.place('russia', 'army', 'western-russia');
    expect(playRound(game.roll(1, 3), 'russia').board.cities.kyiv.occupier).toBe('russia');
  });

  test('accepts a pact from anyone but a rival', () => {
    const game = wanting({ uk: [{ ...byDegrees(1, cities()), rival: 'russia' }] });
    for (const nation of ['russia', 'eu']) game.do(nation, { type: 'pact', step: 'offer', nation: 'uk' });
    expect(fly(game, { teams: ['uk'], types: ['pacts'] })).toEqual([
      { team: 'uk', type: 'pact', step: 'accept', nation: 'eu' },
    ]);
  });
});
