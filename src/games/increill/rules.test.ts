import { describe, expect, test } from 'vitest';
import { increill } from './game.ts';
import { scoreOf } from './public/score.ts';
import {
  earthquake,
  endRound,
  eventsOf,
  HOLD,
  MAP_IT,
  members,
  play,
  position,
  RESCUE,
  refusal,
  rigged,
  walk,
} from './testing.ts';

const score = (game, seat = 0) => scoreOf(game.state.parties[seat], game.content);
const shelterAt = (tile) => ({ round: 5, shelter: { tile, until: 6 } });

describe('setting out', () => {
  test('every party starts in the Hold with five members, and round 1 opens with its three rolls', () => {
    const game = rigged({ players: 2, dice: [6, 1] });
    expect(game.state.parties.map(({ tile, members }) => [tile, members])).toEqual([
      [HOLD, 5],
      [HOLD, 5],
    ]);
    expect(game.state.world.round).toBe(1);
    expect(eventsOf(game, 'plates-moved')).toHaveLength(3);
  });

  test('the opening roll sets the order, highest first, and those who tie roll again', () => {
    const game = rigged({ players: 4, dice: [3, 5, 3, 1, 2, 6] });
    const turns = [1, 2, 3, 4, 5].map(() => [game.state.active, play(game)][0]);
    expect(turns).toEqual([1, 2, 0, 3, 1]);
  });

  test.each([
    [[1], 'anyita', 'G5'],
    [[2], 'plusia', 'G9'],
    [[3], 'fysin', 'K6'],
    [[4], 'tescoth', 'L9'],
    [[5], 'poland', 'O3'],
    [[6, 2], 'plusia', 'G9'],
  ])('with a rolled start, %j is %s', (dice, continent, tile) => {
    const game = rigged({ settings: { start: 'rolled' }, dice });
    expect(eventsOf(game, 'camped')).toMatchObject([{ continent }]);
    expect(game.state.parties[0].tile).toBe(tile);
  });
});

describe('a turn', () => {
  test.each([1, 2, 3, 4, 5])('a party of %i has that many actions', (size) => {
    const game = position({ parties: [{ members: size }] });
    const route = ['H7', 'H6', 'G6', 'G5', 'G4', 'G3'];
    expect(refusal(game, walk(...route.slice(0, size)))).toBeUndefined();
    expect(refusal(game, walk(...route.slice(0, size + 1)))).toBe(
      `Moving to ${route[size]} takes 1 action, and you have none left.`,
    );
  });

  test('a move goes to any of the eight neighbours, and no further', () => {
    const game = position({ parties: ['C3'] });
    for (const tile of ['B2', 'C2', 'D2', 'B3', 'D3', 'B4', 'C4', 'D4'])
      expect(refusal(game, walk(tile))).toBeUndefined();
    expect(refusal(game, walk('E3'))).toBe('E3 is not next to C3.');
    expect(refusal(game, walk('C3'))).toBe('C3 is not next to C3.');
  });

  test('nobody walks into the sea or off the map', () => {
    expect(refusal(position({ parties: ['H7'] }), walk('G7'))).toBe('There is no land at G7.');
    expect(refusal(position(), walk('Z99'))).toBe('There is no land at Z99.');
  });

  test('a strait is one move, either way, from the first round', () => {
    const game = play(position({ round: 1, parties: [{ tile: 'D5', members: 1 }] }), walk('D8'));
    expect(game.state.parties[0].tile).toBe('D8');
    expect(refusal(game, walk('D5'))).toBeUndefined();
  });

  test('a hot spot takes two actions to enter and one to leave', () => {
    const game = position({ parties: [{ tile: 'D4', members: 3 }] });
    expect(refusal(game, walk('C3', 'C4'))).toBeUndefined();
    expect(refusal(game, walk('C4', 'B4', 'C3'))).toBe('Moving to C3 takes 2 actions, and you have 1 left.');
  });

  test('a host may change what a hot spot costs', () => {
    const game = position({ parties: [{ tile: 'D4', members: 3 }], settings: { hotSpotCost: 4 } });
    expect(refusal(game, walk('C3'))).toBe('Moving to C3 takes 4 actions, and you have 3 left.');
  });

  test('the rulebook’s sample turn costs seven actions, so four members cannot make it', () => {
    const game = position({ ...shelterAt('F6'), parties: [{ tile: 'H6', members: 4 }] });
    expect(refusal(game, walk('G6', 'F6'), RESCUE, walk('G6'), MAP_IT)).toBe(
      'A rescue takes 3 actions, and you have 2 left.',
    );
  });

  test('parties may share a tile', () => {
    const game = play(position({ parties: [HOLD, 'H7'] }), walk('H7'));
    expect(game.state.parties.map(({ tile }) => tile)).toEqual(['H7', 'H7']);
  });

  test('a turn with one bad step changes nothing', () => {
    const game = position();
    expect(() => play(game, walk('H7'), MAP_IT, walk('A3'))).toThrow('A3 is not next to H7.');
    expect(game.state).toEqual(position().state);
  });

  test('when time runs out, a party in danger walks to the nearest safe tile, and a safe one stays', () => {
    const game = position({ parties: ['D3', 'G6'] });
    game.apply({ type: 'expire', clock: 'turn:2:0' });
    game.apply({ type: 'expire', clock: 'turn:2:1' });
    expect(game.state.parties).toMatchObject([{ tile: 'F4', mapped: [] }, { tile: 'G6' }]);
  });
});

