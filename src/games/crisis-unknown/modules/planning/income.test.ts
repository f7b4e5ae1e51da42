import { describe, expect, test } from 'vitest';
import { get } from '../../public/lookup.ts';
import { atLeast, change, goods, hall, standing } from '../../testing.ts';

describe('income', () => {
  test.each([
    [8, 14],
    [3, 13],
    [2, 12],
    [-2, 12],
    [-5, 11],
    [-12, 8],
  ])('at stability %i a base of 12 brings %i Support', (stability, support) => {
    const game = hall({ phase: 'play' }).set(standing('uk', 'stability'), stability).until('planning', 2);
    expect(game.team('uk').nation.support).toBe(support);
  });

  test('a nation gets 2 Capital, and never loses all its Support', () => {
    const game = hall().affect([change('support', 'uk', -30)]);
    expect(game.team('uk').goods.capital).toBe(2);
    expect(game.until('planning', 2).team('uk').nation.support).toBe(1);
  });

  test('a corporation starts with 12 Capital, and gets three Support cards, an event and 1 for every two shares', () => {
    const game = hall();
    expect(game.team('cube').goods).toMatchObject({ capital: 12, supportCards: 3, events: { length: 1 } });
    game.affect([{ type: 'shares', who: 'cube', market: 'africa', amount: 5 }]).until('planning', 2);
    expect(game.team('cube').goods).toMatchObject({ capital: 14, supportCards: 3, events: { length: 2 } });
  });

  test('at most 12 Capital is carried into the next round', () => {
    const game = hall().set(goods('cube', 'capital'), 30).until('planning', 2);
    expect(game.team('cube').goods.capital).toBe(12);
  });

  test('Support expires in every form, and Support won in Play arrives with the next income', () => {
    const operations = { military: 0, diplomacy: 2, government: 0, espionage: 0 };
    const game = hall().set(goods('uk', 'supportCards'), 2).plan('uk', { military: 3, operations }).until('play');
    game.affect([change('support', 'uk', 4)]).until('planning', 2);
    expect(game.team('uk')).toMatchObject({
      goods: { supportCards: 0 },
      nation: { support: 16, nextSupport: 0, military: 0, operations: { diplomacy: 0 }, sheet: null },
    });
    expect(game.until('planning', 3).team('uk').nation.support).toBe(12);
  });
});

describe('troubles', () => {
  const levels = (game) => game.told('unrest').map(({ nation, level, round }) => [nation, level, round]);

  test('unrest comes on falling to −6, and again only after a recovery', () => {
    const game = hall({ edit: (s) => (get(s.nations, 'uk').unrest.effects = [change('air', '$self', -1)]) });
    const airAt = (stability) => game.set(standing('uk', 'stability'), stability).board.standings.uk.air;
    expect([-5, -6, -8, -5, -7].map(airAt)).toEqual([2, 1, 1, 1, 0]);
  });

  test('two nations whose unrest feeds on each other’s each suffer it once', () => {
    const game = hall({
      edit(s) {
        get(s.nations, 'uk').unrest.effects = [change('stability', 'uk', 6), change('stability', 'eu', -6)];
        get(s.nations, 'eu').unrest.effects = [change('stability', 'eu', 6), change('stability', 'uk', -6)];
      },
    });
    game.set(standing('uk', 'stability'), -6);
    expect(levels(game).map(([nation]) => nation)).toEqual(['uk', 'eu']);
  });

  test('upheaval comes once, after two rounds running at −10 or below', () => {
    const game = hall().set(standing('uk', 'stability'), -10).until('planning', 2);
    game.set(standing('uk', 'stability'), -9).until('planning', 3);
    game.set(standing('uk', 'stability'), -10).until('over');
    expect(levels(game)).toEqual([
      ['uk', 'unrest', 1],
      ['uk', 'upheaval', 4],
    ]);
  });

  test('an obligation costs at the end of each round in which it is unmet', () => {
    const condition = atLeast(1, { type: 'presence', of: ['$self'], regions: ['arabian-sea'] });
    const obligation = { title: 'Oil', condition, otherwise: [change('stability', '$self', -1)] };
    const game = hall({ edit: (s) => (get(s.nations, 'usa').obligations = [obligation]) }).until('planning', 3);
    game.place('usa', 'cruiser', 'arabian-sea');
    expect(game.until('planning', 5).stability('usa')).toBe(-2);
  });
});
