import {
  BEATEN,
  COLOURS,
  STARTER_AIMS,
  STARTER_BRIEF,
  STARTER_ENDINGS,
  STARTER_MISSION,
  starterCrisis,
  starterNation,
} from '../public/starters.ts';
import { CLOCKS, NUMBERS } from './numbers.ts';
import { scenarioSchema } from './schema.ts';
import { atLeast, byDegrees, contracts, feats, forRounds, gain, lose, projects, SELF, stability } from './shorthand.ts';
import { BY_LOT, type Scenario, SELF_INTEREST } from './types.ts';

/** Dark squared paper, 1600 by 1000 pixels. */
const SQUARED_PAPER =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAABkAAAAPoAQMAAAC8taDAAAAABlBMVEUSIjMkO1I0dQCoAAADcElEQVR42u3csQ2AIBRFUcFFdP+hnMRgQgMOoAl551ckVKd47a1bv2MbV6f3Oh+v/5UPBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE5CdI63e1cff0Xuejln5nGbdP73U+bAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBORDiAadBp2NgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDkQDToNOhsBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQkB6JBp0FnIyAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgORANOg06GwEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEByYFo0GnQ2QgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgISA5Eg06DzkZAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQHIgGnQadDYCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICApID0aDToLMREBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEJAciAadBp2NgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIBEQh4P3NlKQhiTQQAAAABJRU5ErkJggg==';

const [NATIONS, CORPORATIONS] = [
  ['westmark', 'eastmark'],
  ['lantern-works', 'far-freight'],
];

function region(id: string, name: string, anchor: number[], neighbours: string[], terrain = 'land'): object {
  return { id, name, theater: 'the-world', terrain, rugged: false, anchor, neighbours };
}

function market(id: string, name: string, anchor: number[]): object {
  return { id, name, theater: 'the-world', anchor, baseCost: 3, start: { shares: 20 } };
}

const MAP = {
  mapPicture: SQUARED_PAPER,
  theaters: [{ id: 'the-world', name: 'The world' }],
  regions: [
    region('west-shore', 'West Shore', [25, 50], ['uplands', 'lowlands', 'inner-sea']),
    region('east-shore', 'East Shore', [75, 50], ['uplands', 'marshes', 'inner-sea']),
    region('uplands', 'Uplands', [50, 22], ['west-shore', 'east-shore', 'inner-sea']),
    region('lowlands', 'Lowlands', [38, 78], ['west-shore', 'marshes', 'inner-sea']),
    region('marshes', 'Marshes', [62, 78], ['east-shore', 'lowlands', 'inner-sea']),
    region('inner-sea', 'Inner Sea', [50, 50], ['west-shore', 'east-shore', 'uplands', 'lowlands', 'marshes'], 'sea'),
  ],
  cities: [
    { id: 'highgate', name: 'Highgate', region: 'uplands', start: { garrison: 3 } },
    { id: 'millford', name: 'Millford', region: 'lowlands', start: { garrison: 2 } },
    { id: 'reedhaven', name: 'Reedhaven', region: 'marshes', start: { garrison: 2 } },
  ],
  markets: [market('west-market', 'West Market', [15, 22]), market('east-market', 'East Market', [85, 22])],
};

const TEAMS = {
  nations: [
    {
      id: 'westmark',
      name: 'Westmark',
      code: 'WM',
      colour: COLOURS[0],
      background: 'You were here first, and mention it often.',
      ...starterNation('west-shore'),
    },
    {
      id: 'eastmark',
      name: 'Eastmark',
      code: 'EM',
      colour: COLOURS[1],
      background: 'You came later, and have built faster.',
      ...starterNation('east-shore'),
    },
  ],
  corporations: [
    {
      id: 'lantern-works',
      name: 'Lantern Works',
      playing: true,
      colour: COLOURS[2],
      logo: 'flame',
      background: 'You make what everybody needs after dark.',
    },
    {
      id: 'far-freight',
      name: 'Far Freight',
      playing: true,
      colour: COLOURS[3],
      logo: 'anchor',
      background: 'Nothing crosses the water without you.',
    },
  ],
  briefs: [...NATIONS, ...CORPORATIONS].map((id) => ({ id, ...STARTER_BRIEF })),
  objectives: [
    ...NATIONS.map((team, index) => ({ id: `nation-aim-${index + 1}`, team, public: true, ...STARTER_AIMS.nation })),
    ...CORPORATIONS.map((team, index) => ({
      id: `corporation-aim-${index + 1}`,
      team,
      public: true,
      ...STARTER_AIMS.corporation,
    })),
  ],
  hand: { long: 2, short: 2 },
  pool: [
    {
      id: 'a-quiet-life',
      teams: NATIONS,
      title: 'A quiet life',
      goal: forRounds(4, atLeast(6, stability())),
      met: 'Its people slept well.',
      missed: 'Its people never knew a calm year.',
    },
    {
      id: 'a-hard-bargainer',
      teams: [...NATIONS, ...CORPORATIONS],
      title: 'A hard bargainer',
      goal: byDegrees(5, feats('deals')),
      met: 'It never left a table with nothing.',
      missed: 'It shook many hands, to no purpose.',
    },
    {
      id: 'something-to-show',
      teams: [...NATIONS, ...CORPORATIONS],
      title: 'Something to show',
      goal: byDegrees(2, projects()),
      met: 'What it built is still standing.',
      missed: 'It left only plans behind.',
    },
    {
      id: 'purveyors',
      teams: CORPORATIONS,
      title: 'Purveyors',
      goal: forRounds(4, atLeast(5, contracts('military', 'government'))),
      met: 'No ruler could do without it.',
      missed: 'The rulers took their custom elsewhere.',
    },
  ],
};

