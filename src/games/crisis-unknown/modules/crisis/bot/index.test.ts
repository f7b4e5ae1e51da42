import { describe, expect, test } from 'vitest';
import { fly, sheetOf, wanting } from '../../../bots/testing.ts';
import { byDegrees, cities } from '../../../scenario/shorthand.ts';
import { influence } from '../../../testing.ts';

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

  test('out of self-interest, a team helps in full when the crisis would cost it an objective', () => {
    const game = broken('self-interest', { uk: [byDegrees(1, cities(['lima']))] }, [{ type: 'ruin', city: 'lima' }]);
    expect(sheetOf(game.set(influence('uk', 'lima'), 9), 'uk').relief).toBe(12 / 4);
  });

  test('nobody gives to a front that has all it needs', () => {
    expect(sheetOf(broken(1).affect([{ type: 'aid', front: 'planning', amount: 24 }]), 'uk').relief).toBe(0);
  });
});
