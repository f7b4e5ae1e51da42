import { describe, expect, test } from 'vitest';
import { choice, contract, fly, wanting } from '../../../bots/testing.ts';
import { byDegrees } from '../../../scenario/shorthand.ts';
import { goods } from '../../../testing.ts';
import { termsOf } from '../public/terms.ts';

describe('trading', () => {
  test('a Lobbyist buys the contracts that its objective counts, and the nations award them', () => {
    const game = wanting({ star: [byDegrees(3, { type: 'contracts', of: ['$self'], areas: ['military'] })] });
    const moves = fly(game, { teams: ['star', ...game.board.nations], types: ['lobby', 'offer', 'sheet'] });
    const offers = moves.filter(({ type }) => type === 'offer').slice(0, 3);
    expect(offers.map(({ want }) => want)).toEqual(Array(3).fill(contract('military')));
    game.until('play');
    expect(offers.map(({ to }) => game.board.standings[to].contracts.military)).toEqual(Array(3).fill('star'));
  });

  test.each([
    ['a Support card for a contract', true, termsOf({ supportCards: 1 }), contract('military')],
    ['nothing for a contract', false, termsOf(), contract('military')],
    ['a Support card for its Capital', true, termsOf({ supportCards: 1 }), termsOf({ capital: 2 })],
    ['a Support card for Capital that it lacks', false, termsOf({ supportCards: 3 }), termsOf({ capital: 3 })],
    [
      'fine words for its Capital',
      false,
      termsOf({}, [{ type: 'words', text: 'Friendship' }]),
      termsOf({ capital: 2 }),
    ],
    [
      'anything for words that it cannot read',
      false,
      termsOf({ supportCards: 3 }),
      termsOf({}, [{ type: 'words', text: 'Disarm' }]),
    ],
  ])('a nation offered %s answers %s', (_, accept, give, want) => {
    const game = wanting({}).do('cube', { type: 'offer', to: 'uk', give, want });
    expect(choice(game, 'uk', 'offer')).toEqual({ type: 'answer', accept });
  });

  test('a nation sells its Capital for Support', () => {
    const game = wanting({}).set(goods('uk', 'capital'), 4);
    fly(game, { types: ['desk', 'offer'] });
    expect(game.team('uk').goods).toMatchObject({ capital: 0, supportCards: 1 });
  });
});
