import { describe, expect, test } from 'vitest';
import { randomBot } from '../src/bots/random.ts';
import { copy } from '../src/engine/json.ts';
import { range } from '../src/engine/lists.ts';
import { seededRng } from '../src/engine/rng.ts';
import { makeRuleset } from '../src/engine/ruleset.ts';
import { fixture as empyrion } from '../src/games/empyrion/fixture.testing.ts';
import { position as city } from '../src/games/empyrion/testing.ts';
import { fixture as globalCrisis } from '../src/games/global-crisis/fixture.testing.ts';
import { position as brink } from '../src/games/global-crisis/testing.ts';
import { games } from '../src/games/index.ts';
import { printKit } from '../src/organiser/print/request.ts';
import { readScenario } from '../src/organiser/scenario/read.ts';
import { writeScenario } from '../src/organiser/scenario/write.ts';
import { BotGame } from '../src/sim/play.ts';
import { pagesOf } from './support/pdf.ts';

const contentWith = ({ game }, settings) => makeRuleset(game, { settings }).content;
const deckOf = (copies) =>
  Object.fromEntries(Object.keys(globalCrisis.game.content.deck).map((face) => [face, copies[face] ?? 0]));

describe('Global Crisis', () => {
  test.each([
    [3, 2, 'war-line'],
    [9, 6, undefined],
    [9, 8, 'war-line'],
  ])('on a line of %i that holds %i, one more War brings the ending %s', (line, held, ending) => {
    const game = brink([{ hand: ['war', 'nuke'] }, {}], { warLine: held, settings: { warLine: line } });
    game.act(0, { type: 'war' });
    expect(game.outcome()?.ending).toBe(ending);
  });

  test.each([
    ['standard', 'war'],
    ['strong', 'war'],
    ['standard', 'pass'],
    ['strong', 'pass'],
  ])('the %s bot, one War from a short line’s end, chooses %s', (level, move) => {
    const [rich, poor] = [['money-500', 'money-500', 'nuke', 'nuke'], ['money-100']];
    const [own, rival] = move === 'war' ? [rich, poor] : [poor, rich];
    const table = brink([{ hand: ['war'], flipped: own }, { flipped: rival }], {
      warLine: 2,
      settings: { warLine: 3 },
    });
    const ask = table.ask(table.decisions()[0].id, 0);
    const sight = { seat: 0, ask, view: table.view(0), events: [], reference: table.content, people: [] };
    expect(globalCrisis.game.bots[level].choose(sight, seededRng(1)).type).toBe(move);
  });
});

test.each([
  [6, 5, 'influence'],
  [12, 9, undefined],
  [12, 11, 'influence'],
])('in Empyrion to %i, a Demagogue played at %i brings the ending %s', (influenceToWin, renown, ending) => {
  const game = city([{ renown, citizens: 'demagogue' }, {}], { settings: { influenceToWin } });
  game.act(0, { type: 'play', citizen: 'demagogue' });
  expect(game.outcome()?.ending).toBe(ending);
});

test.each([
  [globalCrisis, { warLine: 11 }, 'A War Line of 11 could never fill, since the deck has 10 War cards'],
  [globalCrisis, { deck: deckOf({ nuke: 20, war: 7 }) }, 'has 27 cards, and needs 28 to deal to 4 players'],
  [globalCrisis, { deck: deckOf({ spy: 24, war: 7 }) }, 'nobody could score'],
  [globalCrisis, { 'deck.nuke': 25 }, 'the nearest valid value is 24'],
  [globalCrisis, { 'deck.peace': 24, 'deck.spy': 24, 'deck.war': 24, 'deck.cover-up': 22 }, '141 cards'],
  [empyrion, { influenceToWin: 2 }, 'the nearest valid value is 3'],
  [empyrion, { 'citizens.demagogue.count': 65 }, 'has 109 cards, and may have at most 108'],
  [empyrion, { resources: [{ id: 'food', count: 47, flavour: '' }] }, 'has 47 cards, and needs 48'],
])('a scenario that could not be played is refused with the reason (%#)', (fixture, settings, reason) => {
  expect(() => contentWith(fixture, settings)).toThrow(reason);
});

