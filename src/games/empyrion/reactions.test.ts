import { describe, expect, test } from 'vitest';
import { empyrion } from './game.ts';
import {
  ALLOW,
  BLOCK,
  demand,
  END,
  expectRefusal,
  factionOf,
  handOf,
  play,
  position,
  recruit,
  stepOf,
} from './testing.ts';

/** Seat 0 has just demanded Food from seat 1, with seat 2 looking on. */
function demanded(target, standing) {
  const game = position([{}, target, {}], { phase: 'resource' });
  if (standing) game.act(1, { type: 'standing', answer: standing }, 'standing:1');
  game.act(0, demand(1, 'food'));
  return game;
}

const askOf = (game) => game.ask(game.decisions()[0].id, 1);

describe('the order of defences', () => {
  test('a Firewall answers before a Citizen is asked', () => {
    const game = demanded({ hand: 'food', citizens: 'sentinel', buildings: 'firewall' });
    expect([stepOf(game), factionOf(game, 1)]).toMatchObject(['play', { charges: 1, citizens: 1, resources: 1 }]);
  });

  test('a Sentinel answers before the hand, and is discarded', () => {
    const game = demanded({ hand: 'food', citizens: 'sentinel' });
    game.act(1, BLOCK);
    expect([handOf(game, 1), game.view().public.citizenDiscards, stepOf(game)]).toEqual(['food', ['sentinel'], 'play']);
  });

  test('a player may keep their Sentinel and give up the card', () => {
    const game = demanded({ hand: 'food', citizens: 'sentinel' });
    game.act(1, ALLOW);
    expect([handOf(game, 0), game.view(1).seat.citizens]).toEqual(['food', ['sentinel']]);
  });

  test('only a Sentinel blocks, and the attacker waits for the answer', () => {
    const game = demanded({ hand: 'food', citizens: 'hacker' });
    for (const citizen of ['sentinel', 'hacker'])
      expectRefusal(game, 1, { type: 'block', citizen }, 'no such Citizen that can block');
    expectRefusal(game, 1, play('hacker'), 'block it or allow it');
    expectRefusal(game, 0, END, 'not open to you');
  });
});

describe('a Sentinel', () => {
  test.each([
    ['enforcer', {}],
    ['informant', {}],
    ['hacker', { building: 'eric' }],
    ['saboteur', { building: 'propaganda' }],
    ['traitor', {}],
  ])('stops the %s, and both are discarded', (citizen, targets) => {
    const game = position([
      { citizens: citizen },
      { hand: 'food power', citizens: 'sentinel', buildings: 'eric propaganda' },
    ]);
    const before = factionOf(game, 1);
    game.act(0, play(citizen, { rival: 1, ...targets }));
    game.act(1, BLOCK);
    expect(factionOf(game, 1)).toEqual({ ...before, citizens: 0 });
    expect([game.view().public.citizenDiscards, stepOf(game)]).toEqual([[citizen, 'sentinel'], 'play']);
  });

  test('can react as soon as the turn in which it was recruited is over', () => {
    const game = position([{ hand: 'food food power' }, {}], { citizenDeck: 'sentinel' });
    game.act(0, recruit('food food'));
    game.act(0, END);
    game.act(1, demand(0, 'power'));
    game.act(0, BLOCK);
    expect(handOf(game, 0)).toBe('power');
  });
});

describe('a reaction betrays no hand', () => {
  const HANDS = ['food', 'power'].flatMap((hand) => ['sentinel', 'hacker'].map((citizens) => ({ hand, citizens })));

  test('the window opens for any Citizen, and not for none', () => {
    expect(HANDS.map((target) => stepOf(demanded(target)))).toEqual(['react', 'react', 'react', 'react']);
    expect(stepOf(demanded({ hand: 'food' }))).toBe('play');
  });

  test('whatever the hand and the standing answer, others see the same table, log, clock and pause', () => {
    const seen = HANDS.flatMap((target) =>
      ['ask', 'always', 'never'].map((standing) => {
        const game = demanded(target, standing);
        const seconds = empyrion.clockSeconds(game.state, game.decisions()[0].clock, game.content);
        const sights = [0, 2, undefined].map((viewer) => [game.view(viewer), game.events(viewer)]);
        return JSON.stringify([sights, game.decisions(), seconds, empyrion.botPauseMs(askOf(game))]);
      }),
    );
    expect(new Set(seen).size).toBe(1);
  });

  test('a block says nothing of whether the card was held', () => {
    const [held, notHeld] = ['food', 'power'].map((hand) => {
      const game = demanded({ hand, citizens: 'sentinel' });
      game.act(1, BLOCK);
      return [game.view(0), game.events(0)];
    });
    expect(held).toEqual(notHeld);
  });

  test.each([
    ['ask', 'sentinel', undefined],
    ['ask', 'hacker', undefined],
    ['always', 'sentinel', BLOCK],
    ['always', 'hacker', ALLOW],
    ['never', 'sentinel', ALLOW],
    ['never', 'hacker', ALLOW],
  ])('the standing answer “%s” with a %s is %j', (standing, citizens, answer) => {
    expect(empyrion.standingAnswer(askOf(demanded({ hand: 'food', citizens }, standing)))).toEqual(answer);
  });
});

describe('the reaction clock', () => {
  test('is short, and runs when the turn clock is off', () => {
    const game = demanded({ citizens: 'hacker' });
    const seconds = () => empyrion.clockSeconds(game.state, game.decisions()[0].clock, game.content);
    expect(seconds()).toBe(15);
    game.act(1, ALLOW);
    expect(seconds()).toBe(0);
  });

  test.each([
    ['ask', ''],
    ['always', 'food'],
  ])('when it runs out on “%s”, the target keeps “%s”', (standing, kept) => {
    const game = demanded({ hand: 'food', citizens: 'sentinel' }, standing);
    game.apply({ type: 'expire', clock: game.decisions()[0].clock });
    expect([handOf(game, 1), stepOf(game), game.state.active]).toEqual([kept, 'play', 0]);
  });
});
