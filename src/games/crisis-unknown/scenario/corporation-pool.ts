import { idsOf } from '../public/lookup.ts';
import type { MarketId, TeamId } from '../public/terms.ts';
import type { Condition, Goal, Measure } from '../public/vocabulary.ts';
import { CORPORATIONS } from './corporations.ts';
import { NATIONS } from './nations.ts';
import {
  all,
  atLeast,
  atTheEnd,
  BEATEN,
  byDegrees,
  byId,
  choice,
  contracts,
  feats,
  forRounds,
  gain,
  leads,
  more,
  option,
  poolOf,
  projects,
  SELF,
  shares,
} from './shorthand.ts';
import type { Template } from './types.ts';

type Terms = Omit<Template, 'id' | 'teams'>;

const EVERY_CORPORATION = idsOf(CORPORATIONS);
const EVERY_NATION = idsOf(NATIONS);
const CLIENTS: Measure = { type: 'clients', of: [SELF] };

const leading = (...markets: MarketId[]): Condition => atLeast(1, leads(markets));

function marketWar(title: string, goal: Goal): Omit<Template, 'id'> {
  return {
    teams: EVERY_CORPORATION,
    contest: true,
    draw: 1,
    title,
    goal,
    met: 'It drove {rival} into second place in {places}.',
    missed: 'It never got the better of {rival} in {places}.',
  };
}

/** An old quarrel, which the backgrounds of both corporations tell of. */
function feud(rival: TeamId, market: MarketId, title: string): Terms {
  const theirs: Measure = { type: 'shares', of: ['$corporation'], markets: [market] };
  return {
    kind: 'feud',
    rivals: [rival],
    title,
    goal: forRounds(4, more(shares([market]), theirs)),
    met: 'In {places}, nobody mentions {rival} any more.',
    missed: 'In {places}, it stayed in the shadow of {rival}.',
  };
}

function sharesIn(markets: MarketId[], title: string, met: string, missed: string): Terms {
  return { kind: 'markets', draw: 2, title, goal: byDegrees(5, shares(markets)), met, missed };
}

function dealing(goal: Goal, title: string, met: string, missed: string): Terms {
  return { kind: 'contracts', title, goal, met, missed };
}

function inventing(goal: Goal, title: string, met: string, missed: string): Terms {
  return { kind: 'projects', draw: 2, title, goal, met, missed };
}

const SHARED: Template[] = byId({
  'old-money': marketWar('Top of the rich world', forRounds(4, leading('north-america', 'europe', 'east-asia'))),
  'new-money': marketWar('King of the new markets', atTheEnd(leading('south-america', 'africa', 'south-asia'))),
  chokepoint: marketWar('Corner a small market', atTheEnd(leading('gulf', 'pacific'))),
  patron: {
    teams: EVERY_CORPORATION,
    draw: 1,
    title: 'A government of its own',
    goal: forRounds(4, atLeast(2, { type: 'contracts', of: [SELF], nations: EVERY_NATION })),
    met: 'In one capital, it was hard to say where the state ended and the company began.',
    missed: 'The government that it courted kept its distance.',
  },
  'strong-horse': {
    teams: EVERY_CORPORATION,
    title: 'Back the strong horse',
    goal: { type: 'bets', on: ['nation'] },
    met: 'The government that it backed delivered, and remembered its friends.',
    missed: 'The government that it backed disappointed it.',
  },
  'long-position': {
    teams: EVERY_CORPORATION,
    title: 'The long position',
    goal: { type: 'bets', on: ['nation', 'corporation'] },
    met: 'Both of its great wagers paid.',
    missed: 'Its great wagers were written off.',
  },
});

