import { describe, expect, test } from 'vitest';
import { hall } from '../../testing.ts';
import { termsOf } from '../trade/public/terms.ts';

const step = (which, by) => ({ type: 'step', step: { ...which, by } });
const edit = (change) => ({ type: 'edit', edit: change });
const sheetOf = (game) => game.open('uk', 'sheet').ask.sheet;
const endPlanning = (game) => game.timeOut('uk', 'sheet');
const contract = (area) => termsOf({}, [{ type: 'contract', area }]);
const ACCEPT = { type: 'answer', accept: true };
const sell = (game, area, to = 'cube') =>
  game.do(to, { type: 'offer', to: 'uk', give: termsOf({ capital: 1 }), want: contract(area) }).do('uk', ACCEPT);
const verdicts = (game) => game.told('promise', 'uk').map(({ promise }) => promise.kept);

describe('steps', () => {
  test.each([
    [{ field: 'military' }, { military: 2 }],
    [{ field: 'bid', city: 'oslo' }, { bids: [{ city: 'oslo', amount: 2 }] }],
    [{ field: 'operations', area: 'espionage' }, { operations: { espionage: 2 } }],
  ])('two teammates who each add 1 to %o add 2', (which, sheet) => {
    const game = hall();
    const { id } = game.open('uk', 'sheet');
    for (const role of ['commander', 'intelligence']) game.act(game.seat('uk', role), step(which, 1), id);
    expect(sheetOf(game)).toMatchObject(sheet);
  });

  test('they stop at nothing, and the one that the Support does not cover is refused', () => {
    const game = hall()
      .do('uk', step({ field: 'military' }, -1))
      .do('uk', step({ field: 'government' }, 12));
    expect(sheetOf(game)).toMatchObject({ military: 0, government: 12 });
    expect(() => game.do('uk', step({ field: 'military' }, 1))).toThrow('spend 13 Support, and you have 12');
  });
});

describe('a sheet with nothing spent on it still gives all to Government', () => {
  test.each([
    ['a contract was sold', (game) => sell(game, 'military')],
    [
      'a contract was awarded',
      (game) => game.do('uk', edit({ field: 'contract', area: 'military', corporation: 'cube' })),
    ],
    ['a target was chosen', (game) => game.do('uk', edit({ field: 'target', nation: 'eu' }))],
    [
      'a point was taken back',
      (game) => game.do('uk', step({ field: 'military' }, 1)).do('uk', step({ field: 'military' }, -1)),
    ],
    ['it was cleared', (game) => game.plan('uk', { military: 5 }).do('uk', { type: 'clear' })],
  ])('after %s', (_what, touch) => {
    const game = endPlanning(touch(hall()));
    expect(game.told('sheet', 'uk')).toMatchObject([{ drafted: false, sheet: { government: 12, military: 0 } }]);
  });
});

describe('a promised contract goes on the sheet', () => {
  test('at once in Planning, and leaves the rest of the plan alone', () => {
    const game = sell(hall().plan('uk', { military: 5 }), 'diplomacy');
    expect(sheetOf(game)).toMatchObject({ military: 5, contracts: { diplomacy: 'cube' } });
    expect(verdicts(endPlanning(game))).toEqual([true]);
  });

  test('when it was the nation that offered it', () => {
    const game = hall().do('uk', {
      type: 'offer',
      to: 'cube',
      give: contract('military'),
      want: termsOf({ capital: 1 }),
    });
    expect(verdicts(endPlanning(game.do('cube', ACCEPT)))).toEqual([true]);
  });

  test('of the next round when it was promised in Play, and not on this round’s', () => {
    const game = sell(hall({ phase: 'play' }), 'military');
    expect(game.team('uk').nation.sheet.contracts.military).not.toBe('cube');
    expect(sheetOf(game.until('planning', 2)).contracts.military).toBe('cube');
    expect(verdicts(endPlanning(game))).toEqual([true]);
  });

  test('until it is promised again, or awarded elsewhere', () => {
    const game = sell(sell(sell(hall(), 'military'), 'military', 'star'), 'espionage');
    game.do('uk', edit({ field: 'contract', area: 'espionage', corporation: 'star' }));
    expect(verdicts(endPlanning(game))).toEqual([false, true, false]);
  });
});
