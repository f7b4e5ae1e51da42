import { get } from '../public/lookup.ts';
import type { Reference, Storyline } from '../public/reference.ts';
import type { CityId } from '../public/terms.ts';
import type { Condition, Effect } from '../public/vocabulary.ts';
import { CITIES, PACIFIC_CITIES } from './cities.ts';
import type { OperationTerms } from './shorthand.ts';
import {
  advance,
  all,
  atLeast,
  atMost,
  byId,
  chance,
  controlling,
  gain,
  garrison,
  influence,
  lose,
  mark,
  marked,
  operationsOf,
  rebels,
  SELF,
  track,
  unmarked,
} from './shorthand.ts';

export const FOUNDERS = ['japan', 'korea', 'australia'];

export const MARKS: Reference['marks'] = [
  { id: 'pato', text: 'in PATO' },
  { id: 'reserve', text: 'guarding a nature reserve' },
  { id: 'us-in-pato', text: 'the United States has joined PATO' },
  { id: 'northern-mutiny', text: 'the North’s army has mutinied' },
  { id: 'britain-alone', text: 'Britain has chosen to go its own way' },
];

const between = (storyline: string, first: number, last: number): Condition =>
  all(atLeast(first, track(storyline)), atMost(last, track(storyline)));
const atStage = (storyline: string, stage: number): Condition => between(storyline, stage, stage);

function admission(city: CityId): OperationTerms {
  const { name } = get(CITIES, city);
  return {
    title: `Admit ${name} to PATO`,
    text: `Put the treaty before the parliament in ${name}.`,
    nations: FOUNDERS,
    area: 'diplomacy',
    cost: 3,
    percent: 60,
    condition: all(controlling(city), unmarked('pato', city)),
    effects: [mark('pato', city), advance('pato'), garrison(city, 1), influence(SELF, city, 1)],
  };
}

const PATO: Storyline = {
  id: 'pato',
  title: 'The Pacific Treaty',
  text: 'Japan, South Korea and Australia can each admit a Pacific city that they control. With three new members, the United States may join. China can prise members out again.',
  nations: FOUNDERS,
  stages: [
    'Three founders',
    'A first recruit',
    'A club',
    'A bloc',
    'An alliance',
    'A wall across the sea',
    'The whole rim',
    'A Pacific order',
  ],
  steps: operationsOf({
    ...Object.fromEntries(PACIFIC_CITIES.map((city) => [`admit-${city}`, admission(city)])),
    'join-pato': {
      title: 'Take the United States into PATO',
      text: 'Find sixty-seven senators willing to defend another ocean.',
      nations: ['usa'],
      area: 'government',
      cost: 4,
      percent: 60,
      condition: all(atLeast(3, track('pato')), unmarked('us-in-pato')),
      effects: [
        mark('us-in-pato'),
        advance('pato'),
        ...FOUNDERS.map((founder): Effect => ({ type: 'pact', who: SELF, with: founder })),
      ],
      otherwise: [lose(SELF, 1, 'stability')],
    },
    'split-pato': {
      title: 'Prise a member out of PATO',
      text: 'Call in the loans, and stop the fruit at customs.',
      targets: ['city'],
      nations: ['china'],
      area: 'espionage',
      cost: 3,
      percent: 55,
      condition: marked('pato', '$city'),
      effects: [{ type: 'unmark', mark: 'pato', city: '$city' }, advance('pato', -1), influence(SELF, '$city', 2)],
    },
  }),
  endings: byId({
    'american-lake': {
      title: 'One ocean, one alliance',
      text: 'With Washington’s signature, PATO ran from California to the Strait of Malacca. Beijing called it encirclement, and nobody troubled to deny it.',
      condition: marked('us-in-pato'),
    },
    'own-feet': {
      title: 'The Pacific stands on its own feet',
      text: 'The middle powers built their alliance without a superpower in it, and found that it held.',
      condition: atLeast(4, track('pato')),
    },
    club: {
      title: 'A modest club',
      text: 'PATO gained a headquarters, a flag and a few members. Most of the region went on hedging.',
      condition: atLeast(2, track('pato')),
    },
    paper: {
      title: 'A paper treaty',
      text: 'The founders met every year and were photographed in matching shirts. The region made its arrangements with Beijing.',
    },
  }),
};

