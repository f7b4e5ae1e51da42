import { describe, expect, test } from 'vitest';
import { copy } from '../../../engine/json.ts';
import { count, groupBy, range } from '../../../engine/lists.ts';
import { seededRng } from '../../../engine/rng.ts';
import { rivalriesOf } from '../modules/objectives/module.ts';
import { withCitiesFor } from '../public/cities.ts';
import { leavesOf } from '../public/goals.ts';
import { get, idsOf } from '../public/lookup.ts';
import { mentionsIn } from '../public/mentions.ts';
import { scenario } from '../scenario/index.ts';
import { deal, poolFor } from './deal.ts';
import { scenarioInPlay } from './in-play.ts';

const [NATIONS, CORPORATIONS] = [idsOf(scenario.nations), idsOf(scenario.corporations)];

/** The 163 ways to choose four or more of eight. */
const castsOf = (teams) =>
  range(256)
    .map((bits) => teams.filter((_, index) => bits & (1 << index)))
    .filter(({ length }) => length >= 4);

/** Nations and corporations are dealt apart, so these tables have every cast of each. */
const TABLES = castsOf(NATIONS).map((nations, index) => ({
  nations,
  corporations: castsOf(CORPORATIONS)[(index * 7) % 163],
  rounds: 3 + (index % 6),
}));

const dealTo = (table, seed, content = scenario) => deal(withCitiesFor(content, table.nations), table, seededRng(seed));
const objectivesAt = (table, seed) => scenarioInPlay(scenario, table, dealTo(table, seed)).objectives;
const teamsAt = ({ nations, corporations }) => [...nations, ...corporations];

describe('in every cast', () => {
  const hands = TABLES.flatMap((table, seed) => {
    const objectives = objectivesAt(table, seed);
    return teamsAt(table).map((team) => ({ table, objectives, own: objectives.filter((one) => one.team === team) }));
  });

  test('a team has one public objective and four secret ones, or three in a short game', () => {
    const sizes = hands.map(({ table, own }) => `${table.rounds < 5} ${count(own, (one) => one.public)} ${own.length}`);
    expect(new Set(sizes)).toEqual(new Set(['true 1 4', 'false 1 5']));
  });

  test('a team has a prize that another playing team is after, and that only one of them can win', () => {
    const isExclusive = ({ type, target, measure, condition }, { rounds }) =>
      type === 'all-or-nothing'
        ? (condition.measure.cities ?? condition.measure.markets).length === 1
        : 2 * target > (measure?.cities.length ?? rounds);
    const unopposed = hands.filter(({ table, objectives, own }) =>
      own.every(({ contest, team, rival, goal }) => {
        const theirs = objectives.find((other) => other.contest && other.team === rival && other.rival === team);
        return !contest || JSON.stringify(theirs?.goal) !== JSON.stringify(goal) || !isExclusive(goal, table);
      }),
    );
    expect(unopposed.map(({ own }) => own)).toEqual([]);
  });

  test('an objective names only what is in the game, and asks for no more than there is', () => {
    const faults = hands.flatMap(({ table, own }) => {
      const { cities } = withCitiesFor(scenario, table.nations);
      const teams = ['$self', ...teamsAt(table)];
      return own.filter(({ alternate, ...usual }) => {
        const { goal } = alternate?.without.some((team) => !teams.includes(team)) ? alternate : usual;
        const isAbsent = ({ kind, word }) =>
          (kind === 'city' && !idsOf(cities).includes(word)) ||
          (kind === 'team' && !teams.includes(word)) ||
          (kind === 'storyline' && get(scenario.storylines, word).nations.some((team) => !teams.includes(team)));
        const conditions = (goal.options ?? [goal]).flatMap(({ condition }) => (condition ? leavesOf(condition) : []));
        const asked = goal.measure ? [{ measure: goal.measure, amount: goal.target }] : conditions;
        const isTooMuch = ({ measure: { type, cities, regions, markets, areas }, amount }) =>
          amount > (cities ?? regions ?? (type === 'shares' ? undefined : markets))?.length ||
          ((type === 'clients' || areas?.length === 1) && amount > table.nations.length);
        return (
          mentionsIn(goal).some(isAbsent) || asked.some(isTooMuch) || (goal.condition && goal.target >= table.rounds)
        );
      });
    });
    expect(faults).toEqual([]);
  });

  test('there are about as many cities for each nation as in the full game', () => {
    const each = TABLES.map(({ nations }) => withCitiesFor(scenario, nations).cities.length / nations.length);
    expect([Math.min(...each) >= 4.2, Math.max(...each) <= 5]).toEqual([true, true]);
  });
});

