import { describe, expect, test } from 'vitest';
import { choice, contract, fly, wanting } from '../../../bots/testing.ts';
import { byDegrees } from '../../../scenario/shorthand.ts';
import { goods, playable } from '../../../testing.ts';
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
    expect(choice(game, 'uk', 'offer')).toMatchObject({ type: 'answer', accept });
  });

  const sale = (pledges, capital) => ({
    type: 'offer',
    to: 'cube',
    give: termsOf({}, pledges),
    want: termsOf({ capital }),
  });
  const buys = (game, pledges, capital) => choice(game.do('uk', sale(pledges, capital)), 'cube', 'offer').accept;

  test('four contracts from one nation are one client, and are not paid for as four', () => {
    const most = (areas) => {
      const game = wanting({ cube: [byDegrees(4, { type: 'clients', of: ['$self'] })] }).until('planning', 6);
      const pledges = areas.map((area) => ({ type: 'contract', area }));
      game.set(goods('cube', 'capital'), 12);
      return [1, 2, 4, 8].filter((price) => {
        const accept = buys(game, pledges, price);
        game.do('cube', { type: 'answer', accept: false });
        return accept;
      });
    };
    // A client is a quarter of an objective of 24, and a stranger's word is good for about three quarters of that.
    expect(most(['military'])).toContain(2);
    expect(most(['military', 'diplomacy', 'government', 'espionage'])).not.toContain(8);
  });

  test('a nation with one vote card promises it to one motion', () => {
    const resolutions = ['aid', 'alms'].map((id) => playable(id, [], { kind: 'humanitarian', threshold: 'majority' }));
    const sells = (motions) => {
      const game = wanting({}, { edit: (s) => Object.assign(s, { resolutions }) });
      game.affect(resolutions.map(({ id }) => ({ type: 'table', resolution: id })));
      const want = termsOf(
        {},
        motions.map((motion) => ({ type: 'vote', motion })),
      );
      return choice(
        game.do('cube', { type: 'offer', to: 'uk', give: termsOf({ supportCards: 3 }), want }),
        'uk',
        'offer',
      ).accept;
    };
    expect([sells(['aid']), sells(['aid', 'alms'])]).toEqual([true, false]);
  });

  test('a nation sells its Capital for Support', () => {
    const game = wanting({}).set(goods('uk', 'capital'), 4);
    fly(game, { types: ['desk', 'offer'] });
    expect(game.team('uk').goods).toMatchObject({ capital: 0, supportCards: 1 });
  });
});
