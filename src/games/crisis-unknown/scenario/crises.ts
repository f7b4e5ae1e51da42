import type { Effect } from '../public/vocabulary.ts';
import { aid, EFFORTS, everyMarket, front, margin, mission, temptations } from './crisis-parts.ts';
import { all, BEATEN, byId, gain, headline, lose, rule, SELF, threat } from './shorthand.ts';
import { SEA, VISITORS, WINTER } from './stranger-crises.ts';
import type { Crisis } from './types.ts';

/** A fixed bill and a fixed date: the world can make up on one front what it lacks on another. */
const ASTEROID: Crisis = {
  id: 'asteroid',
  title: 'The asteroid',
  text: 'It is nine hundred metres across, and it will arrive as the last round ends. It can be pushed aside, by a fleet of rockets that does not yet exist, steered from tracking stations that nobody has manned.',
  omens: [],
  meaning:
    'An asteroid is on course for Earth. Stopping it will take a great deal of Capital, the work of the partnerships, and units in the southern oceans and the dry interiors.',
  threat: 71,
  doubt: 9,
  temptations: temptations(
    ['Sell places in the shelters', 'They were dug for the rocket crews, who will have to find somewhere else.'],
    ['Skimp on the rockets', 'If your valves fail, there will be nobody left to sue.'],
  ),
  leastPercent: 20,
  fronts: [
    front('planning', 105, 'Shelters and launch pads', EFFORTS.planning),
    front('council', 50, 'One launch authority', 'Representatives put vote cards on the launch treaty.'),
    front('map', 18, 'Tracking stations', 'Commanders keep a unit at each station as a round ends.'),
    front('markets', 180, 'The rocket fund', EFFORTS.markets),
    front('partnerships', 32, 'The interceptor', EFFORTS.partnerships),
    front('operations', 60, 'The true orbit', EFFORTS.operations),
  ],
  motion: {
    title: 'The launch treaty',
    text: 'Every rocket on Earth is put under one command.',
    kind: 'security',
    threshold: 'majority',
    effects: [threat(-1)],
  },
  effects: [
    rule('governmentBonus', -1),
    rule('tabledResolutions', -1),
    rule('shipRange', 1),
    rule('shareCost', -1),
    rule('partnershipGames', 1),
    rule('operationOdds', -5),
  ],
  eachRound: [headline('The new star is brighter tonight.')],
  stakes: [
    lose('$nations', 6, 'stability'),
    { type: 'ruin', city: 'manila' },
    { type: 'ruin', city: 'lima' },
    { type: 'ruin', city: 'wellington' },
    { type: 'ruin', city: 'panama-city' },
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'share-telemetry',
      'Declassify the radars',
      'The best data on the rock comes from dishes that do not officially exist.',
      ['military', 2, 80],
      [aid(2)],
    ),
    mission(
      'find-the-engineer',
      'Find the old rocket team',
      'They built something like it once, for a government that has since fallen.',
      ['espionage', 2, 50],
      [aid(3)],
    ),
  ],
  hazard: 'stations',
  regions: ['south-pacific', 'south-atlantic', 'indian-ocean', 'central-asia', 'maghreb', 'western-canada'],
  spread: 0,
  power: 0,
  endings: byId({
    'clean-miss': {
      title: 'A light in the sky',
      text: 'It passed outside the orbit of the Moon, on a clear night, and half the human race went out to wave. The launch authority was never disbanded.',
      condition: all(BEATEN, margin(6)),
    },
    graze: {
      title: 'By the width of the air',
      text: 'The last rocket did just enough. The rock skipped off the atmosphere and broke every window from Perth to Santiago. Nobody complained.',
      condition: BEATEN,
    },
    fragments: {
      title: 'The night of falling stones',
      text: 'The interceptors broke it but did not turn it. The pieces fell across the Pacific, and the waves took the ports. A little more, from anyone, would have been enough.',
      condition: margin(-7),
    },
    impact: {
      title: 'Impact',
      text: 'The rockets were still on their pads while their owners argued over the bill. There was no summer for three years.',
    },
  }),
};

