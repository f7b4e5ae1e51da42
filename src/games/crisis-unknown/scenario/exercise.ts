import { FRONTS } from '../public/terms.ts';
import { CORPORATIONS } from './corporations.ts';
import { USUAL_TEMPTATIONS } from './crisis-parts.ts';
import { NATIONS } from './nations.ts';
import type { OwnObjective } from './shorthand.ts';
import {
  atLeast,
  atTheEnd,
  BEATEN,
  byDegrees,
  cities,
  forRounds,
  objectivesOf,
  operationsOf,
  passed,
  projects,
  SELF,
  stability,
  stakes,
  threat,
} from './shorthand.ts';
import type { Crisis, FrontPlan, Scenario } from './types.ts';

const PROJECT: OwnObjective = {
  title: 'Practice: finish a project',
  goal: atTheEnd(atLeast(1, projects())),
  met: 'It saw a project through.',
  missed: 'Its projects stayed on paper.',
};

const OF_A_NATION: Record<string, OwnObjective> = {
  cities: {
    title: 'Practice: win cities',
    goal: byDegrees(5, cities()),
    met: 'It made friends abroad.',
    missed: 'It had too few friends abroad.',
  },
  calm: {
    title: 'Practice: stay stable',
    goal: forRounds(3, atLeast(2, stability())),
    met: 'It kept the peace at home.',
    missed: 'It had trouble at home.',
  },
  council: {
    title: 'Practice: pass resolutions',
    goal: byDegrees(4, passed('security', 'humanitarian', 'sanctions')),
    met: 'The Council listened to it.',
    missed: 'The Council talked over it.',
  },
  project: PROJECT,
};

const OF_A_CORPORATION: Record<string, OwnObjective> = {
  markets: {
    title: 'Practice: enter markets',
    goal: byDegrees(4, stakes(1)),
    met: 'It sold all over the world.',
    missed: 'It stayed close to home.',
  },
  contracts: {
    title: 'Practice: win contracts',
    goal: byDegrees(4, { type: 'contracts', of: [SELF] }),
    met: 'Governments came to rely on it.',
    missed: 'Governments shopped elsewhere.',
  },
  project: PROJECT,
};

const DRILLS: Record<FrontPlan['id'], Omit<FrontPlan, 'id'>> = {
  planning: { need: 48, title: 'Relief', text: 'Nations give Support as relief on their sheets.' },
  council: { need: 24, title: 'A mandate', text: 'Representatives put vote cards on the drill’s motion.' },
  map: { need: 6, title: 'Muster points', text: 'Commanders keep a unit at each one as a round ends.' },
  markets: { need: 72, title: 'The appeal', text: 'Markets Officers give Capital as they buy.' },
  partnerships: {
    need: 12,
    title: 'Research',
    text: 'Pairs work on the crisis, and teams spend Expert backing on it.',
  },
  operations: { need: 24, title: 'Shared files', text: 'Intelligence Officers run the drill’s operation.' },
};

const DRILL: Crisis = {
  id: 'drill',
  title: 'The drill',
  text: 'Every siren on Earth sounds at once. This is only a test of how the world would answer, and the real crisis is still a secret.',
  omens: ['The United Nations asks every government to check its sirens.'],
  meaning: 'A worldwide emergency drill is coming, and every part of the game will have to help.',
  threat: 50,
  doubt: 0,
  temptations: USUAL_TEMPTATIONS,
  leastPercent: 0,
  fronts: FRONTS.map((id) => ({ id, ...DRILLS[id] })),
  motion: {
    title: 'Take the drill seriously',
    text: 'Every nation is to act as if it were real.',
    kind: 'humanitarian',
    threshold: 'majority',
    effects: [threat(-1)],
  },
  effects: [],
  eachRound: [],
  stakes: [],
  operations: operationsOf({
    'open-the-files': {
      title: 'Open the files',
      text: 'For once, the agencies tell each other what they know.',
      area: 'espionage',
      cost: 2,
      percent: 80,
      effects: [{ type: 'aid', front: 'operations', amount: 2 }],
    },
  }),
  hazard: 'stations',
  regions: ['north-atlantic', 'east-china-sea'],
  spread: 0,
  power: 0,
  endings: [
    { id: 'passed', title: 'Ready for anything', text: 'The world passed its test.', condition: BEATEN },
    { id: 'failed', title: 'Only a drill', text: 'The world failed its test, and is lucky that it was one.' },
  ],
};

/** Stands in for every secret of the scenario, so that a practice on the eve of a real game gives nothing away. */
export const EXERCISE: Pick<Scenario, 'briefs' | 'objectives' | 'pool' | 'crises' | 'omens'> = {
  briefs: [...NATIONS, ...CORPORATIONS].map(({ id }) => ({
    id,
    tips: ['These objectives are for practice. In a real game, every team has its own.'],
    legacy: 'Nobody learned the ropes faster than {team}.',
  })),
  objectives: [
    ...NATIONS.flatMap(({ id }) => objectivesOf(id, OF_A_NATION)),
    ...CORPORATIONS.flatMap(({ id }) => objectivesOf(id, OF_A_CORPORATION)),
  ],
  pool: [],
  crises: [DRILL],
  omens: [],
};