describe('the secrets', () => {
  /** The largest share of deals in which one team has one objective. */
  function likeliest(table, deals) {
    const dealt = range(deals).flatMap((seed) => dealTo(table, seed));
    const times = groupBy(dealt, ({ team, template }) => `${team} ${template}`);
    return Math.max(...[...times.values()].map(({ length }) => length / deals));
  }

  test('in every cast, a team’s three free places are filled from six kinds or more, and its contest from three', () => {
    // So no objective can fall to it in more than half of its games.
    const short = TABLES.flatMap((table) => {
      const pool = poolFor(withCitiesFor(scenario, table.nations), table);
      return teamsAt(table).flatMap((team) => {
        const own = pool.filter(({ teams }) => teams.includes(team));
        const kinds = own.flatMap(({ id, kind, contest, goal }) => (contest ? [] : goal.on ? 'bets' : (kind ?? id)));
        const isEnough = new Set(kinds).size >= 6 && count(own, ({ contest }) => contest) >= 3;
        return isEnough ? [] : `${team} among ${table.nations}`;
      });
    });
    expect(short).toEqual([]);
  });

  test.each([
    ['eu japan russia australia', 'cube star leaf flame', 6],
    ['china japan russia uk australia', 'cube crescent star anchor helix', 8],
    ['usa china eu japan korea', 'cube crescent star helix orbit', 3],
  ])('none falls to its team in more than 60%% of deals among %s', (nations, corporations, rounds) => {
    const table = { nations: nations.split(' '), corporations: corporations.split(' '), rounds };
    expect(likeliest(table, 300)).toBeLessThanOrEqual(0.6);
  });

  test('a contest does not tell its holder who the rival is', () => {
    const table = { nations: ['usa', 'china', 'eu', 'japan'], corporations: CORPORATIONS.slice(0, 4), rounds: 6 };
    const contests = range(150)
      .flatMap((seed) => dealTo(table, seed))
      .filter(({ template }) => get(scenario.pool, template).contest);
    for (const held of groupBy(contests, ({ team, template }) => `${team} ${template}`).values()) {
      expect(new Set(held.map(({ rival }) => rival)).size).toBeGreaterThan(1);
    }
  });

  test('the lot changes an objective’s cities, market and rival', () => {
    const table = { nations: NATIONS, corporations: CORPORATIONS, rounds: 6 };
    const objectives = range(40).flatMap((seed) => objectivesAt(table, seed));
    for (const id of ['eu-south', 'cube-old-money', 'russia-discord']) {
      const goals = objectives.filter((one) => one.id === id).map(({ goal }) => JSON.stringify(goal));
      expect(new Set(goals).size).toBeGreaterThan(2);
    }
  });
});

describe('targets', () => {
  const self = { of: ['$self'] };
  /** The goal as Crescent has it, in a game of so many teams of each kind and so many rounds. */
  function scaled(goal, teams, rounds, scales = true) {
    const content = { ...copy(scenario), scales };
    get(content.objectives, 'crescent-spread').goal = goal;
    const table = { nations: NATIONS.slice(0, teams), corporations: CORPORATIONS.slice(0, teams), rounds };
    return get(scenarioInPlay(content, table, []).objectives, 'crescent-spread').goal;
  }
  const clients = { type: 'degrees', measure: { type: 'clients', ...self }, target: 5 };
  const steady = { type: 'rounds', condition: { type: 'at-least', measure: { type: 'round' }, amount: 1 }, target: 4 };

  test('follow the teams', () => {
    expect([8, 6, 4].map((teams) => scaled(clients, teams, 6).target)).toEqual([5, 4, 4]);
  });

  test('follow the rounds', () => {
    const battles = { type: 'degrees', measure: { type: 'feats', feat: 'battles', ...self }, target: 6 };
    expect([3, 4, 5, 6, 7, 8].map((rounds) => scaled(steady, 8, rounds).target)).toEqual([2, 3, 3, 4, 5, 5]);
    expect([3, 4, 6].map((rounds) => scaled(battles, 8, rounds).target)).toEqual([3, 4, 6]);
    const deals = { ...battles, measure: { ...battles.measure, feat: 'deals' } };
    expect(scaled(deals, 8, 3).target).toBe(2);
  });

  test('stay as they are written in a scenario that does not scale, unless the game is shorter than the rulebook’s', () => {
    expect([scaled(clients, 4, 5, false), scaled(steady, 4, 8, false)]).toEqual([clients, steady]);
    expect(scaled(steady, 4, 3, false).target).toBe(2);
  });
});

test('the rivalries are the pairs that an objective sets against each other by name', () => {
  const pairs = rivalriesOf(scenario).map((pair) => pair.join(' '));
  expect(pairs).toEqual(
    expect.arrayContaining(['eu russia', 'usa china', 'china korea', 'russia usa', 'japan china', 'cube helix']),
  );
  expect(pairs.filter((pair) => ['china australia', 'japan korea', 'cube star'].includes(pair))).toEqual([]);
});
