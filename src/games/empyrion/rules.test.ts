import { describe, expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { empyrion } from './game.ts';
import { sizeOf } from './public/resources.ts';
import {
  build,
  demand,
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

const newGame = (players, seed = 1) => new Playout(makeRuleset(empyrion, { players }), seed);
const expire = (game) => game.apply({ type: 'expire', clock: game.decisions()[0].clock });

describe('set-up', () => {
  test.each([2, 3, 4, 5, 6])(
    'each of %i players is dealt 7 resources and 3 Citizens that are ready at once',
    (players) => {
      const game = newGame(players);
      for (const seat of range(players)) {
        const { resources, citizens, recruits } = game.view(seat).seat;
        expect([sizeOf(resources), citizens.length, recruits.length]).toEqual([7, 3, 0]);
      }
      expect(game.view().public).toMatchObject({ resourceDeck: 90 - 7 * players, citizenDeck: 54 - 3 * players });
    },
  );

  test.each([1, 7])('%i players cannot play', (players) => {
    expect(() => newGame(players)).toThrow('Empyrion is for 2 to 6 players.');
  });

  test('any player may be the first', () => {
    expect(new Set(range(60).map((seed) => newGame(4, seed).decisions()[0].actors[0])).size).toBe(4);
  });
});

describe('a turn', () => {
  test('gathering draws the top card and opens the Play Phase', () => {
    const game = position([{ hand: 'food' }, {}], { phase: 'resource', deck: 'culture power' });
    game.act(0, GATHER);
    expect([handOf(game, 0), stepOf(game)]).toEqual(['food culture', 'play']);
  });

  test('the Resource Phase comes first, and only once', () => {
    const game = position([{ hand: 'food power', citizens: 'demagogue' }, {}], { phase: 'resource' });
    for (const action of [END, recruit('food power'), play('demagogue')])
      expectRefusal(game, 0, action, 'begins with the Resource Phase');
    game.act(0, GATHER);
    for (const action of [GATHER, demand(1, 'food')]) expectRefusal(game, 0, action, 'Resource Phase is over');
  });

  test('the Play Phase holds any number of actions, in any order', () => {
    const game = position([{ hand: 'food food power culture currency currency', citizens: 'demagogue' }, {}]);
    for (const action of [
      recruit('food culture'),
      play('demagogue'),
      build('firewall', 'power currency'),
      recruit('food currency'),
    ])
      game.act(0, action);
    expect(factionOf(game, 0)).toMatchObject({ resources: 0, citizens: 2, influence: 1, buildings: ['firewall'] });
  });

  test('nobody plays a Citizen in another player’s turn, except as a reaction', () => {
    expectRefusal(position([{}, { citizens: 'demagogue' }]), 1, play('demagogue'), 'not open to you');
  });

  test('play goes clockwise, and a round ends when it is back with the first player', () => {
    const game = position([{}, {}, {}], { phase: 'resource' });
    Object.assign(game.state, { first: 1, active: 1 });
    const turns = range(4).map(() => {
      const { active, round } = game.state;
      for (const action of [GATHER, END]) game.act(active, action);
      return `${round}:${active}`;
    });
    expect(turns).toEqual(['1:1', '1:2', '1:0', '2:1']);
  });
});

describe('commandeering', () => {
  test('the rulebook’s example: Paul takes one of Allison’s three Information, and can finish his ERIC', () => {
    const [paul, allison] = [0, 1];
    const game = position([{ hand: 'food power culture' }, { hand: 'information information information' }], {
      phase: 'resource',
    });
    game.act(paul, demand(allison, 'information'));
    expect([handOf(game, allison), stepOf(game)]).toEqual(['information information', 'play']);
    game.act(paul, build('eric', 'information food power culture'));
    expect(factionOf(game, paul).buildings).toEqual(['eric']);
  });

  test('a miss spends the phase', () => {
    const game = position([{}, { hand: 'food' }], { phase: 'resource' });
    game.act(0, demand(1, 'power'));
    expect([handOf(game, 0), handOf(game, 1), stepOf(game)]).toEqual(['', 'food', 'play']);
  });

  test.each([
    ['food', 'taken'],
    ['power', 'missed'],
  ])('the table hears the type and the result: %s is %s', (resource, result) => {
    const game = position([{}, { hand: 'food' }], { phase: 'resource' });
    game.act(0, demand(1, resource));
    expect(game.events().at(-1)).toEqual({ type: 'attempted', seat: 0, rival: 1, resource, result });
  });

  test.each([0, 2])('seat %i is not a rival', (rival) => {
    expectRefusal(position([{}, {}], { phase: 'resource' }), 0, demand(rival, 'food'), 'Choose one of your rivals.');
  });
});

describe('recruiting', () => {
  const hand = 'food food food power power power culture';

  test.each(['food culture', 'food food', 'power power power', 'food food food'])('%s buys the top Citizen', (pay) => {
    const game = position([{ hand }, {}], { citizenDeck: 'hacker' });
    game.act(0, recruit(pay));
    expect(game.view(0).seat.recruits).toEqual(['hacker']);
    expect(sizeOf(game.view().public.resourceDiscards)).toBe(pay.split(' ').length);
  });

  test.each(['', 'food', 'power culture', 'power power culture', 'food power culture'])('“%s” does not', (pay) => {
    expectRefusal(position([{ hand }, {}]), 0, recruit(pay), 'Pay exactly 1 Food and 1 Misc., or 3 of one resource.');
  });

  test('only cards in the hand can pay', () => {
    expectRefusal(position([{ hand }, {}]), 0, recruit('food currency'), 'Your hand is 1 Currency short of that.');
    expectRefusal(position([{ hand: 'power power' }, {}]), 0, recruit('food power'), 'A Citizen costs');
  });

  test('a new Citizen waits for the next turn, though an older one like it does not', () => {
    const game = position([{ hand, citizens: 'demagogue' }, {}], { citizenDeck: 'demagogue' });
    game.act(0, recruit('food food'));
    game.act(0, play('demagogue'));
    expectRefusal(game, 0, play('demagogue'), 'cannot be played in the turn in which it was drawn');
    nextRound(game);
    game.act(0, GATHER);
    game.act(0, play('demagogue'));
    expect(factionOf(game, 0).influence).toBe(2);
  });
});

describe('an empty deck', () => {
  test('the resource discards are shuffled in the middle of a draw', () => {
    const game = position([{ citizens: 'quartermaster' }, {}], { deck: 'culture', rest: 'discards' });
    game.act(0, play('quartermaster'));
    expect(handOf(game, 0)).toContain('culture');
    expect([factionOf(game, 0).resources, game.state.resourceDeck.length, sizeOf(game.state.resourceDiscards)]).toEqual(
      [2, 88, 0],
    );
    expect(game.state.resourceDeck.slice(0, 17)).not.toEqual(Array(17).fill('food'));
  });

  test('with no discards either, nothing is drawn and the turn goes on', () => {
    const game = position([{}, {}], { phase: 'resource', rest: 'nowhere' });
    game.act(0, GATHER);
    expect([handOf(game, 0), stepOf(game)]).toEqual(['', 'play']);
  });

  test('the Citizen discards are shuffled', () => {
    const game = position([{ hand: 'food food' }, {}], { rest: 'discards' });
    game.act(0, recruit('food food'));
    expect(game.view().public).toMatchObject({ citizenDeck: 53, citizenDiscards: [] });
    expect(game.events()[0]).toEqual({ type: 'reshuffled', deck: 'citizen' });
  });

  test('nobody pays for a Citizen when there is none to draw', () => {
    expectRefusal(
      position([{ hand: 'food food' }, {}], { rest: 'nowhere' }),
      0,
      recruit('food food'),
      'No Citizen is left',
    );
  });
});

describe('the end', () => {
  test('10 Influence wins at once, from a building whose ability has not started', () => {
    const hand = 'food power culture currency information';
    const game = position([{ hand, renown: 7 }, { renown: 9 }]);
    game.act(0, build('villa', hand));
    expect(game.outcome()).toEqual({ shares: [1, 0], rounds: 1, ending: 'influence' });
  });

  test('9 Influence does not', () => {
    const game = position([{ citizens: 'demagogue', renown: 8 }, {}]);
    game.act(0, play('demagogue'));
    expect(game.outcome()).toBeUndefined();
  });

  test.each([
    [
      [3, 5, 4],
      [0, 1, 0],
    ],
    [
      [5, 5, 4],
      [0.5, 0.5, 0],
    ],
  ])('after 60 rounds the most Influence wins: %j', (influence, shares) => {
    const game = position(influence.map((renown) => ({ renown })));
    game.state.round = 59;
    nextRound(game);
    expect(game.outcome()).toBeUndefined();
    game.act(0, GATHER);
    nextRound(game);
    expect(game.outcome()).toEqual({ shares, rounds: 60, ending: 'round-limit' });
  });
});

describe('the turn clock', () => {
  test('a late player gathers one card, if they have not, and their turn ends', () => {
    for (const [phase, hand] of [
      ['resource', 'culture'],
      ['play', ''],
    ]) {
      const game = position([{}, {}], { phase, deck: 'culture' });
      expire(game);
      expect([handOf(game, 0), game.state.active]).toEqual([hand, 1]);
    }
  });

  test('a late Informant still takes a card', () => {
    const game = position([{ citizens: 'informant' }, { hand: 'power' }]);
    game.act(0, play('informant', { rival: 1 }));
    expire(game);
    expect([handOf(game, 0), game.state.active]).toEqual(['power', 1]);
  });
});

describe('content', () => {
  const withSettings = (settings) => () => makeRuleset(empyrion, { settings });

  test('the decks are the 90 resources and the 54 Citizens', () => {
    const counts = (kinds) => Object.fromEntries(kinds.map(({ id, count }) => [id, count]));
    expect(counts(empyrion.content.resources)).toEqual({
      food: 18,
      power: 18,
      culture: 18,
      currency: 18,
      information: 18,
    });
    expect(counts(empyrion.content.citizens)).toEqual({
      demagogue: 10,
      luminary: 3,
      sentinel: 8,
      quartermaster: 8,
      smuggler: 4,
      engineer: 3,
      enforcer: 5,
      informant: 4,
      hacker: 3,
      saboteur: 2,
      traitor: 4,
    });
  });

  test('a host may change the mix of a deck, and lists each kind once', () => {
    expect(withSettings({ 'citizens.demagogue.count': 12, 'citizens.sentinel.count': 6 })).not.toThrow();
    expect(withSettings({ 'citizens.hacker.id': 'saboteur' })).toThrow('List each kind of card once');
  });

  test.each(['buildings.villa.influence', 'buildings.eric.cost.misc'])('%s is the rulebook’s', (key) => {
    expect(withSettings({ [key]: 2 })).toThrow('The rulebook fixes');
  });

  test('a house value changes play', () => {
    const game = position([{ citizens: 'quartermaster' }, {}], {
      settings: { 'citizens.quartermaster.effect.cards': 4 },
    });
    game.act(0, play('quartermaster'));
    expect(factionOf(game, 0).resources).toBe(4);
  });
});
