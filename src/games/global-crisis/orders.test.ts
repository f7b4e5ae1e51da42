import { describe, expect, test } from 'vitest';
import { count, range } from '../../engine/lists.ts';
import { seededRng } from '../../engine/rng.ts';
import { globalCrisis } from './game.ts';
import { askOf, handOf, onShow, PASS, position, spots, stockpile, toMove } from './testing.ts';

const table = (game) => game.view().public;
const candidates = (game) => globalCrisis.candidates(askOf(game), seededRng(1), game.content);

describe('War and Peace', () => {
  test('War joins the War Line and is not discarded', () => {
    const game = position([{ hand: ['war'] }, {}], { warLine: 2 });
    game.act(0, { type: 'war' });
    expect(table(game)).toMatchObject({ warLine: 3, discards: [] });
  });

  test('Peace discards one card from the War Line, and is discarded after it', () => {
    const game = position([{}, {}], { warLine: 2 });
    game.act(0, { type: 'peace' });
    expect(table(game)).toMatchObject({ warLine: 1, discards: ['war', 'peace'] });
  });

  test('Peace follows the house value', () => {
    const game = position([{}, {}], { warLine: 5, settings: { peaceCards: 2 } });
    game.act(0, { type: 'peace' });
    expect(table(game).warLine).toBe(3);
  });

  test('a stronger house Peace takes no more than there is', () => {
    const game = position([{}, {}], { warLine: 2, settings: { peaceCards: 3 } });
    game.act(0, { type: 'peace' });
    expect(table(game)).toMatchObject({ warLine: 0, discards: ['war', 'war', 'peace'] });
  });
});

describe('Spy', () => {
  const spying = (settings = {}) =>
    position(
      [
        { hand: ['spy'], secret: ['nuke', 'nuke'] },
        { flipped: ['money-100'], secret: ['nuke', 'money-250', 'money-500'] },
        { secret: ['nuke'] },
      ],
      { settings },
    );

  test('flips two face-down cards of one rival, and they stay in play', () => {
    const game = spying();
    game.act(0, { type: 'spy', spots: spots(1, 3, 1) });
    expect(onShow(game, 1)).toEqual(['money-100', 'nuke', null, 'money-500']);
    expect(table(game).discards).toEqual(['spy']);
  });

  test('flips one of a rival who has only one', () => {
    const game = spying();
    game.act(0, { type: 'spy', spots: spots(2, 0) });
    expect(onShow(game, 2)).toEqual(['nuke']);
  });

  test.each([
    ['one where two can be flipped', spots(1, 1)],
    ['three', spots(1, 1, 2, 3)],
    ['one card twice', spots(1, 1, 1)],
    ['a card that is already flipped', spots(1, 0, 1)],
    ['a card that is not there', spots(1, 1, 9)],
    ['cards of two rivals', [...spots(1, 1), ...spots(2, 0)]],
    ['the player’s own cards', spots(0, 0, 1)],
    ['an empty seat', spots(3, 0, 1)],
  ])('cannot flip %s', (_what, chosen) => {
    expect(() => spying().act(0, { type: 'spy', spots: chosen })).toThrow('Choose 2 face-down cards of one rival');
  });

  test('chooses blind, by position', () => {
    expect(askOf(spying()).countries[1].stockpile).toEqual(['money-100', null, null, null]);
  });

  test('follows the house value', () => {
    const game = spying({ spyFlips: 3 });
    game.act(0, { type: 'spy', spots: spots(1, 1, 2, 3) });
    expect(onShow(game, 1)).not.toContain(null);
  });
});

describe('Inspection', () => {
  const inspecting = () =>
    position([
      { hand: ['inspection'] },
      { secret: ['nuke', 'money-100'] },
      { flipped: ['nuke'] },
      { secret: ['nuke'] },
    ]);

  test('flips one card of each rival, skipping those with none face down', () => {
    const game = inspecting();
    game.act(0, { type: 'inspection', spots: [...spots(3, 0), ...spots(1, 1)] });
    expect([1, 2, 3].map((seat) => onShow(game, seat))).toEqual([[null, 'money-100'], ['nuke'], ['nuke']]);
  });

  test.each([[spots(1, 0)], [spots(1, 0, 1)], [[]]])('spares no rival who has one', (chosen) => {
    expect(() => inspecting().act(0, { type: 'inspection', spots: chosen })).toThrow('of each rival');
  });

  test('may be played when nobody has a card to flip', () => {
    const game = position([{ hand: ['inspection'] }, {}]);
    game.act(0, { type: 'inspection', spots: [] });
    expect(table(game).discards).toEqual(['inspection']);
  });
});

