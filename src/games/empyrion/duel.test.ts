import { describe, expect, test } from 'vitest';
import { CONTENT } from './content.ts';
import { empyrion } from './game.ts';
import { ALLOW, BLOCK, demand, demandTwice, END, factionOf, GATHER, handOf, position } from './testing.ts';

const table = (players, duel = {}) =>
  position(players, { phase: 'resource', deck: 'culture culture', settings: { duel: { ...CONTENT.duel, ...duel } } });
const sizes = (game) => game.view().public.factions.map(({ resources }) => resources);

function playRounds(game, rounds, move) {
  for (let turn = 0; turn < rounds * game.state.factions.length; turn++) {
    const { active } = game.state;
    game.act(active, move(active));
    game.act(active, END);
  }
  return game;
}

describe('reparations', () => {
  test.each([
    ['a hit', { hand: 'food' }, 'food'],
    ['a miss', {}, ''],
    ['a Firewall', { buildings: 'firewall' }, ''],
  ])('the rival draws a card after %s', (_result, rival, gained) => {
    const game = table([{}, rival]);
    game.act(0, demand(1, 'food'));
    expect([handOf(game, 0), handOf(game, 1)]).toEqual([gained, 'culture']);
  });

  test.each([
    [ALLOW, 'culture'],
    [BLOCK, 'food culture'],
  ])('they wait for the reaction %j', (reaction, hand) => {
    const game = table([{}, { hand: 'food', citizens: 'sentinel' }]);
    game.act(0, demand(1, 'food'));
    expect(handOf(game, 1)).toBe('food');
    game.act(1, reaction);
    expect(handOf(game, 1)).toBe(hand);
  });

  test('a double attempt brings one card, too late to be taken', () => {
    const game = table([{ buildings: 'eric' }, { hand: 'food' }]);
    game.act(0, demandTwice('eric', [1, 'food'], [1, 'culture']));
    expect([handOf(game, 0), handOf(game, 1)]).toEqual(['food', 'culture']);
  });

  test('only its owner sees the card', () => {
    const game = table([{}, {}]);
    game.act(0, demand(1, 'food'));
    const told = (seat) =>
      empyrion.narrate(game.events(seat).at(-1), { name: () => 'Bo', reference: game.ruleset.reference });
    expect([told(0), told(1)]).toEqual(['Bo draws 1 resource in reparations.', 'Bo draws 1 Culture in reparations.']);
  });

  test('two who do nothing but commandeer gain a card a turn between them, as if they gathered', () => {
    const game = playRounds(table([{ hand: 'food' }, {}], { goingSecond: 0 }), 10, (seat) => demand(1 - seat, 'food'));
    expect(factionOf(game, 0).resources + factionOf(game, 1).resources).toBe(1 + 20);
  });
});

test('the second player draws one extra card, as their fifth turn begins', () => {
  const game = playRounds(table([{}, {}]), 4, () => GATHER);
  expect(sizes(game)).toEqual([4, 4]);
  for (const action of [GATHER, END]) game.act(0, action);
  expect(sizes(game)).toEqual([5, 4 + 1]);
  expect(sizes(playRounds(game, 2, () => GATHER))).toEqual([7, 6 + 1]);
});

test.each([
  ['a game of three', () => table([{}, {}, {}])],
  ['a match that began before them', () => table([{}, {}], empyrion.migrations[0].content({}).duel)],
])('neither rule holds in %s', (_game, make) => {
  const game = playRounds(make(), 6, (seat) => demand(seat === 0 ? 1 : 0, 'food'));
  expect(Math.max(...sizes(game))).toBe(0);
});
