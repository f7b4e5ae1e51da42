import { describe, expect, test } from 'vitest';
import { copy } from '../../engine/json.ts';
import { range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { increill } from './game.ts';
import { MAP } from './map.ts';
import {
  CALM,
  endRound,
  eruption,
  eventsOf,
  HOLD,
  injuries,
  members,
  play,
  position,
  RESCUE,
  refusal,
  rigged,
  total,
  walk,
} from './testing.ts';

const DIE = [1, 2, 3, 4, 5, 6];

test('the world keeps its calendar: shelters in rounds 5, 10 and 15, crossings in 6, drift in 10 and 14', () => {
  const game = rigged();
  while (!game.outcome()) endRound(game);
  let round = 0;
  const calendar = game.events().flatMap((event) => {
    if (event.type === 'round-began') round = event.round;
    return /shelter-appeared|sea-floor|drift|departed/.test(event.type) ? [`${round} ${event.type}`] : [];
  });
  expect(calendar).toEqual([
    '5 shelter-appeared',
    '6 sea-floor-spread',
    '10 drift-began',
    '10 shelter-appeared',
    '14 island-departed',
    '15 shelter-appeared',
  ]);
  expect(eventsOf(game, 'plates-moved')).toHaveLength(16 * 3);
});

describe('shelters', () => {
  const siteFor = (dice, fields = {}) =>
    endRound(position({ round: 4, dice: [CALM, dice], ...fields })).state.world.shelter.tile;

  test('each of the twelve sites comes up on three of the 36 rolls', () => {
    const sites = DIE.flatMap((first) => DIE.map((second) => siteFor([first, second])));
    expect(sites.sort()).toEqual(MAP.shelters.flatMap(({ tile }) => [tile, tile, tile]).sort());
  });

  test('a site on a departed island is rolled again, and one on a drifting island stands', () => {
    expect(siteFor([6, 5, 1, 3], { round: 14, drift: 'poland' })).toBe('F6');
    expect(siteFor([6, 5], { round: 14, drift: 'corer' })).toBe('P4');
    expect(siteFor([], { round: 9, dice: [total(2), CALM, 6, 5] })).toBe('P4');
  });

  test('one stays for its round and the next', () => {
    const game = endRound(position({ round: 4, parties: ['F6'], dice: [CALM, 1, 3] }));
    expect(refusal(game, RESCUE)).toBeUndefined();
    expect(refusal(endRound(game), RESCUE)).toBeUndefined();
    expect(refusal(endRound(game), RESCUE)).toBe('There is nobody to rescue at F6.');
  });
});

test('sea-floor spreading opens the crossings at the start of round 6, at one action each', () => {
  const game = position({
    round: 5,
    parties: [
      { tile: 'N6', members: 1 },
      { tile: 'M11', members: 1 },
    ],
  });
  expect(refusal(game, walk('P4'))).toBe('The crossing to Poland does not rise until round 6.');
  expect(refusal(play(game), walk('O11'))).toBe('The crossing to Corer does not rise until round 6.');
  play(play(endRound(game), walk('P4')), walk('O11'));
  expect(game.state.parties.map(({ tile }) => tile)).toEqual(['P4', 'O11']);
});

describe('continental drift', () => {
  test.each([
    ['poland', [2, 3, 4, 5, 6]],
    ['corer', [7, 8, 9, 10, 11, 12]],
  ])('takes %s on %j', (island, sums) => {
    for (const sum of sums) expect(endRound(position({ round: 9, dice: total(sum) })).state.world.drift).toBe(island);
  });

  test.each([10, 11, 12, 13])(
    'in round %i a crossing to or from that island costs two, and the other still one',
    (round) => {
      const from = (tile, size) => position({ round, drift: 'poland', parties: [{ tile, members: size }] });
      expect(refusal(from('N6', 1), walk('P4'))).toBe('Moving to P4 takes 2 actions, and you have 1 left.');
      expect(refusal(from('P4', 1), walk('N6'))).toBe('Moving to N6 takes 2 actions, and you have 1 left.');
      expect(refusal(from('P4', 2), walk('N6'))).toBeUndefined();
      expect(refusal(from('P4', 1), walk('O3'))).toBeUndefined();
      expect(refusal(from('M11', 1), walk('O11'))).toBeUndefined();
    },
  );

  test('the island leaves at the start of round 14 with everyone on it, and cannot be reached again', () => {
    const game = endRound(position({ round: 12, drift: 'poland', parties: ['N6', 'P4', 'O11'] }));
    expect(members(game)).toEqual([5, 5, 5]);
    expect(members(endRound(game))).toEqual([5, 0, 5]);
    expect(refusal(game, walk('P4'))).toBe('Poland has drifted away.');
  });

  test('if it takes the last party, the game ends with no more dice', () => {
    const game = endRound(position({ round: 13, drift: 'corer', parties: ['O11'] }));
    expect(game.outcome()).toEqual({ shares: [0], rounds: 14, ending: 'all-lost' });
    expect(eventsOf(game, 'plates-moved')).toEqual([]);
  });

  test('a departed island’s hazards no longer matter, even to the shore that they could reach', () => {
    const erupt = (round) =>
      endRound(
        position({
          round,
          drift: 'poland',
          parties: ['M3', HOLD],
          dice: eruption(1, 12),
          settings: { 'map.volcanoes.doom': 'O2' },
        }),
      );
    expect(injuries(erupt(12))).toEqual([true, false]);
    expect(injuries(erupt(13))).toEqual([false, false]);
    expect(erupt(13).state.world.closures).toEqual([]);
  });
});

describe('no view reveals a future roll', () => {
  const ruleset = makeRuleset(increill, { players: 2 });

  test('every die that has been rolled has been shown', () => {
    let rolled = 0;
    class Counted extends Playout {
      rng(stream) {
        const rng = super.rng(stream);
        return { die: () => [rng.die(), rolled++][0] };
      }
    }
    const diceIn = (value, isDice = false) => {
      if (typeof value !== 'object' || value === null) return isDice && typeof value === 'number' ? 1 : 0;
      const parts = Object.entries(value).map(([key, part]) =>
        diceIn(part, Array.isArray(value) ? isDice : /roll|dice/i.test(key)),
      );
      return parts.reduce((a, b) => a + b, 0);
    };
    const game = new Counted(ruleset, 3);
    while (!play(game).outcome()) expect(diceIn(game.events())).toBe(rolled);
    expect(rolled).toBeGreaterThan(16 * 6);
  });

  test('one view leads to different disasters, shelters and drifts', () => {
    const game = new Playout(ruleset, 1);
    while (game.state.world.round < 9) endRound(game);
    const twins = range(30).map((seed) => new Playout(ruleset, seed, copy(game.state)));
    for (const twin of twins) expect(twin.view(0)).toEqual(game.view(0));
    const futures = twins.map((twin) => endRound(twin).state);
    const variety = (part) => new Set(futures.map((state) => JSON.stringify(part(state)))).size;
    expect(variety((state) => state.world.drift)).toBe(2);
    expect(variety((state) => state.world.shelter)).toBeGreaterThan(6);
    expect(variety((state) => state.movements)).toBe(30);
  });
});