describe('mapping', () => {
  test.each([
    ['a safe tile', 'H7', 1],
    ['a tsunami coast', 'G2', 2],
    ['a tile beside a fault', 'A3', 3],
    ['a tile beside a volcano', 'D4', 3],
    ['a fault', 'Q10', 4],
    ['a volcano', 'C3', 4],
    ['a fault on two coasts beside a volcano, by its highest class only', 'M3', 4],
  ])('%s: %s scores %i', (_what, tile, points) => {
    expect(score(play(position({ parties: [tile] }), MAP_IT)).mapping).toBe(points);
  });

  test('it takes one action', () => {
    const game = position({ parties: [{ tile: 'H7', members: 2 }] });
    expect(refusal(game, MAP_IT, walk('H6'))).toBeUndefined();
    expect(refusal(game, MAP_IT, walk('H6'), MAP_IT)).toBe('Mapping takes 1 action, and you have none left.');
  });

  test('each player maps a tile once, whoever else has', () => {
    const game = position({ parties: ['H7', 'H7'] });
    expect(refusal(game, MAP_IT, MAP_IT)).toBe('H7 is already on your chart.');
    play(play(game, MAP_IT), MAP_IT);
    expect([score(game, 0).mapping, score(game, 1).mapping]).toEqual([1, 1]);
    expect(refusal(game, MAP_IT)).toBe('H7 is already on your chart.');
  });

  test('the Hold cannot be mapped', () => {
    expect(refusal(position(), MAP_IT)).toBe('The Hold cannot be mapped.');
  });
});

describe('a rescue', () => {
  test('takes three actions, scores ten points and adds no members', () => {
    const game = position({ ...shelterAt('F6'), parties: [{ tile: 'G6', members: 4 }] });
    expect(refusal(game, walk('F6'), RESCUE, MAP_IT)).toBe('Mapping takes 1 action, and you have none left.');
    expect(score(play(game, walk('F6'), RESCUE))).toEqual({ mapping: 0, rescues: 10, survivors: 20, total: 30 });
  });

  test('is made at the shelter, and once by a party', () => {
    const game = position({ ...shelterAt('F6'), parties: ['G6', 'F6'] });
    expect(refusal(game, RESCUE)).toBe('There is nobody to rescue at G6.');
    expect(refusal(game, walk('F6'), RESCUE, RESCUE)).toBe('There is nobody to rescue at F6.');
  });

  const race = (settings = {}) =>
    position({ round: 5, shelter: { tile: 'F6', until: 6 }, parties: ['G6', 'F6', 'F6'], settings });

  test('scores for each party that makes it in the round of the first, and for none after', () => {
    const game = play(play(play(race(), walk('F6'), RESCUE), RESCUE));
    expect(refusal(play(play(game)), RESCUE)).toBe('There is nobody to rescue at F6.');
    expect(game.state.parties.map(({ rescues }) => rescues)).toEqual([1, 1, 0]);
  });

  test('closes the shelter at once with `rescues: first`', () => {
    const game = play(race({ rescues: 'first' }), walk('F6'), RESCUE);
    expect(refusal(game, RESCUE)).toBe('There is nobody to rescue at F6.');
  });
});

