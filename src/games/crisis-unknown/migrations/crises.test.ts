import { expect, test } from 'vitest';
import { copy } from '../../../engine/json.ts';
import { crisisUnknown } from '../game.ts';
import { isBeaten, response } from '../modules/crisis/public/response.ts';
import { brink, pulse } from '../modules/map/testing.ts';
import { scenario } from '../scenario/index.ts';
import { HallPlayout } from '../testing.ts';
import { CRISES_AND_WARHEADS } from './crises.ts';

function without(holder, ...keys) {
  for (const key of keys) delete holder[key];
}

/** The content as version 2 had it. */
function asReleased(content) {
  const old = copy(content);
  without(old, 'omens', 'nuclear');
  without(old.numbers, 'crisisForfeit', 'extraThreat');
  for (const crisis of old.crises) {
    without(crisis, 'doubt', 'temptations');
    crisis.omens = ['Its own'];
  }
  return old;
}

/** The game as version 2 would have saved it, opened today. */
function reopened({ ruleset, state: today }, change = (_) => {}) {
  const state = copy(today);
  without(state.board.map, 'armed', 'fallout');
  without(state.board.crisis ?? {}, 'doubt', 'temptations', 'means', 'opening');
  without(state.looming, 'omens');
  change(state);
  const content = CRISES_AND_WARHEADS.content(asReleased(ruleset.content));
  return new HallPlayout({ ...ruleset, content }, 1, CRISES_AND_WARHEADS.state(state, content));
}

test('a strike that was waiting for its second key still lands, though nothing was armed', () => {
  const game = reopened(pulse(brink(['sahara']), { russia: { strikes: ['sahara'] } }));
  expect(game.do('russia', { type: 'launch', confirm: true }).told('strike')).toHaveLength(1);
});

test('a crisis that strikes had put out of reach comes down to 100, and keeps its needs and its terms', () => {
  const game = reopened(brink([], { facilitator: 'human' }).until('planning', 4), ({ board }) => {
    board.crisis.threat = 107;
    board.teams.russia.feats.strikes = 2;
  });
  expect([game.board.crisis.threat, game.board.map.fallout]).toEqual([100, 20 - 7]);
  const { fronts } = game.rule({ type: 'set-rounds', rounds: 7 }).board.crisis;
  expect(Object.values(fronts).map(({ need }) => need)).toEqual(Array(6).fill((24 * 4) / 3));
  expect(() => game.do('uk', { type: 'profiteer' })).toThrow('once, in Planning');
});

test('help that was wasted beyond a need does not turn a lost crisis into a beaten one', () => {
  const game = reopened(brink([]).until('planning', 4), ({ board: { crisis } }) => {
    // Two fronts of six at 100% made 33 against 50. At 150% they would make 50.
    for (const [index, front] of Object.values(crisis.fronts).entries())
      front.progress = index < 2 ? 2 * front.need : 0;
  });
  expect([response(game.board.crisis), isBeaten(game.board.crisis)]).toEqual([33, false]);
});

test('a scenario file from before there were stakes gets the usual ones, and keeps its own omens', () => {
  const content = crisisUnknown.schemas.content.parse(asReleased(scenario));
  expect([content.numbers.crisisForfeit, content.omens, content.nuclear]).toEqual([25, [], scenario.nuclear]);
  expect(content.crises[0]).toMatchObject({ doubt: 0, omens: ['Its own'], temptations: { nation: { windfall: 2 } } });
});
