import { describe, expect, test } from 'vitest';
import { pledge, tempered, wronged } from '../../../bots/conduct.testing.ts';
import { choice, playRound, sheetOf, wanting } from '../../../bots/testing.ts';
import { atMost, byDegrees, cities, forRounds, gain, stability, track } from '../../../scenario/shorthand.ts';
import { spent } from '../public/sheet.ts';

describe('the sheet', () => {
  test('spends all the Support, bids on the cities wanted and awards every contract', () => {
    const sheet = sheetOf(wanting({ eu: [byDegrees(2, cities(['kyiv', 'lima']))] }), 'eu');
    expect(spent(sheet, 3)).toBe(12);
    expect(sheet.bids.map(({ city }) => city)).toEqual(expect.arrayContaining(['kyiv', 'lima']));
    expect(Object.values(sheet.contracts)).not.toContain(null);
  });

  test('spies on a nation that it wants unstable', () => {
    const game = wanting({ russia: [{ ...forRounds(2, atMost(-3, stability('usa'))), rival: 'usa' }] });
    expect(sheetOf(game, 'russia').target).toBe('usa');
    expect(sheetOf(game, 'russia').espionage).toBeGreaterThanOrEqual(2);
  });

  test('climbs out of unrest', () => {
    const game = wanting({}).affect([gain('uk', -7, 'stability')]);
    expect(sheetOf(game, 'uk').government).toBeGreaterThanOrEqual(2);
  });

  test('is the same whatever other teams have secretly written', () => {
    const [one, other] = [0, 1].map(() => wanting({ eu: [byDegrees(1, cities(['kyiv']))] }));
    other.plan('russia', { bids: [{ city: 'kyiv', amount: 9 }], espionage: 3, target: 'eu' });
    expect(sheetOf(other, 'eu')).toEqual(sheetOf(one, 'eu'));
  });

  test('pays for a storyline’s next step, which the Intelligence Officer then takes', () => {
    const game = playRound(wanting({ korea: [byDegrees(4, track('korea'))] }), 'korea');
    expect(game.told('operation').map(({ operation }) => operation)).toEqual(['korea-talks']);
    expect(game.board.cities.pyongyang.holder).toBe('korea');
  });
});

describe('a promised contract', () => {
  const awarded = (temperament, round, people = []) => {
    const game = tempered(wanting({}), 'uk', temperament).until('planning', round);
    pledge(game, 'uk', 'cube', { type: 'contract', area: 'military' });
    wronged(game, 'uk', 'cube', 'harmed', 'broke-promise');
    return choice(
      game,
      'uk',
      'sheet',
      people.map((team) => game.seat(team)),
    ).sheet.contracts.military;
  };

  test('goes elsewhere when an Opportunist has no round left in which to be distrusted, and would rather help another', () => {
    expect(awarded('opportunist', 6)).not.toBe('cube');
  });

  test('is delivered in an earlier round, by any other temperament, and to a person', () => {
    expect(awarded('opportunist', 5)).toBe('cube');
    expect(awarded('hawk', 6)).toBe('cube');
    expect(awarded('opportunist', 6, ['cube'])).toBe('cube');
  });
});
