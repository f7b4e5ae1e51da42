import { describe, expect, test } from 'vitest';
import { actionsOf } from './public/moves.ts';
import {
  CALM,
  earthquake,
  endRound,
  eruption,
  HOLD,
  injuries,
  MAP_IT,
  members,
  play,
  position,
  refusal,
  total,
  tsunami,
  walk,
} from './testing.ts';

const after = (dice, parties = [HOLD], settings = {}) => endRound(position({ dice, parties, settings }));
const struck = (game) => game.state.movements.flatMap(({ hazard }) => hazard ?? []);
const actions = (game) => actionsOf(game.state.parties[0], game.content);

describe('the dice tables', () => {
  test.each([
    ['none', [2]],
    ['earthquake', [3, 4, 5, 6, 7, 8]],
    ['eruption', [9, 10]],
    ['tsunami', [11, 12]],
  ])('%s on %j', (kind, sums) => {
    for (const sum of sums) expect(after(total(sum)).state.movements[0].kind).toBe(kind);
  });

  test('one die names the fault', () => {
    const faults = [1, 2, 3, 4, 5, 6].flatMap((die) => struck(after(earthquake(die))));
    expect(faults).toEqual(['andro-median', 'qiosemar', 'ebon', 'stellarcase', 'kanno-han', 'redwind']);
  });

  test('one die names the volcano', () => {
    const volcanoes = [1, 2, 3, 4, 5, 6].flatMap((die) => struck(after(eruption(die))));
    expect(volcanoes).toEqual(['doom', 'greyrest', 'trallia', 'rondono', 'corer-volcano', 'hasillk']);
  });

  test.each([
    ['west', [2, 3, 4]],
    ['east', [5, 6, 7]],
    ['north', [8, 9, 10]],
    ['south', [11, 12]],
  ])('a tsunami comes from the %s on %j', (coast, sums) => {
    for (const sum of sums) expect(struck(after(tsunami(total(sum))))).toEqual([coast]);
  });

  test('the one-die tsunami table runs north, east, south, west, and rolls a 5 or 6 again', () => {
    const coasts = [[1], [2], [3], [4], [5, 6, 3]].flatMap((dice) =>
      struck(after(tsunami(dice), [HOLD], { tsunamiDice: 1 })),
    );
    expect(coasts).toEqual(['north', 'east', 'south', 'west', 'south']);
  });

  test('the rulebook’s example: 6, 10 and 4 are an earthquake, an eruption and an earthquake, placed in that order', () => {
    const game = after([total(6), total(10), total(4), 3, 2, 5, total(7), total(6), total(2)]);
    expect(game.state.movements).toEqual([
      { kind: 'earthquake', roll: [3, 3], hazard: 'ebon', locationRolls: [[3]], afterRoll: [4, 3] },
      { kind: 'eruption', roll: [5, 5], hazard: 'greyrest', locationRolls: [[2]], afterRoll: [3, 3] },
      { kind: 'earthquake', roll: [2, 2], hazard: 'kanno-han', locationRolls: [[5]], afterRoll: [1, 1] },
    ]);
  });

  test('a place that is already struck is rolled again', () => {
    expect(struck(after([total(5), total(5), total(5), 1, 1, 2, 2, 1, 3]))).toEqual([
      'andro-median',
      'qiosemar',
      'ebon',
    ]);
    expect(struck(after([total(11), total(12), total(2), total(5), total(7), total(8)]))).toEqual(['east', 'north']);
  });

  test('the same die for a fault and a volcano is no duplicate', () => {
    expect(struck(after([total(5), total(9), total(2), 3, 3]))).toEqual(['ebon', 'trallia']);
  });

  test('disasters are rolled once a round, and not between turns', () => {
    const game = play(position({ parties: ['B2', HOLD], dice: earthquake(1) }));
    expect(members(game)).toEqual([5, 5]);
    expect(members(play(game))).toEqual([4, 5]);
  });
});

