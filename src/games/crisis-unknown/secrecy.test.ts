import { describe, expect, test } from 'vitest';
import { as, dig, reporter, sentTo, withPress, write } from './modules/press/testing.ts';
import { describeCause } from './public/causes.ts';
import { namesOf } from './public/names.ts';
import type { Effect } from './public/vocabulary.ts';
import { scenario } from './scenario/index.ts';
import type { Scenario } from './scenario/types.ts';
import { change, type HallPlayout, hall, playable } from './testing.ts';

const SCANDAL = change('stability', '$self', -1);
const DELAY: Effect = { type: 'rule', rule: 'moveCost', amount: 1, who: '$nation', rounds: 0 };

/** China has run “plot” against the United Kingdom, which has an army of power 3. */
function plotted(effects: Effect[], percent = 100): HallPlayout {
  const edit = (scenario: Scenario): void => {
    const terms = { targets: ['nation'], area: 'military', cost: 0, percent, otherwise: [SCANDAL] };
    scenario.operations = [playable('plot', effects, terms)];
  };
  const game = hall({ phase: 'play', facilitator: 'human', edit });
  game.place('uk', 'army', 'england', 3);
  game.log.length = 0;
  return game.do('china', { type: 'operate', operation: 'plot', targets: { nation: 'uk' } });
}

/** The causes that a spectator, the United Kingdom, China and the facilitator have been given. */
const causes = (game: HallPlayout): string[][] =>
  [undefined, 'uk', 'china', 'facilitator'].map((who) =>
    game.told('ledger', who).map(({ cause }) => describeCause(cause, namesOf(game.ruleset.reference))),
  );
const knownToOthers = (game: HallPlayout): string =>
  JSON.stringify([undefined, game.seat('uk')].map((seat) => [game.view(seat), game.events(seat)]));

describe('a cause is as secret as its act', () => {
  test('everyone sees what a failed operation costs, and only its team sees why', () => {
    const game = plotted([], 0);
    expect(causes(game)).toEqual([['Cause unknown'], ['Cause unknown'], ['plot'], ['plot']]);
    expect(game.told('ledger')).toMatchObject([{ account: { team: 'china' }, before: 0, after: -1 }]);
  });

  test('a victim sees its own secret number change and not why, and the spy does not see the number', () => {
    expect(causes(plotted([{ type: 'sabotage', who: '$nation' }]))).toEqual([[], ['Cause unknown'], [], ['plot']]);
  });

  test('a change to the team’s own secret number is told to nobody else', () => {
    expect(causes(plotted([change('capital', '$self', 1)]))).toEqual([[], [], ['plot'], ['plot']]);
  });

  test('a changed rule names no operation, on the board or as it runs out', () => {
    const game = plotted([DELAY]);
    expect(game.board.modifiers).toMatchObject([{ rule: 'moveCost', team: 'uk' }]);
    expect(JSON.stringify([game.board.modifiers, game.until('planning', 2).events()])).not.toContain('plot');
  });

  test.each([[change('stability', '$nation', -3)], [DELAY]])('a correction does not repeat it: %j', (effect) => {
    const game = plotted([effect]);
    game.rule({ type: 'correct', entry: game.told('ledger', 'facilitator')[0], amount: 2 });
    const cited = [undefined, 'facilitator'].map((who) =>
      describeCause(game.told('corrected', who)[0].entry.cause, namesOf(game.ruleset.reference)),
    );
    expect(cited).toEqual(['Cause unknown', 'plot']);
  });

  test.each([
    { type: 'operate-text', text: 'Bribe a general', area: 'military', amount: 0 },
    { type: 'call', text: 'May we bribe a general?' },
  ])('a granted request looks like any other secret act: $type', (request) => {
    const game = plotted([]).do('china', request);
    const { id } = game.open('facilitator', 'request');
    const action = { type: 'grant', effects: [SCANDAL], reason: 'He talked.' };
    game.apply({ type: 'act', decision: id, actor: 'facilitator', action, by: 'Ada' });
    expect(knownToOthers(game)).toBe(knownToOthers(plotted([], 0)));
    expect(game.told('ledger', 'china').at(-1).by).toBe('Ada');
  });

  test('the crisis’s endings stay secret when one is amended after it has broken', () => {
    const game = hall({ facilitator: 'human' }).rule({ type: 'break-crisis' });
    const path = Object.keys(game.open('facilitator', 'amend').ask.secret).find((key) => key.includes('.endings.'));
    game.rule({ type: 'amend', path, value: 7 });
    expect([game.told('amended').length, game.told('amended', 'facilitator').length]).toEqual([0, 1]);
  });
});

describe('in a game with a press', () => {
  const tip = { type: 'tip', paper: 0, about: null, text: 'Ask about Kyiv', signed: true };
  /** Those who are sent anything different in two games. The last is a spectator. */
  const differFor = (one, other) =>
    [...one.state.seating.keys(), undefined].filter((viewer) => sentTo(one, viewer) !== sentTo(other, viewer));
  const small = (options = {}) => withPress({ people: 30, ...options });

  test('a tip is known to its sender and its reporter alone', () => {
    const game = small();
    expect(differFor(as(game, 1, tip), small())).toEqual([1, reporter(game)]);
  });

  test('an anonymous tip is the same to its reporter whoever sent it, and makes no event to name its mover', () => {
    const [one, other] = [1, 20].map((seat) => as(small(), seat, { ...tip, signed: false }));
    expect(differFor(one, other)).toEqual([1, 20]);
    expect(one.log).toEqual(small().log);
  });

  test('a beat and its leak are known to their reporter alone', () => {
    const [one, other] = [0, 1].map((nth) => {
      const game = small({ people: 29, press: 1 });
      return dig(game, game.board.nations[nth]).until('play');
    });
    expect(differFor(one, other)).toEqual([reporter(one)]);
  });

  test('a report of a story is known to its sender alone', () => {
    const [one, other] = [write(small(), 'Rude'), write(small(), 'Rude')];
    expect(differFor(as(one, 1, { type: 'report-story', story: 0 }), other)).toEqual([1]);
  });

  test('nothing but the omens tells which crisis is coming', () => {
    const omens = [1, 2].map((nth) => ({ id: `o${nth}`, text: 'Odd.', crises: scenario.crises.map(({ id }) => id) }));
    const [one, other] = ['pandemic', 'deluge'].map((crisis) =>
      small({ edit: (content) => Object.assign(content, { crisis, omens }) }).until('play', 2),
    );
    expect(differFor(one, other)).toEqual([]);
  });

  test('what was dealt to one team is known to that team alone', () => {
    const [one, other] = [small(), small()];
    const { offices, deal } = other.state;
    const swapped = deal.findLast(({ team, rival }) => team === 'usa' && !rival);
    other.state.deal = deal.filter((dealt) => dealt !== swapped);
    for (const game of [one, other]) game.until('planning', 2);
    const reporters = one.board.press.seats;
    expect(differFor(one, other).filter((seat) => !reporters.includes(seat))).toEqual(offices.usa.seats);
  });

  test('the leaks are the same whichever crisis is coming', () => {
    const leaks = scenario.crises.map(({ id }) => {
      const game = small({ people: 32, press: 4, edit: (content) => Object.assign(content, { crisis: id }) });
      return JSON.stringify(game.until('play', 2).state.newsrooms.desks);
    });
    expect(new Set(leaks).size).toBe(1);
  });
});
