import { AFRICAN_CITIES, COMMONWEALTH, LATIN_CITIES, MIDDLE_EAST, PACIFIC_CITIES } from './cities.ts';
import { advance, all, atLeast, atMost, atTheEnd, BEATEN, bases, byDegrees, choice, cities, feats, forRounds, gain, mark, marked, option, passed, poolOf, projects, rule, SELF, seas, stability, track } from './shorthand.ts';
import type { Template } from './types.ts';

const USA = poolOf('usa', {
  navigation: {
    kind: 'seas',
    rivals: ['china'],
    draw: 1,
    title: 'Freedom of navigation',
    goal: forRounds(3, atLeast(1, seas(['south-china-sea', 'east-china-sea']))),
    met: 'Its carriers sailed {places} as they pleased.',
    missed: 'Its carriers learned to go round {places}.',
  },
  command: {
    kind: 'seas',
    draw: 3,
    title: 'Command of the seas',
    goal: forRounds(4, atLeast(3, seas(['philippine-sea', 'north-atlantic', 'mediterranean', 'arabian-sea', 'bay-of-bengal', 'caribbean-sea']))),
    met: 'Its fleets ruled every sea that mattered.',
    missed: 'There were more seas than it had fleets.',
  },
  arsenal: {
    kind: 'projects',
    draw: 2,
    title: 'The high ground',
    goal: byDegrees(2, projects('defence', 'aerospace', 'computing')),
    met: 'Its engineers kept it a generation ahead.',
    missed: 'Its next great weapon is still over budget.',
  },
  'lily-pads': {
    kind: 'bases',
    draw: 3,
    title: 'Lily pads',
    goal: byDegrees(2, bases(['arabia', 'egypt', 'philippines', 'india', 'east-africa', 'nigeria', 'turkey', 'java'])),
    met: 'There was nowhere that its aircraft could not reach by lunchtime.',
    missed: 'One host after another found that the runway was needed.',
  },
  doctrine: {
    kind: 'choice',
    draw: 3,
    title: 'A doctrine for the century',
    goal: choice(
      option('pacific', 'Turn to the Pacific', atLeast(3, cities([...PACIFIC_CITIES, 'new-delhi']))),
      option('gulf', 'Stay in the Middle East', atLeast(3, cities(MIDDLE_EAST))),
    ),
    met: 'It chose where it was needed, and went there.',
    missed: 'It announced a doctrine, and was distracted.',
  },
  alliance: {
    kind: 'choice',
    storyline: 'pato',
    title: 'Entangling alliances',
    goal: choice(
      option('join', 'Sign the Pacific Treaty', marked('us-in-pato')),
      option('home', 'Mend things at home', all(atLeast(7, stability()), atLeast(2, projects()))),
    ),
    met: 'It settled how much of the world it would answer for.',
    missed: 'Its allies are still waiting to hear what it meant.',
  },
  leader: {
    title: 'The indispensable nation',
    goal: atTheEnd(all(BEATEN, atLeast(10, feats('aid')))),
    met: 'When the world called, it answered first.',
    missed: 'When the world called, it was not enough.',
  },
});

const EU = poolOf('eu', {
  south: {
    kind: 'cities',
    draw: 4,
    title: 'A partnership of equals',
    goal: forRounds(4, atLeast(2, cities(AFRICAN_CITIES))),
    met: 'Africa’s capitals took its calls first.',
    missed: 'Africa had heard its speeches before.',
  },
  trade: {
    kind: 'cities',
    draw: 4,
    title: 'Free trade with everyone',
    goal: byDegrees(3, cities(['ottawa', ...LATIN_CITIES, 'new-delhi', 'jakarta', 'hanoi'])),
    met: 'After twenty years of talks, its cheeses were protected on every continent.',
    missed: 'Its trade deals were sunk by a regional parliament.',
  },
  green: {
    kind: 'projects',
    title: 'The green deal',
    goal: byDegrees(2, projects('energy')),
    met: 'It closed its last gas pipeline, with a small ceremony.',
    missed: 'It is still buying gas from people that it lectures.',
  },
  britain: {
    kind: 'story',
    title: 'The empty chair',
    goal: byDegrees(3, track('britain')),
    met: 'It brought Britain back to the table.',
    missed: 'Britain’s chair stayed in the storeroom.',
  },
  flank: {
    kind: 'seas',
    draw: 2,
    title: 'Strategic autonomy',
    goal: forRounds(4, atLeast(2, seas(['baltic-sea', 'black-sea', 'mediterranean', 'red-sea']))),
    met: 'It policed {places} without asking Washington.',
    missed: 'Its navy remained a working group.',
  },
  rules: {
    kind: 'council',
    draw: 2,
    title: 'The rules-based order',
    goal: byDegrees(7, passed('security', 'humanitarian', 'sanctions')),
    met: 'Little passed in New York that had not been agreed in Brussels.',
    missed: 'It had a common position on everything, and it made no difference.',
  },
  power: {
    kind: 'council',
    title: 'What kind of power',
    goal: choice(
      option('conscience', 'The world’s conscience', atLeast(4, passed('humanitarian')), [gain(SELF, 1, 'stability')]),
      option('regulator', 'The world’s regulator', atLeast(3, passed('sanctions')), [gain(SELF, 1, 'support')]),
    ),
    met: 'It found out what it was for.',
    missed: 'It is still consulting on what it is for.',
  },
});