describe('who is hurt', () => {
  test('an earthquake kills all along its fault, and injures within one tile', () => {
    const game = after(earthquake(1), ['B2', 'D1', 'A3', 'B4']);
    expect(members(game)).toEqual([4, 4, 5, 5]);
    expect(injuries(game)).toEqual([false, false, true, false]);
  });

  test('an eruption kills on the volcano and within one tile, and injures within two', () => {
    const game = after(eruption(2), ['C3', 'D4', 'E2', 'F3']);
    expect(members(game)).toEqual([4, 4, 5, 5]);
    expect(injuries(game)).toEqual([false, false, true, false]);
  });

  test('a tsunami takes one member on its own coast, and injures nobody', () => {
    const game = after(tsunami(total(9)), ['G2', 'G3', 'F4']);
    expect(members(game)).toEqual([4, 5, 5]);
    expect(injuries(game)).toEqual([false, false, false]);
  });

  test('each disaster that kills on a tile takes a member', () => {
    expect(members(after([total(6), total(9), total(11), 3, 6, total(9)], ['L2']))).toEqual([2]);
  });

  test('a party cannot lose more members than it has', () => {
    expect(members(after([total(6), total(9), total(11), 3, 6, total(9)], [{ tile: 'L2', members: 2 }, HOLD]))).toEqual(
      [0, 5],
    );
  });

  test('with whole-party lethality an earthquake or eruption takes everyone, and a tsunami still takes one', () => {
    const dice = [total(6), total(9), total(11), 1, 3, total(9)];
    expect(members(after(dice, ['C2', 'D10', 'G2'], { lethality: 'party' }))).toEqual([0, 0, 4]);
  });

  test('no disaster touches the Hold, even with a volcano at its gate', () => {
    const game = after(eruption(2, 12), [HOLD, 'I6'], { 'map.volcanoes.greyrest': 'H7' });
    expect(game.state.parties).toMatchObject([{ members: 5, injured: false }, { members: 4 }]);
    expect(refusal(play(game), walk(HOLD))).toBeUndefined();
  });
});

describe('an injury', () => {
  test('costs one action on the next turn only', () => {
    const game = after(earthquake(1), ['A3']);
    expect(actions(game)).toBe(4);
    expect(refusal(game, MAP_IT, walk('B4', 'C4', 'D4', 'D5'))).toMatch(/you have none left/);
    expect(actions(endRound(game))).toBe(5);
  });

  test('does not stack', () => {
    expect(actions(after([total(6), total(9), total(2), 1, 2], ['A3']))).toBe(4);
  });

  test('never takes the last action', () => {
    expect(actions(after(earthquake(1), [{ tile: 'A3', members: 1 }]))).toBe(1);
    expect(actions(after(earthquake(1), [{ tile: 'A3', members: 3 }], { injuryPenalty: 4 }))).toBe(1);
  });

  test('costs what the host has set', () => {
    expect(actions(after(earthquake(1), ['A3'], { injuryPenalty: 2 }))).toBe(3);
  });
});

describe('after-effects', () => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('come on 7 or more: %i', (sum) => {
    for (const dice of [earthquake(1, sum), eruption(2, sum)])
      expect(after(dice).state.world.closures).toHaveLength(sum >= 7 ? 1 : 0);
  });

  test('a tsunami has none', () => {
    expect(after([tsunami(total(9)), total(12)]).state).toMatchObject({
      world: { closures: [] },
      movements: [{ afterRoll: null }, {}, {}],
    });
  });

  test('a landslide closes the mountains and volcanoes beside the fault, until the next round’s disasters', () => {
    const game = after(earthquake(1, 7), ['D4']);
    expect(refusal(game, walk('D3'))).toBe('A landslide has closed D3.');
    expect(refusal(game, walk('C3'))).toBe('A landslide has closed C3.');
    expect(refusal(game, walk('E3'))).toBeUndefined();
    expect(refusal(game, walk('C4', 'B3', 'B2'))).toBeUndefined();
    expect(refusal(endRound(game), walk('D3', 'C3'))).toBeUndefined();
  });

  test('a wildfire closes the land within one of the volcano, for this round and the next', () => {
    const game = after([eruption(2, 7), CALM], ['D5']);
    expect(refusal(game, walk('D4'))).toBe('A wildfire has closed D4.');
    expect(refusal(game, walk('C5'))).toBeUndefined();
    expect(refusal(endRound(game), walk('C4'))).toBe('A wildfire has closed C4.');
    expect(refusal(endRound(game), walk('C4'))).toBeUndefined();
  });

  test('a party on a closed tile may map it and leave, but not come back', () => {
    const game = after(eruption(2, 7), ['D4']);
    expect(refusal(game, MAP_IT, walk('D5'))).toBeUndefined();
    expect(refusal(game, walk('D5', 'D4'))).toBe('A wildfire has closed D4.');
  });
});
