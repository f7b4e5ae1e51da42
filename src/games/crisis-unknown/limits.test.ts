import { describe, expect, test } from 'vitest';
import { copy } from '../../engine/json.ts';
import { range } from '../../engine/lists.ts';
import { type Rng, seededRng } from '../../engine/rng.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { withinBudget } from '../../engine/work.ts';
import { choice } from './bots/testing.ts';
import { crisisUnknown } from './game.ts';
import { checkOrders, moveCost, moveOf, noOrders, type OrdersAsk, routesOf } from './modules/map/public/orders.ts';
import type { Reference } from './public/reference.ts';
import { aimsAmong } from './public/targets.ts';
import type { Condition, Effect } from './public/vocabulary.ts';
import { scenario } from './scenario/index.ts';
import type { Scenario } from './scenario/types.ts';
import { atLeast, change, hall, playable } from './testing.ts';

const times = <Item>(length: number, item: Item): Item[] => range(length).map(() => item);
const gamble = (percent: number, effects: Effect[]): Effect => ({ type: 'chance', percent, effects, otherwise: [] });
const card = (id: string, effects: Effect[], rest = {}) => playable(id, effects, { copies: 1, ...rest });
const gift = (id: string): Effect => ({ type: 'card', who: '$self', card: id });
const COIN = change('capital', '$self', 1);
const EVERY_NATION = change('capital', '$nations', 1);
const all = (conditions: Condition[]): Condition => ({ type: 'all', conditions });
const forty = all(times(40, atLeast(1, { type: 'round' })));

function checking(edit: (draft: Scenario) => unknown): () => unknown {
  const draft = copy(scenario);
  edit(draft);
  return () => makeRuleset(crisisUnknown, { scenario: draft });
}

function borderAll(regions: Scenario['regions']): void {
  for (const region of regions) region.neighbours = regions.map(({ id }) => id).filter((id) => id !== region.id);
}

describe('a scenario past a limit is refused', () => {
  const adding =
    (...cards: Scenario['events']) =>
    (draft: Scenario) =>
      draft.events.push(...cards);
  const duty = { title: 'Duty', condition: forty, otherwise: [COIN] };
  const mission = (n: number) => ({ ...scenario.operations[2], id: `mission-${n}`, effects: times(40, EVERY_NATION) });

  // biome-ignore format: a table
  test.each<[string, (draft: Scenario) => unknown, string | RegExp]>([
    // 98 × 97 ÷ 2
    ['regions that all border each other', ({ regions }) => borderAll(regions), 'regions: The map has 4,753 borders, and the limit is 1,200'],
    ['one region beside all the rest', ({ regions }) => Object.assign(regions[0], { neighbours: regions.slice(1).map(({ id }) => id) }), 'It has 97 neighbours, and the limit is 60'],
    // 40 × (1 + 40)
    ['40 lists of 40 effects', adding(card('bomb', times(40, gamble(100, times(40, COIN))))), /events.bomb.effects: It takes 1,640 steps, and the limit is 500$/],
    ['99 cards for every nation', adding(card('bomb', [change('draw', '$nations', 99)])), 'It takes 792 steps'],
    ['40 lists of 40 conditions', ({ crises }) => Object.assign(crises[0].endings[0], { condition: all(times(40, forty)) }), 'condition: It takes 1,600 steps'],
    ['a card that returns to the hand', adding(card('echo', [COIN, gift('echo')])), 'events.echo.effects: Through the cards that it gives or draws, one play leads to more than 50'],
    ['two cards that give each other', adding(card('ping', [gift('pong')]), card('pong', [gift('ping')])), 'one play leads to more than 50'],
    ['a deck that replaces itself', ({ events }) => events.map(({ effects }) => effects.push(change('draw', '$self', 1))), 'one play leads to more than 50'],
    ['a nation with 50 long obligations', ({ nations }) => Object.assign(nations[1], { obligations: times(50, duty) }), 'The objectives and obligations of "china" take'],
    ['ten long obligations for each nation', ({ nations }) => nations.map((nation) => Object.assign(nation, { obligations: times(10, duty) })), 'nations: Together they take'],
    ['ten long operations', ({ operations }) => operations.push(...range(10).map(mission)), 'operations: Together they take'],
    ['a long card with many ways to aim it', adding(card('wide', times(20, EVERY_NATION), { targets: ['nation', 'city'] })), 'events: Aimed in every way, these take'],
    ['lists of countries without end', ({ regions }) => [0, 1].map((n) => regions.push(...regions.slice(0, 98).map((region) => ({ ...region, id: `${region.id}-${n}`, countries: times(300, 'Mu') })))), /holds [\d,]+ values, and the limit is 50,000/],
  ])('%s', (_name, edit, message) => {
    expect(checking(edit)).toThrow(message);
  });

  test('but not a card of 40 effects on every nation, one that comes back half of the time, or one with every target', () => {
    const targets = ['nation', 'corporation', 'city', 'market'];
    const cards = [
      card('wide', times(40, EVERY_NATION)),
      card('echo', [gamble(50, [gift('echo')])]),
      card('any', times(5, COIN), { targets }),
    ];
    expect(checking(adding(...cards))).not.toThrow();
  });

  test('a facilitator’s ruling has the same limit', () => {
    const effects = times(40, gamble(100, times(2, EVERY_NATION)));
    expect(() => hall({ facilitator: 'human' }).rule({ type: 'rule', effects })).toThrow('too much for one ruling');
  });
});

