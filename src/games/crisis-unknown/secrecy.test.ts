import { describe, expect, test } from 'vitest';
import { describeCause } from './public/causes.ts';
import type { Effect } from './public/vocabulary.ts';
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
    game.told('ledger', who).map(({ cause }) => describeCause(cause)),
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
    const cited = [undefined, 'facilitator'].map((who) => describeCause(game.told('corrected', who)[0].entry.cause));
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
