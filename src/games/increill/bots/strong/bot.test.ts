import { expect, test } from 'vitest';
import { SeatSight } from '../../../../bots/sight.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { atlasOf } from '../../public/atlas.ts';
import { oddsAt } from '../../public/odds.ts';
import { HOLD, members, play, position } from '../../testing.ts';
import { strongBot } from './bot.ts';

/** Plays the active party's turn, and returns that party. */
function botTurn(game) {
  const seat = game.state.active;
  play(game, strongBot.choose(new SeatSight(game, game.decisions()[0], seat, []), seededRng(1)).steps);
  return game.state.parties[seat];
}

/** What could kill at the bot's last camp, when its rival has just camped on the tile where it starts. */
function lastDangers(tile, rival) {
  const game = play(position({ round: 15, drift: 'corer', parties: [{ tile, ...rival }, tile] }));
  const conditions = { ...game.state.world };
  const { threats } = oddsAt(atlasOf(game.content).tile(botTurn(game).tile), conditions, game.content);
  return threats.filter(({ effect }) => effect === 'death').map(({ hazard }) => hazard.id);
}

test.each([
  ['K4', 'hasillk'],
  ['C4', 'greyrest'],
  ['D11', 'trallia'],
  ['J11', 'rondono'],
])('from %s it shares its rival’s luck when it is a turn ahead, and parts from it when behind', (tile, volcano) => {
  expect(lastDangers(tile, {})).toEqual([volcano]);
  expect(lastDangers(tile, { rescues: 1, mapped: ['G5', 'G6'] })).not.toContain(volcano);
});

test('it spends its last turn on the richest tiles, however the game stands', () => {
  for (const rescues of [0, 3]) {
    const game = position({ round: 16, drift: 'corer', parties: ['K2', { tile: HOLD, rescues }] });
    expect(botTurn(game).mapped).toEqual(['K2', 'L2', 'M3']);
  }
});

test.each([
  ['first', 'C3'],
  ['round', 'D4'],
])('it takes a shelter at once when a rival could, with `rescues: %s`', (rescues, tile) => {
  const game = position({
    round: 5,
    shelter: { tile: 'D5', until: 6 },
    parties: [tile, 'D8', 'K10'],
    settings: { rescues },
  });
  expect(botTurn(game).rescues).toBe(1);
});

test('alone, it runs for a shelter that is two turns away', () => {
  const game = position({ round: 5, shelter: { tile: 'M11', until: 6 }, parties: [HOLD] });
  botTurn(game);
  expect(botTurn(game).rescues).toBe(1);
});

test.each([
  ['poland', 'R1', 2],
  ['corer', 'Q13', 5],
])('it leaves %s in time', (drift, tile, size) => {
  const game = position({ round: 10, drift, parties: [{ tile, members: size }, HOLD] });
  while (game.state.world.round < 14) {
    botTurn(game);
    play(game);
  }
  expect(members(game)).toEqual([size, 5]);
});
