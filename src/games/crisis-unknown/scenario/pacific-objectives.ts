import { PACIFIC_CITIES } from './cities.ts';
import {
  all,
  atLeast,
  atMost,
  atTheEnd,
  BEATEN,
  bases,
  byDegrees,
  choice,
  cities,
  feats,
  forRounds,
  gain,
  holding,
  lose,
  marks,
  objectivesOf,
  option,
  passed,
  projects,
  SELF,
  seas,
  stability,
  track,
} from './shorthand.ts';
import { FOUNDERS } from './storylines.ts';
import type { Objective } from './types.ts';

const CHINA = objectivesOf('china', {
  belt: {
    title: 'Belt and road',
    goal: byDegrees(4, cities(['astana', 'islamabad', 'tehran', 'addis-ababa', 'nairobi', 'lagos'])),
    met: 'Its railways ran to the Gulf and on across Africa.',
    missed: 'Its railways stopped in the desert.',
  },
  'near-seas': {
    title: 'The nine dashes',
    rival: 'usa',
    goal: forRounds(3, atLeast(1, seas(['south-china-sea']))),
    met: 'The South China Sea became a Chinese lake.',
    missed: 'Foreign fleets still anchored off its coast.',
  },
  pearls: {
    title: 'A string of pearls',
    goal: byDegrees(3, bases(['pakistan', 'thailand', 'horn-of-africa', 'east-africa'])),
    met: 'Its navy found a home in every corner of the Indian Ocean.',
    missed: 'Its navy remained a long way from a friendly port.',
  },
  'no-bloc': {
    title: 'No fence across the Pacific',
    rival: 'australia',
    goal: atTheEnd(atMost(3, track('pato'))),
    met: 'The alliance meant to contain it never grew teeth.',
    missed: 'It woke to find itself ringed by treaties.',
    alternate: {
      without: FOUNDERS,
      title: 'First among neighbours',
      goal: byDegrees(4, cities(PACIFIC_CITIES)),
      met: 'Its neighbours came to Beijing for permission.',
      missed: 'Its neighbours kept their distance.',
    },
  },
  buffer: {
    title: 'Two Koreas',
    rival: 'korea',
    goal: atTheEnd(atMost(2, track('korea'))),
    met: 'It kept its buffer on the Yalu.',
    missed: 'Its buffer on the Yalu melted away.',
    alternate: {
      without: ['korea'],
      title: 'Lips and teeth',
      goal: forRounds(5, holding('pyongyang')),
      met: 'Pyongyang did as it was told.',
      missed: 'Pyongyang went its own strange way.',
    },
  },
  dream: {
    title: 'The Chinese dream',
    goal: choice(
      option('taiwan', 'Bring Taiwan home', all(holding('taipei'), atLeast(1, seas(['east-china-sea']))), [
        lose(SELF, 1, 'stability'),
      ]),
      option('harmony', 'Harmony before glory', all(atLeast(7, stability()), BEATEN)),
    ),
    met: 'The Party kept the promise that it had made.',
    missed: 'The Party’s great promise was quietly postponed.',
  },
});

const JAPAN = objectivesOf('japan', {
  breakthroughs: {
    title: 'Invent the future',
    goal: byDegrees(3, projects()),
    met: 'Its laboratories delivered one marvel after another.',
    missed: 'Its marvels stayed in the prototype hall.',
  },
  islands: {
    title: 'The outer islands',
    goal: forRounds(3, atLeast(2, seas(['east-china-sea', 'philippine-sea']))),
    met: 'The seas around its outer islands stayed its own.',
    missed: 'Other flags patrolled its outer islands.',
  },
  chain: {
    title: 'The first island chain',
    rival: 'china',
    goal: byDegrees(2, marks('pato', ['taipei', 'manila', 'hanoi'])),
    met: 'It brought China’s nearest neighbours into PATO.',
    missed: 'China’s nearest neighbours dared not sign.',
    alternate: {
      without: FOUNDERS,
      title: 'The first island chain',
      goal: byDegrees(3, cities(['taipei', 'manila', 'hanoi'])),
      met: 'China’s nearest neighbours looked to Tokyo.',
      missed: 'China’s nearest neighbours looked elsewhere.',
    },
  },
  india: {
    title: 'Two seas, one region',
    goal: forRounds(5, holding('new-delhi')),
    met: 'India became its closest friend.',
    missed: 'India stayed friendly with everyone.',
  },
  'article-nine': {
    title: 'The peace clause',
    goal: choice(
      option('keep', 'Keep the peace clause', all(atLeast(5, passed('humanitarian')), atMost(0, feats('battles'))), [
        gain(SELF, 1, 'stability'),
      ]),
      option('amend', 'Become a normal power', atLeast(2, bases(['taiwan', 'philippines', 'vietnam', 'india'])), [
        lose(SELF, 1, 'stability'),
        gain(SELF, 1, 'air'),
      ]),
    ),
    met: 'It settled the oldest argument in its politics.',
    missed: 'The argument over its constitution goes on.',
  },
});

