import { describe, expect, test } from 'vitest';
import { copy } from '../../../engine/json.ts';
import { must } from '../../../engine/lists.ts';
import { parse } from '../../../engine/parse.ts';
import { slotAt } from '../../../engine/paths.ts';
import { scenario } from './index.ts';
import { scenarioSchema } from './schema.ts';
import { BEATEN } from './shorthand.ts';

function parsing(changes: Record<string, unknown>) {
  const draft = copy(scenario);
  for (const [path, value] of Object.entries(changes)) {
    const { holder, key } = must(slotAt(draft, path));
    if (value === undefined) delete holder[key];
    else holder[key] = value;
  }
  return () => parse(scenarioSchema, draft, 'scenario');
}

const nested = (depth: number): unknown =>
  depth === 0
    ? { type: 'threat', amount: 1 }
    : { type: 'chance', percent: 50, effects: [nested(depth - 1)], otherwise: [] };

describe('a valid scenario', () => {
  test('the house scenario survives JSON and its schema unchanged', () => {
    expect(parse(scenarioSchema, JSON.parse(JSON.stringify(scenario)), 'scenario')).toStrictEqual(scenario);
  });

  test('an organiser may shorten the game, pick the crisis, leave teams out and make teams help', () => {
    const changes = { rounds: 5, crisis: 'pandemic', 'nations.uk.playing': false, 'autopilot.helpers': 0.5 };
    expect(parsing(changes)()).toMatchObject({ crisis: 'pandemic', autopilot: { helpers: 0.5 } });
  });
});

