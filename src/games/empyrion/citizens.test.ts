import { describe, expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { cardsIn } from './public/resources.ts';
import {
  BLOCK,
  build,
  cards,
  END,
  expectRefusal,
  factionOf,
  GATHER,
  handOf,
  nextRound,
  play,
  position,
  stepOf,
} from './testing.ts';

const expel = (pay) => ({ type: 'expel', traitor: 0, pay: cards(pay) });
const passOn = (rival, pay) => ({ type: 'pass-on', traitor: 0, rival, pay: cards(pay) });
const discardsOf = (game) => game.view().public.citizenDiscards;

describe('playing a Citizen', () => {
  test.each(['demagogue', 'nobody'])('a %s who is not in the hand is refused', (citizen) => {
    expectRefusal(position([{ citizens: 'hacker' }, {}]), 0, play(citizen), 'That Citizen is not in your hand.');
  });

  test('a Citizen takes the targets that it needs and no others', () => {
    const game = position([{ citizens: 'demagogue traitor' }, { buildings: 'eric' }], { discards: 'food' });
    expectRefusal(game, 0, play('demagogue', { rival: 1 }), 'is not played on a rival');
    expectRefusal(game, 0, play('demagogue', { take: ['food'] }), 'takes 0 cards');
    expectRefusal(game, 0, play('traitor', { rival: 1, building: 'eric' }), 'destroys no building');
    for (const targets of [{}, { rival: 0 }])
      expectRefusal(game, 0, play('traitor', targets), 'Choose one of your rivals.');
  });
});

test('Demagogue: 1 Influence, which stays when the card is discarded', () => {
  const game = position([{ citizens: 'demagogue' }, {}]);
  game.act(0, play('demagogue'));
  nextRound(game);
  expect([factionOf(game, 0).influence, discardsOf(game)]).toEqual([1, ['demagogue']]);
});

test('Luminary: 2 Influence for good, only while a rival has more', () => {
  const game = position([{ citizens: 'luminary luminary', renown: 1 }, {}, { buildings: 'villa' }]);
  game.act(0, play('luminary'));
  expect(factionOf(game, 0).influence).toBe(3);
  expectRefusal(game, 0, play('luminary'), 'only while a rival has more Influence');
});

test('Sentinel: is not played in the Play Phase', () => {
  expectRefusal(position([{ citizens: 'sentinel' }, {}]), 0, play('sentinel'), 'is a reaction');
});

test('Quartermaster: draws two resources', () => {
  const game = position([{ citizens: 'quartermaster' }, {}], { deck: 'power culture currency' });
  game.act(0, play('quartermaster'));
  expect(handOf(game, 0)).toBe('power culture');
});

describe('Smuggler', () => {
  const smuggle = (take) => play('smuggler', { take: cards(take) });
  const table = (discards) => position([{ citizens: 'smuggler' }, {}], { discards });

  test('takes two chosen resources from the discard pile', () => {
    const game = table('food power power culture');
    expectRefusal(game, 0, smuggle('food food'), 'The discard pile is 1 Food short');
    expectRefusal(game, 0, smuggle('food power power'), 'takes 2 cards');
    game.act(0, smuggle('power culture'));
    expect([handOf(game, 0), cardsIn(game.state.resourceDiscards)]).toEqual(['power culture', ['food', 'power']]);
  });

  test('takes the one card of a short pile, and is not wasted on an empty one', () => {
    const game = table('food');
    game.act(0, smuggle('food'));
    expect(handOf(game, 0)).toBe('food');
    expectRefusal(table(''), 0, smuggle(''), 'discard pile is empty');
  });
});

describe('Engineer', () => {
  const table = (citizens = 'engineer') => {
    const game = position([{ hand: 'food food power culture culture currency information', citizens }, {}]);
    for (const citizen of cards(citizens)) game.act(0, play(citizen));
    return game;
  };

  test('takes two Misc. off the next building only', () => {
    const game = table();
    game.act(0, build('eric', 'information food'));
    expectRefusal(game, 0, build('propaganda', 'culture culture food'), 'Pay exactly 2 Culture and 3 Misc.');
  });

  test('never takes off a named resource', () => {
    expectRefusal(table(), 0, build('villa', 'food power culture'), 'Pay exactly 1 Food, 1 Power');
    const game = table();
    expectRefusal(game, 0, build('firewall', ''), 'Pay exactly 1 Power.');
    game.act(0, build('firewall', 'power'));
    expect(factionOf(game, 0).resources).toBe(6);
  });

  test('lapses with the turn', () => {
    const game = table();
    nextRound(game);
    game.act(0, GATHER);
    expectRefusal(game, 0, build('eric', 'information food'), 'Pay exactly 1 Information and 3 Misc.');
  });

  test('two work on one building together', () => {
    const game = table('engineer engineer');
    game.act(0, build('eric', 'information'));
    expect(factionOf(game, 0).resources).toBe(6);
  });
});

describe('Enforcer', () => {
  test('takes any two of a rival’s resources', () => {
    const hands = range(40).map((seed) => {
      const { ruleset, state } = position([{ citizens: 'enforcer' }, { hand: 'food power culture' }]);
      const game = new Playout(ruleset, seed, state);
      game.act(0, play('enforcer', { rival: 1 }));
      return `${handOf(game, 0)} / ${handOf(game, 1)}`;
    });
    expect(new Set(hands)).toEqual(new Set(['food power / culture', 'food culture / power', 'power culture / food']));
  });

  test('takes the only card of a short hand, and is not wasted on an empty one', () => {
    const game = position([{ citizens: 'enforcer enforcer' }, { hand: 'food' }, {}]);
    expectRefusal(game, 0, play('enforcer', { rival: 2 }), 'That rival has no resources.');
    game.act(0, play('enforcer', { rival: 1 }));
    expect(handOf(game, 0)).toBe('food');
    expectRefusal(game, 0, play('enforcer', { rival: 1 }), 'No rival has any resources.');
  });
});

test('Informant: sees a rival’s resources, then takes one', () => {
  const game = position([{ citizens: 'informant' }, { hand: 'food power power' }]);
  game.act(0, play('informant', { rival: 1 }));
  expect(cardsIn(game.ask(game.decisions()[0].id, 0).resources)).toEqual(cards('food power power'));
  expectRefusal(game, 0, END, 'First take one');
  expectRefusal(game, 0, { type: 'take', resource: 'culture' }, 'That hand has no Culture.');
  game.act(0, { type: 'take', resource: 'power' });
  expect([handOf(game, 0), handOf(game, 1), stepOf(game)]).toEqual(['power', 'food power', 'play']);
});

describe.each([
  ['hacker', { firewall: 0, eric: 1 }, 'Firewall or ERIC'],
  ['saboteur', { marketplace: 1, propaganda: 2 }, 'Marketplace or Propaganda Control'],
])('%s', (citizen, victims, names) => {
  const ALL = 'firewall eric propaganda marketplace villa';
  const table = (buildings) => position([{ citizens: citizen }, { buildings }]);

  test.each(Object.entries(victims))('destroys %s, and its %i Influence', (building, influence) => {
    const game = table(ALL);
    game.act(0, play(citizen, { rival: 1, building }));
    expect(factionOf(game, 1)).toMatchObject({
      buildings: cards(ALL.replace(building, '')),
      influence: 7 - influence,
      charges: building === 'firewall' ? 0 : 2,
    });
  });

  test('destroys nothing else, and nothing that is not there', () => {
    for (const building of [undefined, ...cards(ALL).filter((id) => !(id in victims))]) {
      expectRefusal(table(ALL), 0, play(citizen, { rival: 1, building }), `destroys a rival’s ${names}.`);
    }
    const [built, unbuilt] = Object.keys(victims);
    expectRefusal(table(built), 0, play(citizen, { rival: 1, building: unbuilt }), 'That rival has no');
    expectRefusal(table('villa'), 0, play(citizen, { rival: 1, building: built }), `No rival has ${names}.`);
  });
});

describe('Traitor', () => {
  const hand = 'food power culture';

  test('each costs a rival 1 Influence, even below nothing, and lingers', () => {
    const game = position([{ citizens: 'traitor traitor' }, { renown: 1 }]);
    for (const _traitor of range(2)) game.act(0, play('traitor', { rival: 1 }));
    nextRound(game);
    expect([factionOf(game, 1).influence, discardsOf(game)]).toEqual([-1, []]);
  });

  test('two resources discard it, which can win the game', () => {
    const game = position([{ hand, renown: 10, traitors: 1 }, {}]);
    expectRefusal(game, 0, expel('food'), 'Pay exactly 2 resources.');
    game.act(0, expel('food culture'));
    expect([handOf(game, 0), discardsOf(game), game.outcome().shares]).toEqual(['power', ['traitor'], [1, 0]]);
  });

  test('three plant it on someone else, once only', () => {
    const game = position([{ hand, traitors: 1 }, { hand }, {}]);
    expectRefusal(game, 0, passOn(1, 'food power'), 'Pay exactly 3 resources.');
    expectRefusal(game, 0, passOn(0, hand), 'Choose one of your rivals.');
    game.act(0, passOn(1, hand));
    expect([factionOf(game, 0).influence, factionOf(game, 1).influence]).toEqual([0, -1]);
    game.act(0, END);
    game.act(1, GATHER);
    expectRefusal(game, 1, passOn(2, hand), 'has been passed on once');
    game.act(1, expel('food power'));
    expect(factionOf(game, 1).influence).toBe(0);
  });

  test('one that is being passed on can be blocked, and is then discarded', () => {
    const game = position([{ hand, traitors: 1 }, { citizens: 'sentinel' }]);
    game.act(0, passOn(1, hand));
    game.act(1, BLOCK);
    expect([factionOf(game, 0).traitors, factionOf(game, 1).traitors, discardsOf(game)]).toEqual([
      [],
      [],
      ['traitor', 'sentinel'],
    ]);
  });

  test('passing it on wins at once, with no wait for a reaction and no card lost', () => {
    const game = position([{ hand, renown: 10, traitors: 1 }, { citizens: 'sentinel' }]);
    game.act(0, passOn(1, hand));
    expect([game.outcome().shares, discardsOf(game)]).toEqual([[1, 0], ['traitor']]);
  });

  test('there must be one to be rid of, and the cards to pay', () => {
    expectRefusal(position([{ hand }, {}]), 0, expel('food power'), 'No such Traitor');
    expectRefusal(position([{ hand: 'food', traitors: 1 }, {}]), 0, expel('food food'), 'That costs 2 resources');
  });
});
