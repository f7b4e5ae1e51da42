import type { Nation } from '../public/reference.ts';
import type { RegionId, UnitKind } from '../public/terms.ts';
import { LATIN_CITIES } from './cities.ts';
import { atLeast, cities, gain, lose, NEXT_ROUND_TOO, presence, rebels, rule, SELF, seas } from './shorthand.ts';

type Force = Nation['start']['units'][number];

const unit =
  (kind: UnitKind) =>
  (region: RegionId, power: number): Force => ({ kind, region, power });
const army = unit('army');
const cruiser = unit('cruiser');
const carrier = unit('carrier');
const FOR_A_ROUND = { who: SELF, rounds: NEXT_ROUND_TOO };

export const NATIONS: Nation[] = [
  {
    id: 'usa',
    name: 'United States',
    code: 'US',
    playing: true,
    colour: '#4c8dff',
    background:
      'You have the largest budget, the largest fleet and a promise outstanding on every ocean. Allies count your ships, rivals count your protests, and voters ask what any of it is for. You can afford to win anywhere, but not everywhere.',
    homeland: ['eastern-us', 'texas', 'western-us', 'alaska', 'hawaii'],
    edge: {
      title: 'The sole superpower',
      text: 'No one has more bases or carriers. Each obligation that you leave unmet at the end of a round costs stability.',
      effects: [],
    },
    obligations: [
      {
        title: 'Keep the oil lanes open',
        condition: atLeast(1, seas(['arabian-sea', 'red-sea'])),
        otherwise: [lose(SELF, 1, 'stability')],
      },
      {
        title: 'Stand by Europe and Asia',
        condition: atLeast(2, presence(['eastern-europe', 'mediterranean', 'south-korea'])),
        otherwise: [lose(SELF, 1, 'stability')],
      },
      {
        title: 'Mind the neighbourhood',
        condition: atLeast(2, cities(LATIN_CITIES)),
        otherwise: [lose(SELF, 1, 'stability')],
      },
    ],
    unrest: {
      title: 'Government shutdown',
      text: 'Congress cannot pass a budget, and the embassies send their staff home.',
      effects: [lose(SELF, 2, 'support'), rule('bidBonus', -1, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'Texas moves to secede',
      text: 'The legislature votes to leave the Union, and the state guard takes its side.',
      effects: [rebels('texas', 3), lose(SELF, 3, 'base-support')],
    },
    start: {
      baseSupport: 20,
      stability: -1,
      warheads: 2,
      air: 3,
      bases: ['eastern-us', 'western-us', 'hawaii', 'central-europe', 'japan', 'levant'],
      units: [
        army('eastern-us', 1),
        army('central-europe', 1),
        army('south-korea', 1),
        carrier('philippine-sea', 2),
        carrier('arabian-sea', 1),
        carrier('western-atlantic', 1),
        cruiser('north-pacific', 0),
      ],
    },
  },
  {
    id: 'china',
    name: 'China',
    code: 'CN',
    playing: true,
    colour: '#f0524f',
    background:
      'Forty years of growth have bought you a navy, a queue of borrowers and a public that expects forty more. Now three neighbours have signed a treaty to fence you in. Break the fence, and never let the home front see you strain.',
    homeland: ['northern-china', 'southern-china', 'western-china'],
    edge: {
      title: 'The mandate of prosperity',
      text: 'Your economy is strong and your people expect it to stay so. Unrest starts sooner than elsewhere.',
      effects: [rule('unrestAt', 3, { who: SELF })],
    },
    obligations: [],
    unrest: {
      title: 'Strikes in the factory cities',
      text: 'The ports stand idle, and the army is needed in the streets.',
      effects: [lose(SELF, 2, 'support'), lose(SELF, 1, 'power')],
    },
    upheaval: {
      title: 'The provinces revolt',
      text: 'Governors in the south and west stop taking calls from Beijing.',
      effects: [rebels('southern-china', 3), rebels('western-china', 2), lose(SELF, 3, 'base-support')],
    },
    start: {
      baseSupport: 17,
      stability: 3,
      warheads: 2,
      air: 2,
      bases: ['northern-china', 'southern-china'],
      units: [
        army('northern-china', 1),
        army('southern-china', 1),
        army('western-china', 0),
        carrier('south-china-sea', 2),
        cruiser('east-china-sea', 2),
        cruiser('south-china-sea', 2),
        cruiser('east-china-sea', 0),
      ],
    },
  },
  {
    id: 'eu',
    name: 'European Union',
    code: 'EU',
    playing: true,
    colour: '#f5c542',
    background:
      'Twenty-seven governments have agreed, after some discussion, to be a great power. Your weapons are treaties, standards and patience. To the east Russia is testing all three, and across the Channel an old member keeps glancing back.',
    homeland: ['western-europe', 'central-europe', 'eastern-europe', 'southern-europe', 'iberia', 'nordics'],
    edge: {
      title: 'Many voices',
      text: 'Your diplomats are already in every room. The second vote costs you less.',
      effects: [rule('secondVoteCost', -1, { who: SELF })],
    },
    obligations: [],
    unrest: {
      title: 'The Council deadlocks',
      text: 'Three capitals block everything until they get their rebate.',
      effects: [lose(SELF, 2, 'support'), rule('extraVotes', -1, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'The south walks out',
      text: 'Rome and Athens print their own money and stop paying into the budget.',
      effects: [lose(SELF, 3, 'base-support'), rule('secondVoteCost', 2, { who: SELF })],
    },
    start: {
      baseSupport: 16,
      stability: 1,
      warheads: 2,
      air: 2,
      bases: ['western-europe', 'eastern-europe'],
      units: [
        army('eastern-europe', 1),
        army('western-europe', 0),
        army('southern-europe', 0),
        carrier('mediterranean', 1),
        cruiser('north-sea', 0),
      ],
    },
  },
  {
    id: 'japan',
    name: 'Japan',
    code: 'JP',
    playing: true,
    colour: '#ff8fb8',
    background:
      'Your population is ageing and your laboratories are the best in the world, so you mean to invent your way out. That takes corporate partners, and a quiet sea. With South Korea and Australia you have founded the Pacific Treaty Organization, PATO, to keep it quiet.',
    homeland: ['japan'],
    edge: {
      title: 'A nation of engineers',
      text: 'Your projects need one step fewer. You start allied with the other founders of PATO.',
      effects: [
        rule('projectSteps', -1, { who: SELF }),
        { type: 'pact', who: SELF, with: 'korea' },
        { type: 'pact', who: SELF, with: 'australia' },
      ],
    },
    obligations: [],
    unrest: {
      title: 'The cabinet falls',
      text: 'A third prime minister in a year freezes every research grant.',
      effects: [lose(SELF, 2, 'support'), lose(SELF, 1, 'project-steps')],
    },
    upheaval: {
      title: 'The bond market breaks',
      text: 'The debt that was always somebody else’s problem comes due.',
      effects: [lose(SELF, 3, 'base-support'), rule('projectSteps', 1, { who: SELF })],
    },
    start: {
      baseSupport: 13,
      stability: 2,
      warheads: 0,
      air: 1,
      bases: ['japan'],
      units: [army('japan', 0), cruiser('sea-of-japan', 1), cruiser('philippine-sea', 1)],
    },
  },
  {
    id: 'russia',
    name: 'Russia',
    code: 'RU',
    playing: true,
    colour: '#b18cff',
    background:
      'You remember when nothing in the world was settled without Moscow. The treasury is thin, but your spies are good, your armies are close to what you want, and your rivals have so many cracks to widen. Be feared again, as cheaply as possible.',
    homeland: ['western-russia', 'southern-russia', 'northern-russia', 'siberia', 'russian-far-east'],
    edge: {
      title: 'Active measures',
      text: 'Your Espionage and your largest city bid each count for one more than you pay.',
      effects: [rule('espionageBonus', 1, { who: SELF }), rule('largestBidBonus', 1, { who: SELF })],
    },
    obligations: [],
    unrest: {
      title: 'Crowds on the ring road',
      text: 'The security services are called home to watch their own people.',
      effects: [lose(SELF, 2, 'support'), rule('espionageBonus', -2, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'A column marches on Moscow',
      text: 'A general in the south decides that he could do better.',
      effects: [rebels('southern-russia', 3), lose(SELF, 2, 'base-support')],
    },
    start: {
      baseSupport: 12,
      stability: 0,
      warheads: 2,
      air: 2,
      bases: ['western-russia', 'russian-far-east'],
      units: [
        army('western-russia', 2),
        army('southern-russia', 2),
        army('siberia', 0),
        cruiser('arctic-ocean', 2),
        cruiser('arctic-ocean', 0),
        cruiser('black-sea', 0),
      ],
    },
  },
  {
    id: 'uk',
    name: 'United Kingdom',
    code: 'UK',
    playing: true,
    colour: '#3fd0d4',
    background:
      'You have left one club and still chair several others. A peaceful, orderly world suits you, and you know how to draft one. But Russian submarines are off the north coast, Scotland is restless, and the question of Europe will not stay answered.',
    homeland: ['england', 'scotland'],
    edge: {
      title: 'The penholder',
      text: 'You draft the Council’s hardest texts, and get an extra vote card for security resolutions.',
      effects: [rule('securityVotes', 1, { who: SELF })],
    },
    obligations: [],
    unrest: {
      title: 'A vote of no confidence',
      text: 'The Foreign Secretary flies home from New York to count heads.',
      effects: [lose(SELF, 2, 'support'), rule('securityVotes', -1, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'Scotland moves to secede',
      text: 'Edinburgh names a date, and locks the gates of the submarine base.',
      effects: [rebels('scotland', 1), lose(SELF, 2, 'base-support'), lose(SELF, 1, 'warheads')],
    },
    start: {
      baseSupport: 12,
      stability: 0,
      warheads: 2,
      air: 1,
      bases: ['england', 'falklands'],
      units: [army('england', 1), carrier('north-atlantic', 1), cruiser('north-sea', 0)],
    },
  },
  {
    id: 'korea',
    name: 'South Korea',
    code: 'KR',
    playing: true,
    colour: '#e8edf5',
    background:
      'The old leader in Pyongyang is dead, and for the first time someone is answering the telephone. Unification could take a few years or blow up in a weekend. Beijing likes the border where it is. Your partners in PATO wish you well, and have plans of their own.',
    homeland: ['south-korea'],
    edge: {
      title: 'One people',
      text: 'A bid on Pyongyang counts for one more than you pay. You start allied with the other founders of PATO.',
      effects: [rule('bidBonus', 1, { who: SELF, place: 'pyongyang' }), { type: 'pact', who: SELF, with: 'australia' }],
    },
    obligations: [],
    unrest: {
      title: 'Candles fill the square',
      text: 'A million people want the president impeached, and the North stops answering.',
      effects: [lose(SELF, 2, 'support'), rule('operationOdds', -20, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'Martial law',
      text: 'Troops surround the Assembly, and not all of them obey the same orders.',
      effects: [rebels('south-korea', 1), lose(SELF, 2, 'base-support'), gain(SELF, 2, 'stability')],
    },
    start: {
      baseSupport: 11,
      stability: 1,
      warheads: 0,
      air: 1,
      bases: ['south-korea'],
      units: [army('south-korea', 2), army('south-korea', 0), cruiser('sea-of-japan', 0)],
    },
  },
  {
    id: 'australia',
    name: 'Australia',
    code: 'AU',
    playing: true,
    colour: '#58c97b',
    background:
      'You have watched a reef bleach and a coast burn, and you have built the largest solar fields on Earth in reply. Now you want the world’s last wild places kept, and your island neighbours safe inside PATO before China’s loans reach them.',
    homeland: ['eastern-australia', 'western-australia'],
    edge: {
      title: 'The solar fields',
      text: 'Your energy projects start one step along. You start allied with the other founders of PATO.',
      effects: [rule('headStart', 1, { who: SELF, place: 'energy' })],
    },
    obligations: [],
    unrest: {
      title: 'A leadership spill',
      text: 'The party changes its leader overnight, and the region wonders whom to call.',
      effects: [lose(SELF, 2, 'support'), rule('bidBonus', -1, FOR_A_ROUND)],
    },
    upheaval: {
      title: 'The west keeps its royalties',
      text: 'Perth stops sending the mining money east.',
      effects: [lose(SELF, 2, 'base-support'), rule('headStart', -1, { who: SELF, place: 'energy' })],
    },
    start: {
      baseSupport: 11,
      stability: 2,
      warheads: 0,
      air: 1,
      bases: ['eastern-australia'],
      units: [army('eastern-australia', 0), cruiser('coral-sea', 1), cruiser('java-sea', 0)],
    },
  },
];
