import { describe, expect, test } from 'vitest';
import { groupBy, range, sum } from '../../../engine/lists.ts';
import { makePlan, outlineOf } from '../../../engine/planning.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { crisisUnknown } from '../game.ts';
import { rivalriesOf } from '../modules/objectives/module.ts';
import { isInStages } from '../public/stages.ts';
import { CORPORATION_ROLES, FURTHER_ROLES, NATION_ROLES, ROLES } from '../roles.ts';
import { scenario } from '../scenario/index.ts';
import { MOST_PEOPLE } from './cast.ts';
import { phaseClocksFor, roundsFor, timetableOf } from './timetable.ts';

const between = (min, max) => range(max - min + 1).map((offset) => min + offset);
const planned = (plan, settings = {}) => makeRuleset(crisisUnknown, { plan, settings });
const castFor = (people, rest = {}) => makePlan(crisisUnknown, scenario, { people, minutes: 120, ...rest }).cast;
const peopleIn = (cast) => cast.filter(({ autopilot }) => !autopilot);
const sizesOf = (cast, teams) =>
  teams
    .filter(({ id }) => cast.some(({ team }) => team === id))
    .map(({ id }) => peopleIn(cast).filter(({ team }) => team === id).length);

describe('the cast', () => {
  test.each(between(1, MOST_PEOPLE))(
    'of %i people seats each once, and gives each of the rulebook’s roles to one seat',
    (people) => {
      const cast = castFor(people);
      expect(peopleIn(cast)).toHaveLength(people);
      for (const [kind, roles] of [
        [scenario.nations, NATION_ROLES],
        [scenario.corporations, CORPORATION_ROLES],
      ]) {
        const teams = groupBy(
          cast.filter(({ team }) => kind.some(({ id }) => id === team)),
          ({ team }) => team,
        );
        expect(teams.size).toBeGreaterThanOrEqual(4);
        for (const seats of teams.values()) {
          expect(
            seats
              .flatMap((seat) => seat.roles)
              .filter((role) => !ROLES[role].further)
              .sort(),
          ).toEqual(roles.toSorted());
        }
      }
    },
  );

  test('of up to six is a nation each, among autopilot rivals and corporations', () => {
    for (const people of between(1, 6)) {
      expect(new Set(sizesOf(castFor(people), scenario.nations))).toEqual(new Set([0, 1]));
      expect(sum(sizesOf(castFor(people), scenario.corporations))).toBe(0);
    }
  });

  test('of 7 to 12 is teams of one, of both kinds', () => {
    for (const people of between(7, 12)) {
      expect(new Set(sizesOf(castFor(people), scenario.nations))).toEqual(new Set([1]));
      expect(Math.max(...sizesOf(castFor(people), scenario.corporations))).toBe(1);
    }
  });

  test('of 13 to 27 is nations of two or three and corporations of one or two, with nobody wanted in two places', () => {
    for (const people of between(13, 27)) {
      const cast = castFor(people);
      for (const size of sizesOf(cast, scenario.nations)) expect([2, 3]).toContain(size);
      for (const size of sizesOf(cast, scenario.corporations)) expect([1, 2]).toContain(size);
      const stages = isInStages(cast)
        ? [
            ['council', 'partnerships'],
            ['council', 'map', 'markets'],
          ]
        : [['council', 'partnerships', 'map', 'markets']];
      for (const { roles } of cast) {
        for (const posts of stages)
          expect(roles.filter((role) => posts.includes(ROLES[role].post)).length).toBeLessThan(2);
      }
    }
  });

  test('of 28 to 56 is whole teams, but for two Markets Officers at most who also lobby', () => {
    for (const people of between(28, 56)) {
      const doubled = castFor(people).filter(({ roles }) => roles.length > 1);
      expect(doubled.length).toBeLessThanOrEqual(2);
      for (const { roles } of doubled) expect(roles).toEqual(['markets', 'lobbyist']);
    }
  });

  test('of 57 or more is all sixteen teams, a press, and then further members, each with one role', () => {
    for (const people of between(57, MOST_PEOPLE)) {
      const cast = castFor(people);
      expect([...sizesOf(cast, scenario.nations), ...sizesOf(cast, scenario.corporations)]).toHaveLength(16);
      expect(cast.filter(({ roles }) => roles.includes('reporter'))).toHaveLength(Math.min(4, people - 56));
      expect(cast.filter(({ roles }) => roles.length > 1)).toEqual([]);
    }
  });

  test('of the most people, with no press, has every further role in each of eight teams', () => {
    const further = castFor(MOST_PEOPLE, { press: 0 }).flatMap(({ roles: [role] }) =>
      ROLES[role].further ? role : [],
    );
    expect(further.toSorted()).toEqual(FURTHER_ROLES.flatMap((role) => Array(8).fill(role)).toSorted());
    expect(MOST_PEOPLE).toBeGreaterThanOrEqual(80);
  });

  test.each([1, 9, 12, 41])('of %i gives every nation a rival, and has a storyline', (people) => {
    const teams = castFor(people).map(({ team }) => team);
    const opposed = rivalriesOf(scenario)
      .filter((pair) => pair.every((team) => teams.includes(team)))
      .flat();
    for (const { id } of scenario.nations.filter(({ id }) => teams.includes(id))) expect(opposed).toContain(id);
    expect(scenario.storylines.some(({ nations }) => nations.every((id) => teams.includes(id)))).toBe(true);
  });

  test('has the teams that a host chooses, and none that the scenario leaves out', () => {
    const teams = ['japan', 'korea', 'australia', 'uk', 'eu', 'leaf', 'orbit', 'flame', 'anchor'];
    expect(new Set(castFor(19, { teams }).map(({ team }) => team))).toEqual(new Set(teams));
    const { cast } = planned({ people: 40, minutes: 120 }, { 'nations.usa.playing': false }).config;
    expect(cast.map(({ team }) => team)).not.toContain('usa');
  });
});

