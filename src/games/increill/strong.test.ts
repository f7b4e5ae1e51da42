import { expect, test } from 'vitest';
import { Agenda } from '../../bots/agenda.ts';
import { sum } from '../../engine/lists.ts';
import { seededRng } from '../../engine/rng.ts';
import { increill } from './game.ts';
import { advise } from './public/advice.ts';
import { Plan } from './public/moves.ts';
import { oddsAt } from './public/odds.ts';
import { position } from './testing.ts';

/** The chance of a death where the strong bot camps before the last round, with a rival in the Hold. */
function riskTaken(tile, ownRescues, rivalRescues) {
  const parties = [
    { tile, rescues: ownRescues },
    { tile: 'I7', rescues: rivalRescues },
  ];
  const game = position({ round: 15, drift: 'corer', parties });
  const player = { seat: 0, bot: increill.bots.strong, rng: seededRng(1), people: [] };
  const { action } = new Agenda().consult(game, game.decisions()[0], player);
  const plan = new Plan({ world: game.state.world, party: game.state.parties[0] }, game.content);
  plan.follow(action.steps);
  return oddsAt(plan.tile, game.state.world, game.content).death;
}

test('the strong bot takes more risks when it is behind than when it is ahead', () => {
  const starts = ['K4', 'C4', 'D11', 'J11', 'M3', 'B12'];
  expect(sum(starts.map((tile) => riskTaken(tile, 0, 3)))).toBeGreaterThan(
    sum(starts.map((tile) => riskTaken(tile, 1, 0))),
  );
});

test.each([
  ['', 'Stay at I7.'],
  ['map J6 map', 'Map I7, then go to J6 and map it.'],
  ['J6 K5 rescue', 'Go to K5 by J6 and rescue the shelter.'],
])('the steps “%s” are advised in words', (route, words) => {
  const steps = (route.match(/\w+/g) ?? []).map((word) =>
    /\d/.test(word) ? { type: 'move', to: word } : { type: word },
  );
  expect(advise({ steps }, { party: { tile: 'I7' } })).toBe(words);
});
