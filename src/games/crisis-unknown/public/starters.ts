import type { Nation } from './reference.ts';
import type { FrontId, RegionId, TeamKind } from './terms.ts';
import type { Condition, Goal } from './vocabulary.ts';

/** Parts of a scenario that suit any world, for the template and for whatever is added in the studio. None has an id. */

const SELF = '$self';
export const BEATEN: Condition = { type: 'at-least', measure: { type: 'beaten' }, amount: 1 };

export const COLOURS = [
  ...['#4c8dff', '#ff6b5e', '#ffc23d', '#3ecf8e', '#c58bff', '#ff8fc7', '#4fd6e8', '#f58a3c'],
  ...['#a8d84f', '#d9c7a0', '#8f9dff', '#2fa8a0', '#d94f8a', '#b0873a', '#e8ecf2', '#7f6bd6'],
];

export function starterNation(home: RegionId): Omit<Nation, 'id' | 'name' | 'code' | 'colour' | 'background'> {
  return {
    playing: true,
    homeland: [home],
    edge: { title: 'Old habits', text: 'It has got by before, with nothing that its rivals lack.', effects: [] },
    obligations: [],
    unrest: {
      title: 'Strikes',
      text: 'Work stops until somebody listens.',
      effects: [{ type: 'support', who: SELF, amount: -2 }],
    },
    upheaval: {
      title: 'The leaders fall',
      text: 'Their successors find the cupboards bare.',
      effects: [{ type: 'base-support', who: SELF, amount: -2 }],
    },
    start: {
      baseSupport: 14,
      stability: 0,
      warheads: 0,
      air: 1,
      bases: [],
      units: [
        { kind: 'army', region: home, power: 2 },
        { kind: 'army', region: home, power: 1 },
      ],
    },
  };
}

export const STARTER_BRIEF = {
  tips: ['Find out early what the others want. Most of it costs you nothing.'],
  legacy: 'Those who came after took its way of doing things for the only one.',
};

export const STARTER_AIMS: Record<TeamKind, { title: string; goal: Goal; met: string; missed: string }> = {
  nation: {
    title: 'Friends abroad',
    goal: { type: 'degrees', measure: { type: 'cities', of: [SELF] }, target: 3 },
    met: 'The free cities came to look to it first.',
    missed: 'The free cities looked elsewhere.',
  },
  corporation: {
    title: 'A share of everything',
    goal: { type: 'degrees', measure: { type: 'shares', of: [SELF] }, target: 14 },
    met: 'Its name was on everything that could be bought.',
    missed: 'It stayed a small concern.',
  },
};

const FRONT_PLANS: Record<FrontId, [need: number, title: string, text: string]> = {
  planning: [105, 'Relief', 'Set aside relief on your sheet.'],
  council: [50, 'A common plan', 'Put vote cards on the emergency motion.'],
  map: [12, 'Hands on the spot', 'Keep a unit in each stricken region as a round ends.'],
  markets: [180, 'The emergency fund', 'Give to the fund as you buy shares.'],
  partnerships: [32, 'A remedy', 'Work on the crisis as a pair, or spend Expert backing on research.'],
  operations: [45, 'The facts', 'Run the crisis’s own operations.'],
};

export const STARTER_MISSION = {
  title: 'Go and look',
  text: 'Nobody knows how bad it is, because nobody has been.',
  targets: [],
  area: 'espionage',
  cost: 2,
  percent: 75,
  effects: [{ type: 'aid', front: 'operations', amount: 2 }],
  otherwise: [],
};

export const STARTER_ENDINGS = [
  { title: 'Weathered', text: 'It passed, and each side has claimed the credit ever since.', condition: BEATEN },
  { title: 'Too little', text: 'Everybody waited for somebody else to pay, and then everybody paid.' },
];

/** All of a crisis but its name and its story. */
export function starterCrisis(regions: RegionId[]): object {
  return {
    omens: ['The old people say that something is not as it was.', 'Those who can afford to are laying in stores.'],
    meaning: 'A disaster is coming that no team can meet alone. It will take money, votes and units on the spot.',
    threat: 60,
    doubt: 6,
    leastPercent: 0,
    fronts: Object.entries(FRONT_PLANS).map(([id, [need, title, text]]) => ({ id, title, text, need })),
    motion: {
      title: 'The emergency motion',
      text: 'For as long as this lasts, there is one plan.',
      kind: 'humanitarian',
      threshold: 'majority',
      effects: [{ type: 'threat', amount: -1 }],
    },
    effects: [],
    eachRound: [],
    stakes: [{ type: 'stability', who: '$nations', amount: -4 }],
    operations: [STARTER_MISSION],
    hazard: 'stations',
    regions,
    spread: 0,
    power: 0,
    endings: STARTER_ENDINGS,
  };
}