describe('an invalid scenario is refused with the path and the reason', () => {
  // biome-ignore format: a table
  test.each<[string, unknown, string]>([
    ['rounds', 2, 'rounds: Too small'],
    ['rounds', 9, 'rounds: Too big'],
    ['numbers.pulses', 0, 'numbers.pulses: Too small'],
    ['nations', 'all', 'nations: Invalid input'],
    ['nations.usa.colour', 'blue', 'nations.0.colour: A colour is written like #4c8dff'],
    ['markets.gulf.id', 'The Gulf', 'markets.4.id: An id is lower-case'],
    ['markets.gulf.id', 'constructor', 'markets.4.id: That word cannot be an id'],
    ['resolutions.sanction-nation.effects', [], 'effects: It needs at least one effect'],
    ['events.state-visit.effects', [nested(4)], 'These can lie 3 deep inside one another at most'],
    ['autopilot.helpers', 'some', 'autopilot.helpers: Give a share from 0 to 1'],
    ['events.boom.id', 'crash', 'events: The id "crash" is used twice'],
    ['projects.fusion.id', 'crisis', 'projects.crisis: The rules keep that id for themselves'],
    ['corporations.cube.id', 'usa', 'corporations.usa: A nation has the same id'],
    ['storylines.korea.steps.korea-talks.id', 'guard', 'storylines.korea.steps.guard: Another operation has the same id'],
    ['cities.lima.region', 'atlantis', 'cities.lima.region: There is no region "atlantis"'],
    ['events.royal-tour.effects.0.city', 'paris', 'events.royal-tour.effects.0.city: There is no city "paris"'],
    ['events.world-cup.targets', [], 'events.world-cup.effects.0.who: "$nation" stands for nothing here'],
    ['events.world-cup.targets', ['nation', 'nation'], 'events.world-cup.targets: Name each kind of target once'],
    ['resolutions.open-science.effects.0.who', '$self', '"$self" stands for nothing here'],
    ['events.emergency-session.effects.0.resolution', 'mandate', 'A resolution that needs a target cannot be tabled'],
    ['regions.falklands.neighbours', ['south-atlantic', 'brazil'], 'regions.falklands.neighbours: "brazil" does not list "falklands" as a neighbour in return'],
    ['regions.falklands.neighbours', ['south-atlantic', 'falklands'], 'A region cannot border itself'],
    ['cities.lima.region', 'brazil', 'cities: The region "brazil" is used twice'],
    ['cities.lima.region', 'red-sea', 'cities.lima.region: "red-sea" is a sea'],
    ['nations.uk.homeland', ['mongolia'], 'nations.uk.homeland: A homeland needs a coast'],
    ['nations.uk.start.units.0.region', 'north-sea', 'nations.uk.start.units.0: Armies stand on land, and ships at sea'],
    ['nations.uk.upheaval.effects.0.region', undefined, 'A unit with no homeland needs a region'],
    ['nations.uk.start.stability', 9, 'nations.uk.start.stability: Stability runs from -12 to 8'],
    ['corporations.cube.logo', 'star', 'corporations: The logo "star" is used twice'],
    ['briefs.uk.id', 'wales', 'briefs: "uk" has no brief'],
    ['objectives.uk-peace.public', false, 'objectives: "uk" needs one public objective, and has 0'],
    ['objectives.uk-peace.goal', { type: 'rounds', condition: BEATEN, target: 9 }, 'objectives.uk-peace: It counts more rounds than the longest game’s 8'],
    ['objectives.eu-east.rival', 'wales', 'objectives.eu-east: There is no team "wales"'],
    ['objectives.uk-peace.goal', { type: 'bets', on: ['nation'] }, 'objectives.uk-peace.goal: Only a corporation bets'],
    ['objectives.australia-family.alternate', undefined, 'objectives.australia-family: It depends on "japan", so it needs an alternate'],
    ['objectives.eu-east.alternate.goal', { type: 'degrees', measure: { type: 'track', storyline: 'korea' }, target: 1 }, 'An alternate cannot depend on another team, as this does on "korea"'],
    ['pool.calm.teams', ['usa', 'wales'], 'pool.calm: There is no team "wales"'],
    ['pool.calm.id', 'peace', 'pool.peace: Dealt to "uk" it would have the id "uk-peace", which is taken'],
    ['pool.swing.teams', ['usa', 'china'], 'pool.swing: A contest needs three teams or more'],
    ['pool.swing.goal.condition.measure.cities', ['paris'], 'There is no city "paris"'],
    ['pool.discord.rivals', undefined, '"$nation" stands for nothing here'],
    ['pool.strong-horse.teams', ['usa'], 'pool.strong-horse: Only a corporation bets'],
    ['crises.asteroid.fronts.map.id', 'council', 'crises.asteroid.fronts: The id "council" is used twice'],
    ['crises.pandemic.regions', ['red-sea'], 'crises.pandemic.regions: "red-sea" is a sea'],
    ['crises.machine.endings.boxed.condition', undefined, 'crises.machine.endings.boxed: Only the last ending goes without'],
    ['storylines.korea.endings', [scenario.crises[0]?.endings[0]], 'The last ending has no condition'],
    ['epilogue.verdicts.setback.percent', 10, 'epilogue.verdicts: The last verdict is for 0 percent'],
    ['crisis', 'zombies', 'crisis: Choose "random" or "asteroid" or "pandemic" or "machine"'],
    ['omens', [], 'crises.asteroid.omens: It needs an omen'],
    ['omens.birds.crises', ['zombies'], 'omens.birds.crises: There is no crisis "zombies"'],
    ['crises.ash-winter.regions', ['japan'], 'crises.ash-winter.regions: "japan" is not a sea'],
  ])('%s set to %j', (path, value, message) => {
    expect(parsing({ [path]: value })).toThrow(message);
  });

  test('too few teams playing', () => {
    const out = Object.fromEntries(
      ['usa', 'china', 'eu', 'japan', 'russia', 'australia', 'uk'].map((id) => [`nations.${id}.playing`, false]),
    );
    expect(parsing(out)).toThrow('nations: At least 2 nations must be playing');
  });

  test('a part of the map that nothing leads to', () => {
    const island = (id: string, other: string) => ({ ...scenario.regions[0], id, neighbours: [other] });
    const regions = [...scenario.regions, island('mu', 'lemuria'), island('lemuria', 'mu')];
    expect(parsing({ regions })).toThrow('regions.mu: There is no way there from "alaska"');
  });

  test.each([null, 7, [], {}])('%j', (input) => {
    expect(() => parse(scenarioSchema, input, 'scenario')).toThrow('Invalid scenario.');
  });
});