describe('the end', () => {
  const outcomeOf = (...parties) => endRound(position({ round: 16, parties })).outcome();

  test('comes after the turns of round 16, with no more disasters', () => {
    const game = endRound(position({ round: 15, drift: 'corer' }));
    expect(game.outcome()).toBeUndefined();
    expect(endRound(game).outcome()).toEqual({ shares: [1], rounds: 16, ending: 'last-round' });
    expect(eventsOf(game, 'plates-moved')).toHaveLength(3);
  });

  test('a score is mapping, ten for each rescue and five for each survivor', () => {
    const game = endRound(
      position({ round: 16, parties: [{ members: 3, rescues: 2, mapped: ['H7', 'G2', 'C3'] }, HOLD] }),
    );
    expect(eventsOf(game, 'ended')).toEqual([{ type: 'ended', winners: [0], points: [1 + 2 + 4 + 20 + 15, 25] }]);
  });

  test('level points go to the party with more survivors, and a full tie is shared', () => {
    expect(outcomeOf({ members: 3, rescues: 1 }, { members: 5 }).shares).toEqual([0, 1]);
    expect(outcomeOf({ members: 4 }, { members: 2 }, { members: 4 }).shares).toEqual([0.5, 0, 0.5]);
  });

  test('an eliminated party keeps its points, takes no turns and ranks below every survivor', () => {
    const game = position({
      parties: [{ tile: 'B2', members: 1, rescues: 3 }, { members: 1 }],
      round: 15,
      dice: earthquake(1),
    });
    expect(members(endRound(game))).toEqual([0, 1]);
    expect(game.state.active).toBe(1);
    expect(endRound(game).outcome().shares).toEqual([0, 1]);
    expect(score(game).total).toBe(30);
  });

  test('with no party left the game ends at once, and points decide', () => {
    const parties = [
      { tile: 'B2', members: 1 },
      { tile: 'C2', members: 1, mapped: ['C2'] },
    ];
    const game = endRound(position({ parties, dice: earthquake(1) }));
    expect(game.outcome()).toEqual({ shares: [0, 1], rounds: 3, ending: 'all-lost' });
    expect(game.decisions()).toEqual([]);
  });

  test('a lone explorer who is wiped out has not won', () => {
    const game = endRound(position({ parties: [{ tile: 'B2', members: 1 }], dice: earthquake(1) }));
    expect(game.outcome().shares).toEqual([0]);
  });
});

test('the log tells a turn and a disaster in sentences', () => {
  const game = play(
    position({ ...shelterAt('D5'), parties: ['D5'], round: 6, dice: earthquake(1, 7) }),
    RESCUE,
    walk('D4'),
    MAP_IT,
  );
  const told = game.events().map((event) => increill.narrate(event, { name: () => 'Ada', reference: game.content }));
  expect(told.slice(0, 4)).toEqual([
    'Ada maps 1 tile for 3 points, rescues the survivors for 10 points and camps at D4 in Anyita.',
    'The signal from Ashwell (D5) goes out.',
    'Round 7 of 16 begins.',
    'A roll of 6: the Andro-median fault slips, and a landslide follows.',
  ]);
});

test('the first party left in the order opens the round', () => {
  const game = endRound(position({ parties: [{ members: 0 }, HOLD, HOLD] }));
  expect([game.ask('', 1).opensRound, play(game).ask('', 2).opensRound]).toEqual([true, false]);
});
