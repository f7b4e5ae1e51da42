import { expect, test } from 'vitest';
import { Playout } from '../../../engine/playout.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { increill } from '../game.ts';
import { beginRound } from '../rounds.ts';
import { stateWith } from '../testing.ts';
import { atlasOf } from './atlas.ts';
import { couldWipeOut, oddsAt } from './odds.ts';

const { content } = increill;
const odds = (tile, conditions = {}) => oddsAt(atlasOf(content).tile(tile), stateWith(conditions).world, content);

// Duplicates are rolled again, so one of six places is struck with a sixth of the expected number of its kind.
const ONE_FAULT = (3 * (25 / 36)) / 6;
const ONE_VOLCANO = (3 * (7 / 36)) / 6;

test('a lone fault kills, and injures beside it, 25 times in 72', () => {
  expect(odds('Q9').death).toBeCloseTo(ONE_FAULT, 12);
  expect(odds('Q5').injury).toBeCloseTo(ONE_FAULT, 12);
});

test('a lone volcano kills beside it 7 times in 72', () => {
  expect(odds('C4')).toMatchObject({ death: expect.closeTo(ONE_VOLCANO, 12), injury: 0 });
});

test('the Hold is safe, and so is every tile once the last disasters are past', () => {
  expect(odds('I7')).toEqual({ death: 0, injury: 0, adrift: false, threats: [] });
  expect(odds('L2', { round: 16 })).toMatchObject({ death: 0, injury: 0 });
});

test('ending round 13 on the drifting island is certain death', () => {
  expect(odds('P4', { round: 13, drift: 'poland' })).toMatchObject({ death: 1, adrift: true });
  expect(odds('P4', { round: 12, drift: 'poland' }).adrift).toBe(false);
  expect(odds('P4', { round: 13, drift: 'corer' }).adrift).toBe(false);
});

test('a party could be wiped out where there are as many deadly hazards as members', () => {
  const doomed = (tile, members, settings = {}) => couldWipeOut(odds(tile), { members }, { ...content, ...settings });
  expect([doomed('C4', 1), doomed('C4', 2), doomed('I6', 1)]).toEqual([true, false, false]);
  expect([doomed('L2', 3), doomed('L2', 4)]).toEqual([true, false]);
  expect([doomed('C4', 5, { lethality: 'party' }), doomed('I4', 5, { lethality: 'party' })]).toEqual([true, false]);
});

test.each([
  [{}, {}],
  [{ tsunamiDice: 1 }, {}],
  [{ 'map.volcanoes.doom': 'O2' }, { round: 13, drift: 'poland' }],
])('the odds on every tile agree with 10,000 rounds of dice: %j %j', (settings, conditions) => {
  const ROUNDS = 10_000;
  const ruleset = makeRuleset(increill, { settings });
  const { tiles } = atlasOf(ruleset.content);
  const dice = new Playout(ruleset, 1);
  const context = { content: ruleset.content, rng: (stream) => dice.rng(stream), emit() {} };
  const seen = tiles.map(() => ({ death: 0, injury: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    const state = stateWith(conditions);
    state.parties = tiles.map(({ id }) => ({ tile: id, members: 5, injured: false }));
    beginRound(state, context);
    state.parties.forEach(({ members, injured }, index) => {
      if (members < 5) seen[index].death++;
      if (injured) seen[index].injury++;
    });
  }
  for (const tile of tiles) {
    const shown = oddsAt(tile, stateWith(conditions).world, ruleset.content);
    for (const harm of ['death', 'injury']) {
      const fourSigma = 4 * Math.sqrt((shown[harm] * (1 - shown[harm])) / ROUNDS);
      expect(Math.abs(seen[tile.index][harm] / ROUNDS - shown[harm]), `${harm} at ${tile.id}`).toBeLessThanOrEqual(
        fourSigma,
      );
    }
  }
});