const DECKS = {
  events: [
    {
      id: 'a-windfall',
      title: 'A windfall',
      text: 'An old debt is paid, to general surprise.',
      targets: [],
      effects: [gain(SELF, 3, 'capital')],
      copies: 8,
    },
    {
      id: 'a-scandal',
      title: 'A scandal',
      text: 'The letters were not meant to be kept.',
      targets: ['nation'],
      effects: [lose('$nation', 2, 'stability')],
      copies: 8,
    },
  ],
  resolutions: [
    {
      id: 'open-roads',
      title: 'Open roads',
      text: 'No tolls are to be taken for a season.',
      targets: [],
      effects: [gain('$backers', 1, 'stability')],
      kind: 'humanitarian',
      threshold: 'third',
    },
    {
      id: 'censure',
      title: 'Censure',
      text: 'The rest of the world is very disappointed.',
      targets: ['nation'],
      effects: [lose('$nation', 2, 'support')],
      kind: 'sanctions',
      threshold: 'majority',
    },
  ],
  operations: [
    {
      id: 'read-their-post',
      title: 'Read their post',
      text: 'It is only steam, and a steady hand.',
      targets: ['nation'],
      effects: [{ type: 'reveal', secret: 'objective', who: '$nation' }],
      area: 'espionage',
      cost: 2,
      percent: 60,
      otherwise: [],
    },
  ],
  projects: [
    {
      id: 'a-great-dam',
      title: 'A great dam',
      text: 'It will light both shores.',
      field: 'energy',
      effects: [gain('$nation', 1, 'base-support'), gain('$corporation', 4, 'capital')],
    },
    {
      id: 'a-free-hospital',
      title: 'A free hospital',
      text: 'Nobody is asked where they are from.',
      field: 'health',
      effects: [gain('$nation', 2, 'stability'), gain('$corporation', 4, 'capital')],
    },
  ],
  bonuses: [[gain('$corporation', 1, 'capital')]],
};

const withIds = (ids: string[], items: object[]): object[] => items.map((item, index) => ({ id: ids[index], ...item }));

/** A world that names few places, so that any of them can be replaced. Initiatives and the like take their defaults. */
export function template(): Scenario {
  return scenarioSchema.parse({
    title: 'A new world',
    introduction:
      'Two powers face each other across a narrow sea, and two firms sell to both. None has looked at the sky lately.',
    rounds: 6,
    memory: 'on',
    scales: true,
    banked: 60,
    clocks: CLOCKS,
    numbers: NUMBERS,
    ...MAP,
    ...TEAMS,
    ...DECKS,
    marks: [],
    storylines: [],
    crisis: BY_LOT,
    crises: [
      {
        ...starterCrisis(['inner-sea', 'uplands']),
        id: 'the-great-storm',
        title: 'The great storm',
        text: 'It has been gathering for a year, and it is wider than the sea.',
        operations: withIds(['go-and-look'], [STARTER_MISSION]),
        endings: withIds(['weathered', 'too-little'], STARTER_ENDINGS),
      },
    ],
    epilogue: {
      verdicts: [
        {
          id: 'success',
          percent: 60,
          nation: '{team} got most of what it came for.',
          corporation: '{team} prospered.',
        },
        {
          id: 'setback',
          percent: 0,
          nation: '{team} has had better years.',
          corporation: '{team} is looking for a buyer.',
        },
      ],
      futures: [
        {
          id: 'a-second-chance',
          title: 'A second chance',
          text: 'They had worked together once, and could not quite forget it.',
          condition: BEATEN,
        },
        { id: 'a-smaller-world', title: 'A smaller world', text: 'Each kept what it could, behind a higher wall.' },
      ],
    },
    autopilot: { helpers: SELF_INTEREST },
  });
}
