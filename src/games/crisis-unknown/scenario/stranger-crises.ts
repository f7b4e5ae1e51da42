import type { Effect } from '../public/vocabulary.ts';
import { aid, EFFORTS, everyMarket, front, margin, mission, temptations } from './crisis-parts.ts';
import { all, atMost, BEATEN, byId, gain, headline, lose, rule, SELF, threat, when } from './shorthand.ts';
import type { Crisis } from './types.ts';

/** A moving target: the coasts at risk change every round, and nobody knows how high the water will come. */
export const SEA: Crisis = {
  id: 'deluge',
  title: 'The rising sea',
  text: 'A piece of Antarctica the size of France is sliding into the ocean. Every season the surge finds different coasts, and only fleets and armies can get there before it. The glacier can still be pinned to its bed, though no two models agree on how much that will take.',
  omens: [],
  meaning:
    'The Antarctic ice is giving way, and the sea will come for different coasts in every round. It will take Support for sea walls above all, and ships spread widely enough to reach any shore.',
  threat: 74,
  doubt: 14,
  temptations: temptations(
    ['Dredge for yourself', 'The sand for everyone’s sea walls comes past your ports, and some of it could stay.'],
    ['Sell the high ground', 'You bought it last month, from people who had not seen the survey.'],
  ),
  leastPercent: 20,
  fronts: [
    front('planning', 120, 'Sea walls', EFFORTS.planning),
    front('council', 50, 'A right of refuge', 'Representatives put vote cards on the refuge convention.'),
    front(
      'map',
      17,
      'Holding the coasts',
      'Commanders have a unit on each threatened coast, or off it, as the round ends.',
    ),
    front('markets', 150, 'New harbours', EFFORTS.markets),
    front('partnerships', 28, 'Pinning the glacier', EFFORTS.partnerships),
    front('operations', 70, 'Under the ice', EFFORTS.operations),
  ],
  motion: {
    title: 'The refuge convention',
    text: 'Whoever loses a country to the sea is a citizen of every other.',
    kind: 'humanitarian',
    threshold: 'majority',
    effects: [threat(-2), lose('$backers', 1, 'stability')],
  },
  effects: [
    rule('largestBidBonus', 2),
    rule('tabledResolutions', 1),
    rule('shipRange', 1),
    rule('baseCost', 2),
    rule('capitalCarried', -4),
    rule('headStart', 1, { place: 'conservation' }),
    rule('guardPenalty', -15),
  ],
  eachRound: [threat(2)],
  stakes: [
    lose('$nations', 5, 'stability'),
    ...['bangkok', 'jakarta', 'lagos', 'havana'].map((city): Effect => ({ type: 'ruin', city })),
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'send-the-submarine',
      'Send a submarine under the shelf',
      'It was built to hide beneath the ice, and has never been asked to look up.',
      ['military', 2, 65],
      [aid(3)],
    ),
    mission(
      'publish-flood-maps',
      'Publish the true flood maps',
      'They will save a great many lives, and the value of very few houses.',
      ['government', 1, 90],
      [aid(2), lose(SELF, 1, 'stability')],
    ),
  ],
  hazard: 'floods',
  regions: [
    'eastern-us',
    'mexico',
    'venezuela',
    'brazil',
    'england',
    'western-europe',
    'norway',
    'egypt',
    'nigeria',
    'india',
    'thailand',
    'vietnam',
    'southern-china',
    'japan',
    'java',
    'eastern-australia',
  ],
  spread: 6,
  power: 1,
  endings: byId({
    'ice-holds': {
      title: 'The ice holds',
      text: 'The glacier stopped with a groan that was heard in Tasmania. The walls turned out two metres taller than they needed to be, and people walk their dogs on them.',
      condition: all(BEATEN, margin(6)),
    },
    'behind-walls': {
      title: 'Below the waterline',
      text: 'The sea came up to the last course of stone, and stayed there. A billion people now fall asleep to the sound of pumps, and wake at once if it stops.',
      condition: BEATEN,
    },
    retreat: {
      title: 'The long walk uphill',
      text: 'The walls saved the banks and the parliaments. The deltas went under, and those who had farmed them are still looking for a border that will open.',
      condition: margin(-7),
    },
    'new-atlas': {
      title: 'The new atlas',
      text: 'Each nation built its own wall, and the water went round the ends. Ferries tie up at the fourth floor of the old stock exchange.',
    },
  }),
};

