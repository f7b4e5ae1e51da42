import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { inForce, total } from '../../public/numbers.ts';
import { influence } from '../../testing.ts';
import { oddsOf } from './public/combat.ts';
import { allied, attack, march, pulse, theatre } from './testing.ts';

/** The EU and Russia each have an army of every power listed in the region. */
function front(eu, russia, region = 'ukraine', options = {}) {
  const game = theatre(options);
  const armies = (nation, powers) => powers.map((power) => game.place(nation, 'army', region, power));
  return { game, eu: armies('eu', eu), russia: armies('russia', russia) };
}

const assault = (game, region = 'ukraine') => pulse(game, { eu: attack(region, 'russia') });
const scores = (game) =>
  game.told('battle').map(({ attacker, defender }) => [attacker, defender].map(({ lines }) => total(lines)));
const regions = (game, units) => units.map((unit) => game.unit(unit).region);

describe('battles', () => {
  test('nations share a region in peace unless one declares an attack', () => {
    expect(pulse(front([1], [1]).game).told('battle')).toEqual([]);
  });

  test('the loser loses its weakest unit and retreats, and each winning unit loses 1 power', () => {
    const { game, eu, russia } = front([3, 0], [2, 1]);
    assault(game.roll(4, 1));
    expect(scores(game)).toEqual([[4 + 1 + 4, 3 + 2 + 1]]);
    expect(regions(game, russia)).toEqual(['western-russia', null]);
    expect(eu.map((unit) => game.unit(unit))).toMatchObject([{ region: 'ukraine', power: 2, seen: 2 }, { power: 0 }]);
    expect([game.unit(russia[0]).seen, game.board.teams.eu.feats.battles]).toEqual([2, 1]);
  });

  test('beaten by 4 or more, it loses two', () => {
    const { game, russia } = front([5], [2, 0, 1]);
    assault(game.roll(5, 1));
    expect(regions(game, russia)).toEqual(['western-russia', null, null]);
  });

  test('a tie holds for the defender, and the attacker falls back the way that it came', () => {
    const { game, russia } = front([], [2]);
    const [strong, weak] = [1, 0].map((power) => game.place('eu', 'army', 'belarus', power));
    const moves = [strong, weak].flatMap((unit) => march(unit, 'ukraine').moves);
    pulse(game.roll(3, 3), { eu: { moves, ...attack('ukraine', 'russia') } });
    expect(regions(game, [strong, weak, ...russia])).toEqual(['belarus', null, 'ukraine']);
  });

  test('with nowhere to go, the loser is destroyed', () => {
    const { game, russia } = front([2], [1, 0], 'taiwan');
    assault(game.roll(2, 1), 'taiwan');
    expect(regions(game, russia)).toEqual([null, null]);
  });

  test('a defender adds 2 in rugged ground', () => {
    expect(scores(assault(front([0], [0], 'sahara').game.roll(1, 1), 'sahara'))).toEqual([[2, 4]]);
  });

  test('a mutual attack is one battle in which nobody defends, and a tie costs both sides power', () => {
    const { game, eu, russia } = front([2], [2], 'sahara');
    pulse(game.roll(3, 3), { eu: attack('sahara', 'russia'), russia: attack('sahara', 'eu') });
    expect(game.told('battle')).toMatchObject([{ mutual: true, winner: null }]);
    expect([...eu, ...russia].map((unit) => game.unit(unit))).toMatchObject(
      Array(2).fill({ region: 'sahara', power: 1 }),
    );
  });

  test('allies who are present defend together, and cannot attack each other', () => {
    const { game } = front([0], [0]);
    for (const region of ['ukraine', 'belarus']) allied(game, 'china', 'russia').place('china', 'army', region, 2);
    expect(() => game.order('china', attack('ukraine', 'russia'))).toThrow('cannot attack an ally');
    expect(scores(assault(game.roll(1, 1)))).toEqual([[2, 1 + 3 + 1]]);
  });

  test('there is no battle with an enemy that has moved away', () => {
    const { game, russia } = front([0], [0]);
    pulse(game, { eu: attack('ukraine', 'russia'), russia: march(russia[0], 'belarus') });
    expect(game.told('battle')).toEqual([]);
  });

  test('several battles in one region are fought in random order', () => {
    const first = (seed) => {
      const { game } = front([0], [5, 5], 'ukraine', { seed, players: 36 });
      game.place('usa', 'army', 'ukraine');
      pulse(game, { eu: attack('ukraine', 'russia'), usa: attack('ukraine', 'russia') });
      return game.told('battle')[0].attacker.owners[0];
    };
    expect(new Set(range(8).map(first))).toEqual(new Set(['eu', 'usa']));
  });

  test('each air power card adds 2 to one battle, and those that no attack claims defend', () => {
    const { game } = front([5, 5], [5, 5, 5]);
    for (const nation of ['eu', 'russia']) game.place(nation, 'carrier', 'black-sea');
    const air = [{ theater: 'europe', cards: 2 }];
    pulse(game.roll(1, 1), { eu: { air, ...attack('ukraine', 'russia', 1) }, russia: { air } });
    expect(scores(game)).toEqual([[12 + 2 + 1, 18 + 4 + 1]]);
    expect(['eu', 'russia'].map((nation) => game.team(nation).nation.air.europe)).toEqual([1, 0]);
  });

  test('ferried armies do not fight, and sink with their ship; a lost carrier costs 2 stability', () => {
    const game = theatre();
    const [unit, army] = [game.place('uk', 'carrier', 'north-sea'), game.place('uk', 'army', 'england', 5)];
    game.place('russia', 'cruiser', 'north-sea', 1);
    const moves = [{ unit, path: [], embark: [army], landing: null }];
    pulse(game.roll(1, 1), { uk: { moves }, russia: attack('north-sea', 'uk') });
    expect([scores(game), regions(game, [unit, army]), game.stability('uk')]).toEqual([[[3, 2]], [null, null], -2]);
  });

  test('war raises the cost of the theater’s markets by 1, until the end of the next round', () => {
    const { game } = front([5, 5], [0], 'egypt');
    game.place('usa', 'army', 'egypt');
    pulse(game, { eu: { attacks: ['russia', 'usa'].flatMap((enemy) => attack('egypt', enemy).attacks) } });
    const rise = (market = 'africa') => inForce(game.board, 'shareCost', 'cube', market);
    expect([rise(), rise('europe'), game.until('play', 2) && rise(), game.until('play', 3) && rise()]).toEqual([
      1, 0, 1, 0,
    ]);
  });

  test('the odds shown are those of two dice', () => {
    expect(oddsOf(0)).toEqual({ win: 15 / 36, tie: 6 / 36, lose: 15 / 36 });
    expect(oddsOf(6).win).toBe(1);
  });
});

describe('neutral cities', () => {
  const storm = (...dice) => {
    const { game, russia } = front([], [3]);
    game.set(influence('eu', 'kyiv'), 1).roll(...dice);
    return { game: pulse(game, { russia: attack('ukraine', 'garrison') }), army: russia[0] };
  };

  test('a garrison that holds costs the attacker a unit', () => {
    const { game, army } = storm(1, 2);
    expect([scores(game), game.unit(army).region, game.board.cities.kyiv.occupier]).toEqual([[[5, 5]], null, null]);
  });

  test('occupying a city costs 1 stability, silences its vote and makes it a site for a base', () => {
    const { game } = storm(2, 2);
    expect([game.board.cities.kyiv, game.stability('russia')]).toMatchObject([
      { holder: 'eu', occupier: 'russia' },
      -1,
    ]);
    expect(game.open('russia', 'orders').ask.baseSites).toEqual(['kyiv']);
    expect(game.until('play', 2).board.council.cards).toBe(8);
  });

  test('the occupation ends when the last army leaves', () => {
    const { game, army } = storm(2, 2);
    expect(pulse(game, { russia: march(army, 'belarus') }).board.cities.kyiv.occupier).toBeNull();
  });
});
