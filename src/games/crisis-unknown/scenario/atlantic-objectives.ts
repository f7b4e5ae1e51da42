import { AFRICAN_CITIES, BORDERLANDS, COMMONWEALTH, LATIN_CITIES } from './cities.ts';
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
  mark,
  marked,
  objectivesOf,
  option,
  passed,
  projects,
  rule,
  SELF,
  seas,
  stability,
  track,
} from './shorthand.ts';
import { FOUNDERS } from './storylines.ts';
import type { Objective } from './types.ts';

const USA = objectivesOf('usa', {
  hemisphere: {
    title: 'The good neighbour',
    goal: byDegrees(8, cities(['ottawa', ...LATIN_CITIES])),
    met: 'From Ottawa to Buenos Aires, the Americas looked to Washington.',
    missed: 'Its own hemisphere learned to shop around.',
  },
  navigation: {
    title: 'Freedom of navigation',
    rival: 'china',
    goal: forRounds(4, atLeast(1, seas(['south-china-sea']))),
    met: 'Its carriers sailed the South China Sea as they pleased.',
    missed: 'Its carriers learned to go round the South China Sea.',
    alternate: {
      without: ['china'],
      title: 'Command of the seas',
      goal: forRounds(
        4,
        atLeast(4, seas(['south-china-sea', 'east-china-sea', 'arctic-ocean', 'mediterranean', 'arabian-sea'])),
      ),
      met: 'Its fleets held every sea that mattered.',
      missed: 'There were more seas than it had fleets.',
    },
  },
  union: {
    title: 'A more perfect union',
    rival: 'russia',
    goal: forRounds(4, atLeast(3, stability())),
    met: 'At home, the fever broke.',
    missed: 'At home, nobody could agree on what had happened.',
  },
  arsenal: {
    title: 'The high ground',
    goal: byDegrees(2, projects('defence', 'aerospace')),
    met: 'Its engineers kept it a generation ahead.',
    missed: 'Its next great weapon is still over budget.',
  },
  doctrine: {
    title: 'A doctrine for the century',
    goal: choice(
      option('pacific', 'Turn to the Pacific', marked('us-in-pato')),
      option(
        'gulf',
        'Hold the Middle East',
        all(atLeast(3, cities(['riyadh', 'cairo', 'ankara'])), atLeast(1, bases(['arabia', 'egypt']))),
      ),
    ),
    met: 'It chose where it was needed, and went there.',
    missed: 'It announced a doctrine, and was distracted.',
    alternate: {
      without: FOUNDERS,
      title: 'Hold the Middle East',
      goal: byDegrees(3, cities(['riyadh', 'cairo', 'ankara'])),
      met: 'The Middle East stayed in its orbit.',
      missed: 'The Middle East found other patrons.',
    },
  },
  leader: {
    title: 'The indispensable nation',
    goal: atTheEnd(all(BEATEN, atLeast(12, feats('aid')))),
    met: 'When the world called, it answered first.',
    missed: 'When the world called, it was not enough.',
  },
});

const EU = objectivesOf('eu', {
  east: {
    title: 'The eastern partnership',
    rival: 'russia',
    goal: byDegrees(3, cities(BORDERLANDS)),
    met: 'The borderlands turned west.',
    missed: 'The borderlands were left in the cold.',
    alternate: {
      without: ['russia'],
      title: 'Enlargement',
      goal: byDegrees(5, cities([...BORDERLANDS, 'ankara'])),
      met: 'The Union reached the Caucasus.',
      missed: 'Enlargement was put off to another summit.',
    },
  },
  south: {
    title: 'A partnership of equals',
    goal: forRounds(3, atLeast(3, cities(AFRICAN_CITIES))),
    met: 'Africa’s capitals took its calls first.',
    missed: 'Africa had heard its speeches before.',
  },
  green: {
    title: 'The green deal',
    goal: byDegrees(2, projects('energy')),
    met: 'It closed its last gas pipeline, with a small ceremony.',
    missed: 'It is still buying gas from people that it lectures.',
  },
  britain: {
    title: 'The empty chair',
    goal: byDegrees(3, track('britain')),
    met: 'It brought Britain home.',
    missed: 'Britain’s chair stayed in the storeroom.',
    alternate: {
      without: ['uk'],
      title: 'The northern neighbours',
      goal: forRounds(4, atLeast(2, cities(['oslo', 'ottawa']))),
      met: 'Norway and Canada became members in all but name.',
      missed: 'The north stayed politely outside.',
    },
  },
  power: {
    title: 'What kind of power',
    goal: choice(
      option('conscience', 'The world’s conscience', atLeast(5, passed('humanitarian')), [gain(SELF, 1, 'stability')]),
      option('regulator', 'The world’s regulator', atLeast(3, passed('sanctions')), [gain(SELF, 1, 'support')]),
    ),
    met: 'It found out what it was for.',
    missed: 'It is still consulting on what it is for.',
  },
});