/** A test of manners: it is won at the Council and by nations that stand together, and pacts lower the threat. */
export const VISITORS: Crisis = {
  id: 'visitors',
  title: 'The visitors',
  text: 'Six ships have come down, and have asked one question in every language: who speaks for you? They will wait a little for the answer. They pay scant attention to any nation that comes alone, and a world without at least two pacts in it makes them uneasy.',
  omens: [],
  meaning:
    'Something from another star is about to land, and will judge whether the Earth can speak with one voice. It will take vote cards, pacts, and units of different nations standing in the same place.',
  threat: 84,
  doubt: 12,
  temptations: temptations(
    [
      'Make a separate approach',
      'Tell them in private that you speak for Earth. They give presents to anyone who says so.',
    ],
    ['Patent what fell off', 'It was lying in a field, it is always cold, and they have been asking where it went.'],
  ),
  leastPercent: 25,
  fronts: [
    front('planning', 100, 'Keeping the calm', EFFORTS.planning),
    front('council', 52, 'One voice', 'Representatives put vote cards on the Earth’s reply.'),
    front(
      'map',
      39,
      'Joint delegations',
      'A landing site adds 1 as a round ends with one nation’s unit there, and 3 with two nations’.',
    ),
    front('markets', 140, 'The great antenna', EFFORTS.markets),
    front('partnerships', 28, 'The dictionary', EFFORTS.partnerships),
    front('operations', 68, 'What they want', EFFORTS.operations),
  ],
  motion: {
    title: 'The Earth’s reply',
    text: 'Four hundred words, of which each has been objected to by somebody.',
    kind: 'security',
    threshold: 'majority',
    effects: [threat(-2)],
  },
  effects: [
    rule('espionageBonus', -2),
    rule('extraVotes', 1),
    rule('occupationCost', 2),
    rule('powerCost', 1),
    rule('eventCards', 1),
    rule('mediaSwing', 2),
    rule('operationOdds', 5),
  ],
  eachRound: [when(atMost(3, { type: 'allies', of: ['$nations'] }), [threat(2)])],
  stakes: [
    lose('$nations', 5, 'stability'),
    lose('$nations', 2, 'warheads'),
    lose('$nations', 5, 'power'),
    ...['brasilia', 'nairobi', 'ankara', 'hanoi'].map((city): Effect => ({ type: 'unalign', city })),
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'open-the-hangar',
      'Open the hangar',
      'Your air force has had a piece of one since 1953, and has been using it as a doorstop.',
      ['espionage', 2, 85],
      [aid(2)],
    ),
    mission(
      'walk-up-the-ramp',
      'Walk up the ramp',
      'One volunteer, unarmed, with a notebook. It is easy to say the wrong thing.',
      ['diplomacy', 2, 50],
      [aid(4)],
      [lose(SELF, 1, 'stability')],
    ),
  ],
  hazard: 'landings',
  regions: ['north-atlantic', 'ukraine', 'arabian-sea', 'mongolia', 'philippine-sea', 'mexico'],
  spread: 0,
  power: 0,
  endings: byId({
    invitation: {
      title: 'The invitation',
      text: 'They listened to the reply twice, and left behind a seventh ship with its door open. The crew list took longer to agree than the reply had.',
      condition: all(BEATEN, margin(6)),
    },
    probation: {
      title: 'On probation',
      text: 'They said that it would do for now, and that they would call again in ninety years. One light stays over the pole, and governments lower their voices when it is up.',
      condition: BEATEN,
    },
    quarantine: {
      title: 'Not yet',
      text: 'They were given three replies, each claiming to be the only one. They left without anger, and nothing that we launch has since got past the Moon.',
      condition: margin(-7),
    },
    protectorate: {
      title: 'The protectorate',
      text: 'Since nobody spoke for the Earth, they appointed someone. Every weapon on the planet stopped working that afternoon, and a dentist from Uruguay is doing her best.',
    },
  }),
};