const KOREA = objectivesOf('korea', {
  unification: {
    title: 'One Korea',
    rival: 'china',
    goal: byDegrees(4, track('korea')),
    met: 'It ended the war that had never ended.',
    missed: 'The peninsula is still two countries.',
  },
  sunshine: {
    title: 'Sunshine policy',
    goal: forRounds(5, all(holding('pyongyang'), atLeast(3, stability()))),
    met: 'It kept the North’s trust, and its own voters’ too.',
    missed: 'It could not keep both the North and its own voters on side.',
  },
  miracle: {
    title: 'A second miracle',
    goal: byDegrees(2, projects('computing', 'health')),
    met: 'Its industries leapt ahead once more.',
    missed: 'Its industries were caught by cheaper rivals.',
  },
  southern: {
    title: 'The southern policy',
    goal: byDegrees(2, marks('pato', ['bangkok', 'hanoi', 'jakarta'])),
    met: 'It led Southeast Asia into PATO.',
    missed: 'Southeast Asia bought its televisions and declined its treaty.',
    alternate: {
      without: FOUNDERS,
      title: 'The southern policy',
      goal: byDegrees(2, cities(['bangkok', 'hanoi', 'jakarta'])),
      met: 'Southeast Asia became its second home.',
      missed: 'Southeast Asia bought its televisions and no more.',
    },
  },
  shrimp: {
    title: 'A shrimp among whales',
    goal: choice(
      option('broker', 'Be the honest broker', atLeast(3, passed('security'))),
      option(
        'fortress',
        'Be too hard to swallow',
        all(atLeast(1, seas(['sea-of-japan'])), atLeast(1, projects('defence'))),
        [gain(SELF, 1, 'air')],
      ),
    ),
    met: 'The great powers learned to ask its opinion.',
    missed: 'The great powers went on talking over its head.',
  },
});

const AUSTRALIA = objectivesOf('australia', {
  family: {
    title: 'The Pacific family',
    rival: 'china',
    goal: byDegrees(4, track('pato')),
    met: 'It built PATO into something that Beijing had to reckon with.',
    missed: 'PATO stayed smaller than it had hoped.',
    alternate: {
      without: FOUNDERS,
      title: 'The Pacific family',
      goal: byDegrees(4, cities(PACIFIC_CITIES)),
      met: 'The Pacific looked south for leadership.',
      missed: 'The Pacific looked north for leadership.',
    },
  },
  wild: {
    title: 'The last wild places',
    goal: byDegrees(5, marks('reserve')),
    met: 'The great forests and reefs are still there.',
    missed: 'Much that it tried to save is now on film only.',
  },
  sun: {
    title: 'Export the sunshine',
    goal: atTheEnd(all(atLeast(2, projects('energy')), atLeast(1, projects('conservation')))),
    met: 'It showed that a country could get rich by mending things.',
    missed: 'The coal ships still leave every morning.',
  },
  approaches: {
    title: 'The northern approaches',
    goal: forRounds(5, atLeast(2, cities(['jakarta', 'wellington']))),
    met: 'Its two nearest neighbours never wavered.',
    missed: 'It could not take even its neighbours for granted.',
  },
  identity: {
    title: 'Deputy or neighbour',
    goal: choice(
      option('deputy', 'Forward defence', atLeast(2, bases(['java', 'philippines', 'thailand', 'vietnam'])), [
        gain(SELF, 1, 'air'),
      ]),
      option('neighbour', 'The good citizen', atLeast(5, passed('humanitarian')), [gain(SELF, 1, 'stability')]),
    ),
    met: 'It decided what kind of neighbour to be.',
    missed: 'It remained unsure which part of the world it was in.',
  },
});

export const PACIFIC_OBJECTIVES: Objective[] = [...CHINA, ...JAPAN, ...KOREA, ...AUSTRALIA];
