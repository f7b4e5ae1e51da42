import type { SheetNotes } from '../../../organiser/scenario/notes.ts';
import { HOUSE_WORDS, TERMS, type Term } from '../public/glossary.ts';
import { RULE_KEYS, RULES } from '../public/numbers.ts';
import { plainly } from '../public/say.ts';
import { MODULE_NAMES, recordOf } from '../public/terms.ts';

const id = 'What other cells call it: lower-case letters, digits and hyphens.';
const name = 'What players call it.';
const anchor =
  'On Earth, longitude then latitude, with west and south negative. On a picture, percent across then down.';
const STORY = { id, title: name, text: 'What players read about it.' };
const TEAM = {
  id,
  name,
  playing: 'No leaves the team out.',
  colour: 'Written like #4c8dff.',
  logo: 'A built-in picture for its emblem. Without one it has its letters.',
  emblem: 'A picture of your own, in place of the logo.',
  background: 'What everyone knows of it.',
};
const PLAYABLE = {
  ...STORY,
  targets: 'What its player chooses, which effects then call $nation, $corporation, $city or $market.',
  effects: 'What it does.',
};
const VOTING = { kind: 'Objectives count resolutions by kind.', threshold: 'The share of vote cards that passes it.' };
const OPERATION = {
  ...PLAYABLE,
  effects: 'What success does.',
  area: 'The area whose Support pays for it.',
  cost: 'In Support.',
  percent: 'Its chance of success.',
  otherwise: 'What failure does.',
  nations: 'The nations that may run it, if not all may.',
  condition: 'What must be true first.',
};
const ENDING = { ...STORY, condition: 'The first ending whose condition holds is told. The last has none.' };
const AIM = {
  title: name,
  goal: 'How it is scored. $self is the team. A facilitator rules on a goal of words.',
  met: 'Its sentence in the epilogue, if it is met in full.',
  missed: 'Its sentence if less than a third of it is met. Between the two, the epilogue says how far it got.',
};

function under(prefix: string, notes: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(notes).map(([key, note]) => [`${prefix}.${key}`, note]));
}

function episode(prefix: string, what: string): Record<string, string> {
  return under(prefix, { title: `The name of ${what}.`, text: 'Its story.', effects: 'What it does.' });
}

function answer(prefix: string, does: string): Record<string, string> {
  const { area, cost, percent } = OPERATION;
  return under(prefix, { title: `The operation that ${does}.`, text: 'Its story.', area, cost, percent });
}

function temptation(kind: string, currency: string): Record<string, string> {
  return under(`temptations.${kind}`, {
    title: `The name of a ${kind}’s way to profiteer.`,
    text: 'Its story.',
    windfall: `The ${currency} that it brings, for each round that the crisis lasts. Zero takes it away.`,
  });
}

function wordNotes(term: Term): Record<string, string> {
  const { one, many } = HOUSE_WORDS[term];
  return under(term, {
    one: `In place of "${one}", as it is written in the middle of a sentence.`,
    many: one === many ? 'After a number other than 1, and for the thing in general.' : `In place of "${many}".`,
    article: 'Only if the usual guess is wrong.',
  });
}

export const settings: Record<string, string> = {
  title: 'The scenario’s name.',
  mapPicture: 'What the map is drawn on. With none, it is Earth.',
  introduction: 'What everyone reads at the briefing.',
  crisis: 'An id from the Crises sheet, or random to have one drawn in secret.',
  scales:
    'With yes, write targets for eight teams of each kind and six rounds. They then follow the cast and the rounds, and fewer nations get fewer cities.',
  banked: 'The percentage of an objective’s score that the last round cannot take away. Earlier rounds bank less.',
  'hand.long': 'The secret objectives that each team is dealt from the Pool.',
  'hand.short': 'The same, in a game of three or four rounds.',
  'autopilot.helpers':
    'The share of autopilot teams, from 0 to 1, that help with the crisis. With self-interest, each decides.',
};