/** A shortage: everyone is poorer, no front may go hungry, and the sea lanes pay whoever can take them. */
export const WINTER: Crisis = {
  id: 'ash-winter',
  title: 'The ash winter',
  text: 'A volcano that was not on the maps has put a mountain into the sky, and there will be no harvest in the north. There is just enough grain in the world, in the wrong places. Every government is poorer, and whoever controls a sea lane is paid to see the convoys through.',
  omens: [],
  meaning:
    'A great eruption is coming, and the harvests will fail. Support will be scarce, so it will fall to the corporations’ Capital, and to fleets strong enough to control the sea lanes.',
  threat: 85,
  doubt: 10,
  temptations: temptations(
    ['Close your granaries', 'Nobody ever lost an election by feeding their own people first.'],
    ['Hold back the wheat', 'It will be worth twice as much next month, and it keeps better than the customers do.'],
  ),
  leastPercent: 35,
  fronts: [
    front('planning', 88, 'Ration books', EFFORTS.planning),
    front('council', 44, 'No export bans', 'Representatives put vote cards on the open granary.'),
    front(
      'map',
      19,
      'The grain convoys',
      'Each sea lane that a nation controls as a round ends adds 1, and pays it 2 Capital.',
    ),
    front('markets', 190, 'The grain fund', EFFORTS.markets),
    front('partnerships', 28, 'Food without sunlight', EFFORTS.partnerships),
    front('operations', 72, 'Finding the hoards', EFFORTS.operations),
  ],
  motion: {
    title: 'The open granary',
    text: 'No nation is to stop food at its border, and those that do are to be sold nothing.',
    kind: 'sanctions',
    threshold: 'majority',
    effects: [threat(-1), gain('$backers', 1, 'support')],
  },
  effects: [
    rule('supportIncome', -2),
    rule('unrestAt', 2),
    rule('secondVoteCost', 1),
    rule('airBonus', -2),
    rule('capitalIncome', 2),
    rule('businessCapital', 2),
    rule('operationCost', -1),
  ],
  eachRound: [headline('The sun rose brown again today.')],
  stakes: [
    lose('$nations', 7, 'stability'),
    ...['cairo', 'addis-ababa', 'islamabad', 'oslo', 'caracas'].map((city): Effect => ({ type: 'unalign', city })),
    ...everyMarket(-2),
  ],
  operations: [
    mission(
      'count-the-silos',
      'Count the silos',
      'The satellites that watch for missiles can tell a full one from an empty one.',
      ['espionage', 2, 80],
      [aid(2)],
    ),
    mission(
      'requisition-grain',
      'Requisition the distilleries',
      'A year’s whisky is a month’s bread. The owners have friends.',
      ['government', 3, 65],
      [aid(3)],
      [lose(SELF, 1, 'stability')],
    ),
  ],
  hazard: 'convoys',
  regions: ['north-atlantic', 'south-atlantic', 'red-sea', 'bay-of-bengal', 'java-sea', 'north-pacific', 'black-sea'],
  spread: 0,
  power: 2,
  endings: byId({
    'common-table': {
      title: 'The common table',
      text: 'For two years everyone on Earth ate the same dull ration, and for a tenth of them it was the best that they had ever eaten. When the sun came back, nobody could find a reason to stop the ships.',
      condition: all(BEATEN, margin(6)),
    },
    'lean-years': {
      title: 'The lean years',
      text: 'The last convoy docked with nine days’ bread left in the city. The children of that winter are a little shorter than their parents, and never leave anything on a plate.',
      condition: BEATEN,
    },
    'bread-lines': {
      title: 'Bread for some',
      text: 'The grain went to the ports that had warships. It rotted on the quays there, within a week’s sailing of places where they were boiling the seed corn.',
      condition: margin(-7),
    },
    'hungry-dark': {
      title: 'The year without bread',
      text: 'The silos were guarded to the end, and some were still full. When the sky cleared there were fine fields everywhere, and few to sow them.',
    },
  }),
};
