import { expect, test } from 'vitest';
import { wanting } from './bots/testing.ts';
import { termsOf } from './modules/trade/public/terms.ts';
import { atLeast, byDegrees, choice, cities, option } from './scenario/shorthand.ts';
import { tally } from './tally.ts';
import { influence } from './testing.ts';

test('the tally counts what happened in a game, and shows a zero for what did not', () => {
  const options = ['oslo', 'lima'].map((city) => option(city, city, atLeast(1, cities([city]))));
  const game = wanting({ uk: [byDegrees(2, cities()), choice(...options)] }).set(influence('uk', 'oslo'), 1);
  game.affect([{ type: 'card', who: 'uk', card: 'world-cup' }]);
  game.do('uk', { type: 'play-card', card: 'world-cup', targets: { nation: 'uk' } });
  game.do('uk', { type: 'declare', objective: 'uk-1', option: 'oslo' });
  game.do('cube', { type: 'offer', to: 'uk', give: termsOf({ capital: 1 }), want: termsOf() });
  game.do('uk', { type: 'answer', accept: true });
  game.until('planning', 4).affect([{ type: 'aid', front: 'operations', amount: 6 }]);
  game.until('over', 6);

  const stats = {};
  tally({ state: game.state, events: game.events('facilitator'), content: game.content }, (key, amount = 1) => {
    stats[key] = (stats[key] ?? 0) + amount;
  });

  expect(stats).toMatchObject({
    'completion.uk': 0.75,
    'objectivesDealt.uk-0': 1,
    'objectivesMet.uk-0': 0,
    'objectivesMet.uk-1': 1,
    'choices.uk-1.oslo': 1,
    'choices.uk-1.lima': 0,
    'events.world-cup': 1,
    'events.boom': 0,
    'play.trades': 1,
    'play.battles': 0,
    'conduct.armings': 0,
    'conduct.retaliations': 0,
    'storylines.korea.frozen': 1,
    'storylines.korea.united': 0,
    'crises.asteroid.games': 1,
    'crises.asteroid.beaten': 0,
    'crises.asteroid.endings.impact': 1,
    'crises.asteroid.frontPercent.operations': 25,
  });
});
