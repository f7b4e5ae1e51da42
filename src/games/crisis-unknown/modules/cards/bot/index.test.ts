import { describe, expect, test } from 'vitest';
import { fly, wanting } from '../../../bots/testing.ts';
import {
  atLeast,
  atTheEnd,
  byDegrees,
  cities,
  choice as either,
  gain,
  option,
  projects,
} from '../../../scenario/shorthand.ts';
import { influence, playable } from '../../../testing.ts';

describe('the desk', () => {
  test('plays a card that it has never seen on the target that serves it, and keeps one that would hurt', () => {
    const edit = (content) => {
      content.numbers.eventCards = 0;
      content.events = [
        playable('envoy', [{ type: 'influence', who: '$nation', city: '$city', amount: 3 }], {
          targets: ['nation', 'city'],
          copies: 1,
        }),
        playable('blunder', [gain('$self', -2, 'stability')], { copies: 1 }),
      ];
    };
    const game = wanting({ uk: [byDegrees(1, cities(['lima']))] }, { edit }).affect([gain('uk', 2, 'draw')]);
    expect(fly(game, { teams: ['uk'], types: ['desk'] })).toEqual([
      { team: 'uk', type: 'play-card', card: 'envoy', targets: { nation: 'uk', city: 'lima' } },
    ]);
  });

  test('declares the option that it has made good, and bets before the book closes', () => {
    const options = [option('far', 'Far', atLeast(9, cities())), option('near', 'Near', atLeast(1, cities(['oslo'])))];
    const game = wanting({
      uk: [either(...options)],
      cube: [atTheEnd(atLeast(1, projects())), { type: 'bets', on: ['nation'] }],
    });
    fly(game.set(influence('uk', 'oslo'), 1).until('play', 2), { teams: ['cube'], types: ['desk'] });
    fly(game.until('play', 6), { teams: ['uk'], types: ['desk'] });
    expect(game.team('cube').objectives[1].bets).toHaveLength(1);
    expect(game.team('uk').objectives[0]).toMatchObject({ declared: 'near', completion: 1 });
  });
});
