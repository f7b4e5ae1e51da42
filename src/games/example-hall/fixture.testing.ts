import { expect } from 'vitest';
import type { Fixture } from '../../../test/support/fixtures.ts';
import { type FloodPlain, floodPlain } from './game.ts';

export const fixture: Fixture<FloodPlain> = {
  game: floodPlain,
  tables: [{ players: 6 }, { players: 4 }],
  games: 6,

  conserved({ board }) {
    expect(Math.min(...Object.values(board.coins))).toBeGreaterThanOrEqual(0);
  },

  disguise({ board, seating, gifts }, viewer, rng) {
    for (const [town, coins] of Object.entries(board.coins)) {
      if (town !== seating[viewer]?.team) gifts[town] = rng.int(coins + 1);
    }
  },

  reveals: ({ type }) => type === 'flood',
  sealed: ({ id }) => id.startsWith('gift'),
};
