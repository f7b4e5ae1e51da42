import { describe, expect, test } from 'vitest';
import { randomBot } from '../../../bots/random.ts';
import { range, sum } from '../../../engine/lists.ts';
import { Playout } from '../../../engine/playout.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { globalCrisis } from '../game.ts';
import { askOf, PASS, position, spots, stockpile } from '../testing.ts';
import { standardBot } from './standard.ts';

const moveIn = (game) =>
  standardBot.choose(
    { seat: 0, ask: askOf(game), view: game.view(0), events: game.events(0), reference: game.content },
    seededRng(1),
  );

describe('the standard bot', () => {
  test.each([0, 1])('from seat %i it beats the random bot in three games of four', (seat) => {
    const ruleset = makeRuleset(globalCrisis, { players: 2 });
    const bots = range(2).map((other) => (other === seat ? standardBot : randomBot(globalCrisis)));
    const shares = range(300).map((seed) => new BotGame(ruleset, bots, seed).playOut().playout.outcome().shares[seat]);
    expect(sum(shares) / shares.length).toBeGreaterThanOrEqual(0.75);
  });

  test('stockpiles its best card before it gives an order', () => {
    const game = position([{ hand: ['sanctions', 'money-100', 'money-500'] }, { flipped: ['nuke'] }]);
    expect(moveIn(game)).toEqual(stockpile('money-500'));
  });

  test('declares war when it would win, and not when it would lose', () => {
    const ahead = position([{ hand: ['war'], secret: ['nuke', 'money-500'] }, {}], { warLine: 6 });
    const behind = position([{ hand: ['war'] }, { secret: ['nuke', 'money-500'] }], { warLine: 6 });
    expect([moveIn(ahead), moveIn(behind)]).toEqual([{ type: 'war' }, PASS]);
  });

  test('makes peace only when it is behind', () => {
    const ahead = position([{ secret: ['nuke'] }, {}], { warLine: 6 });
    const behind = position([{}, { secret: ['nuke'] }], { warLine: 6 });
    expect([moveIn(ahead), moveIn(behind)]).toEqual([PASS, { type: 'peace' }]);
  });

  test('strikes the leader', () => {
    const game = position([{ hand: ['sanctions'] }, { flipped: ['nuke'] }, { flipped: ['nuke', 'money-500'] }]);
    expect(moveIn(game)).toEqual({ type: 'sanctions', spots: spots(2, 0) });
  });
});

test('an imagined table keeps a covered-up card among the cards that it was shuffled with', () => {
  const start = position([{ hand: ['inspection', 'war'] }, { hand: ['money-500', 'nuke', 'cover-up', 'nuke'] }]).state;
  const game = new Playout(makeRuleset(globalCrisis), 1, { ...start, active: 1 });
  const turns = [
    [1, stockpile('money-500'), PASS],
    [0, { type: 'inspection', spots: spots(1, 0) }, PASS],
    [1, stockpile('nuke'), { type: 'cover-up', spots: spots(1, 0) }],
    [0, PASS],
    [1, stockpile('nuke'), PASS],
  ];
  for (const [seat, ...actions] of turns) for (const action of actions) game.act(seat, action);
  const guesses = range(60).map((seed) => {
    const { countries } = globalCrisis.imagine(game.view(0), game.events(0), seededRng(seed), game.content);
    return countries[1].stockpile.map((card) => card.face);
  });
  expect(new Set(guesses.map((faces) => faces.indexOf('money-500')))).toEqual(new Set([0, 1]));
});