test('the rulebook’s numbers are no variant, and nor is a house value or another mix of Citizens', () => {
  expect(globalCrisis.game.variants(contentWith(globalCrisis, { nukePoints: 300 }))).toEqual([]);
  const mixed = contentWith(empyrion, { 'citizens.demagogue.count': 12, 'citizens.sentinel.count': 6 });
  expect(empyrion.game.variants(mixed)).toEqual([]);
});

test.each([
  [
    globalCrisis,
    { warLine: 5, 'deck.nuke': 20, 'deck.peace': 0 },
    ['The War Line is full at 5 cards, not 7.', 'The deck of 75 cards has 20 × Nuke (not 12) and 0 × Peace (not 3).'],
    ['Joins the War Line. 5 end the game.', 'with 5 War cards in the line', 'Nuke ×20'],
    /7 War|Take 1 War off/,
  ],
  [
    empyrion,
    { influenceToWin: 6, 'resources.food.count': 8, 'citizens.demagogue.count': 16 },
    [
      'It takes 6 Influence to win, not 10.',
      'The resource deck has 80 cards, not 90.',
      'The Citizen deck has 60 cards, not 54.',
    ],
    ['the first to hold 6', 'all 60 are', 'Race to 6 Influence'],
    /10 Influence|come to only/,
  ],
])('a variant is named, printed and kept by both formats (%#)', async (fixture, settings, variants, said, unsaid) => {
  const [{ game }, content] = [fixture, contentWith(fixture, settings)];
  expect(game.variants(content)).toEqual(variants);
  for (const format of ['xlsx', 'json']) {
    expect(await readScenario(await writeScenario(game, content, format), games)).toMatchObject({ content, flaws: [] });
  }
  const kit = await printKit({ game: game.id, content, paper: 'a4', secrets: true, badges: [], view: null });
  const text = (await pagesOf(kit)).map((page) => page.text).join(' ');
  for (const words of [...variants, ...said]) expect(text).toContain(words);
  expect(text).not.toMatch(unsaid);
});

/** An end of the range as often as anything between. */
const between = (rng, min, max) => (rng.chance(0.5) ? rng.pick([min, max]) : min + rng.int(max - min + 1));

function varyGlobalCrisis(content, rng) {
  const most = rng.pick([4, 8, 25]);
  for (const face of Object.keys(content.deck)) content.deck[face] = between(rng, 0, most);
  for (const key of ['spyFlips', 'coverUpCards', 'peaceCards']) content[key] = between(rng, 1, 3);
  content.warLine = between(rng, 1, 15);
}

function varyEmpyrion(content, rng) {
  for (const kind of content.resources) kind.count = between(rng, 0, 45);
  for (const kind of content.citizens) kind.count = between(rng, 0, rng.pick([2, 18]));
  Object.assign(content, { influenceToWin: between(rng, 2, 31), roundLimit: 25 });
}

test.each([
  ['Global Crisis', globalCrisis, varyGlobalCrisis, 25],
  ['Empyrion', empyrion, varyEmpyrion, 8],
])('every scenario of %s that is accepted is dealt and ends at every size', (_, { game, conserved }, vary, wanted) => {
  const rng = seededRng(1);
  const bots = [game.bots.standard, randomBot(game)];
  for (let accepted = 0; accepted < wanted; ) {
    const scenario = copy(game.content);
    vary(scenario, rng);
    if (!game.schemas.content.safeParse(scenario).success) continue;
    accepted++;
    for (const players of range(game.players.max + 1).slice(game.players.min)) {
      const ruleset = makeRuleset(game, { scenario, players });
      const played = new BotGame(
        ruleset,
        range(players).map((seat) => bots[(seat + accepted) % 2]),
        accepted,
      );
      const { playout } = played;
      const { countries, factions } = playout.view().public;
      const hands = countries?.map(({ handSize }) => [handSize]) ?? factions.map((f) => [f.resources, f.citizens]);
      expect(hands).toEqual(range(players).map(() => (countries ? [5] : [7, 3])));
      conserved(game.imagine(playout.view(0), playout.events(0), rng, ruleset.reference), ruleset.content);
      played.playOut();
      expect(playout.outcome(), JSON.stringify(scenario)).toBeDefined();
      conserved(playout.state, ruleset.content);
    }
  }
});
