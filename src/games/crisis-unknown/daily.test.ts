import { describe, expect, test } from 'vitest';
import { phaseClock } from '../../megagame/public/phases.ts';
import { termsOf } from './modules/trade/public/terms.ts';
import { OVER_DAYS, variantsOf } from './public/variants.ts';
import { scenario } from './scenario/index.ts';
import { goods, hall } from './testing.ts';

const daily = (options) => hall({ daily: true, players: 28, ...options });

test.each(['auto', 'human'])('every decision of Play is on its one clock, with facilitator %s', (facilitator) => {
  const game = daily({ people: 9, phase: 'play', facilitator });
  const clocks = new Set(game.decisions().flatMap(({ clock }) => clock ?? []));
  expect([game.board.stage, ...clocks]).toEqual([undefined, phaseClock(game.board)]);
});

test('a player who is ready can still change an order, and Play ends when the last is ready', () => {
  const game = daily({ people: 9, phase: 'play' });
  const [last, ...others] = game.decisions().filter(({ signOff }) => signOff);
  for (const { id, actors } of others) game.act(actors[0], { type: 'ready' }, id);
  game.do('china', { type: 'seal-orders', pulses: [] });
  game.act(last.actors[0], { type: 'ready' }, last.id);
  expect([game.board.round, game.board.phase]).toEqual([2, 'planning']);
});

test('the variants speak of neither minutes nor stages', () => {
  const { seating } = daily({ people: 9 }).state;
  const brief = { ...scenario, clocks: { ...scenario.clocks, play: 60 } };
  const timing = (variants) => variants.filter((variant) => /minutes|stages/.test(variant));
  expect(timing(variantsOf(brief, seating))).toHaveLength(2);
  expect(timing(variantsOf(brief, seating, true))).toEqual([]);
  expect(variantsOf(brief, seating, true)).toContain(OVER_DAYS);
});

describe('what waits for its reader', () => {
  const offer = (game, give, want = termsOf()) => game.do('cube', { type: 'offer', to: 'usa', give, want });
  const capital = (game, team) => game.team(team).goods.capital;

  test('an offer made in Planning can be accepted in Play', () => {
    const game = offer(daily(), termsOf({ capital: 5 })).until('play');
    expect(capital(game, 'cube')).toBe(12 - 5);
    game.do('usa', { type: 'answer', accept: true });
    expect([capital(game, 'cube'), capital(game, 'usa')]).toEqual([12 - 5, 2 + 5]);
  });

  test('it lapses with that second phase, and its goods go back', () => {
    const game = offer(daily({ facilitator: 'human' }), termsOf({ capital: 5 })).until('results');
    expect([capital(game, 'cube'), game.team('usa').offers]).toEqual([12, []]);
  });

  test('one made in Play waits into the next round, and shelters no Capital from the limit', () => {
    const game = daily({ phase: 'play' }).set(goods('cube', 'capital'), 20);
    offer(game, termsOf({ capital: 8 })).until('planning', 2);
    expect(capital(game, 'cube')).toBe(12 - 8);
    game.do('cube', { type: 'withdraw', offer: game.team('cube').offers[0].id });
    expect(capital(game, 'cube')).toBe(12);
  });

  test('one that its maker can no longer cover lapses, and makes no Capital', () => {
    const game = daily({ phase: 'play' }).set(goods('cube', 'capital'), 20);
    offer(game, termsOf({ capital: 15 })).until('planning', 2);
    expect([capital(game, 'cube'), game.open('usa', 'offer')]).toEqual([12, undefined]);
  });

  test('an offer for a contract lapses with the last sheets', () => {
    const game = daily().until('planning', 6);
    offer(game, termsOf({ capital: 1 }), termsOf({}, [{ type: 'contract', area: 'military' }])).until('play');
    expect(game.open('usa', 'offer')).toBeUndefined();
  });

  test('a question waits for one phase more, and an offer of a pact for one round more', () => {
    const game = daily();
    game.do('usa', { type: 'ask', to: 'china', question: { topic: 'wants' } });
    game.do('usa', { type: 'pact', step: 'offer', nation: 'china' });
    const waiting = () => [game.open('china', 'question') !== undefined, game.open('china', 'pacts').ask.acceptable];
    game.until('play');
    expect(waiting()).toEqual([true, ['usa']]);
    game.until('play', 2);
    expect(waiting()).toEqual([false, ['usa']]);
    game.until('planning', 3);
    expect(waiting()).toEqual([false, []]);
  });

  test('an accord proposed in Play can be signed in the next Planning, and leaves that round’s accord free', () => {
    const game = daily({ people: 80, phase: 'play' });
    const role = 'head-of-government';
    const menu = () => game.ask(`initiative/usa:${role}/${game.board.round}/play`, game.seat('usa', role));
    const accord = menu().menu.find(({ kind, targets }) => kind === 'accord' && targets.length === 1);
    const action = { type: 'take-initiative', initiative: accord.id, targets: { nation: 'china' } };
    game.act(game.seat('usa', role), action, `initiative/usa:${role}/1/play`);
    game.until('planning', 2).do('china', { type: 'answer-accord', accept: true });
    expect(game.told('initiative').at(-1)).toMatchObject({ status: 'signed', round: 2 });
    game.until('play');
    expect(menu().menu).toContainEqual(accord);
  });
});