const KOREA: Storyline = {
  id: 'korea',
  title: 'Korean unification',
  text: 'South Korea needs four steps, and must control Pyongyang for all but the first. The later steps can go badly wrong, and China can undo any but the last.',
  nations: ['korea'],
  stages: ['Armistice', 'Talks', 'An open border', 'One army', 'One Korea'],
  steps: operationsOf({
    'korea-talks': {
      title: 'Open talks with the North',
      text: 'Two delegations, one table, and a line painted down the middle.',
      nations: ['korea'],
      area: 'diplomacy',
      cost: 2,
      percent: 85,
      condition: atMost(0, track('korea')),
      effects: [advance('korea'), influence(SELF, 'pyongyang', 1)],
    },
    'korea-border': {
      title: 'Open the border',
      text: 'Lift the mines, and let the families through.',
      nations: ['korea'],
      area: 'government',
      cost: 3,
      percent: 75,
      condition: all(atStage('korea', 1), controlling('pyongyang')),
      effects: [advance('korea'), gain(SELF, 1, 'stability')],
      otherwise: [lose(SELF, 1, 'stability')],
    },
    'korea-army': {
      title: 'Merge the armies',
      text: 'Offer a million soldiers a pension, and their generals an amnesty.',
      nations: ['korea'],
      area: 'military',
      cost: 3,
      percent: 65,
      condition: all(atStage('korea', 2), controlling('pyongyang')),
      effects: [advance('korea'), garrison('pyongyang', -2)],
      otherwise: [lose(SELF, 2, 'stability'), chance(50, [rebels('north-korea', 2), mark('northern-mutiny')])],
    },
    'korea-union': {
      title: 'Proclaim one Korea',
      text: 'One election, one currency and the largest bill in history.',
      nations: ['korea'],
      area: 'government',
      cost: 4,
      percent: 65,
      condition: all(atStage('korea', 3), controlling('pyongyang')),
      effects: [
        advance('korea'),
        lose(SELF, 2, 'stability'),
        gain(SELF, 3, 'base-support'),
        influence(SELF, 'pyongyang', 10),
      ],
      otherwise: [lose(SELF, 3, 'stability')],
    },
    'korea-obstruct': {
      title: 'Back the North’s hardliners',
      text: 'A train of oil and cognac crosses the Yalu by night.',
      nations: ['china'],
      area: 'espionage',
      cost: 3,
      percent: 35,
      condition: between('korea', 1, 3),
      effects: [advance('korea', -1)],
      otherwise: [lose(SELF, 1, 'stability')],
    },
  }),
  endings: byId({
    united: {
      title: 'One Korea',
      text: 'The first through train left Busan for Sinuiju with every seat taken by someone over eighty. The bill will take two generations to pay, and no one has asked for a refund.',
      condition: atLeast(4, track('korea')),
    },
    mutiny: {
      title: 'The generals’ answer',
      text: 'The North’s officers read the terms and took to the hills with their artillery. Seoul still sleeps badly.',
      condition: marked('northern-mutiny'),
    },
    thaw: {
      title: 'Two states, one open door',
      text: 'There are still two flags, but there is also a bus. People have begun to marry across the line.',
      condition: atLeast(2, track('korea')),
    },
    frozen: {
      title: 'The line holds',
      text: 'The telephone in Pyongyang rang unanswered again, and the loudspeakers went back up.',
    },
  }),
};

const BRITAIN: Storyline = {
  id: 'britain',
  title: 'Britain and Europe',
  text: 'To rejoin, either side must open talks, the European Union must offer terms, and Britain’s voters must agree. If Britain declares that it will go its own way, the talks start afresh. Russia would prefer that.',
  nations: ['uk', 'eu'],
  stages: ['Apart', 'Talks', 'Terms agreed', 'A member again'],
  steps: operationsOf({
    'britain-talks': {
      title: 'Reopen the European question',
      text: 'The letter is two paragraphs long and took nine years.',
      nations: ['uk', 'eu'],
      area: 'diplomacy',
      cost: 2,
      percent: 90,
      condition: atMost(0, track('britain')),
      effects: [advance('britain'), { type: 'unmark', mark: 'britain-alone' }],
    },
    'britain-terms': {
      title: 'Offer Britain terms',
      text: 'Persuade twenty-seven capitals not to gloat.',
      nations: ['eu'],
      area: 'diplomacy',
      cost: 3,
      percent: 75,
      condition: atStage('britain', 1),
      effects: [advance('britain')],
    },
    'britain-referendum': {
      title: 'Hold the referendum',
      text: 'Ask the people again, and hope.',
      nations: ['uk'],
      area: 'government',
      cost: 4,
      percent: 65,
      condition: atStage('britain', 2),
      effects: [
        advance('britain'),
        { type: 'pact', who: SELF, with: 'eu' },
        gain(SELF, 1, 'base-support'),
        gain('eu', 1, 'base-support'),
      ],
      otherwise: [lose(SELF, 2, 'stability')],
    },
    'britain-meddle': {
      title: 'Poison the talks',
      text: 'Ten thousand patriots who do not exist have strong views on fish.',
      nations: ['russia'],
      area: 'espionage',
      cost: 2,
      percent: 40,
      condition: between('britain', 1, 2),
      effects: [advance('britain', -1), lose('uk', 1, 'stability')],
    },
  }),
  endings: byId({
    rejoined: {
      title: 'The twenty-eighth star',
      text: 'Britain took its old seat, and by lunchtime had objected to the budget. Everyone said how good it was to have things back to normal.',
      condition: atLeast(3, track('britain')),
    },
    alone: {
      title: 'The open sea',
      text: 'Britain closed the question of Europe and went looking for older friends, further away.',
      condition: marked('britain-alone'),
    },
    halfway: {
      title: 'The waiting room',
      text: 'The terms were agreed and never ratified. Britain follows the rules, pays the fees and has no vote.',
      condition: atLeast(2, track('britain')),
    },
    adrift: {
      title: 'Fog in the Channel',
      text: 'Neither in nor reconciled to being out, Britain held another inquiry.',
    },
  }),
};