describe('the timetable', () => {
  test.each([false, true])(
    'fills four fifths of any length of time and never runs over (in stages: %s)',
    (inStages) => {
      for (const minutes of between(45, 300)) {
        expect(phaseClocksFor(minutes, roundsFor(minutes, inStages), inStages)).toBeDefined();
        for (const rounds of between(3, 8)) {
          const clocks = phaseClocksFor(minutes, rounds, inStages);
          if (!clocks) continue;
          const total = sum(timetableOf(clocks, rounds).map((entry) => entry.minutes));
          expect(total, `${rounds} rounds in ${minutes}`).toBeGreaterThanOrEqual(0.8 * minutes);
          expect(total, `${rounds} rounds in ${minutes}`).toBeLessThanOrEqual(minutes);
        }
      }
    },
  );

  test('is the rulebook’s for 56 people who have 135 minutes or more', () => {
    for (const minutes of [135, 150, 180, 200, 240, 270, 300]) {
      const ruleset = planned({ people: 56, minutes });
      expect(outlineOf(ruleset).variants).toEqual([]);
      expect(ruleset.places).toEqual(makeRuleset(crisisUnknown).places);
      expect(ruleset.content.numbers).toEqual(scenario.numbers);
    }
  });

  test('of a class of 19 with 75 minutes is a short game, which is labelled a variant', () => {
    const ruleset = planned({ people: 19, minutes: 75 });
    const { rounds, timetable, variants } = outlineOf(ruleset);
    expect([3, 4]).toContain(rounds);
    expect(ruleset.content.numbers).toMatchObject({ pulses: 1, partnershipGames: 1 });
    expect([timetable[0].name, timetable.at(-1).name]).toEqual(['Briefing', 'Epilogue']);
    expect(variants).toContain(`There are ${rounds} rounds, not 5 to 8.`);
  });

  test.each([
    [3, 45],
    [12, 45],
    [19, 200],
    [56, 45],
    [56, 135],
  ])('lets every module of %i people end within Play, in %i minutes', (people, minutes) => {
    const { content, config } = planned({ people, minutes });
    const { play, pulse, bid, place, purchase, project, partnershipTurn } = content.clocks;
    const corporations = sizesOf(config.cast, scenario.corporations).length;
    // Ten cards are left after the deal, and the game ends when there is one.
    const tables = project + content.numbers.partnershipGames * 9 * partnershipTurn;
    const others = Math.max(content.numbers.pulses * pulse, bid + corporations * (place + purchase));
    expect(isInStages(config.cast) ? tables + others : Math.max(tables, others)).toBeLessThanOrEqual(play);
  });

  test('keeps a clock that the host set, unless the game would then run over', () => {
    expect(planned({ people: 9, minutes: 90 }, { 'clocks.play': 0 }).content.clocks.play).toBe(0);
    expect(() => planned({ people: 9, minutes: 90 }, { 'clocks.play': 3600 })).toThrow(
      /takes \d+ minutes, and there are 90/,
    );
  });
});

test.each([
  [{ people: 0, minutes: 60 }, `1 to ${MOST_PEOPLE} people`],
  [{ people: MOST_PEOPLE + 1, minutes: 60 }, `1 to ${MOST_PEOPLE} people`],
  [{ people: 2.5, minutes: 60 }, `1 to ${MOST_PEOPLE} people`],
  [{ people: 9, minutes: 44 }, '45 to 300 minutes'],
  [{ people: 9, minutes: 60, rounds: 8 }, '8 rounds do not fit in 60 minutes'],
  [{ people: 2, minutes: 60, press: 2 }, 'nobody would be left'],
  [{ people: 9, minutes: 60, teams: ['atlantis'] }, 'There is no team "atlantis"'],
  [{ people: 9, minutes: 60, teams: ['usa', 'cube'] }, 'needs 4 nations and 4 corporations'],
])('%j is refused with its reason', (plan, reason) => {
  expect(() => planned(plan)).toThrow(reason);
});
