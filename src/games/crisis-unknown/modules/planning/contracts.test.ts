import { expect, test } from 'vitest';
import { count, range } from '../../../../engine/lists.ts';
import { unspent } from '../../public/modules.ts';
import { plainly } from '../../public/say.ts';
import { hall } from '../../testing.ts';

const BLANK = { military: null, diplomacy: null, government: null, espionage: null };
const holders = (game, nation) => Object.values(game.board.standings[nation].contracts);
const resolved = (game) => game.timeOut('uk', 'sheet');

test.each([
  ['does nothing', (game) => game],
  ['hands in blanks', (game) => game.plan('uk', { government: 12, contracts: BLANK })],
  ['starts again', (game) => game.plan('uk', { military: 3 }).do('uk', { type: 'clear' })],
])('a nation that %s in round 1 awards its contracts by lot, to four corporations', (_how, act) => {
  const game = resolved(act(hall()));
  expect(new Set(holders(game, 'uk')).size).toBe(4);
  expect(game.board.corporations).toEqual(expect.arrayContaining(holders(game, 'uk')));
  expect(game.told('contracts').find(({ nation }) => nation === 'uk').byLot).toEqual(Object.keys(BLANK));
});

test('the lot leaves alone what was chosen, and a later blank takes nothing from a holder', () => {
  const game = resolved(hall().plan('uk', { contracts: { ...BLANK, diplomacy: 'star' } }));
  const first = holders(game, 'uk');
  expect([game.board.standings.uk.contracts.diplomacy, count(first, (one) => one === 'star')]).toEqual(['star', 1]);
  game.until('planning', 2).plan('uk', { contracts: BLANK });
  game.do('uk', { type: 'edit', edit: { field: 'contract', area: 'military', corporation: null } });
  expect(holders(resolved(game), 'uk')).toEqual(first);
});

test('the lot favours no corporation', () => {
  const games = range(25).map((seed) => resolved(hall({ seed })));
  const awards = games.flatMap((game) => game.board.nations.flatMap((nation) => holders(game, nation)));
  // 200 nations each choose four of eight, so 100 each are expected, give or take 7.
  for (const corporation of games[0].board.corporations)
    expect(Math.abs(count(awards, (one) => one === corporation) - 100)).toBeLessThan(25);
});

test('a player who is about to be ready is told of the lot', () => {
  const game = hall().plan('uk', { government: 12, contracts: { ...BLANK, military: 'cube' } });
  expect(unspent(game.board, [game.open('uk', 'sheet').ask], plainly)).toEqual([
    '3 contracts will be awarded by lot unless you choose.',
  ]);
});
