import { describe, expect, test } from 'vitest';
import { count, range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { globalCrisis } from './game.ts';
import { askOf, handOf, onShow, PASS, position, stockpile, toMove } from './testing.ts';

const newGame = (players, seed = 1, settings = {}) =>
  new Playout(makeRuleset(globalCrisis, { players, settings }), seed);
const name = (country) => ({ type: 'name', country }) as const;

function begun(players, seed = 1, settings = {}) {
  const game = newGame(players, seed, settings);
  for (const seat of range(players)) game.act(seat, name(`Country ${seat}`));
  return game;
}

describe('set-up', () => {
  test('the deck is the seventy cards of the deck list', () => {
    const { drawPile, countries } = newGame(2).state;
    const cards = [...drawPile, ...countries.flatMap((country) => country.hand)];
    expect(cards).toHaveLength(70);
    expect(Object.fromEntries(cards.map((face) => [face, count(cards, (card) => card === face)]))).toEqual({
      'money-100': 8,
      'money-250': 6,
      'money-500': 3,
      'civil-unrest': 3,
      inspection: 6,
      'economic-failure': 4,
      nuke: 12,
      peace: 3,
      'cover-up': 4,
      sanctions: 5,
      spy: 6,
      war: 10,
    });
  });

  test.each([2, 3, 4])('each of %i players is dealt five cards from a shuffled deck', (players) => {
    const { countries, drawPile } = newGame(players).view().public;
    expect(countries.map((country) => country.handSize)).toEqual(Array(players).fill(5));
    expect(drawPile).toBe(70 - 5 * players);
    expect(handOf(newGame(players, 1), 0)).not.toEqual(handOf(newGame(players, 2), 0));
  });

  test.each([1, 5])('%i cannot play', (players) => {
    expect(() => newGame(players)).toThrow('Global Crisis is for 2 to 4 players.');
  });

  test('the first player is random', () => {
    const firsts = range(300).map((seed) => toMove(begun(3, seed))[0]);
    for (const seat of range(3)) expect(count(firsts, (first) => first === seat)).toBeGreaterThan(70);
  });

  test('the host may pick the first player, from the seats that there are', () => {
    for (const seed of range(10)) expect(toMove(begun(3, seed, { firstPlayer: 2 }))).toEqual([2]);
    expect(() => newGame(2, 1, { firstPlayer: 2 })).toThrow('Seat 3 cannot go first at a table of 2.');
  });

  test.each([{ nukePoints: -1 }, { spyFlips: 0 }, { coverUpCards: 1.5 }, { peaceCards: 4 }, { firstPlayer: 'me' }])(
    'the setting %j is refused',
    (settings) => expect(() => newGame(2, 1, settings)).toThrow(/^Invalid settings/),
  );
});

describe('countries', () => {
  test('everyone names one at the same time, and play begins with the last name', () => {
    const game = newGame(3, 1, { firstPlayer: 0 });
    expect(toMove(game)).toEqual([0, 1, 2]);
    game.act(2, name('France'));
    game.act(0, name('  The   Moon '));
    expect(() => game.act(1, PASS)).toThrow('Name your country first.');
    game.act(1, name('Česko 🇨🇿'));
    expect(game.view().public.countries.map((country) => country.name)).toEqual(['The Moon', 'Česko 🇨🇿', 'France']);
    expect(toMove(game)).toEqual([0]);
    expect(() => game.act(0, name('Mars'))).toThrow('Your country already has a name.');
  });

  test.each([
    ['', 'Give your country a name.'],
    [' \u200b ', 'Give your country a name.'],
    ['x'.repeat(25), 'at most 24 characters'],
    ['Nul\u0000land', 'cannot be shown'],
    ['Back\u202ewards', 'cannot be shown'],
    [' FRANCE', 'Another player already leads that country.'],
  ])('%j is refused', (country, reason) => {
    const game = newGame(2);
    game.act(0, name('France'));
    expect(() => game.act(1, name(country))).toThrow(reason);
  });

  test('a name of twenty-four characters is allowed', () => {
    const game = newGame(2);
    game.act(0, name('🚀'.repeat(24)));
    expect(toMove(game)).toEqual([1]);
  });

  test('no two seats are offered the same name, and a taken one is no longer offered', () => {
    const game = newGame(4);
    const offered = (seat) => game.ask(`name:${seat}`, seat).suggestions;
    const all = range(4).flatMap(offered);
    expect(new Set(all).size).toBe(all.length);
    const [wanted] = offered(1);
    game.act(0, name(wanted.toUpperCase()));
    expect(offered(1)).not.toContain(wanted);
  });
});

describe('a turn', () => {
  const rich = () => position([{ hand: ['nuke', 'money-100', 'war', 'war'] }, {}]);

  test('begins with a draw of one card, which only its player sees', () => {
    const game = begun(2, 1, { firstPlayer: 0 });
    expect(game.view().public).toMatchObject({ drawPile: 59, countries: [{ handSize: 6 }, { handSize: 5 }] });
    expect(game.events(0).at(-1)).toEqual({ type: 'drew', seat: 0, count: 1, cards: [handOf(game, 0)[5]] });
    expect(game.events(1).at(-1)).toEqual({ type: 'drew', seat: 0, count: 1 });
  });

  test('passes clockwise, and may be passed with nothing played', () => {
    const game = begun(3, 1, { firstPlayer: 1 });
    for (const seat of [1, 2, 0, 1]) game.act(seat, PASS);
    expect(toMove(game)).toEqual([2]);
    expect(count(game.events(), (event) => event.type === 'passed')).toBe(4);
  });

  test.each([
    [stockpile('nuke'), { type: 'war' }],
    [{ type: 'war' }, stockpile('nuke')],
  ])('has one play face down and one face up, in either order', (first, second) => {
    const game = rich();
    game.act(0, first);
    game.act(0, second);
    expect(handOf(game, 0)).toEqual(['money-100', 'war']);
    expect(toMove(game)).toEqual([1]);
  });

  test('has no second play face down', () => {
    const game = rich();
    game.act(0, stockpile('nuke'));
    expect(() => game.act(0, stockpile('money-100'))).toThrow('already played a card face down');
  });

  test('has no second play face up', () => {
    const game = rich();
    game.act(0, { type: 'war' });
    expect(() => game.act(0, { type: 'war' })).toThrow('already played a card face up');
  });

  test('plays only cards from the hand', () => {
    expect(() => rich().act(0, stockpile('money-500'))).toThrow('That card is not in your hand.');
  });

  test('puts only Nukes and Money face down', () => {
    expect(globalCrisis.schemas.action.safeParse(stockpile('war')).success).toBe(false);
  });

  test('a face-down card is seen by its owner alone', () => {
    const game = rich();
    game.act(0, stockpile('nuke'));
    expect(game.view(0).seat.stockpile).toEqual(['nuke']);
    expect(onShow(game, 0)).toEqual([null]);
    expect(JSON.stringify([game.view(1), game.events(1)])).not.toContain('nuke');
  });

  test('waits to be ended even when nothing else can be played, so that it gives no hand away', () => {
    const game = position([{ hand: ['nuke', 'nuke'] }, {}]);
    game.act(0, stockpile('nuke'));
    expect(globalCrisis.candidates(askOf(game), game.rng('test'), game.content)).toEqual([PASS]);
    expect(toMove(game)).toEqual([0]);
  });

  test('ends by itself when the hand is empty', () => {
    const game = position([{ hand: ['nuke'] }, {}]);
    game.act(0, stockpile('nuke'));
    expect(toMove(game)).toEqual([1]);
  });
});

describe('the end', () => {
  test('the sixth War does not end the game, and the seventh does at once', () => {
    const game = position([{ hand: ['war'] }, { hand: ['war', 'nuke'] }], { warLine: 5 });
    game.act(0, { type: 'war' });
    expect(game.outcome()).toBeUndefined();
    game.act(1, { type: 'war' });
    expect(game.outcome().ending).toBe('war-line');
    expect(game.view().public.result.declarer).toBe(1);
  });

  test('drawing the last card does not end the game; the next draw does, with no penalty', () => {
    const game = position([{}, {}], { drawPile: 1 });
    game.act(0, PASS);
    expect(game.view().public.drawPile).toBe(0);
    expect(game.outcome()).toBeUndefined();
    game.act(1, PASS);
    expect(game.outcome()).toEqual({ shares: [0.5, 0.5], rounds: 1, ending: 'draw-pile' });
    expect(game.view().public.result.scores.map((score) => score.total)).toEqual([0, 0]);
  });

  test('every stockpile is shown', () => {
    const game = position([{ secret: ['nuke'] }, { secret: ['money-250'] }], { drawPile: 0 });
    game.act(0, PASS);
    expect([onShow(game, 0), onShow(game, 1)]).toEqual([['nuke'], ['money-250']]);
  });
});

describe('the turn clock', () => {
  test('is off unless the host sets it', () => {
    const seconds = (game) => globalCrisis.clockSeconds(game.state, game.decisions()[0].clock, game.content);
    expect(seconds(begun(2))).toBe(0);
    expect(seconds(begun(2, 1, { turnSeconds: 30 }))).toBe(30);
  });

  test('covers both plays, and ends the turn with nothing more played', () => {
    const game = position([{ hand: ['nuke', 'war'] }, {}]);
    const [{ clock }] = game.decisions();
    game.act(0, stockpile('nuke'));
    expect(game.decisions()[0].clock).toBe(clock);
    game.apply({ type: 'expire', clock });
    expect(handOf(game, 0)).toEqual(['war']);
    expect(toMove(game)).toEqual([1]);
  });

  test('forfeits a free play', () => {
    const game = position([{ hand: ['civil-unrest', 'war'] }, { hand: ['nuke'] }]);
    game.act(0, { type: 'civil-unrest', target: 1 });
    game.apply({ type: 'expire', clock: game.decisions()[0].clock });
    expect(onShow(game, 0)).toEqual([]);
    expect(askOf(game)).toMatchObject({ type: 'turn', seat: 1 });
  });

  test('gives a suggested name to each country that has none', () => {
    const game = newGame(2);
    game.act(0, name('France'));
    const [suggested] = askOf(game).suggestions;
    game.apply({ type: 'expire', clock: 'naming' });
    expect(game.view().public).toMatchObject({ turn: 1, countries: [{ name: 'France' }, { name: suggested }] });
  });
});