const RUSSIA = objectivesOf('russia', {
  'near-abroad': {
    title: 'The near abroad',
    rival: 'eu',
    goal: byDegrees(2, cities(BORDERLANDS)),
    met: 'Its old provinces answered to Moscow again.',
    missed: 'Its old provinces slipped further away.',
  },
  'warm-water': {
    title: 'Warm-water ports',
    goal: byDegrees(2, bases(['antilles', 'venezuela', 'maghreb', 'egypt', 'iran', 'central-asia'])),
    met: 'Its flag flew over bases far from Europe.',
    missed: 'Its forces never got far from home.',
  },
  discord: {
    title: 'A house divided',
    rival: 'usa',
    goal: forRounds(3, atMost(2, stability('usa'))),
    met: 'It kept America busy with itself.',
    missed: 'America shrugged off its whispers.',
    alternate: {
      without: ['usa'],
      title: 'Order at home',
      goal: forRounds(4, all(atLeast(4, stability()), atLeast(4, cities()))),
      met: 'It was calm at home and courted abroad.',
      missed: 'It could be calm or courted, but not both.',
    },
  },
  arctic: {
    title: 'Master of the Arctic',
    rival: 'uk',
    goal: forRounds(3, atLeast(1, seas(['arctic-ocean']))),
    met: 'The melting north became its toll road.',
    missed: 'The northern sea route opened under other flags.',
  },
  channel: {
    title: 'Keep the Channel wide',
    rival: 'eu',
    goal: atTheEnd(atMost(1, track('britain'))),
    met: 'Britain and Europe stayed usefully apart.',
    missed: 'Britain and Europe closed ranks against it.',
    alternate: {
      without: ['uk', 'eu'],
      title: 'The straits',
      goal: forRounds(4, holding('ankara')),
      met: 'Turkey held the straits open for it.',
      missed: 'Turkey kept the key to the straits.',
    },
  },
  greatness: {
    title: 'The road to greatness',
    goal: choice(
      option('feared', 'Be feared', atLeast(4, feats('battles')), [rule('occupationCost', -1, { who: SELF })]),
      option('needed', 'Be needed', all(atLeast(1, projects('energy')), atLeast(2, stability()))),
    ),
    met: 'Nobody calls it a regional power any more.',
    missed: 'It was neither feared nor needed enough.',
  },
});

const UK = objectivesOf('uk', {
  peace: {
    title: 'Keeper of the peace',
    goal: byDegrees(3, passed('security')),
    met: 'The Council’s best work was drafted in London.',
    missed: 'Its drafts were admired and not adopted.',
  },
  north: {
    title: 'The northern watch',
    rival: 'russia',
    goal: forRounds(4, atLeast(1, seas(['arctic-ocean']))),
    met: 'The Royal Navy shut the Arctic door.',
    missed: 'Russian submarines came and went as they liked.',
    alternate: {
      without: ['russia'],
      title: 'Rule the waves',
      goal: forRounds(4, atLeast(2, seas(['mediterranean', 'arabian-sea', 'north-atlantic']))),
      met: 'The Royal Navy kept the old sea road to the east.',
      missed: 'The old sea road passed to other navies.',
    },
  },
  suez: {
    title: 'East of Suez',
    goal: byDegrees(2, bases(['arabia', 'india', 'east-africa', 'pakistan'])),
    met: 'It returned east of Suez, this time by invitation.',
    missed: 'Its return east of Suez got as far as a white paper.',
  },
  kingdom: {
    title: 'A kingdom united',
    goal: atTheEnd(all(atLeast(4, stability()), holding('oslo'))),
    met: 'The union held, with friends across the North Sea.',
    missed: 'Scotland went on looking wistfully at Norway.',
  },
  europe: {
    title: 'The European question',
    goal: choice(
      option('rejoin', 'Rejoin the Union', atLeast(3, track('britain'))),
      option('alone', 'Go our own way', atLeast(3, cities(COMMONWEALTH)), [
        mark('britain-alone'),
        gain(SELF, 1, 'stability'),
      ]),
    ),
    met: 'It answered the European question, and made the answer work.',
    missed: 'The European question outlived another government.',
    alternate: {
      without: ['eu'],
      title: 'The Commonwealth',
      goal: byDegrees(4, cities(COMMONWEALTH)),
      met: 'The Commonwealth came to mean something.',
      missed: 'The Commonwealth remained a sports day.',
    },
  },
});

export const ATLANTIC_OBJECTIVES: Objective[] = [...USA, ...EU, ...RUSSIA, ...UK];
