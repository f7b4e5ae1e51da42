import { expect, test } from 'vitest';
import { botOf } from '../../../../bots/levels.ts';
import { count, range, sum } from '../../../../engine/lists.ts';
import { Playout } from '../../../../engine/playout.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { makeRuleset } from '../../../../engine/ruleset.ts';
import { BotGame } from '../../../../sim/play.ts';
import { partnerships } from '../../game.ts';
import { BACKINGS, FACES } from '../../public/cards.ts';
import { candidates } from '../../public/moves.ts';
import { activeSide } from '../../table.ts';
import { actionOf } from './bot.ts';
import { sampleDeal } from './deals.ts';
import { urgesOf } from './instinct.ts';
import { mannerOf, PLAIN } from './manners.ts';
import { Sketch } from './sketch.ts';

const ruleset = makeRuleset(partnerships);
const piles = ({ negotiation, deck, discards, hands }) => [negotiation, deck, discards, ...hands];
const realCards = (state) => piles(state).map((pile) => pile.map(({ face, knownTo }) => [face, knownTo & 3]));
const sketchedCards = (sketch) => piles(sketch).map((pile) => pile.map(({ face, seen }) => [FACES[face], seen]));
const sorted = (actions) => actions.map((action) => JSON.stringify(Object.entries(action).sort())).sort();

function playGames(levels, games, budget) {
  const bots = levels.map((level) => botOf(partnerships, level, budget));
  return range(games).map((seed) => new BotGame(ruleset, bots, seed).playOut().playout);
}

test('a sketch offers the same moves as the rules, and they move and show the same cards', () => {
  for (const seed of range(200)) {
    const game = new Playout(ruleset, seed);
    const { deck, hands, negotiation, requirements } = game.state;
    const dealt = [...deck, hands[0][1], hands[1][0], hands[0][0], ...negotiation].map(({ face }) =>
      FACES.indexOf(face),
    );
    const needs = requirements.map((backing) => BACKINGS.indexOf(backing));
    const sketch = Sketch.deal(dealt, needs, [mannerOf(PLAIN), mannerOf(PLAIN)]);
    const rng = seededRng(seed);
    while (!game.outcome()) {
      expect(sketchedCards(sketch)).toEqual(realCards(game.state));
      const [{ id, actors }] = game.decisions();
      const urges = urgesOf(sketch);
      expect(sorted(urges.map((urge) => actionOf(urge, sketch)))).toEqual(sorted(candidates(game.ask(id, actors[0]))));
      const move = rng.pick(urges);
      game.act(sketch.active, actionOf(move, sketch));
      sketch.play(move);
    }
    expect([sketch.over, sketch.won]).toEqual([true, game.outcome().shares[0] === 1]);
  }
});

test('a sampled deal has every card once, and each that the player knows in its place', () => {
  const random = botOf(partnerships, 'random');
  for (const seed of range(100)) {
    const run = new BotGame(ruleset, [random, random], seed);
    for (let input = run.choose(); input; run.playout.apply(input), input = run.choose()) {
      const side = activeSide(run.playout.state);
      const { sketch } = sampleDeal(run.playout.view(side).seat, run.playout.events(side), seededRng(seed));
      const known = (cards) => cards.map((pile) => pile.map(([face, seen]) => seen & (1 << side) && face).sort());
      expect(known(sketchedCards(sketch))).toEqual(known(realCards(run.playout.state)));
      expect(sketchedCards(sketch)[0].map(([, seen]) => seen)).toEqual(
        realCards(run.playout.state)[0].map(([, seen]) => seen),
      );
      expect(new Set(sketch.pieces.map(({ face }) => face)).size).toBe(FACES.length);
    }
  }
});

test.each([
  ['standard', 'selfish'],
  ['selfish', 'standard'],
])('it tells a %s partner from a %s one, and learns what they need', (partner) => {
  const rng = seededRng(1);
  const beliefs = playGames(['standard', partner], 30).map((game) => {
    const deals = range(200).map(() => sampleDeal(game.view(0).seat, game.events(0), rng));
    const chance = (holds) =>
      sum(deals.filter(holds).map((deal) => deal.likelihood)) / sum(deals.map((deal) => deal.likelihood));
    return {
      selfish: chance(({ sketch }) => sketch.manners[1].regard === 0),
      rightNeed: chance(({ sketch }) => BACKINGS[sketch.requirements[1]] === game.state.requirements[1]),
    };
  });
  const mean = (key) => sum(beliefs.map((belief) => belief[key])) / beliefs.length;
  // Before any move, each of three characters and three requirements is as likely.
  expect(mean('selfish') > 1 / 3).toBe(partner === 'selfish');
  expect(mean('rightNeed')).toBeGreaterThan(0.5);
});

test('on a small budget, two strong bots still win more than the three games in four of two standard ones', () => {
  expect(count(playGames(['strong', 'strong'], 60, 150), (game) => game.outcome().shares[0] === 1)).toBeGreaterThan(45);
});
