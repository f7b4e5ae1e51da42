import { PACIFIC_CITIES } from './cities.ts';
import {
  all,
  atLeast,
  atMost,
  bases,
  byDegrees,
  choice,
  cities,
  controlling,
  forRounds,
  gain,
  lose,
  marks,
  option,
  passed,
  poolOf,
  projects,
  SELF,
  seas,
  stability,
  track,
} from './shorthand.ts';
import type { Template } from './types.ts';

const CHINA = poolOf('china', {
  'near-seas': {
    kind: 'seas',
    draw: 2,
    title: 'The near seas',
    goal: forRounds(4, atLeast(2, seas(['south-china-sea', 'east-china-sea', 'philippine-sea']))),
    met: 'It made Chinese lakes of {places}.',
    missed: 'Foreign fleets still anchored off its coast.',
  },
  pearls: {
    kind: 'bases',
    draw: 4,
    title: 'A string of pearls',
    goal: byDegrees(3, bases(['pakistan', 'thailand', 'horn-of-africa', 'east-africa', 'iran', 'java'])),
    met: 'Its navy found a home in the Indian Ocean.',
    missed: 'Its navy remained a long way from a friendly port.',
  },
  neighbours: {
    kind: 'cities',
    draw: 4,
    title: 'First among neighbours',
    goal: byDegrees(3, cities([...PACIFIC_CITIES, 'pyongyang'])),
    met: 'Its neighbours came to Beijing for permission.',
    missed: 'Its neighbours kept their distance.',
  },
  'no-bloc': {
    kind: 'story',
    rivals: ['japan', 'australia'],
    title: 'No fence across the Pacific',
    goal: forRounds(5, atMost(2, track('pato'))),
    met: 'The alliance meant to contain it never grew teeth.',
    missed: 'It woke to find itself ringed by treaties.',
  },
  buffer: {
    kind: 'story',
    rivals: ['korea'],
    title: 'Two Koreas',
    goal: forRounds(5, atMost(2, track('korea'))),
    met: 'It kept its buffer on the Yalu.',
    missed: 'Its buffer on the Yalu melted away.',
  },
  strait: {
    kind: 'story',
    rivals: ['usa'],
    title: 'Across the Strait',
    goal: byDegrees(3, track('strait')),
    met: 'It narrowed the Strait without firing a shot.',
    missed: 'The Strait stayed a hundred miles wide.',
  },
  made: {
    kind: 'projects',
    draw: 2,
    title: 'Invented in China',
    goal: byDegrees(2, projects('computing', 'aerospace', 'energy')),
    met: 'The world began to copy its designs.',
    missed: 'It still assembles other people’s ideas.',
  },
  dream: {
    kind: 'home',
    title: 'The Chinese dream',
    goal: choice(
      option('glory', 'A place in the sun', atLeast(7, cities()), [lose(SELF, 1, 'stability')]),
      option('harmony', 'Harmony before glory', all(atLeast(7, stability()), atLeast(3, passed('humanitarian')))),
    ),
    met: 'The Party kept the promise that it had made.',
    missed: 'The Party’s great promise was quietly postponed.',
  },
});

const JAPAN = poolOf('japan', {
  islands: {
    kind: 'seas',
    draw: 2,
    title: 'The outer islands',
    goal: forRounds(3, atLeast(2, seas(['north-pacific', 'philippine-sea', 'sea-of-japan']))),
    met: 'The seas around its outer islands stayed its own.',
    missed: 'Other flags patrolled its outer islands.',
  },
  chain: {
    kind: 'cities',
    storyline: 'pato',
    rivals: ['china'],
    draw: 3,
    title: 'The first island chain',
    goal: byDegrees(2, marks('pato', ['taipei', 'manila', 'hanoi', 'jakarta'])),
    met: 'It brought China’s nearest neighbours into PATO.',
    missed: 'China’s nearest neighbours dared not sign.',
  },
  'two-seas': {
    kind: 'cities',
    draw: 3,
    title: 'Two seas, one region',
    goal: forRounds(4, atLeast(2, cities(['new-delhi', 'taipei', 'manila', 'hanoi', 'bangkok', 'jakarta']))),
    met: 'From the Pacific to the Indian Ocean, it was the friend that everyone wanted.',
    missed: 'Asia stayed friendly with everyone.',
  },
  moonshot: {
    kind: 'projects',
    draw: 2,
    title: 'The moonshot programme',
    goal: byDegrees(2, projects('computing', 'health', 'aerospace', 'energy')),
    met: 'The ministry picked its winners, and for once they won.',
    missed: 'The ministry picked the wrong winners.',
  },
  seat: {
    kind: 'council',
    draw: 2,
    title: 'A permanent seat',
    goal: byDegrees(6, passed('security', 'humanitarian', 'sanctions')),
    met: 'Nobody could remember why it had no veto.',
    missed: 'It went on paying for a Council that did not listen.',
  },
  'article-nine': {
    kind: 'choice',
    title: 'The peace clause',
    goal: choice(
      option('keep', 'Keep the peace clause', atLeast(4, passed('humanitarian')), [gain(SELF, 1, 'stability')]),
      option('amend', 'Become a normal power', atLeast(2, bases(['taiwan', 'philippines', 'vietnam', 'india'])), [
        lose(SELF, 1, 'stability'),
        gain(SELF, 1, 'air'),
      ]),
    ),
    met: 'It settled the oldest argument in its politics.',
    missed: 'The argument over its constitution goes on.',
  },
});

