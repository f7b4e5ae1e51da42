import type { Area, MarketId, TeamId, TeamKind } from '../public/terms.ts';
import type { Goal, Measure } from '../public/vocabulary.ts';
import type { OwnObjective } from './shorthand.ts';
import {
  all,
  atLeast,
  atTheEnd,
  BEATEN,
  byDegrees,
  choice,
  feats,
  forRounds,
  gain,
  leads,
  marks,
  objectivesOf,
  option,
  projects,
  SELF,
  shares,
  stakes,
} from './shorthand.ts';
import type { Aim, Objective } from './types.ts';

const contracts = (...areas: Area[]): Measure => ({ type: 'contracts', of: [SELF], areas });
const CLIENTS: Measure = { type: 'clients', of: [SELF] };
const bets = (...on: TeamKind[]): Goal => ({ type: 'bets', on });

/** Two corporations want to lead one market, for more rounds between them than a usual game has. With the rival gone, the lead must last longer. */
function feud(market: MarketId, rival: TeamId, rounds: number, { title, ...told }: Omit<Aim, 'goal'>): OwnObjective {
  const leading = atLeast(1, leads([market]));
  const alternate = { without: [rival], title, goal: forRounds(5, leading), ...told };
  return { title, rival, goal: forRounds(rounds, leading), ...told, alternate };
}

const CUBE = objectivesOf('cube', {
  cloud: {
    title: 'A cloud over three continents',
    goal: byDegrees(3, stakes(2, ['europe', 'east-asia', 'pacific'])),
    met: 'Its data centres hummed from Dublin to Osaka.',
    missed: 'Whole continents kept their data to themselves.',
  },
  feud: feud('south-asia', 'helix', 4, {
    title: 'The back office of the world',
    met: 'South Asia’s graduates all applied to it first.',
    missed: 'South Asia’s best graduates went into medicine.',
  }),
  state: {
    title: 'Government as a service',
    goal: byDegrees(4, contracts('government')),
    met: 'Ministries could no longer open without it.',
    missed: 'The ministries kept their filing cabinets.',
  },
  machine: {
    title: 'The next machine',
    goal: atTheEnd(atLeast(1, projects('computing'))),
    met: 'It built the machine that made the others obsolete.',
    missed: 'Its next machine is still a slide.',
  },
  bet: {
    title: 'The forecast',
    goal: bets('nation'),
    met: 'Its models picked the right government.',
    missed: 'Its models picked the wrong government.',
  },
});

