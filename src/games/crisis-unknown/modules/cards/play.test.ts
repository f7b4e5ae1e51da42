import { describe, expect, test } from 'vitest';
import { change, hall, playable } from '../../testing.ts';

const EVENTS = [
  playable('gift', [change('stability', '$nation', 2), change('capital', '$self', 1)], {
    targets: ['nation'],
    copies: 5,
  }),
  playable('reunion', [change('stability', 'korea', 1)], { copies: 3 }),
];
const dealt = (options = {}) => hall({ edit: (s) => Object.assign(s, { events: EVENTS }), ...options });
const hands = (game) => game.board.corporations.flatMap((team) => game.team(team).goods.events).sort();

describe('event cards', () => {
  const play = (targets) => ({ type: 'play-card', card: 'gift', targets });

  test.each(['uk', 'cube'])('%s can play one, in the open, on a target of its choice', (team) => {
    const game = dealt().affect([
      { type: 'discard', who: team },
      { type: 'card', who: team, card: 'gift' },
    ]);
    const { capital } = game.team(team).goods;
    expect(() => game.do(team, play({}))).toThrow('Choose a nation');
    game.do(team, play({ nation: 'eu' }));
    expect([game.stability('eu'), game.team(team).goods.capital, game.told('card').length]).toEqual([
      2,
      capital + 1,
      1,
    ]);
    expect(() => game.do(team, play({ nation: 'eu' }))).toThrow('does not hold');
  });

  test('the deck has each card’s copies, and a fresh one is opened when it runs out', () => {
    const deck = [...Array(5).fill('gift'), ...Array(3).fill('reunion')];
    const game = dealt();
    expect(hands(game)).toEqual(deck);
    expect(hands(game.until('planning', 2))).toEqual([...deck, ...deck].sort());
  });

  test('a card about a team that is not in the game is left out', () => {
    expect(hands(dealt({ players: 28 }).until('planning', 2))).toEqual(Array(8).fill('gift'));
  });
});

describe('backing cards', () => {
  function use(how, game = hall()) {
    const action = { type: 'play-backing', use: how };
    game.affect([{ type: 'backing', who: 'cube', backing: how.backing }]).do('cube', action);
    expect(() => game.do('cube', action)).toThrow('does not hold that backing');
    return game;
  }

  test('Political is a vote card', () => {
    expect(use({ backing: 'political', nation: 'uk' }).until('play').board.standings.uk.votes).toBe(2);
  });

  test('Media is 2 stability, up or down', () => {
    const swing = (direction) => use({ backing: 'media', nation: 'uk', direction }).stability('uk');
    expect(['up', 'down'].map(swing)).toEqual([2, -2]);
  });

  test('Business is 4 Capital', () => {
    expect(use({ backing: 'business' }).team('cube').goods.capital).toBe(16);
  });

  test('Expert is research, once the crisis has broken', () => {
    const research = { backing: 'expert', venture: null };
    expect(() => use(research)).toThrow('no crisis');
    expect(use(research, hall().until('planning', 4)).board.crisis.fronts.partnerships.progress).toBe(1);
  });
});