const CUBE = poolOf('cube', {
  'beat-helix': feud('helix', 'south-asia', 'The back office of the world'),
  state: dealing(
    byDegrees(4, contracts('government')),
    'Government as a service',
    'Ministries could no longer open without it.',
    'The ministries kept their filing cabinets.',
  ),
  machine: inventing(
    byDegrees(2, projects('computing', 'aerospace', 'defence')),
    'The next machine',
    'It built the machine that made the others obsolete.',
    'Its next machine is still a slide.',
  ),
  users: sharesIn(
    ['africa', 'south-america', 'south-asia', 'north-america'],
    'The next billion users',
    'In {places}, it was simply what the internet was called.',
    'The next billion users logged in elsewhere.',
  ),
  data: {
    kind: 'choice',
    title: 'What the data is for',
    goal: choice(
      option('trusted', 'Be trusted', atLeast(6, feats('deals'))),
      option('useful', 'Be useful to the spies', atLeast(3, contracts('espionage')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'It decided what its data was for, and was paid accordingly.',
    missed: 'It kept everything, and never found a use for it.',
  },
});

const CRESCENT = poolOf('crescent', {
  'beat-flame': feud('flame', 'gulf', 'Master in its own house'),
  clients: dealing(
    byDegrees(4, CLIENTS),
    'Banker to the nations',
    'The great powers all owed it money.',
    'Too many treasuries banked elsewhere.',
  ),
  venture: inventing(
    byDegrees(2, projects('energy', 'computing', 'health', 'aerospace')),
    'Venture capital',
    'One of its hundred little bets paid for all the rest.',
    'Its start-ups all stopped.',
  ),
  boards: sharesIn(
    ['north-america', 'europe', 'east-asia', 'south-asia'],
    'A seat on the board',
    'Nothing was decided in {places} until it had been consulted.',
    'It owned a little of everything, and was consulted on nothing.',
  ),
  style: {
    kind: 'choice',
    title: 'Patient or predatory',
    goal: choice(
      option('patient', 'Patient capital', atLeast(6, feats('deals'))),
      option('predator', 'The corporate raider', atLeast(12, feats('takeovers')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'Its way of investing is now taught in schools.',
    missed: 'Its investors never learned what its strategy was.',
  },
});

const STAR = poolOf('star', {
  'beat-orbit': feud('orbit', 'north-america', 'The home market'),
  whispers: dealing(
    byDegrees(3, contracts('espionage', 'government')),
    'The quiet side of the business',
    'Its least advertised division became its largest.',
    'The spies found it too loud.',
  ),
  weapon: inventing(
    byDegrees(2, projects('defence', 'aerospace', 'computing')),
    'The weapon to end wars',
    'Its new weapon changed the textbooks.',
    'Its new weapon failed its trials.',
  ),
  exports: sharesIn(
    ['europe', 'east-asia', 'gulf', 'south-asia'],
    'Nervous customers',
    'Its customers in {places} rearmed, at list price.',
    'Its nervous customers built their own.',
  ),
  swords: {
    kind: 'choice',
    title: 'Swords or ploughshares',
    goal: choice(
      option('ploughshares', 'Go civilian', atLeast(1, projects('energy', 'health'))),
      option('swords', 'Buy up the competition', atLeast(12, feats('takeovers')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'It was ready for whatever the peace might bring.',
    missed: 'It prepared for the last war.',
  },
});

const HELIX = poolOf('helix', {
  'beat-cube': feud('cube', 'south-asia', 'The pharmacy of the world'),
  services: dealing(
    byDegrees(5, contracts('government', 'diplomacy')),
    'The health services',
    'Public health became its private business.',
    'The health services bought generics.',
  ),
  trials: {
    kind: 'projects',
    title: 'Clinical trials',
    goal: byDegrees(6, feats('deals')),
    met: 'Regulators came to take its word for things.',
    missed: 'Its applications came back with questions.',
  },
  billion: sharesIn(
    ['africa', 'east-asia', 'south-america', 'europe'],
    'The next billion patients',
    'Its clinics opened all over {places}.',
    'The next billion patients went to others.',
  ),
  name: {
    kind: 'choice',
    title: 'Healer or profiteer',
    goal: choice(
      option('healer', 'A name for good works', all(BEATEN, atLeast(8, feats('aid')))),
      option('profiteer', 'A name for dividends', atLeast(8, shares(['africa', 'east-asia', 'south-asia'])), [
        gain(SELF, 2, 'capital'),
      ]),
    ),
    met: 'It got the reputation that it wanted.',
    missed: 'It got the reputation that it deserved.',
  },
});

const ANCHOR = poolOf('anchor', {
  'beat-leaf': feud('leaf', 'south-america', 'The harvest trade'),
  flags: dealing(
    byDegrees(4, contracts('diplomacy')),
    'Flags of convenience',
    'Foreign ministries wrote its cargo into their treaties.',
    'Customs went on opening its boxes.',
  ),
  handshake: {
    kind: 'projects',
    title: 'As good as its word',
    goal: byDegrees(6, feats('deals')),
    met: 'It hardly left a table without a deal.',
    missed: 'Too many of its deals sank at the quay.',
  },
  route: sharesIn(
    ['east-asia', 'south-asia', 'gulf', 'north-america'],
    'A new trade route',
    'Whatever moved between {places} moved in its boxes.',
    'Its new route sailed half empty.',
  ),
  fleet: {
    kind: 'choice',
    title: 'The next fleet',
    goal: choice(
      option('clean', 'Ships without smoke', atLeast(1, projects('energy', 'conservation'))),
      option('grey', 'Ships for the navies', atLeast(3, contracts('military')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'It ordered the right ships, ten years early.',
    missed: 'It ordered the wrong ships, and they have all arrived.',
  },
});

const FLAME = poolOf('flame', {
  'beat-crescent': feud('crescent', 'gulf', 'The last barrel'),
  licences: dealing(
    byDegrees(4, contracts('government')),
    'Drilling rights',
    'Its licences were renewed before it had asked.',
    'Its licences went out to consultation.',
  ),
  laboratory: inventing(
    byDegrees(2, projects('energy', 'conservation', 'computing')),
    'The laboratory out back',
    'Its engineers turned out to be good at other things too.',
    'Its laboratory appeared mainly in its advertisements.',
  ),
  frontier: sharesIn(
    ['africa', 'pacific', 'south-america', 'south-asia'],
    'New fields',
    'Its rigs went up all over {places}.',
    'The new fields went to others.',
  ),
  future: {
    kind: 'choice',
    title: 'What comes after oil',
    goal: choice(
      option('transition', 'Lead the transition', atLeast(1, projects('energy'))),
      option('drill', 'Fuel the armies', atLeast(3, contracts('military')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'It found a second century of business.',
    missed: 'It is still waiting for oil to come back.',
  },
});

const LEAF = poolOf('leaf', {
  'beat-anchor': feud('anchor', 'south-america', 'Buy the forest'),
  advisers: dealing(
    byDegrees(4, contracts('government')),
    'An adviser in every cabinet',
    'Cabinets asked it before they built anything.',
    'Cabinets thanked it for its report.',
  ),
  coalition: {
    kind: 'projects',
    title: 'A coalition of the willing',
    goal: byDegrees(6, feats('deals')),
    met: 'It talked governments into things that they had sworn never to do.',
    missed: 'It was right, and nobody would sign.',
  },
  label: sharesIn(
    ['europe', 'africa', 'north-america', 'south-asia'],
    'The green label',
    'All that was eaten in {places} bore its label.',
    'Its label was one among dozens.',
  ),
  founders: {
    kind: 'choice',
    title: 'Founders or investors',
    goal: choice(
      option('founders', 'Write the treaties', atLeast(3, contracts('diplomacy'))),
      option('investors', 'Buy the farmland', atLeast(7, shares(['africa', 'south-america', 'south-asia'])), [
        gain(SELF, 2, 'capital'),
      ]),
    ),
    met: 'Its founders and its investors are speaking again.',
    missed: 'It pleased neither its founders nor its investors.',
  },
});

const ORBIT = poolOf('orbit', {
  'beat-star': feud('star', 'north-america', 'Disrupt the old guard'),
  launches: dealing(
    byDegrees(3, contracts('military', 'diplomacy')),
    'Launch on demand',
    'The generals booked its rockets like taxis.',
    'The generals preferred a rocket that they had heard of.',
  ),
  launch: inventing(
    byDegrees(2, projects('aerospace', 'computing', 'energy')),
    'Escape velocity',
    'Its founder has left for Mars, to general satisfaction.',
    'Mars is still two years away.',
  ),
  coverage: sharesIn(
    ['pacific', 'east-asia', 'africa', 'south-america'],
    'Signal everywhere',
    'The smallest village in {places} had five bars.',
    'Half the world stayed out of range.',
  ),
  founder: {
    kind: 'choice',
    title: 'The founder’s next idea',
    goal: choice(
      option('partners', 'Make friends', atLeast(6, feats('deals'))),
      option('raids', 'Buy whatever is in the news', atLeast(12, feats('takeovers')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'Its founder’s whim turned out to be a strategy.',
    missed: 'Its founder has had another idea.',
  },
});

export const CORPORATION_POOL: Template[] = [SHARED, CUBE, CRESCENT, STAR, HELIX, ANCHOR, FLAME, LEAF, ORBIT].flat();
