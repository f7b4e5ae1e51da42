import { describe, expect, test } from 'vitest';
import { fly, wanting } from '../../../bots/testing.ts';
import { byDegrees, gain, passed } from '../../../scenario/shorthand.ts';
import { playable } from '../../../testing.ts';

describe('the Representative', () => {
  test('backs the kind of resolution that the team needs, and not one that hurts it', () => {
    const edit = (content) => {
      const motion = (id, kind, effects) => playable(id, effects, { kind, threshold: 'majority' });
      content.resolutions = [
        motion('fine', 'security', [gain('uk', -9, 'base-support')]),
        motion('aid', 'humanitarian', []),
        motion('patrol', 'security', []),
      ];
      content.numbers.tabledResolutions = 3;
    };
    const game = wanting({ uk: [byDegrees(2, passed('security'))] }, { phase: 'play', edit });
    expect(fly(game, { teams: ['uk'], types: ['council'] })).toMatchObject([{ to: 'patrol', cards: 1 }]);
  });

  test('backs sanctions on its own nation for an objective’s sake, but never on a person’s', () => {
    const votes = (people) => {
      const edit = (content) => {
        const options = { kind: 'sanctions', threshold: 'majority', targets: ['nation'] };
        content.resolutions = [playable('embargo', [gain('$nation', -1, 'support')], options)];
      };
      const game = wanting({ uk: [byDegrees(1, passed('sanctions'))] }, { phase: 'play', edit });
      game.do('eu', { type: 'propose', resolution: 'embargo', targets: { nation: 'uk' } });
      const moves = fly(game, { teams: ['uk'], types: ['council'], people: people.map((team) => game.seat(team)) });
      return moves.filter(({ to }) => to === 'embargo:uk').length;
    };
    expect([votes([]) > 0, votes(['uk'])]).toEqual([true, 0]);
  });
});