describe('Sanctions', () => {
  const sanctioning = () =>
    position([
      { hand: ['sanctions'], flipped: ['nuke'] },
      { flipped: ['money-500', 'nuke', 'nuke'], secret: ['nuke'] },
    ]);

  test('discard one flipped Nuke of a rival', () => {
    const game = sanctioning();
    game.act(0, { type: 'sanctions', spots: spots(1, 1) });
    expect(onShow(game, 1)).toEqual(['money-500', 'nuke', null]);
    expect(table(game).discards).toEqual(['nuke', 'sanctions']);
  });

  test.each([
    ['Money', spots(1, 0)],
    ['a face-down Nuke', spots(1, 3)],
    ['two Nukes', spots(1, 1, 2)],
    ['the player’s own Nuke', spots(0, 0)],
  ])('cannot take %s', (_what, chosen) => {
    expect(() => sanctioning().act(0, { type: 'sanctions', spots: chosen })).toThrow('one flipped Nuke of a rival');
  });
});

describe('Economic Failure', () => {
  const against = (flipped, secret = []) => position([{ hand: ['economic-failure'] }, { flipped, secret }]);
  const failure = (...positions) => ({ type: 'economic-failure', spots: spots(1, ...positions) }) as const;

  test('the rulebook’s example: of $250m, $250m and $100m, both $250m cards go', () => {
    const game = against(['money-250', 'money-250', 'money-100']);
    expect(candidates(game)).toEqual([failure(0, 1), PASS]);
    expect(() => game.act(0, failure(0, 2))).toThrow('as near to $500m as you can');
    expect(() => game.act(0, failure(0, 1, 2))).toThrow('without going over');
    game.act(0, failure(0, 1));
    expect(onShow(game, 1)).toEqual(['money-100']);
    expect(table(game).discards).toEqual(['money-250', 'money-250', 'economic-failure']);
  });

  test('takes the greatest total, which need not hold the greatest card', () => {
    const game = against(['money-250', ...Array(5).fill('money-100')]);
    expect(candidates(game)).toEqual([failure(1, 2, 3, 4, 5), PASS]);
  });

  test('leaves the choice between equal totals to the attacker', () => {
    expect(candidates(against(['money-250', 'money-500', 'money-250']))).toEqual([failure(0, 2), failure(1), PASS]);
  });

  test('takes all of a smaller sum, and touches neither Nukes nor face-down Money', () => {
    const game = against(['money-100', 'nuke', 'money-250'], ['money-100']);
    expect(candidates(game)).toEqual([failure(0, 2), PASS]);
  });

  test('may pick on the poorer of two rivals', () => {
    const game = position([{ hand: ['economic-failure'] }, { flipped: ['money-100'] }, { flipped: ['money-500'] }]);
    game.act(0, failure(0));
    expect(onShow(game, 1)).toEqual([]);
  });
});

