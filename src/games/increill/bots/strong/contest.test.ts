import { describe, expect, test } from 'vitest';
import { increill } from '../../game.ts';
import { atlasOf } from '../../public/atlas.ts';
import { stateWith } from '../../testing.ts';
import { chanceOfBeating } from './contest.ts';
import { itineraryOf } from './itinerary.ts';
import { chanceOfWinning } from './leads.ts';
import { perilsAt } from './perils.ts';
import { shelterSwings } from './shelters.ts';

const { content } = increill;
const tile = (id) => atlasOf(content).tile(id);

describe('a lead of three points before the last night', () => {
  function chance(ownCamp, rivalCamp) {
    const { world: conditions, parties } = stateWith({
      round: 15,
      parties: [{ tile: ownCamp, mapped: ['K4'] }, rivalCamp],
    });
    const [own, rival] = parties.map((party) => {
      const stay = { steps: [], mapped: [], rescued: false, camp: tile(party.tile) };
      return itineraryOf([stay, stay], { world: conditions, party }, content);
    });
    return chanceOfBeating(own, { ...rival, movesLater: false }, conditions, content);
  }

  test('is safe on a fault that the rival camps on too', () => {
    expect(chance('A12', 'A12')).toBeGreaterThan(0.99);
  });

  test('is lost to an earthquake that the rival is spared, which comes about one night in three', () => {
    expect(chance('A12', 'I7')).toSatisfy((won) => won > 0.55 && won < 2 / 3);
  });
});

test('a lead is safer beside the rival, and late in the game', () => {
  expect(chanceOfWinning(15, 1, 10, 1)).toBeGreaterThan(chanceOfWinning(15, 1, 10, 0));
  expect(chanceOfWinning(15, 1, 3, 0)).toBeGreaterThan(chanceOfWinning(15, 1, 10, 0));
  expect([-1, 0, 1].map((lead) => chanceOfWinning(lead, 0, 0, 0))).toEqual([0, 0.5, 1]);
});

test('a wildfire is a peril to a camp that it would seal', () => {
  const { world: conditions, parties } = stateWith();
  const causes = (id) =>
    perilsAt(tile(id), { world: conditions, party: parties[0] }, content).map(({ cause }) => cause);
  expect(causes('A3')).toContain('after greyrest');
  expect(causes('E3')).not.toContain('after greyrest');
});

test('of two parties on one tile, the next shelter favours the first to move only where one rescue closes it', () => {
  const runner = { camp: tile('K9'), members: 5 };
  const swings = (round, movesLater, rescues = 'first') =>
    shelterSwings(stateWith({ round }).world, { ...content, rescues }, runner, { ...runner, movesLater });
  expect(Math.max(...swings(4, true))).toBeGreaterThan(0);
  expect(swings(4, false).map(Math.abs)).toEqual(swings(4, true));
  expect(Math.max(...swings(4, false))).toBe(0);
  expect(Math.max(...swings(4, true, 'round').map(Math.abs))).toBe(0);
  expect(swings(5, true)).toEqual([]);
});