const RUSSIA = poolOf('russia', {
  'warm-water': {
    kind: 'bases',
    draw: 4,
    title: 'Warm-water ports',
    goal: byDegrees(2, bases(['antilles', 'venezuela', 'maghreb', 'egypt', 'iran', 'central-asia', 'arabia'])),
    met: 'Its flag flew over bases far from Europe.',
    missed: 'Its forces never got far from home.',
  },
  discord: {
    kind: 'home',
    rivals: ['usa', 'eu', 'uk'],
    title: 'A house divided',
    goal: forRounds(3, atMost(1, stability('$nation'))),
    met: 'It kept {rival} busy with itself.',
    missed: 'Its whispers were shrugged off in {rival}.',
  },
  arctic: {
    kind: 'seas',
    draw: 2,
    title: 'Open water',
    goal: forRounds(4, atLeast(2, seas(['arctic-ocean', 'baltic-sea', 'black-sea']))),
    met: 'It made toll roads of {places}.',
    missed: 'Its fleets stayed bottled up.',
  },
  channel: {
    kind: 'story',
    rivals: ['uk'],
    title: 'Keep the Channel wide',
    goal: forRounds(5, atMost(1, track('britain'))),
    met: 'Britain and Europe stayed usefully apart.',
    missed: 'Britain and Europe closed ranks against it.',
  },
  petrostate: {
    kind: 'story',
    title: 'Keep the gas flowing',
    goal: forRounds(4, atMost(1, track('accord'))),
    met: 'The climate talks went on for ever, as it had hoped.',
    missed: 'The world agreed to stop buying what it had to sell.',
  },
  clients: {
    kind: 'cities',
    draw: 3,
    title: 'Old friends',
    goal: byDegrees(2, cities([...MIDDLE_EAST, 'havana', 'caracas', 'algiers', 'astana', 'hanoi', 'new-delhi'])),
    met: 'Its old clients found that they had missed it.',
    missed: 'Its old clients had found new patrons.',
  },
  greatness: {
    kind: 'choice',
    title: 'The road to greatness',
    goal: choice(
      option('feared', 'Be feared', atLeast(3, feats('battles')), [rule('occupationCost', -1, { who: SELF })]),
      option('needed', 'Be needed', all(atLeast(1, projects('energy')), atLeast(2, stability()))),
    ),
    met: 'Nobody calls it a regional power any more.',
    missed: 'It was neither feared nor needed enough.',
  },
});

const UK = poolOf('uk', {
  north: {
    kind: 'seas',
    rivals: ['russia'],
    title: 'The northern watch',
    goal: forRounds(3, atLeast(1, seas(['arctic-ocean']))),
    met: 'The Royal Navy shut the Arctic door.',
    missed: 'Russian submarines came and went as they liked.',
  },
  waves: {
    kind: 'seas',
    draw: 3,
    title: 'Order in east and west',
    goal: forRounds(4, atLeast(2, seas(['north-atlantic', 'mediterranean', 'red-sea', 'gulf-of-guinea', 'caribbean-sea']))),
    met: 'The Royal Navy kept the old sea roads safe.',
    missed: 'The old sea roads passed to other navies.',
  },
  suez: {
    kind: 'bases',
    draw: 3,
    title: 'East of Suez',
    goal: byDegrees(2, bases(['arabia', 'india', 'east-africa', 'pakistan', 'egypt'])),
    met: 'It returned east of Suez, this time by invitation.',
    missed: 'Its return east of Suez got as far as a white paper.',
  },
  commonwealth: {
    kind: 'cities',
    draw: 4,
    title: 'The Commonwealth',
    goal: byDegrees(3, cities(COMMONWEALTH)),
    met: 'The Commonwealth came to mean something.',
    missed: 'The Commonwealth remained a sports day.',
  },
  science: {
    kind: 'projects',
    draw: 2,
    title: 'A science superpower',
    goal: byDegrees(2, projects('health', 'computing', 'defence')),
    met: 'For once, what it invented was also made there.',
    missed: 'Its best ideas were sold to California.',
  },
  europe: {
    kind: 'cities',
    title: 'The European question',
    goal: choice(
      option('rejoin', 'Rejoin the Union', atLeast(3, track('britain'))),
      option('alone', 'Go our own way', atLeast(3, cities(COMMONWEALTH)), [
        mark('britain-alone'),
        advance('britain', -3),
        gain(SELF, 1, 'stability'),
      ]),
    ),
    met: 'It answered the European question, and made the answer work.',
    missed: 'The European question outlived another government.',
  },
});

export const ATLANTIC_POOL: Template[] = [...USA, ...EU, ...RUSSIA, ...UK];