describe('Political Cover-up', () => {
  const covering = (flipped, settings = {}) =>
    position([{ hand: ['cover-up'], flipped, secret: ['money-100'] }, { flipped: ['nuke'] }], { settings });
  const coverUp = (...positions) => ({ type: 'cover-up', spots: spots(0, ...positions) }) as const;

  test('turns two flipped cards face down, and their owner still knows them', () => {
    const game = covering(['nuke', 'money-250', 'money-500']);
    expect(() => game.act(0, coverUp(0))).toThrow('Choose 2 of your flipped cards');
    game.act(0, coverUp(0, 2));
    expect(onShow(game, 0)).toEqual([null, 'money-250', null, null]);
    expect(game.view(0).seat.stockpile.toSorted()).toEqual(['money-100', 'money-250', 'money-500', 'nuke']);
  });

  test('turns one when there is only one, and never a rival’s', () => {
    expect(candidates(covering(['nuke']))).toEqual([coverUp(0), PASS]);
  });

  test('puts a card out of reach of Sanctions', () => {
    const game = position([{ hand: ['cover-up'], flipped: ['nuke'] }, { hand: ['sanctions'] }]);
    game.act(0, coverUp(0));
    expect(() => game.act(1, { type: 'sanctions', spots: spots(0, 0) })).toThrow('No rival has a flipped Nuke.');
  });

  test('follows the house value', () => {
    expect(candidates(covering(['nuke', 'nuke'], { coverUpCards: 1 }))).toEqual([coverUp(0), coverUp(1), PASS]);
  });

  test('a card that is revealed, covered up and shuffled cannot be linked to what it was', () => {
    const games = range(300).map((seed) => {
      const secret = ['money-500', 'nuke', 'money-100'];
      const game = position([{ hand: ['inspection', 'spy'] }, { hand: ['cover-up'], secret }], { seed });
      game.act(0, { type: 'inspection', spots: spots(1, 0) });
      game.act(0, PASS);
      expect(onShow(game, 1)).toEqual(['money-500', null, null]);
      game.act(1, { type: 'cover-up', spots: spots(1, 0) });
      game.act(1, PASS);
      return game;
    });
    const landed = games.map((game) => game.view(1).seat.stockpile.indexOf('money-500'));
    for (const place of range(3)) expect(count(landed, (at) => at === place)).toBeGreaterThan(70);
    const sent = (game) => JSON.stringify([game.view(0), game.events(0), askOf(game), game.view(), game.events()]);
    expect(new Set(games.map(sent)).size).toBe(1);
  });
});