const CRESCENT = objectivesOf('crescent', {
  spread: {
    title: 'A little of everything',
    goal: byDegrees(6, stakes(1)),
    met: 'There was hardly a market in which it had no seat.',
    missed: 'Its portfolio had holes in it.',
  },
  feud: feud('gulf', 'flame', 4, {
    title: 'Master in its own house',
    met: 'The Gulf passed from the drillers to the bankers.',
    missed: 'The drillers kept the Gulf.',
  }),
  clients: {
    title: 'Banker to the nations',
    goal: byDegrees(5, CLIENTS),
    met: 'Most of the great powers owed it money.',
    missed: 'Too many treasuries banked elsewhere.',
  },
  bets: {
    title: 'The long position',
    goal: bets('nation', 'corporation'),
    met: 'Both of its great wagers paid.',
    missed: 'Not every wager paid.',
  },
  style: {
    title: 'Patient or predatory',
    goal: choice(
      option('patient', 'Patient capital', atLeast(2, projects())),
      option('predator', 'The corporate raider', atLeast(14, feats('takeovers')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'Its way of investing is now taught in schools.',
    missed: 'Its investors never learned what its strategy was.',
  },
});

const STAR = objectivesOf('star', {
  armourer: {
    title: 'Armourer to the world',
    goal: byDegrees(4, contracts('military')),
    met: 'Opposing armies ordered from the same catalogue.',
    missed: 'The generals took their lunches elsewhere.',
  },
  feud: feud('north-america', 'orbit', 3, {
    title: 'The home market',
    met: 'It kept its grip on North America.',
    missed: 'It lost North America to a rocket company.',
  }),
  exports: {
    title: 'Nervous customers',
    goal: byDegrees(2, stakes(3, ['europe', 'east-asia'])),
    met: 'Europe and East Asia rearmed, at list price.',
    missed: 'Europe and East Asia built their own.',
  },
  weapon: {
    title: 'The weapon to end wars',
    goal: atTheEnd(atLeast(1, projects('defence'))),
    met: 'Its new weapon changed the textbooks.',
    missed: 'Its new weapon failed its trials.',
  },
  bet: {
    title: 'Back the strong horse',
    goal: bets('nation'),
    met: 'It armed the winning side.',
    missed: 'It armed the losing side, on credit.',
  },
});

const HELIX = objectivesOf('helix', {
  cure: {
    title: 'The cure',
    goal: byDegrees(2, projects('health')),
    met: 'It put two old terrors into blister packs.',
    missed: 'Its great cure failed in the last trial.',
  },
  feud: feud('south-asia', 'cube', 4, {
    title: 'The pharmacy of the world',
    met: 'South Asia made its medicines, and took them.',
    missed: 'South Asia chose software over medicine.',
  }),
  billion: {
    title: 'The next billion',
    goal: byDegrees(2, stakes(3, ['africa', 'east-asia'])),
    met: 'Its clinics opened from Lagos to Shanghai.',
    missed: 'The next billion patients went to others.',
  },
  services: {
    title: 'The health services',
    goal: byDegrees(5, contracts('government', 'diplomacy')),
    met: 'Public health became its private business.',
    missed: 'The health services bought generics.',
  },
  name: {
    title: 'Healer or profiteer',
    goal: choice(
      option('healer', 'A name for good works', all(BEATEN, atLeast(10, feats('aid')))),
      option('profiteer', 'A name for dividends', atLeast(10, shares(['africa', 'east-asia', 'south-asia'])), [
        gain(SELF, 2, 'capital'),
      ]),
    ),
    met: 'It got the reputation that it wanted.',
    missed: 'It got the reputation that it deserved.',
  },
  bet: {
    title: 'A promising trial',
    goal: bets('corporation'),
    met: 'Its stake in another firm came good.',
    missed: 'Its stake in another firm was written off.',
  },
});

const ANCHOR = objectivesOf('anchor', {
  ports: {
    title: 'A port on every ocean',
    goal: byDegrees(3, stakes(2, ['pacific', 'africa', 'europe'])),
    met: 'Its cranes stood on every coast.',
    missed: 'Its ships queued at other people’s cranes.',
  },
  feud: feud('south-america', 'leaf', 4, {
    title: 'The harvest trade',
    met: 'South America’s harvests left in its holds.',
    missed: 'South America left its harvests standing.',
  }),
  flags: {
    title: 'Flags of convenience',
    goal: byDegrees(4, contracts('diplomacy')),
    met: 'Foreign ministries wrote its cargo into their treaties.',
    missed: 'Customs went on opening its boxes.',
  },
  handshake: {
    title: 'As good as its word',
    goal: byDegrees(6, feats('deals')),
    met: 'It never left a table without a deal.',
    missed: 'Too many of its deals sank at the quay.',
  },
  bet: {
    title: 'Marine insurance',
    goal: bets('corporation'),
    met: 'The firm that it underwrote came safely in.',
    missed: 'The firm that it underwrote went down.',
  },
});

const FLAME = objectivesOf('flame', {
  raider: {
    title: 'Eat or be eaten',
    goal: byDegrees(13, feats('takeovers')),
    met: 'Its lobby is hung with the logos of firms that it swallowed.',
    missed: 'Its rivals proved hard to swallow.',
  },
  feud: feud('gulf', 'crescent', 3, {
    title: 'The last barrel',
    met: 'The Gulf stayed an oilman’s country.',
    missed: 'The bankers took the Gulf from under it.',
  }),
  frontier: {
    title: 'New fields',
    goal: byDegrees(4, shares(['africa', 'pacific'])),
    met: 'Its rigs went up off Africa and across the Pacific.',
    missed: 'The new fields went to others.',
  },
  future: {
    title: 'What comes after oil',
    goal: choice(
      option('transition', 'Lead the transition', atLeast(2, projects('energy'))),
      option('drill', 'Fuel the armies', atLeast(4, contracts('military')), [gain(SELF, 2, 'capital')]),
    ),
    met: 'It found a second century of business.',
    missed: 'It is still waiting for oil to come back.',
  },
  bet: {
    title: 'A friendly regime',
    goal: bets('nation'),
    met: 'The government that it backed remembered its friends.',
    missed: 'The government that it backed disappointed it.',
  },
});

const LEAF = objectivesOf('leaf', {
  restore: {
    title: 'Put it back',
    goal: atTheEnd(all(atLeast(1, projects('conservation')), atLeast(4, marks('reserve')))),
    met: 'There is more wilderness now than when it began.',
    missed: 'It planted less than the world cut down.',
  },
  feud: feud('south-america', 'anchor', 3, {
    title: 'Buy the forest',
    met: 'It bought South America’s forests and left them alone.',
    missed: 'South America’s forests went out by ship.',
  }),
  label: {
    title: 'The green label',
    goal: byDegrees(2, stakes(2, ['europe', 'africa'])),
    met: 'What Africa grew and Europe ate bore its label.',
    missed: 'Its label was one among dozens.',
  },
  advisers: {
    title: 'An adviser in every cabinet',
    goal: byDegrees(3, contracts('government')),
    met: 'Cabinets asked it before they built anything.',
    missed: 'Cabinets thanked it for its report.',
  },
  bet: {
    title: 'Ethical investment',
    goal: bets('nation'),
    met: 'The government that it believed in delivered.',
    missed: 'The government that it believed in did not deliver.',
  },
});

const ORBIT = objectivesOf('orbit', {
  eyes: {
    title: 'Eyes for hire',
    goal: byDegrees(5, contracts('espionage')),
    met: 'The world’s spies watched each other through its lenses.',
    missed: 'The spies launched their own cameras.',
  },
  feud: feud('north-america', 'star', 4, {
    title: 'Disrupt the old guard',
    met: 'It took North America from the old arms makers.',
    missed: 'The old arms makers saw it off.',
  }),
  coverage: {
    title: 'Signal everywhere',
    goal: byDegrees(3, stakes(2, ['pacific', 'east-asia', 'africa'])),
    met: 'The smallest atoll had five bars.',
    missed: 'Half the world stayed out of range.',
  },
  launch: {
    title: 'Escape velocity',
    goal: atTheEnd(atLeast(1, projects('aerospace'))),
    met: 'Its founder has left for Mars, to general satisfaction.',
    missed: 'Mars is still two years away.',
  },
  bets: {
    title: 'Moonshots',
    goal: bets('corporation'),
    met: 'Its wild bet on another firm paid off.',
    missed: 'Its wild bet on another firm burned up.',
  },
});

export const CORPORATION_OBJECTIVES: Objective[] = [CUBE, CRESCENT, STAR, HELIX, ANCHOR, FLAME, LEAF, ORBIT].flat();
