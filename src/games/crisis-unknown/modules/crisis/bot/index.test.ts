import { describe, expect, test } from 'vitest';
import { ofTwenty } from '../../../bots/conduct.testing.ts';
import { fly, sheetOf, wanting } from '../../../bots/testing.ts';
import { byDegrees, cities } from '../../../scenario/shorthand.ts';
import { budget, influence } from '../../../testing.ts';
import { mindOf } from '../../relations/testing.ts';
import { zealFor } from './index.ts';

describe('the crisis', () => {
  const broken = (helpers, goals = {}, stakes = []) => {
    const edit = (content) => {
      content.autopilot.helpers = helpers;
      content.crises[0].stakes = stakes;
    };
    return wanting(goals, { edit }).until('planning', 4);
  };

  test('teams that are made to help work on every front, and teams that refuse on none', () => {
    const progress = (helpers) => {
      const game = broken(helpers);
      game.place('eu', 'army', 'egypt');
      fly(game);
      fly(game.until('play'));
      return Object.values(game.until('planning', 5).board.crisis.fronts).map((front) => front.progress);
    };
    expect(Math.min(...progress(1))).toBeGreaterThan(0);
    expect(Math.max(...progress(0))).toBe(0);
  });

  test('out of self-interest, a team gives more when the crisis would cost it an objective', () => {
    const relief = (stakes) => {
      const game = broken('self-interest', { uk: [byDegrees(1, cities(['lima']))] }, stakes);
      return sheetOf(game.set(influence('uk', 'lima'), 9).set(budget('uk', 'support'), 200), 'uk').relief;
    };
    expect(relief([{ type: 'ruin', city: 'lima' }])).toBeGreaterThan(relief([]));
  });

  test('a team gives more when the world is behind, and more again when a nation has given nothing', () => {
    const relief = (givers, amount) => {
      const game = broken(1);
      for (const self of givers) game.affect([{ type: 'aid', front: 'planning', amount: 1 }], { self });
      game.set({ type: 'front', front: 'planning' }, 8).set({ type: 'front', front: 'operations' }, amount);
      return sheetOf(game.until('planning', 5).set(budget('uk', 'support'), 40), 'uk').relief;
    };
    const { nations } = broken(1).board;
    expect(relief(nations, 0)).toBeGreaterThan(relief(nations, 48));
    expect(relief(nations.slice(2), 0)).toBeGreaterThan(relief(nations, 0));
  });

  test('a few opportunists give nothing, but no idealist does, and no teammate of a person', () => {
    const game = broken('self-interest').set(budget('uk', 'support'), 40);
    const shirkers = (id, people = []) =>
      ofTwenty(game, 'uk', id, () => zealFor(mindOf(game, 'uk', people), 'planning') === 0);
    expect(shirkers('opportunist')).toBeGreaterThan(0);
    expect(shirkers('opportunist')).toBeLessThan(10);
    expect([shirkers('idealist'), shirkers('opportunist', [game.seat('uk')])]).toEqual([0, 0]);
  });

  test('nobody gives to a front that has twice its need', () => {
    expect(sheetOf(broken(1).affect([{ type: 'aid', front: 'planning', amount: 48 }]), 'uk').relief).toBe(0);
  });
});
