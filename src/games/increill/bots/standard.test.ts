import { describe, expect, test } from 'vitest';
import { botOf } from '../../../bots/levels.ts';
import { SeatSight } from '../../../bots/sight.ts';
import { range, sum } from '../../../engine/lists.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { increill } from '../game.ts';
import { atlasOf } from '../public/atlas.ts';
import { endRound, HOLD, members, play, position, rigged } from '../testing.ts';
import { standardBot } from './standard.ts';

function botTurn(game) {
  const sight = new SeatSight(game, game.decisions()[0], game.state.active, []);
  return play(game, standardBot.choose(sight, seededRng(1)).steps);
}

function playGames(games, levels) {
  const ruleset = makeRuleset(increill, { players: levels.length });
  const bots = levels.map((level) => botOf(increill, level));
  return range(games).map((seed) => new BotGame(ruleset, bots, seed).playOut().playout);
}

function statsOf(games) {
  const stats = {};
  for (const game of games) {
    increill.tally({ state: game.state, events: game.events(), content: game.content }, (key, amount = 1) => {
      stats[key] = (stats[key] ?? 0) + amount;
    });
  }
  return stats;
}

describe('the standard bot', () => {
  test('spends its last turn on the richest tiles, since no disaster follows it', () => {
    const game = botTurn(position({ round: 16, drift: 'corer', parties: ['K2'] }));
    expect(game.state.parties[0].mapped).toEqual(['K2', 'L2', 'M3']);
  });

  test('does not camp on a fault while there is a game to lose', () => {
    const game = botTurn(position({ parties: ['K2'] }));
    expect(['K2', 'L2', 'M3']).not.toContain(game.state.parties[0].tile);
    expect(game.state.parties[0].mapped).toContain('K2');
  });

  test('takes its last member to safe ground', () => {
    const game = botTurn(position({ round: 15, drift: 'corer', parties: [{ tile: 'K4', members: 1 }] }));
    expect(game.state.parties[0].tile).toBe('J5');
  });

  test('runs for a shelter that is two turns away', () => {
    const game = position({ round: 5, shelter: { tile: 'M11', until: 6 }, parties: [HOLD] });
    expect(botTurn(botTurn(game)).state.parties[0].rescues).toBe(1);
  });

  test.each([
    ['first', 'C3'],
    ['round', 'D4'],
  ])('takes a shelter at once when a rival could, with `rescues: %s`', (rescues, tile) => {
    const game = position({
      round: 5,
      shelter: { tile: 'D5', until: 6 },
      parties: [tile, 'D8'],
      settings: { rescues },
    });
    expect(botTurn(game).state.parties[0].rescues).toBe(1);
  });

  test.each([
    ['poland', 'R1'],
    ['corer', 'Q13'],
  ])('leaves %s in time, even with two members', (drift, tile) => {
    for (const size of [2, 5]) {
      const game = position({ round: 10, drift, parties: [{ tile, members: size }] });
      while (game.state.world.round < 14) botTurn(game);
      expect(members(game)).toEqual([size]);
      expect(atlasOf(game.content).tile(game.state.parties[0].tile).island).not.toBe(drift);
    }
  });

  test('beats the random bot in at least 95% of two-player games', () => {
    const wins = sum(playGames(100, ['standard', 'random']).map((game) => game.outcome().shares[0]));
    expect(wins).toBeGreaterThanOrEqual(95);
  });
});

test('the map meets its targets: 0.5 to 2 members lost a party, a third of shelters reached, an island in a fifth of games', () => {
  const stats = statsOf(playGames(60, ['standard', 'standard', 'standard', 'standard']));
  expect(stats['parties.membersLost'] / stats['parties.started']).toSatisfy((lost) => lost >= 0.5 && lost <= 2);
  expect(stats['shelters.rescued'] / stats['shelters.appeared']).toBeGreaterThanOrEqual(1 / 3);
  expect(stats['islandGames.either'] / 60).toBeGreaterThanOrEqual(1 / 5);
});

describe('the simulator’s counts', () => {
  test('are present when they are zero', () => {
    const game = rigged();
    while (!game.outcome()) endRound(game);
    const dice = Object.entries(statsOf([game])).filter(([key]) => /^(disasters|drift)\./.test(key));
    expect(Object.fromEntries(dice)).toEqual({
      'disasters.none': 48,
      'disasters.earthquake': 0,
      'disasters.eruption': 0,
      'disasters.tsunami': 0,
      'drift.poland': 1,
      'drift.corer': 0,
    });
  });

  test('fit the rulebook’s tables', () => {
    const stats = statsOf(playGames(500, ['random']));
    const fits = (group, waysIn36) => {
      const rolls = sum(Object.keys(waysIn36).map((key) => stats[`${group}.${key}`]));
      for (const [key, ways] of Object.entries(waysIn36)) {
        const chance = ways / 36;
        const fourSigma = 4 * Math.sqrt((chance * (1 - chance)) / rolls);
        expect(Math.abs(stats[`${group}.${key}`] / rolls - chance), key).toBeLessThan(fourSigma);
      }
    };
    fits('disasters', { none: 1, earthquake: 25, eruption: 7, tsunami: 3 });
    fits('drift', { poland: 15, corer: 21 });
  });
});
