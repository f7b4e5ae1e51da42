import { expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { TEMPERAMENT_IDS } from '../modules/relations/public/temperaments.ts';
import { mindOf } from '../modules/relations/testing.ts';
import { teamsOf } from '../public/board.ts';
import { hall } from '../testing.ts';
import { wanting } from './testing.ts';

const MODEST = { type: 'degrees', measure: { type: 'round' }, target: 1 };

test('temperaments are drawn by lot', () => {
  const lots = [1, 2].map((seed) =>
    Object.values(hall({ seed }).state.offices).map(({ temperament }) => temperament.id),
  );
  expect(lots[0]).not.toEqual(lots[1]);
  expect(new Set(lots.flat())).toEqual(new Set(TEMPERAMENT_IDS));
});

test('only a public rivalry is sworn, on both sides', () => {
  const game = wanting({
    uk: [
      { ...MODEST, rival: 'eu' },
      { ...MODEST, rival: 'china' },
    ],
  });
  const uk = mindOf(game, 'uk');
  expect(['eu', 'china'].map((team) => [uk.isRival(team), uk.isSwornRival(team)])).toEqual([
    [true, true],
    [true, false],
  ]);
  expect(['eu', 'china'].map((team) => mindOf(game, team).isSwornRival('uk'))).toEqual([true, false]);
});

test('a corporation level with the rest is of middling strength, and one far ahead is a runaway', () => {
  const game = wanting({});
  expect([mindOf(game, 'uk').strength('cube'), mindOf(game, 'uk').isRunaway('cube')]).toEqual([0.5, false]);
  const mind = mindOf(game.affect([{ type: 'shares', who: 'cube', market: 'africa', amount: 8 }]), 'uk');
  expect(teamsOf(game.board).filter((team) => mind.isRunaway(team))).toEqual(['cube']);
  expect([mind.strength('cube') > 0.7, mind.strength('star') < 0.5]).toEqual([true, true]);
});

test.each(['uk', 'cube'])(
  'two autopilots a phase may approach %s, and all of the other kind get a turn',
  (listener) => {
    const game = hall();
    const { nations, corporations } = game.board;
    const people = [game.seat(listener), game.seat('china')];
    const autopilots = teamsOf(game.board).filter((team) => team !== listener && team !== 'china');
    const turns = range(4).flatMap((past) =>
      ['planning', 'play'].map((phase) => {
        game.until(phase, past + 1);
        return autopilots.filter((team) => mindOf(game, team, people).mayApproach(listener));
      }),
    );
    expect(turns.map((callers) => callers.length)).toEqual(Array(8).fill(2));
    const others = (listener === 'uk' ? corporations : nations).filter((team) => team !== 'china');
    expect(turns.flat()).toEqual(expect.arrayContaining(others));
  },
);