export const sheets: SheetNotes[] = [
  {
    name: 'Numbers',
    path: 'numbers',
    about: 'Every house number, as the game starts.',
    notes: recordOf(
      RULE_KEYS,
      (rule) => `${plainly(MODULE_NAMES[RULES[rule].module])}: ${plainly(RULES[rule].label)}.`,
    ),
  },
  {
    name: 'Clocks',
    path: 'clocks',
    about: 'In seconds. Zero is no clock.',
    notes: {
      firstRoundExtra: 'Added to each phase of the first round.',
      lastRoundCut: 'Taken from the last round’s Planning.',
    },
  },
  {
    name: 'Nuclear answers',
    path: 'nuclear',
    about: 'The motion and the operations that appear while there is an armed warhead, a ruin or fallout.',
    notes: {
      ...under('motion', {
        title: 'The motion that disarms a nation.',
        text: 'Its story.',
        threshold: VOTING.threshold,
      }),
      ...answer('sabotage', 'disarms a nation'),
      ...answer('rebuild', 'rebuilds a city'),
      ...answer('cleanUp', 'clears fallout'),
      'cleanUp.cleared': 'The threat that it takes off, as far as strikes have added any.',
    },
  },
  {
    name: 'Words',
    path: 'words',
    about: 'What the kinds of team, the roles and the resources are called. Your own text is never changed.',
    notes: Object.assign({}, ...TERMS.map(wordNotes)),
  },
  {
    name: 'Nations',
    path: 'nations',
    about: 'Two to twelve. Each also needs rows on Units, Briefs and Objectives.',
    notes: {
      ...TEAM,
      code: 'Two or three capitals, for its counters.',
      homeland: 'Its land regions, one with a coast.',
      ...episode('edge', 'its advantage, which applies at set-up'),
      ...episode('unrest', 'what befalls it when stability is low'),
      ...episode('upheaval', 'what befalls it when stability stays very low'),
      ...under('start', {
        baseSupport: 'Its income before stability.',
        stability: 'Its stability.',
        warheads: 'Its nuclear strikes.',
        air: 'Its air power cards.',
        bases: 'The regions of its bases.',
      }),
    },
  },
  {
    name: 'Units',
    path: 'nations.*.start.units',
    owner: 'Nation',
    about: 'What each nation starts with on the map.',
    notes: { kind: 'Armies stand on land, and ships at sea.', region: 'An id from Regions.', power: 'Its power.' },
  },
  {
    name: 'Obligations',
    path: 'nations.*.obligations',
    owner: 'Nation',
    about: 'What a nation must keep true.',
    notes: { title: name, condition: 'Checked at the end of each round.', otherwise: 'What failing it does.' },
  },
  {
    name: 'Corporations',
    path: 'corporations',
    about: 'Two to twelve. Each also needs rows on Briefs and Objectives.',
    notes: TEAM,
  },
  {
    name: 'Briefs',
    path: 'briefs',
    about: 'Secret. What only each team reads.',
    notes: { id: 'The team’s id.', tips: 'Advice.', legacy: 'Told in the epilogue if it leads its kind.' },
  },
  {
    name: 'Objectives',
    path: 'objectives',
    about: 'What a team has in every game: its public objective, and any secret ones that are not left to the deal.',
    notes: {
      id,
      team: 'The id of a nation or corporation.',
      public: 'Each team has exactly one that is.',
      rival: 'The team that has the opposite aim.',
      ...AIM,
      ...under('alternate', { ...AIM, without: 'If any of these teams is left out, the alternate takes its place.' }),
    },
  },
  {
    name: 'Pool',
    path: 'pool',
    about: 'The secret objectives that are dealt by lot. In their sentences, {places} and {rival} are filled in.',
    notes: {
      id,
      teams: 'The ids of the teams that it may fall to.',
      kind: 'Any word. No hand has two of one kind.',
      contest: 'With yes, it is dealt to two of its teams at once. Write a goal that only one of them can meet.',
      draw: 'Each list in its goal is cut to this many, by lot.',
      rivals: 'It is aimed at one of these, by lot, which its goal may call $nation or $corporation.',
      storyline: 'It is dealt only when this storyline is in the game.',
      ...AIM,
    },
  },
  { name: 'Theaters', path: 'theaters', about: 'The parts of the map.', notes: { id, name } },
  {
    name: 'Regions',
    path: 'regions',
    about: 'The map.',
    notes: {
      id,
      name,
      theater: 'The id of its theater. Air power reaches one.',
      terrain: 'Who can enter it.',
      rugged: 'Dearer to enter, and easier to defend.',
      anchor,
      countries:
        'On Earth only, as Natural Earth names them. A country that several regions list is split between them.',
      neighbours: 'Region ids. Each must list this one in return.',
    },
  },
  {
    name: 'Cities',
    path: 'cities',
    about: 'The neutral cities, each with a vote.',
    notes: {
      id,
      name,
      region: 'The id of a land region that has no other city.',
      anchor: 'On Earth only: longitude then latitude.',
      nations: 'If the scenario scales, it is sure to be in play when any of these is.',
      'start.garrison': 'Its strength against an attack.',
    },
  },
  {
    name: 'Markets',
    path: 'markets',
    about: 'Where corporations buy shares.',
    notes: {
      id,
      name,
      theater: 'A battle there raises its cost.',
      anchor,
      baseCost: 'For a share, before rivals.',
      'start.shares': 'With eight corporations. It is scaled to the number that play.',
    },
  },
  {
    name: 'Events',
    path: 'events',
    about: 'The event deck. $self is the team that plays the card.',
    notes: {
      ...PLAYABLE,
      effects: 'What it does. With none it is words alone, for a facilitator to rule on.',
      copies: 'Its cards in the deck.',
    },
  },
  {
    name: 'Initiatives',
    path: 'initiatives',
    about: 'What a role may do on its own authority, once a phase. $self is its team.',
    notes: {
      ...PLAYABLE,
      role: 'Whose menu it is on.',
      phase: 'When it is offered.',
      kind: 'An accord needs the consent of the one team that it is aimed at, and a forecast is judged as the round ends.',
      measure: 'What a forecast is about.',
      rise: 'By how much the measure must go up for a forecast to have its effects.',
      otherwise: 'What missing a forecast does.',
    },
  },
  {
    name: 'Resolutions',
    path: 'resolutions',
    about: 'One with targets is proposed by a representative, and one without is tabled by lot. $backers passed it.',
    notes: { ...PLAYABLE, ...VOTING },
  },
  { name: 'Operations', path: 'operations', about: 'The standard special operations.', notes: OPERATION },
  {
    name: 'Projects',
    path: 'projects',
    about: 'What partners build.',
    notes: { ...STORY, field: 'Objectives count projects by field.', effects: 'For its $nation and $corporation.' },
  },
  {
    name: 'Bonuses',
    path: 'bonuses',
    item: 'effects',
    about: 'What a won Partnerships game also gives. A row for each round, repeating.',
    notes: { '': 'For its $nation and $corporation. Write [] for none.' },
  },
  {
    name: 'Marks',
    path: 'marks',
    about: 'Facts that effects record and conditions read.',
    notes: { id, text: 'Worded to follow "it is true that", or "cities that are".' },
  },
  {
    name: 'Storylines',
    path: 'storylines',
    about: 'Tracks that operations advance.',
    notes: { ...STORY, nations: 'It is left out with any of these.', stages: 'The places on its track, from 0.' },
  },
  {
    name: 'Storyline steps',
    path: 'storylines.*.steps',
    owner: 'Storyline',
    about: 'Operations whose results are public.',
    notes: OPERATION,
  },
  {
    name: 'Storyline endings',
    path: 'storylines.*.endings',
    owner: 'Storyline',
    about: 'For the epilogue.',
    notes: ENDING,
  },
  {
    name: 'Crises',
    path: 'crises',
    about: 'Secret. Each also needs rows on the three sheets that follow.',
    notes: {
      ...STORY,
      omens: 'Its own, which give it away. They are told in order when the Omens sheet has none left for it.',
      meaning: 'What a nation learns by investigating the omens.',
      threat: 'The percentage that the mean of its fronts must reach.',
      doubt: 'As the game ends the threat moves by lot, up to this far either way.',
      ...temptation('nation', 'Support cards'),
      ...temptation('corporation', 'Capital'),
      leastPercent: 'The percentage that every front must reach.',
      ...episode('motion', 'the resolution that is tabled in each of its rounds'),
      ...under('motion', VOTING),
      effects: 'As it breaks.',
      eachRound: 'At the end of each of its rounds.',
      stakes: 'At the end, if it is not beaten.',
      hazard:
        'Its part on the map: stations to man, a contagion to clear, an uprising to destroy, floods to hold back, landings to attend together, or convoys to escort.',
      regions: 'Where the hazard starts, or where floods may come.',
      spread: 'The regions or rogue units that it gains each round, or the regions that flood.',
      power: 'Of each rogue unit, or the stability that a flood costs, or the Capital that a convoy pays.',
    },
  },
  {
    name: 'Crisis fronts',
    path: 'crises.*.fronts',
    owner: 'Crisis',
    about: 'Six rows for each crisis, one for each module.',
    notes: {
      ...STORY,
      id: 'The module.',
      need: 'What fills it, for the full cast over three rounds. It is scaled to what the teams have as the crisis breaks.',
    },
  },
  {
    name: 'Crisis operations',
    path: 'crises.*.operations',
    owner: 'Crisis',
    about: 'Open once it has broken. Each crisis needs one.',
    notes: OPERATION,
  },
  { name: 'Crisis endings', path: 'crises.*.endings', owner: 'Crisis', about: 'For the epilogue.', notes: ENDING },
  {
    name: 'Omens',
    path: 'omens',
    about: 'One is drawn by lot in each round before the crisis, from those that leave other crises possible.',
    notes: { id, text: 'What everyone is told.', crises: 'The crises that it could be a sign of: three or more.' },
  },
  {
    name: 'Verdicts',
    path: 'epilogue.verdicts',
    about: 'How a team’s chapter of the epilogue opens.',
    notes: {
      id,
      percent: 'The first that its share of objectives reaches is told. The last is 0.',
      nation: 'For a nation. {team} is its name.',
      corporation: 'For a corporation.',
    },
  },
  { name: 'Futures', path: 'epilogue.futures', about: 'The epilogue’s last chapter.', notes: ENDING },
];
