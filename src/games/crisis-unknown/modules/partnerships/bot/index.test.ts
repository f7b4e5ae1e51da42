import { describe, expect, test } from 'vitest';
import { fly, wanting } from '../../../bots/testing.ts';
import { byDegrees, projects } from '../../../scenario/shorthand.ts';

describe('the Partnerships Officers', () => {
  test('who want the same field find each other, start a project in it and play their games out', () => {
    const goal = [byDegrees(1, projects('health'))];
    const game = wanting({ uk: goal, helix: goal });
    fly(game, { teams: ['uk', 'helix'], types: ['partner'] });
    fly(game.until('play'), { teams: ['uk', 'helix'], types: ['project', 'table'] });
    const pair = game.board.pairs.find(({ nation }) => nation === 'uk');
    expect(pair.corporation).toBe('helix');
    expect(game.content.projects.find(({ id }) => id === pair.project).field).toBe('health');
    expect(['won', 'lost']).toContain(pair.stage);
  });
});
