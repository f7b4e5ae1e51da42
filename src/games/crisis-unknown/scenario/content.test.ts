import { describe, expect, test } from 'vitest';
import { RESOLUTION_KINDS } from '../modules/council/public/types.ts';
import { describeGoal } from '../public/describe-conditions.ts';
import { describeEffects } from '../public/describe-effects.ts';
import { get, idsOf } from '../public/lookup.ts';
import { namesOf } from '../public/names.ts';
import { RULES } from '../public/numbers.ts';
import { FRONTS } from '../public/terms.ts';
import { AMOUNTS } from '../public/vocabulary.ts';
import { referenceOf, scenario } from './index.ts';

const {
  nations,
  corporations,
  regions,
  cities,
  markets,
  resolutions,
  events,
  operations,
  projects,
  objectives,
  pool,
  crises,
} = scenario;

describe('the house numbers', () => {
  test.each([
    ['usa', 20, -1, 2, undefined],
    ['china', 17, 3, 2, { rule: 'unrestAt', amount: 3 }],
    ['eu', 16, 1, 2, { rule: 'secondVoteCost', amount: -1 }],
    ['japan', 13, 2, 0, { rule: 'projectSteps', amount: -1 }],
    ['russia', 12, 0, 2, { rule: 'espionageBonus', amount: 1 }],
    ['uk', 12, 0, 2, { rule: 'securityVotes', amount: 1 }],
    ['korea', 11, 1, 0, { rule: 'bidBonus', amount: 1, place: 'pyongyang' }],
    ['australia', 11, 2, 0, { rule: 'headStart', amount: 1, place: 'energy' }],
  ])(
    '%s starts with %i Support, %i stability, %i warheads and its edge',
    (id, baseSupport, stability, warheads, edge) => {
      const nation = get(nations, id);
      expect(nation.start).toMatchObject({ baseSupport, stability, warheads });
      expect(nation.edge.effects[0]).toEqual(edge && expect.objectContaining(edge));
    },
  );

  test('the United States has the most bases and carriers, and the only obligations', () => {
    const carriers = ({ start }: (typeof nations)[0]) => start.units.filter(({ kind }) => kind === 'carrier').length;
    const usa = get(nations, 'usa');
    for (const other of nations.filter((nation) => nation !== usa)) {
      expect(other.start.bases.length).toBeLessThan(usa.start.bases.length);
      expect(carriers(other)).toBeLessThan(carriers(usa));
    }
    expect(idsOf(nations.filter(({ obligations }) => obligations.length > 0))).toEqual(['usa']);
  });

  test('the reference sheet, the rounds and the clocks', () => {
    // biome-ignore format: a table
    expect(scenario.numbers).toMatchObject({
      stabilityFloor: -12, stabilityCeiling: 8, stabilityPerSupport: 3, nationCapital: 2, unrestAt: -6, upheavalAt: -10,
      upheavalRounds: 2, secondVoteCost: 3, tabledResolutions: 2, startingCapital: 12, contractCapital: 3,
      sharesPerCapital: 2, supportCards: 3, eventCards: 1, capitalCarried: 12, lastBettingRound: 2, pulses: 2, powerCost: 1,
      mostPower: 5, rebuildCost: 4, carrierCost: 6, moveCost: 1, ruggedCost: 3, armyRange: 2, shipRange: 3, mostFerried: 2,
      baseCost: 3, airBonus: 2, ruggedDefence: 2, routMargin: 4, carrierLoss: 2, occupationCost: 1, strikeCost: 5,
      strikeStability: 5, strikeSupport: 3, homelandHit: 8, fallout: 1, projectSteps: 3, partnershipGames: 2,
      mediaSwing: 2, businessCapital: 4,
    });
    expect(scenario.rounds).toBe(6);
    expect(scenario.clocks).toMatchObject({
      planning: 720,
      play: 780,
      bid: 60,
      purchase: 60,
      place: 15,
      partnershipTurn: 25,
      pulse: 300,
    });
  });

  test('eight markets of 6 to 10 shares at 2 to 4, and Africa has 8 at 2', () => {
    expect(markets).toHaveLength(8);
    expect(
      markets.filter(({ start, baseCost }) => start.shares < 6 || start.shares > 10 || baseCost < 2 || baseCost > 4),
    ).toEqual([]);
    expect(get(markets, 'africa')).toMatchObject({ baseCost: 2, start: { shares: 8 } });
  });
});