describe('Civil Unrest', () => {
  const unrest = (target) => ({ type: 'civil-unrest', target }) as const;
  const against = (hand, options = {}, rival = {}) => {
    const game = position([{ hand: ['civil-unrest', 'money-100', 'spy'] }, { hand, ...rival }], options);
    game.act(0, unrest(1));
    return game;
  };

  test('a rival discards their hand for all to see, and its War cards join the War Line', () => {
    const game = against(['war', 'peace', 'nuke', 'war'], { warLine: 1 });
    expect(handOf(game, 1)).toEqual([]);
    expect(table(game)).toMatchObject({ warLine: 3, discards: ['nuke', 'peace', 'civil-unrest'] });
    expect(game.events().at(-1).hand).toEqual(['nuke', 'peace', 'war', 'war']);
    expect(askOf(game)).toMatchObject({ type: 'free-play', cards: ['nuke', 'peace'] });
  });

  test('the victim draws six instead of one, on their next turn only', () => {
    const game = against(['nuke']);
    game.act(0, PASS);
    game.act(0, PASS);
    expect(handOf(game, 1)).toHaveLength(6);
    game.act(1, PASS);
    game.act(0, PASS);
    expect(handOf(game, 1)).toHaveLength(7);
  });

  test.each([
    [5, 'draw-pile'],
    [6, undefined],
  ])('with %i cards left for that draw, the ending is %s', (drawPile, ending) => {
    const game = against(['war'], { drawPile });
    game.act(0, PASS);
    expect(game.outcome()?.ending).toBe(ending);
  });

  test.each([5, 6])(
    'filling a War Line of %i ends the game with no free play, and one penalty for its player',
    (warLine) => {
      const game = against(['war', 'war', 'peace', 'nuke'], { warLine });
      expect(game.decisions()).toEqual([]);
      expect(table(game).result.scores.map((score) => score.total)).toEqual([-200, 0]);
    },
  );

  test('the most Nukes lift that penalty too', () => {
    const game = position([{ hand: ['civil-unrest'], secret: ['nuke'] }, { hand: ['war'] }], { warLine: 6 });
    game.act(0, unrest(1));
    expect(table(game).result).toMatchObject({ declarer: 0, scores: [{ total: 200 + 200 }, { total: 0 }] });
  });

  test('a six-card draw that falls short costs nobody a penalty', () => {
    const game = against(['war'], { drawPile: 5 });
    game.act(0, PASS);
    expect(table(game).result).toMatchObject({ declarer: null, scores: [{ total: 0 }, { total: 0 }] });
  });

  test('a discarded Peace can take back a War that the same hand put on the line', () => {
    const game = against(['war', 'peace']);
    game.act(0, { type: 'peace' });
    expect(table(game)).toMatchObject({ warLine: 0, discards: ['civil-unrest', 'war', 'peace'] });
  });

  test('the free play does not bring back the turn’s own play face up', () => {
    const game = against(['nuke'], {}, { secret: ['nuke'] });
    game.act(0, stockpile('nuke'));
    expect(() => game.act(0, { type: 'spy', spots: spots(1, 0) })).toThrow('already played a card face up');
  });

  test('a discarded Nuke or Money card is played face up, as an extra to the turn’s two plays', () => {
    const game = against(['nuke', 'money-500']);
    game.act(0, stockpile('money-500'));
    expect(table(game).discards).toEqual(['nuke', 'civil-unrest']);
    expect(() => game.act(0, stockpile('nuke'))).toThrow('That card is not in your hand.');
    game.act(0, stockpile('money-100'));
    expect(onShow(game, 0)).toEqual(['money-500', null]);
  });

  test('the free play comes even when Civil Unrest is the turn’s second card', () => {
    const game = position([{ hand: ['civil-unrest', 'money-100'] }, { hand: ['nuke'] }]);
    game.act(0, stockpile('money-100'));
    game.act(0, unrest(1));
    game.act(0, stockpile('nuke'));
    expect(onShow(game, 0)).toEqual([null, 'nuke']);
    expect(toMove(game)).toEqual([1]);
  });

  test('a discarded order is followed as the player’s own', () => {
    const game = against(['sanctions'], {}, { flipped: ['nuke'] });
    game.act(0, { type: 'sanctions', spots: spots(1, 0) });
    expect(onShow(game, 1)).toEqual([]);
    expect(table(game).discards).toEqual(['civil-unrest', 'nuke', 'sanctions']);
  });

  test('the free play is one of the discards or nothing, and no card goes to the hand', () => {
    const game = against(['nuke', 'war']);
    expect(candidates(game)).toEqual([stockpile('nuke'), PASS]);
    expect(() => game.act(0, stockpile('money-100'))).toThrow('not among those just discarded');
    game.act(0, PASS);
    expect(askOf(game)).toMatchObject({ type: 'turn', seat: 0, cards: ['money-100', 'spy'] });
  });

  test('there is no free play when no discard has a target', () => {
    expect(askOf(against(['sanctions', 'civil-unrest'])).type).toBe('turn');
  });

  test('the free play may be another Civil Unrest, which brings its own', () => {
    const game = position([{ hand: ['civil-unrest'] }, { hand: ['civil-unrest', 'nuke'] }, { hand: ['money-500'] }]);
    game.act(0, unrest(1));
    const [first] = game.decisions();
    expect(() => game.act(0, unrest(1))).toThrow('Choose a rival who has cards in hand.');
    game.act(0, unrest(2));
    expect(game.decisions()[0].id).not.toBe(first.id);
    expect(candidates(game)).toEqual([stockpile('money-500'), PASS]);
  });

  test('cannot be played on oneself', () => {
    expect(() => position([{ hand: ['civil-unrest'] }, {}]).act(0, unrest(0))).toThrow('Choose a rival');
  });
});

test.each([
  [{ type: 'peace' }, 'The War Line is empty.'],
  [{ type: 'spy', spots: [] }, 'No rival has a face-down card to spy on.'],
  [{ type: 'sanctions', spots: [] }, 'No rival has a flipped Nuke.'],
  [{ type: 'economic-failure', spots: [] }, 'No rival has flipped Money.'],
  [{ type: 'cover-up', spots: [] }, 'You have no flipped card to cover up.'],
  [{ type: 'civil-unrest', target: 1 }, 'No rival has a hand to discard.'],
])('$type cannot be played without a target', (action, reason) => {
  const game = position([{ hand: [action.type] }, { hand: [] }]);
  expect(candidates(game)).toEqual([PASS]);
  expect(() => game.act(0, action)).toThrow(reason);
});