describe('routes', () => {
  const numbers = { armyRange: 3, shipRange: 3, moveCost: 1, ruggedCost: 3 };
  const askFor = (region: string, bridges: string[], more = {}): OrdersAsk => ({
    ...hall({ phase: 'play', players: 28 }).open('usa', 'orders').ask,
    units: [{ id: 'army', kind: 'army', region, aboard: null, power: 0 }],
    numbers: { ...numbers, ...more },
    military: 99,
    bridges,
  });

  function randomMap(rng: Rng): Reference {
    const regions = range(9).map((n) => ({
      id: `r${n}`,
      terrain: n < 7 ? 'land' : 'sea',
      rugged: rng.chance(0.4),
      neighbours: [],
    }));
    for (const [index, one] of regions.entries()) {
      for (const other of regions.slice(0, index).filter(() => rng.chance(0.3))) {
        one.neighbours.push(other.id);
        other.neighbours.push(one.id);
      }
    }
    return { ...scenario, regions };
  }

  test('are the cheapest of all the paths that the rules allow', () => {
    const ask = askFor('r0', ['r7', 'r8']);
    const lands = range(6).map((n) => `r${n + 1}`);
    const longer = (paths: string[][]): string[][] => paths.flatMap((path) => lands.map((land) => [...path, land]));
    const paths = [longer([[]]), longer(longer([[]])), longer(longer(longer([[]])))].flat();
    for (const seed of range(40)) {
      const map = randomMap(seededRng(seed));
      const cheapest: Record<string, number> = {};
      const isLegal = (path: string[]): boolean =>
        !checkOrders(ask, { ...noOrders(), moves: [moveOf('army', path)] }, map);
      for (const path of paths.filter(isLegal)) {
        cheapest[path.at(-1)] = Math.min(cheapest[path.at(-1)] ?? 99, moveCost(ask, moveOf('army', path), map));
      }
      const routes = routesOf(ask, ask.units[0], map);
      expect(Object.fromEntries(routes.map(({ to, cost }) => [to, cost]))).toEqual(cheapest);
      expect(routes.every(({ path }) => isLegal(path))).toBe(true);
    }
  });

  test('take a few look-ups for each border, where all regions border each other', () => {
    const regions = copy(scenario.regions);
    borderAll(regions);
    const seas = regions.filter(({ terrain }) => terrain === 'sea').map(({ id }) => id);
    const ask = askFor('alaska', seas, { armyRange: 5 });
    const routes = withinBudget(4753 * 10, () => routesOf(ask, ask.units[0], { ...scenario, regions }));
    expect(routes.map(({ path }) => path.length)).toEqual(times(71, 1));
  });
});

describe('the autopilot', () => {
  test('votes on resolutions that table each other many times over', () => {
    const edit = (draft: Scenario): void => {
      const tabling = (n: number): Effect[] => times(39, { type: 'table', resolution: `motion-${(n + 1) % 10}` });
      const terms = { kind: 'security', threshold: 'majority' };
      draft.resolutions = range(10).map((n) =>
        playable(`motion-${n}`, [change('base-support', '$backers', 1), ...tabling(n)], terms),
      );
      draft.numbers.tabledResolutions = 1;
    };
    const game = hall({ phase: 'play', edit });
    expect(withinBudget(100_000, () => choice(game, 'uk', 'council'))).toMatchObject({ type: 'vote', cards: 1 });
  });

  test('weighs so many aims at most, from all over the list', () => {
    const aims = aimsAmong(['nation', 'city'], () => range(10).map(String), 5);
    expect(aims.map(({ city }) => city)).toEqual(['0', '2', '4', '6', '8']);
  });
});

describe('an effect is passed over when the pieces run out', () => {
  test('a hand holds 60 cards', () => {
    const game = hall().affect([change('draw', 'uk', 99), { type: 'card', who: 'uk', card: 'boom' }]);
    expect(game.team('uk').goods.events).toHaveLength(60);
  });

  test.each([
    ['uk', 40],
    ['rogue', 120],
  ])('%s has %i units', (owner, most) => {
    const game = hall().affect(times(130, { type: 'unit', owner, kind: 'army', region: 'england', power: 0 }));
    expect(game.board.map.units).toHaveLength(most);
  });

  test.each([{ type: 'rule', rule: 'moveCost', amount: 1, who: '$nations' }, change('votes', '$nations', -1)])(
    '400 changes to rules are in force: $type',
    (effect) => {
      expect(hall().affect(times(51, effect)).board.modifiers).toHaveLength(400);
    },
  );

  test('the Council has 40 motions', () => {
    const ids = range(41).map((n) => `motion-${n}`);
    const edit = (draft: Scenario) => Object.assign(draft, { resolutions: ids.map((id) => playable(id, [])) });
    const game = hall({ edit }).affect(ids.map((resolution) => ({ type: 'table', resolution })));
    expect(game.board.council.motions).toHaveLength(40);
  });
});
