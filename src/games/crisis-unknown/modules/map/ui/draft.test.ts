import { expect, test } from 'vitest';
import { referenceOf, scenario } from '../../../scenario/index.ts';
import { moveOf, noOrders } from '../public/orders.ts';
import {
  couldAct,
  destinationsOf,
  militaryLeft,
  problemWith,
  withAttack,
  withMove,
  withPower,
  withRebuild,
} from './draft.ts';

const reference = referenceOf(scenario);
const army = { id: 'uk:army:1', kind: 'army', region: 'england', aboard: null, power: 0 };
const cruiser = { id: 'uk:cruiser:1', kind: 'cruiser', region: 'north-sea', aboard: null, power: 0 };
const carrier = { id: 'uk:carrier:1', kind: 'carrier', region: null, aboard: null, power: 0 };
const ask = {
  type: 'orders',
  nation: 'uk',
  pulse: 1,
  military: 10,
  numbers: { ...reference.numbers, moveCost: 1, powerCost: 1, carrierCost: 6, armyRange: 2, shipRange: 3 },
  units: [army, cruiser, carrier],
  bridges: ['north-sea'],
  baseSites: ['oslo'],
  garrisons: ['norway'],
  enemies: ['russia'],
  air: { cards: 2, theaters: ['europe'], placed: { europe: 1 } },
  targets: [],
};
const draftOf = (orders = noOrders()) => ({ ask, orders, reference });
const way = (orders, unit, to) => destinationsOf(draftOf(orders), unit).find(({ region }) => region === to);
const embarked = withMove(draftOf(), { ...moveOf(cruiser.id, []), embark: [army.id] });

test('an army marches overland, and crosses a sea that has its ship in it', () => {
  expect(way(noOrders(), army, 'scotland')).toMatchObject({ by: 'march', cost: 1 });
  expect(way(noOrders(), army, 'norway')).toMatchObject({ by: 'bridge', cost: 1 });
  expect(way(noOrders(), army, 'ukraine')).toBeUndefined();
});

test('a laden ship sails a region less, and reaches the shore', () => {
  expect(way(noOrders(), cruiser, 'black-sea')).toMatchObject({ by: 'sail', cost: 3 });
  expect(way(noOrders(), cruiser, 'norway')).toBeUndefined();
  expect(way(embarked, cruiser, 'black-sea')).toBeUndefined();
  expect(way(embarked, cruiser, 'norway')).toMatchObject({ by: 'landing', cost: 1 });
});

test('a new course drops the landing, and the attack that depended on it', () => {
  const landed = way(embarked, cruiser, 'norway').orders;
  const storming = withAttack(draftOf(landed), { region: 'norway', enemy: 'garrison', air: 0 });
  expect(way(storming, cruiser, 'mediterranean').orders).toEqual({
    ...noOrders(),
    moves: [{ unit: cruiser.id, path: ['north-atlantic', 'mediterranean'], embark: [army.id], landing: null }],
  });
});

test('an army either marches or embarks, whichever it was told last', () => {
  const marching = way(embarked, army, 'scotland').orders;
  expect(marching.moves).toEqual([moveOf(army.id, ['scotland'])]);
  expect(withMove(draftOf(marching), embarked.moves[0])).toEqual(embarked);
});

test('an attack takes from the hand only the air power that its theater lacks', () => {
  const draft = draftOf(way(noOrders(), army, 'norway').orders);
  const flying = (air) => withAttack(draft, { region: 'norway', enemy: 'garrison', air });
  expect(flying(1).air).toEqual([]);
  expect(flying(3).air).toEqual([{ theater: 'europe', cards: 2 }]);
  expect(problemWith(draft, flying(3))).toBeUndefined();
  expect(problemWith(draft, flying(4))).toBe('You have 2 air power cards to place.');
});

test('calling off a rebuilding takes back its power too', () => {
  const rebuilt = withPower(way(noOrders(), carrier, 'north-sea').orders, carrier.id, 2);
  expect(militaryLeft(draftOf(rebuilt))).toBe(10 - 6 - 2);
  expect(withRebuild(draftOf(rebuilt), carrier.id, null)).toEqual(noOrders());
});

test('forces are idle only if they could do something', () => {
  const idle = (changes, faced = false) => couldAct({ ...draftOf(), ask: { ...ask, ...changes } }, () => faced);
  expect(idle({ military: 1 })).toBe(true);
  expect(idle({ military: 0 })).toBe(false);
  expect(idle({ military: 0 }, true)).toBe(true);
  expect(idle({ military: 0, garrisons: ['england'] })).toBe(true);
  expect(idle({ military: 5, units: [carrier] })).toBe(false);
});
