import { expect, test } from 'vitest';
import { get } from '../../public/lookup.ts';
import { scenario } from '../../scenario/index.ts';
import { budget } from '../../testing.ts';
import { neighboursOf, noOrders } from './public/orders.ts';
import { attack, brink, march, military, theatre } from './testing.ts';

const DAILY = { daily: true, facilitator: 'human' };

const seal = (game, nation, ...pulses) =>
  game.do(nation, { type: 'seal-orders', pulses: pulses.map((orders) => ({ ...noOrders(), ...orders })) });

const plain = (region) => neighboursOf(region, 'land', scenario).find((id) => !get(scenario.regions, id).rugged);
const [HOME] = get(scenario.nations, 'russia').homeland;
const NEXT = plain(HOME);

test('a later pulse starts where the earlier one leaves a unit, and nothing moves or is paid until Play ends', () => {
  const game = theatre(DAILY);
  const army = game.place('russia', 'army', HOME);
  expect(() => seal(game, 'russia', {}, march(army, HOME))).toThrow(/cannot go/);
  expect(() => seal(game, 'russia', {}, {}, {})).toThrow(/2 pulses/);
  seal(game, 'russia', march(army, NEXT), { ...march(army, HOME), power: [{ unit: army, amount: 2 }] });
  expect([game.unit(army).region, military(game, 'russia'), game.told('moved')]).toEqual([HOME, 20, []]);
  game.until('results');
  expect(game.told('moved').map(({ path }) => path)).toEqual([[NEXT], [HOME]]);
  expect(game.unit(army).power).toBe(2);
});

test('all the pulses are paid from one Military', () => {
  const game = theatre(DAILY).set(budget('russia', 'military'), 3);
  const power = { power: [{ unit: game.place('russia', 'army', HOME), amount: 2 }] };
  expect(() => seal(game, 'russia', power, power)).toThrow(/cost 2 Military, and you have 1/);
});

test('the order of a unit that was lost is dropped at no cost, and the rest go ahead', () => {
  const game = theatre(DAILY);
  const [doomed, other] = [game.place('russia', 'army', NEXT), game.place('russia', 'army', HOME)];
  game.place('china', 'army', NEXT, 5);
  seal(game, 'russia', {}, { ...march(doomed, HOME), power: [{ unit: other, amount: 3 }] });
  seal(game, 'china', attack(NEXT, 'russia')).roll(6, 1).until('results');
  expect([game.unit(doomed).region, game.unit(other).power, military(game, 'russia')]).toEqual([null, 3, 20 - 3]);
  expect(game.told('order-dropped', 'russia')).toMatchObject([{ pulse: 2, order: march(doomed, HOME) }]);
  expect(game.told('order-dropped', 'china')).toEqual([]);
});

test.each([
  [['key', 'order'], 1],
  [['order', 'key'], 1],
  [['order'], 0],
  [['key'], 0],
  [['key', 'order', 'back'], 0],
])('after %j there are %i strikes', (steps, strikes) => {
  const game = brink([NEXT], DAILY);
  expect(game.open('russia', 'key').actor).toBe(game.seat('russia', 'representative'));
  for (const step of steps) {
    if (step === 'order') seal(game, 'russia', { strikes: [NEXT] });
    else game.do('russia', { type: 'turn-key', region: NEXT, turned: step === 'key' });
  }
  game.until('results');
  expect([game.told('strike').length, military(game, 'russia')]).toEqual([strikes, 20 - 5 * strikes]);
});

test('the Council’s count comes first, and disarms a strike that was sealed before any vote', () => {
  const game = seal(brink([NEXT], DAILY), 'russia', { strikes: [NEXT] });
  game.do('russia', { type: 'turn-key', region: NEXT, turned: true });
  for (const nation of game.board.nations.filter((one) => one !== 'russia')) {
    game.do(nation, { type: 'vote', from: null, to: 'warheads:of:russia', cards: 1 });
  }
  game.until('results');
  expect([game.told('strike'), military(game, 'russia')]).toEqual([[], 20]);
});
