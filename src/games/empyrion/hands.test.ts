import { describe, expect, test } from 'vitest';
import { cardsIn, RESOURCES } from './public/resources.ts';
import { build, demand, END, GATHER, play, position } from './testing.ts';

/** The cards that a viewer is sure a hand holds, and the resources that they are sure it lacks. */
function noted(game, holder, viewer) {
  const view = game.view(viewer);
  const { least, most } = view.seat?.notes[holder] ?? view.public.factions[holder].note;
  return { has: cardsIn(least).join(' '), lacks: RESOURCES.filter((resource) => most[resource] === 0).join(' ') };
}

const NOTHING = { has: '', lacks: '' };
const THREE = 'power power culture';

describe('the public note of a hand', () => {
  test('holds a commandeered card until it is spent', () => {
    const game = position([{ hand: THREE }, { hand: `food ${THREE}` }], { phase: 'resource' });
    game.act(0, demand(1, 'food'));
    expect([noted(game, 0), noted(game, 1)]).toEqual([{ has: 'food', lacks: '' }, NOTHING]);
    game.act(0, build('firewall', 'power food'));
    expect(noted(game, 0)).toEqual(NOTHING);
  });

  test('holds a miss until the next unseen card', () => {
    const game = position([{}, { hand: THREE }], { phase: 'resource' });
    game.act(0, demand(1, 'food'));
    game.act(0, END);
    expect(noted(game, 1).lacks).toBe('food');
    game.act(1, GATHER);
    expect(noted(game, 1)).toEqual(NOTHING);
  });

  test('learns nothing from a Firewall', () => {
    const game = position([{}, { hand: THREE, buildings: 'firewall' }], { phase: 'resource' });
    game.act(0, demand(1, 'food'));
    expect(noted(game, 1)).toEqual(NOTHING);
  });

  test('deduces a card from four misses', () => {
    const game = position([{}, {}, {}, {}, { hand: 'information' }], { phase: 'resource' });
    for (const [seat, resource] of ['food', 'power', 'culture', 'currency'].entries()) {
      game.act(seat, demand(4, resource));
      game.act(seat, END);
    }
    expect(noted(game, 4).has).toBe('information');
  });

  test('holds smuggled cards, and doubts them once one may have been exchanged', () => {
    const game = position([{ hand: THREE, citizens: 'smuggler', buildings: 'marketplace' }, { hand: 'currency' }], {
      discards: 'food food',
    });
    game.act(0, play('smuggler', { take: ['food', 'food'] }));
    expect(noted(game, 0).has).toBe('food food');
    game.act(0, { type: 'exchange', rival: 1, give: 'power' });
    expect(noted(game, 0).has).toBe('food');
    expect(noted(game, 0, 1).has).toBe('food food currency');
  });
});

test('what an Informant sees and takes is noted by the two players alone', () => {
  const game = position([{ hand: 'food', citizens: 'informant' }, { hand: THREE }, {}]);
  game.act(0, play('informant', { rival: 1 }));
  game.act(0, { type: 'take', resource: 'culture' });
  expect(noted(game, 1, 0)).toEqual({ has: 'power power', lacks: 'food culture currency information' });
  expect(noted(game, 0, 1).has).toBe('culture');
  expect([noted(game, 0, 2), noted(game, 1, 2), noted(game, 0), noted(game, 1)]).toEqual(Array(4).fill(NOTHING));
  expect(JSON.stringify(game.events(2))).not.toMatch(/power|culture/);
});

test.each([
  ['gathers', GATHER, 'resource'],
  ['plays a Quartermaster', play('quartermaster'), 'play'],
  ['plays an Enforcer', play('enforcer', { rival: 1 }), 'play'],
  ['exchanges', { type: 'exchange', rival: 1, give: 'food' }, 'play'],
  ['recruits', { type: 'recruit', pay: ['food', 'food'] }, 'play'],
  ['recycles', { type: 'recycle', citizens: ['enforcer', 'quartermaster'] }, 'play'],
])('a bystander learns no hidden card when a player %s', (_name, action, phase) => {
  const [one, other] = [
    ['power', 'hacker'],
    ['culture', 'traitor'],
  ].map(([resource, citizenDeck]) => {
    const hidden = `${resource} ${resource}`;
    const player = { hand: 'food food', citizens: 'quartermaster enforcer', buildings: 'marketplace villa' };
    const game = position([player, { hand: hidden }, {}], { phase, deck: hidden, citizenDeck });
    game.act(0, action);
    return { bystander: [game.view(2), game.events(2)], player: game.events(0) };
  });
  expect(one.bystander).toEqual(other.bystander);
  expect(one.player).not.toEqual(other.player);
});
