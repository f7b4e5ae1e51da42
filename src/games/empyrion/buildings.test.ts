import { describe, expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { cardsIn } from './public/resources.ts';
import {
  ALLOW,
  BLOCK,
  build,
  cards,
  demand,
  demandTwice,
  END,
  expectRefusal,
  factionOf,
  GATHER,
  handOf,
  nextRound,
  play,
  position,
  recruit,
  stepOf,
} from './testing.ts';

const RICH = 'food food food food food power culture culture currency currency information';
const GATHER_TWO = { type: 'gather', cards: 2 };
const exchange = (rival, give) => ({ type: 'exchange', rival, give });
const recycle = (citizens) => ({ type: 'recycle', citizens: cards(citizens) });
const opening = (players, options) => position(players, { phase: 'resource', ...options });

describe.each([
  ['firewall', 'food power', 0, '1 Power and 1 Misc.'],
  ['eric', 'food food food information', 1, '1 Information and 3 Misc.'],
  ['propaganda', 'food food food culture culture', 2, '2 Culture and 3 Misc.'],
  ['marketplace', 'food food food currency currency', 1, '2 Currency and 3 Misc.'],
  ['villa', 'food power culture currency information', 3, '1 Food, 1 Power, 1 Culture, 1 Currency and 1 Information.'],
])('building %s', (id, pay, influence, price) => {
  test(`costs ${price} Its ${influence} Influence counts at once`, () => {
    const game = position([{ hand: pay }, {}]);
    game.act(0, build(id, pay));
    expect(factionOf(game, 0)).toMatchObject({ buildings: [id], influence, resources: 0 });
    expect(cardsIn(game.view().public.resourceDiscards)).toEqual(cards(pay));
  });

  test('refuses too few cards, too many, and the wrong ones', () => {
    const game = position([{ hand: RICH }, {}]);
    for (const wrong of [pay.replace('food ', ''), `food ${pay}`, pay.replace(/\w+$/, 'food')]) {
      expectRefusal(game, 0, build(id, wrong), `Pay exactly ${price}`);
    }
  });

  test('a player has only one at a time', () => {
    expectRefusal(position([{ hand: RICH, buildings: id }, {}]), 0, build(id, pay), 'may have only one');
  });
});

describe('paying', () => {
  test('Misc. is any resource, and the player chooses', () => {
    for (const [pay, left] of [
      ['power power', 'culture'],
      ['culture power', 'power'],
    ]) {
      const game = position([{ hand: 'power power culture' }, {}]);
      game.act(0, build('firewall', pay));
      expect(handOf(game, 0)).toBe(left);
    }
  });

  test('a refusal names what is missing', () => {
    const game = position([{ hand: 'power culture food' }, {}]);
    expectRefusal(
      game,
      0,
      build('propaganda', 'culture culture food food food'),
      'You are 1 Culture and 1 Misc. short of your Propaganda Control.',
    );
    expectRefusal(game, 0, build('firewall', 'power currency'), 'Your hand is 1 Currency short of that.');
  });
});

describe('Firewall', () => {
  test('denies two attempts, held or not, is then gone, and can be rebuilt', () => {
    const game = opening([{}, {}, {}, { hand: 'food food power', buildings: 'firewall' }]);
    const after = ['culture', 'food', 'food'].map((resource, seat) => {
      game.act(seat, demand(3, resource));
      game.act(seat, END);
      const { charges, buildings } = factionOf(game, 3);
      return [handOf(game, seat), charges, buildings];
    });
    expect(after).toEqual([
      ['', 1, ['firewall']],
      ['', 0, []],
      ['food', 0, []],
    ]);
    game.act(3, GATHER);
    game.act(3, build('firewall', 'power food'));
    expect(factionOf(game, 3).charges).toBe(2);
  });

  test('needs no upkeep', () => {
    const game = position([{ buildings: 'firewall' }, {}]);
    nextRound(game);
    expect(factionOf(game, 0)).toMatchObject({ buildings: ['firewall'], charges: 2, resources: 0 });
  });

  test('does not stop a Citizen', () => {
    const game = position([{ citizens: 'enforcer' }, { hand: 'food power', buildings: 'firewall' }]);
    game.act(0, play('enforcer', { rival: 1 }));
    expect([handOf(game, 0), factionOf(game, 1).charges]).toEqual(['food power', 2]);
  });
});

describe.each([
  ['eric', {}],
  ['propaganda', { propaganda: 'commandeer' }],
])('two attempts with %s %j', (id, settings) => {
  const table = (...rivals) => opening([{ buildings: id }, ...rivals], { settings });

  test('may both be at one rival, or at two', () => {
    for (const [second, hand] of [
      [[1, 'food'], 'food food'],
      [[2, 'power'], 'food power'],
    ]) {
      const game = table({ hand: 'food food' }, { hand: 'power' });
      game.act(0, demandTwice(id, [1, 'food'], second));
      expect(handOf(game, 0)).toBe(hand);
    }
  });

  test.each([
    ['food', 'power'],
    ['power', 'food'],
  ])('one card keeps the building: %s, then %s', (first, second) => {
    const game = table({ hand: 'food' });
    game.act(0, demandTwice(id, [1, first], [1, second]));
    expect([handOf(game, 0), factionOf(game, 0).buildings]).toEqual(['food', [id]]);
  });

  test('two misses lose the building and its Influence', () => {
    const game = table({ hand: 'food' });
    game.act(0, demandTwice(id, [1, 'power'], [1, 'culture']));
    expect(factionOf(game, 0)).toMatchObject({ buildings: [], influence: 0 });
  });

  test('so do attempts that a Firewall and a Sentinel stop', () => {
    const game = table({ hand: 'food', buildings: 'firewall' }, { hand: 'food', citizens: 'sentinel' });
    game.act(0, demandTwice(id, [1, 'food'], [2, 'food']));
    expect(factionOf(game, 0).buildings).toEqual([id]);
    game.act(2, BLOCK);
    expect(factionOf(game, 0).buildings).toEqual([]);
  });

  test('a single miss risks nothing', () => {
    const game = table({});
    game.act(0, demand(1, 'food'));
    expect(factionOf(game, 0).buildings).toEqual([id]);
  });

  test('each uses a Firewall charge, and the second meets the next defence once the last is gone', () => {
    const game = table({ hand: 'food', citizens: 'hacker', buildings: 'firewall' });
    game.state.factions[1].charges = 1;
    game.act(0, demandTwice(id, [1, 'food'], [1, 'food']));
    game.act(1, ALLOW);
    expect([handOf(game, 0), factionOf(game, 1).buildings]).toEqual(['food', []]);
  });
});

describe('ERIC', () => {
  test('without it there is one attempt', () => {
    const twice = demandTwice('eric', [1, 'food'], [1, 'power']);
    expectRefusal(opening([{}, {}]), 0, twice, 'Nothing that you have built allows a second attempt.');
    expectRefusal(
      opening([{ buildings: 'eric propaganda' }, {}]),
      0,
      { ...twice, using: 'propaganda' },
      'Name a building',
    );
  });

  test('once lost it can be rebuilt', () => {
    const game = opening([{ hand: RICH, buildings: 'eric' }, {}]);
    game.act(0, demandTwice('eric', [1, 'food'], [1, 'power']));
    game.act(0, build('eric', 'information food food food'));
    expect(factionOf(game, 0).influence).toBe(1);
  });

  test('beside a commandeering Propaganda Control, only the building named is at risk', () => {
    const game = opening([{ buildings: 'eric propaganda' }, {}], { settings: { propaganda: 'commandeer' } });
    game.act(0, demandTwice('eric', [1, 'food'], [1, 'power']));
    expect(factionOf(game, 0).buildings).toEqual(['propaganda']);
  });
});

describe('Propaganda Control', () => {
  test('gathers two cards, never on consecutive turns', () => {
    const game = opening([{ buildings: 'propaganda' }, {}]);
    game.act(0, GATHER_TWO);
    nextRound(game);
    expectRefusal(game, 0, GATHER_TWO, 'cannot on consecutive turns');
    game.act(0, GATHER);
    nextRound(game);
    game.act(0, GATHER_TWO);
    expect(factionOf(game, 0).resources).toBe(2 + 1 + 2);
  });

  test('nothing else does, and nor does it under the other reading', () => {
    expectRefusal(opening([{ buildings: 'eric' }, {}]), 0, GATHER_TWO, 'Nothing that you have built');
    const game = opening([{ buildings: 'propaganda' }, {}], { settings: { propaganda: 'commandeer' } });
    expectRefusal(game, 0, GATHER_TWO, 'Nothing that you have built');
  });
});

describe('Marketplace', () => {
  test('gives a chosen card for a random one, which is never the card just given', () => {
    const hands = range(30).map((seed) => {
      const { ruleset, state } = position([{ hand: 'food', buildings: 'marketplace' }, { hand: 'power culture' }]);
      const game = new Playout(ruleset, seed, state);
      game.act(0, exchange(1, 'food'));
      return `${handOf(game, 0)} / ${handOf(game, 1)}`;
    });
    expect(new Set(hands)).toEqual(new Set(['power / food culture', 'culture / food power']));
  });

  test('is not commandeering: neither a Firewall nor a Sentinel answers', () => {
    const game = position([
      { hand: 'food', buildings: 'marketplace' },
      { hand: 'power', citizens: 'sentinel', buildings: 'firewall' },
    ]);
    game.act(0, exchange(1, 'food'));
    expect([handOf(game, 0), factionOf(game, 1).charges, stepOf(game)]).toEqual(['power', 2, 'play']);
  });

  test('starts when the turn ends, and works once a turn', () => {
    const game = position([{ hand: RICH }, { hand: 'power' }]);
    expectRefusal(game, 0, exchange(1, 'food'), 'You have no Marketplace.');
    game.act(0, build('marketplace', 'currency currency food food food'));
    expectRefusal(game, 0, exchange(1, 'food'), 'starts to work when this turn ends');
    for (const _turn of range(2)) {
      nextRound(game);
      game.act(0, GATHER);
      game.act(0, exchange(1, 'culture'));
      expectRefusal(game, 0, exchange(1, 'food'), 'already made your one exchange');
    }
  });

  test('needs a card on each side', () => {
    const game = position([{ hand: 'food', buildings: 'marketplace' }, {}, { hand: 'power' }]);
    expectRefusal(game, 0, exchange(1, 'food'), 'That rival has no resources.');
    expectRefusal(game, 0, exchange(2, 'culture'), 'Your hand is 1 Culture short');
  });
});

describe('Villa', () => {
  test('turns two Citizens into one that waits a turn, any number of times and without fail', () => {
    const game = position([{ citizens: 'hacker hacker engineer', buildings: 'villa' }, {}], {
      citizenDeck: 'smuggler demagogue',
    });
    game.act(0, recycle('hacker hacker'));
    game.act(0, recycle('engineer smuggler'));
    expect(game.view(0).seat).toMatchObject({ citizens: [], recruits: ['demagogue'] });
    expect(game.view().public.citizenDiscards).toEqual(cards('hacker hacker engineer smuggler'));
    expectRefusal(game, 0, play('demagogue'), 'cannot be played in the turn');
  });

  test('of two like Citizens it takes the one that must wait', () => {
    const game = position([{ hand: 'food food', citizens: 'hacker engineer', buildings: 'villa' }, {}], {
      citizenDeck: 'hacker',
    });
    game.act(0, recruit('food food'));
    game.act(0, recycle('hacker engineer'));
    expect(game.view(0).seat.citizens).toEqual(['hacker']);
  });

  test('takes exactly two, from the hand', () => {
    const game = position([{ citizens: 'hacker engineer smuggler', buildings: 'villa' }, {}]);
    expectRefusal(game, 0, recycle('hacker'), 'Discard exactly 2 Citizens.');
    expectRefusal(game, 0, recycle('hacker hacker'), 'not both in your hand');
  });

  test('starts when the turn ends', () => {
    const game = position([{ hand: RICH, citizens: 'hacker engineer' }, {}]);
    game.act(0, build('villa', 'food power culture currency information'));
    expectRefusal(game, 0, recycle('hacker engineer'), 'starts to work when this turn ends');
  });
});