const KOREA = poolOf('korea', {
  sunshine: {
    kind: 'home',
    title: 'Sunshine policy',
    goal: forRounds(4, all(controlling('pyongyang'), atLeast(3, stability()))),
    met: 'It kept the North’s trust, and its own voters’ too.',
    missed: 'It could not keep both the North and its own voters on side.',
  },
  miracle: {
    kind: 'projects',
    draw: 2,
    title: 'A second miracle',
    goal: byDegrees(2, projects('computing', 'health', 'defence')),
    met: 'Its industries leapt ahead once more.',
    missed: 'Its industries were caught by cheaper rivals.',
  },
  recruits: {
    kind: 'cities',
    storyline: 'pato',
    draw: 3,
    title: 'Friends in need',
    goal: byDegrees(2, marks('pato', ['bangkok', 'hanoi', 'jakarta', 'manila'])),
    met: 'It led Southeast Asia into PATO.',
    missed: 'Southeast Asia bought its televisions and declined its treaty.',
  },
  southern: {
    kind: 'cities',
    draw: 3,
    title: 'The southern policy',
    goal: byDegrees(2, cities(['bangkok', 'hanoi', 'jakarta', 'manila', 'new-delhi'])),
    met: 'Southern Asia became its second home.',
    missed: 'Southern Asia watched its dramas, and no more.',
  },
  'blue-water': {
    kind: 'seas',
    draw: 1,
    title: 'A navy of its own',
    goal: forRounds(4, atLeast(1, seas(['sea-of-japan', 'north-pacific']))),
    met: 'Its shipyards gave it {places}.',
    missed: 'It built the world’s ships, and few of its own.',
  },
  shrimp: {
    kind: 'choice',
    title: 'A shrimp among whales',
    goal: choice(
      option('broker', 'Be the honest broker', atLeast(3, passed('security'))),
      option('fortress', 'Be too hard to swallow', all(atLeast(3, stability()), atLeast(1, projects('defence'))), [
        gain(SELF, 1, 'air'),
      ]),
    ),
    met: 'The great powers learned to ask its opinion.',
    missed: 'The great powers went on talking over its head.',
  },
});

const AUSTRALIA = poolOf('australia', {
  wild: {
    title: 'The last wild places',
    goal: byDegrees(4, marks('reserve')),
    met: 'The great forests and reefs are still there.',
    missed: 'Much that it tried to save is now on film only.',
  },
  sun: {
    kind: 'projects',
    title: 'Export the sunshine',
    goal: byDegrees(3, projects('energy', 'conservation')),
    met: 'It showed that a country could get rich by mending things.',
    missed: 'The coal ships still leave every morning.',
  },
  approaches: {
    kind: 'cities',
    draw: 2,
    title: 'The northern approaches',
    goal: forRounds(4, atLeast(2, cities(['jakarta', 'wellington', 'manila', 'bangkok']))),
    met: 'Its friends in {places} never wavered.',
    missed: 'It could not take even its neighbours for granted.',
  },
  moat: {
    kind: 'seas',
    draw: 2,
    title: 'The moat',
    goal: forRounds(5, atLeast(2, seas(['java-sea', 'coral-sea', 'indian-ocean', 'south-pacific']))),
    met: 'Nothing crossed {places} without its leave, not even a trawler.',
    missed: 'It had more ocean than it could watch.',
  },
  identity: {
    kind: 'choice',
    title: 'Deputy or neighbour',
    goal: choice(
      option('deputy', 'Forward defence', atLeast(2, bases(['java', 'philippines', 'thailand', 'vietnam'])), [
        gain(SELF, 1, 'air'),
      ]),
      option('neighbour', 'The good citizen', atLeast(4, passed('humanitarian')), [gain(SELF, 1, 'stability')]),
    ),
    met: 'It decided what kind of neighbour to be.',
    missed: 'It remained unsure which part of the world it was in.',
  },
});

export const PACIFIC_POOL: Template[] = [...CHINA, ...JAPAN, ...KOREA, ...AUSTRALIA];