const STRAIT: Storyline = {
  id: 'strait',
  title: 'The Taiwan Strait',
  text: 'China needs three steps to settle the Strait on its own terms, and must control Taipei for all but the first. The United States can undo any but the last.',
  nations: ['usa', 'china'],
  stages: ['A cold peace', 'Direct talks', 'A common market', 'A confederation'],
  steps: operationsOf({
    'strait-talks': {
      title: 'Invite Taipei to talk',
      text: 'Both sides agree to have no titles on their name cards.',
      nations: ['china'],
      area: 'diplomacy',
      cost: 2,
      percent: 85,
      condition: atMost(0, track('strait')),
      effects: [advance('strait'), influence(SELF, 'taipei', 1)],
    },
    'strait-market': {
      title: 'Open a common market',
      text: 'Chips one way, customers the other.',
      nations: ['china'],
      area: 'government',
      cost: 3,
      percent: 70,
      condition: all(atStage('strait', 1), controlling('taipei')),
      effects: [advance('strait'), gain(SELF, 1, 'stability')],
    },
    'strait-vote': {
      title: 'Put a confederation to the vote',
      text: 'The island will answer, and the mainland has promised to listen.',
      nations: ['china'],
      area: 'government',
      cost: 4,
      percent: 55,
      condition: all(atStage('strait', 2), controlling('taipei')),
      effects: [advance('strait'), gain(SELF, 2, 'base-support'), lose('usa', 2, 'stability')],
      otherwise: [lose(SELF, 2, 'stability')],
    },
    'strait-reassure': {
      title: 'Reassure Taipei',
      text: 'A senator lands for lunch, with a carrier just over the horizon.',
      nations: ['usa'],
      area: 'military',
      cost: 3,
      percent: 45,
      condition: between('strait', 1, 2),
      effects: [advance('strait', -1), influence(SELF, 'taipei', 2)],
    },
  }),
  endings: byId({
    confederation: {
      title: 'Two flags on one pole',
      text: 'The island voted yes, narrowly, to a treaty that each side translates differently. In Washington the inquiry into who lost it has begun.',
      condition: atLeast(3, track('strait')),
    },
    entangled: {
      title: 'Too much to lose',
      text: 'Nothing was settled, but so much money now crosses the Strait that the admirals on both sides have been told to be careful.',
      condition: atLeast(1, track('strait')),
    },
    watchful: {
      title: 'The narrow sea',
      text: 'The jets still fly up to the middle of the Strait every morning, and every morning they turn back.',
    },
  }),
};

const ACCORD: Storyline = {
  id: 'accord',
  title: 'The climate accord',
  text: 'It takes three steps, and any nation may take the next. Any nation may also water it down, until it is in force.',
  nations: [],
  stages: ['Pledges', 'A draft', 'Signed', 'In force'],
  steps: operationsOf({
    'accord-draft': {
      title: 'Draft the climate accord',
      text: 'Two weeks in a conference centre, arguing over “shall” and “should”.',
      area: 'diplomacy',
      cost: 3,
      percent: 80,
      condition: atMost(0, track('accord')),
      effects: [advance('accord'), gain(SELF, 1, 'stability')],
    },
    'accord-sign': {
      title: 'Gather the signatures',
      text: 'Every capital wants a word changed, or a dam paid for.',
      area: 'diplomacy',
      cost: 3,
      percent: 65,
      condition: atStage('accord', 1),
      effects: [advance('accord'), gain(SELF, 1, 'stability')],
    },
    'accord-fund': {
      title: 'Pay for the accord',
      text: 'Somebody has to go first, and tell their voters.',
      area: 'government',
      cost: 4,
      percent: 60,
      condition: atStage('accord', 2),
      effects: [advance('accord'), gain('$nations', 1, 'stability'), gain(SELF, 1, 'base-support')],
      otherwise: [lose(SELF, 1, 'stability')],
    },
    'accord-dilute': {
      title: 'Water down the accord',
      text: 'Four hundred lobbyists have some helpful square brackets.',
      area: 'espionage',
      cost: 2,
      percent: 55,
      condition: between('accord', 1, 2),
      effects: [advance('accord', -1)],
    },
  }),
  endings: byId({
    kept: {
      title: 'The curve bends',
      text: 'The accord came into force on a wet Tuesday. Some years later a graph that had only ever gone up went very slightly down.',
      condition: atLeast(3, track('accord')),
    },
    unfunded: {
      title: 'Subject to funding',
      text: 'There is a text, and everyone agrees with it. The next conference will discuss who pays.',
      condition: atLeast(1, track('accord')),
    },
    shelved: {
      title: 'Other business',
      text: 'The powers had more urgent things to do. Each summer was the hottest so far.',
    },
  }),
};

export const STORYLINES: Storyline[] = [PATO, KOREA, BRITAIN, STRAIT, ACCORD];