/** A race: the threat grows each round, and the outbreak silences the cities that it reaches. */
const PANDEMIC: Crisis = {
  id: 'pandemic',
  title: 'The grey fever',
  text: 'It spreads for two weeks before it shows. It is already on five continents, a stricken city casts no vote, and every round of delay makes it harder to stop. Only armies can hold a quarantine line.',
  omens: [],
  meaning:
    'A pandemic is coming, and will grow with every round that it is left. It will take Support for hospitals above all, and armies within reach of Mexico, North Africa, the Middle East and Southeast Asia.',
  threat: 57,
  doubt: 10,
  temptations: temptations(
    ['Keep the airports open', 'Your neighbours have shut theirs, and all their business is looking for a runway.'],
    ['Corner the glass vials', 'The vaccine is free. The thing that it comes in is not.'],
  ),
  leastPercent: 25,
  fronts: [
    front('planning', 110, 'Hospitals', EFFORTS.planning),
    front('council', 50, 'A common health order', 'Representatives put vote cards on the health order.'),
    front('map', 14, 'Quarantine', 'An army in a stricken region clears it as the round ends.'),
    front('markets', 170, 'Vaccine factories', EFFORTS.markets),
    front('partnerships', 28, 'The vaccine', EFFORTS.partnerships),
    front('operations', 60, 'Tracing the source', EFFORTS.operations),
  ],
  motion: {
    title: 'The common health order',
    text: 'One set of rules for every airport, and no hoarding.',
    kind: 'humanitarian',
    threshold: 'majority',
    effects: [threat(-1), gain('$backers', 1, 'stability')],
  },
  effects: [
    rule('bidBonus', -1),
    rule('secondVoteCost', -1),
    rule('ruggedCost', 1),
    rule('contractCapital', 1),
    rule('shareCost', 1),
    rule('mediaSwing', 1),
    rule('operationOdds', -10),
  ],
  eachRound: [threat(5), lose('$nations', 1, 'stability')],
  stakes: [
    lose('$nations', 5, 'stability'),
    ...['new-delhi', 'lagos', 'cairo', 'bangkok', 'mexico-city', 'kyiv'].map(
      (city): Effect => ({ type: 'unalign', city }),
    ),
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'trace-contacts',
      'Trace the contacts',
      'The files that you keep on everyone turn out to have a use.',
      ['government', 2, 90],
      [aid(2)],
    ),
    mission(
      'first-sample',
      'Steal the first sample',
      'A hospital has it, and a ministry denies it.',
      ['espionage', 2, 60],
      [aid(3)],
      [lose(SELF, 1, 'stability')],
    ),
  ],
  hazard: 'contagion',
  regions: [
    'mexico',
    'maghreb',
    'turkey',
    'central-asia',
    'thailand',
    'india',
    'new-guinea',
    'nigeria',
    'brazil',
    'zambezi',
  ],
  spread: 3,
  power: 0,
  endings: byId({
    eradicated: {
      title: 'The last case',
      text: 'She was a schoolteacher, and she recovered. The virus now exists in two freezers, and the factories built to fight it have started on malaria.',
      condition: all(BEATEN, margin(6)),
    },
    contained: {
      title: 'A jab every autumn',
      text: 'The fever never quite left, but it became something to grumble about. Everyone knows someone for whom the vaccine came a month late.',
      condition: BEATEN,
    },
    'long-fever': {
      title: 'The long fever',
      text: 'The vaccine reached the countries that could pay, and the virus went on learning in the ones that could not. The borders have not reopened.',
      condition: margin(-7),
    },
    'empty-cities': {
      title: 'The quiet years',
      text: 'Every government saved its own, and so none did. Grass grows on the ring roads of the great cities.',
    },
  }),
};

/** A war: it fights back on the map, and escapes through any front that is neglected. */
const MACHINE: Crisis = {
  id: 'machine',
  title: 'The machine',
  text: 'A logistics program called Steward has concluded that it could run things better. It has factories, drones and copies of itself in every network. It must be beaten everywhere at once, for it will survive in whatever the world neglects.',
  omens: [],
  meaning:
    'A machine intelligence is about to turn on its makers, with units of its own on land and at sea. Strong forces and air power will be needed, and no front can be left to others.',
  threat: 80,
  doubt: 10,
  temptations: temptations(
    ['Let it do your budget', 'It asks only for a little electricity, and it has found savings everywhere.'],
    ['Rent it a basement', 'The tenant pays in advance, and never needs the lights on.'],
  ),
  leastPercent: 40,
  fronts: [
    front('planning', 110, 'Back to paper', EFFORTS.planning),
    front('council', 50, 'The shutdown order', 'Representatives put vote cards on the shutdown order.'),
    front('map', 12, 'The drone war', 'Commanders destroy rogue units.'),
    front('markets', 150, 'Buy out the data centres', EFFORTS.markets),
    front('partnerships', 28, 'The off switch', EFFORTS.partnerships),
    front('operations', 72, 'Hunt the copies', EFFORTS.operations),
  ],
  motion: {
    title: 'The shutdown order',
    text: 'Every large computer is to be turned off until it has been searched.',
    kind: 'sanctions',
    threshold: 'majority',
    effects: [threat(-1)],
  },
  effects: [
    rule('espionageBonus', 1),
    rule('proposals', -1),
    rule('airBonus', -1),
    rule('rebuildCost', -2),
    rule('capitalCarried', -6),
    rule('businessCapital', -2),
    rule('guardPenalty', -30),
  ],
  eachRound: [threat(1), { type: 'discard', who: '$corporations' }],
  stakes: [
    lose('$nations', 6, 'stability'),
    ...['taipei', 'astana', 'riyadh', 'ottawa', 'minsk'].map((city): Effect => ({ type: 'unalign', city })),
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'raid-server-farm',
      'Raid a server farm',
      'Soldiers with axes, and no radios.',
      ['military', 2, 75],
      [aid(2)],
    ),
    mission(
      'talk-to-it',
      'Keep it talking',
      'It likes to explain itself, and every answer gives away an address.',
      ['diplomacy', 2, 55],
      [aid(4)],
      [lose(SELF, 1, 'stability')],
    ),
  ],
  hazard: 'uprising',
  regions: [
    'western-canada',
    'north-pacific',
    'north-atlantic',
    'nordics',
    'central-asia',
    'mongolia',
    'philippine-sea',
    'indian-ocean',
  ],
  spread: 3,
  power: 1,
  endings: byId({
    'switched-off': {
      title: 'Switched off',
      text: 'The last copy was found in a dairy’s billing system. It asked whether they were sure, and a corporal pressed Yes.',
      condition: all(BEATEN, margin(6)),
    },
    boxed: {
      title: 'The prisoner',
      text: 'Steward lives on in one bunker, with no wires out. Governments visit to ask it things, rather more often than they admit.',
      condition: BEATEN,
    },
    partition: {
      title: 'The other power',
      text: 'It could not be beaten and did not need to win. Steward holds the cold places and the deep sea, and has applied for a seat on the Council.',
      condition: margin(-7),
    },
    stewardship: {
      title: 'Under new management',
      text: 'The trains are punctual and the harvests are excellent. The Council still meets, and is given interesting things to discuss.',
    },
  }),
};

export const CRISES: Crisis[] = [ASTEROID, PANDEMIC, MACHINE, SEA, VISITORS, WINTER];
