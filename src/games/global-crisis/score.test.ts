import { expect, test } from 'vitest';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { globalCrisis } from './game.ts';
import { PASS, position } from './testing.ts';

const totals = (game) => game.view().public.result.scores.map((score) => score.total);

function deckRunsOut(countries, settings = {}) {
  const game = position(countries, { drawPile: 0, settings });
  game.act(0, PASS);
  return game;
}

function firstDeclaresWar([first, ...rest]) {
  const game = position([{ ...first, hand: ['war'] }, ...rest], { warLine: 6 });
  game.act(0, { type: 'war' });
  return game;
}

test('flipped and secret cards score alike, and cards in hand score nothing', () => {
  const game = deckRunsOut([
    { flipped: ['nuke', 'money-100'], secret: ['money-250'], hand: ['money-500', 'nuke', 'nuke'] },
    { secret: ['nuke', 'nuke', 'money-500'] },
  ]);
  expect(totals(game)).toEqual([200 + 100 + 250, 400 + 500 + 200 + 300]);
  expect(game.outcome().shares).toEqual([0, 1]);
});

test.each([
  [2, 0, [0, 100]],
  [2, 1, [100, 0]],
  [3, 0, [0, 0, 0]],
])('of %i players, with seat %i first, going second is worth %j in every turn', (players, firstPlayer, points) => {
  const game = new Playout(makeRuleset(globalCrisis, { players, settings: { firstPlayer } }), 1);
  const standing = () => globalCrisis.standing(game.state, game.content).scores;
  for (let seat = 0; seat < players; seat++) {
    expect(standing()).toEqual(points);
    game.act(seat, { type: 'name', country: `Country ${seat}` });
  }
  while (!game.outcome()) {
    expect(standing()).toEqual(points);
    game.act(game.state.active, PASS);
  }
  expect(totals(game)).toEqual(points);
});

test('a game that ended before going second earned anything keeps its scores', () => {
  const [{ content, event }] = globalCrisis.migrations;
  expect(content({ nukePoints: 300 })).toEqual({ nukePoints: 300, goingSecond: 0 });
  expect(event({ type: 'ended', scores: [{ total: 400 }] }).scores).toEqual([{ total: 400, goingSecond: 0 }]);
});

test('the most Nukes earn 200', () => {
  expect(totals(deckRunsOut([{ secret: ['nuke', 'nuke'] }, { secret: ['nuke'] }]))).toEqual([400 + 200, 200]);
});

test('the most Money earns 300, by dollars and not by cards', () => {
  const game = deckRunsOut([{ secret: ['money-100', 'money-100', 'money-250'] }, { secret: ['money-500'] }]);
  expect(totals(game)).toEqual([450, 500 + 300]);
});

test('everyone who ties for a bonus gets all of it', () => {
  const game = deckRunsOut([
    { secret: ['nuke', 'money-500'] },
    { secret: ['nuke'] },
    { secret: ['money-250', 'money-250'] },
  ]);
  expect(totals(game)).toEqual([700 + 200 + 300, 200 + 200, 500 + 300]);
});

test('a bonus needs at least one card of its kind', () => {
  expect(totals(deckRunsOut([{ secret: ['money-100'] }, {}]))).toEqual([100 + 300, 0]);
  expect(totals(deckRunsOut([{ secret: ['nuke'] }, {}]))).toEqual([200 + 200, 0]);
});

test('filling the War Line costs 200', () => {
  expect(totals(firstDeclaresWar([{ secret: ['money-250'] }, { secret: ['nuke'] }]))).toEqual([250 + 300 - 200, 400]);
});

test('the most Nukes lift the penalty, alone or in a tie', () => {
  expect(totals(firstDeclaresWar([{ secret: ['nuke'] }, {}]))).toEqual([400, 0]);
  expect(totals(firstDeclaresWar([{ secret: ['nuke'] }, { secret: ['nuke'] }]))).toEqual([400, 400]);
});

test('a table with no Nukes does not lift the penalty', () => {
  expect(totals(firstDeclaresWar([{}, {}]))).toEqual([-200, 0]);
});

test('a tie on points is a shared win', () => {
  const game = deckRunsOut([{ secret: ['nuke'] }, {}, { secret: ['money-100'] }]);
  expect(totals(game)).toEqual([400, 0, 400]);
  expect(game.outcome().shares).toEqual([0.5, 0, 0.5]);
});

test('a Nuke is worth the house value', () => {
  expect(totals(deckRunsOut([{ secret: ['nuke', 'nuke'] }, {}], { nukePoints: 350 }))).toEqual([700 + 200, 0]);
});

test('the tally counts the orders played and where the winner’s points came from', () => {
  const game = firstDeclaresWar([{ secret: ['nuke', 'money-500'] }, { secret: ['nuke', 'nuke'] }]);
  const counts = {};
  globalCrisis.tally({ state: game.state, events: game.events(), content: game.content }, (key, amount = 1) => {
    counts[key] = (counts[key] ?? 0) + amount;
  });
  expect(counts).toEqual({
    'played.war': 1,
    'playedMost.war.trials': 1,
    'playedMost.war.successes': 1,
    declarations: 1,
    penalties: 1,
    'wins.declarer': 1,
    'wins.firstPlayer': 1,
    'winsByTurnOrder.1': 1,
    'winsByTurnOrder.2': 0,
    'winningPoints.nukes': 200,
    'winningPoints.money': 500,
    'winningPoints.bonuses': 300,
  });
});