describe('the world', () => {
  test('about 100 regions, of which the rulebook’s six are rugged', () => {
    expect(Math.abs(regions.length - 100)).toBeLessThanOrEqual(5);
    const rugged = regions.filter((region) => region.rugged).map(({ name }) => name);
    expect(rugged.sort()).toEqual(['Amazon', 'Arctic Ice Shelf', 'Borneo', 'Congo', 'Darien Gap', 'Sahara']);
  });

  test('34 cities in their theaters, with garrisons of 2 to 4 and in nobody’s homeland', () => {
    const inTheater = (theater: string) =>
      cities
        .filter(({ region }) => get(regions, region).theater === theater)
        .map(({ name }) => name)
        .join(', ');
    expect(['north-america', 'south-america', 'europe', 'africa', 'asia'].map(inTheater)).toEqual([
      'Ottawa, Mexico City, Havana, Panama City',
      'Bogotá, Caracas, Lima, Brasília, Buenos Aires',
      'Oslo, Kyiv, Minsk, Belgrade, Ankara, Tbilisi',
      'Cairo, Algiers, Dakar, Lagos, Addis Ababa, Nairobi, Cape Town',
      'Riyadh, Tehran, Astana, Islamabad, New Delhi, Bangkok, Hanoi, Manila, Jakarta, Taipei, Pyongyang, Wellington',
    ]);
    expect(new Set(cities.map(({ start }) => start.garrison))).toEqual(new Set([2, 3, 4]));
    expect(cities.filter(({ region }) => nations.some(({ homeland }) => homeland.includes(region)))).toEqual([]);
  });

  test('a ship can sail from any sea to any other', () => {
    const seas = idsOf(regions.filter(({ terrain }) => terrain === 'sea'));
    const reached = new Set(seas.slice(0, 1));
    for (const sea of reached)
      for (const next of get(regions, sea).neighbours) if (seas.includes(next)) reached.add(next);
    expect(reached).toEqual(new Set(seas));
  });
});

describe('the cards', () => {
  test('at least 18 resolutions are tabled by lot, of every kind and threshold, and every kind has a template', () => {
    const tabled = resolutions.filter(({ targets }) => targets.length === 0);
    expect(tabled.length).toBeGreaterThanOrEqual(18);
    expect(new Set(tabled.map(({ threshold }) => threshold)).size).toBe(3);
    for (const list of [tabled, resolutions.filter(({ targets }) => targets.length > 0)]) {
      expect(new Set(list.map(({ kind }) => kind))).toEqual(new Set(RESOLUTION_KINDS));
    }
  });

  test('at least 30 events, of which at most a third merely add to a number', () => {
    const numbers: string[] = [...AMOUNTS, 'influence', 'garrison'];
    const plain = events.filter(({ effects }) => effects.every(({ type }) => numbers.includes(type)));
    expect(events.length).toBeGreaterThanOrEqual(30);
    expect(plain.length).toBeLessThanOrEqual(events.length / 3);
  });

  test('at least 12 projects, each rewarding both sides, with energy and conservation among them', () => {
    expect(projects.length).toBeGreaterThanOrEqual(12);
    expect(projects.map(({ field }) => field)).toEqual(expect.arrayContaining(['energy', 'conservation']));
    for (const { effects } of projects) expect(JSON.stringify(effects)).toMatch(/\$nation.*\$corporation/);
  });

  test('the eight standard operations are among them', () => {
    const done = operations.flatMap(({ effects }) =>
      effects.map((effect) => (effect.type === 'reveal' ? effect.secret : effect.type)),
    );
    expect(done).toEqual(
      expect.arrayContaining(['sheet', 'objective', 'spies', 'sabotage', 'steal', 'influence', 'guard', 'omens']),
    );
  });

  test('every card and objective reads as whole sentences', () => {
    const names = namesOf(scenario);
    const steps = scenario.storylines.flatMap((storyline) => storyline.steps);
    const sentences = [
      ...[...resolutions, ...events, ...operations, ...projects, ...steps, ...crises].flatMap(({ effects }) =>
        describeEffects(effects, names),
      ),
      ...[...objectives, ...pool].map(({ goal }) => describeGoal(goal, names)),
    ];
    expect(sentences.filter((sentence) => /undefined|\$|\s\s/.test(sentence))).toEqual([]);
  });
});

describe('the objectives', () => {
  test('every nation may be dealt a choice to declare, and every corporation a bet', () => {
    const teamsWith = (type: string) => pool.filter(({ goal }) => goal.type === type).flatMap(({ teams }) => teams);
    expect(teamsWith('choice')).toEqual(expect.arrayContaining(idsOf(nations)));
    expect(teamsWith('bets')).toEqual(expect.arrayContaining(idsOf(corporations)));
  });

  test('no two share a title', () => {
    const titles = [...objectives, ...pool].map(({ title }) => title);
    expect(new Set(titles).size).toBe(titles.length);
  });
});

describe('the crises', () => {
  test('there are six, each with a hazard of its own', () => {
    expect(new Set(crises.map(({ hazard }) => hazard)).size).toBe(6);
  });

  test.each(crises)(
    '$id changes a rule in every module, needs every front, and has three endings or more',
    (crisis) => {
      const changed = crisis.effects.flatMap((effect) => (effect.type === 'rule' ? [RULES[effect.rule].module] : []));
      expect(new Set(changed)).toEqual(new Set(FRONTS));
      expect(crisis.leastPercent).toBeGreaterThan(0);
      expect(crisis.endings.length).toBeGreaterThanOrEqual(3);
    },
  );

  test('the reference holds no crisis, objective or tip', () => {
    const open = JSON.stringify(referenceOf(scenario));
    const secrets = [
      ...[...crises, ...scenario.omens].map(({ text }) => text),
      ...[...objectives, ...pool].map(({ met }) => met),
      ...scenario.briefs.flatMap(({ tips }) => tips),
    ];
    expect(secrets.filter((secret) => open.includes(secret))).toEqual([]);
  });
});
