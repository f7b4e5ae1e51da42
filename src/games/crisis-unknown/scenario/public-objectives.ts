import { BORDERLANDS, LATIN_CITIES, PACIFIC_CITIES, SILK_ROAD } from './cities.ts';
import type { OwnObjective } from './shorthand.ts';
import { byDegrees, cities, contracts, feats, passed, projects, shares, stakes, track } from './shorthand.ts';
import { FOUNDERS } from './storylines.ts';
import type { Objective } from './types.ts';

/** By team and id. Everyone knows these, and corporations bet on them. */
const OBJECTIVES: Record<string, OwnObjective> = {
  'usa-hemisphere': {
    title: 'The good neighbour',
    goal: byDegrees(8, cities(['ottawa', ...LATIN_CITIES])),
    met: 'The Americas looked to Washington.',
    missed: 'Its own hemisphere learned to shop around.',
  },
  'china-belt': {
    title: 'Belt and road',
    goal: byDegrees(5, cities(SILK_ROAD)),
    met: 'Its railways ran to the Gulf and on across Africa.',
    missed: 'Its railways stopped in the desert.',
  },
  'eu-east': {
    title: 'The eastern partnership',
    rival: 'russia',
    goal: byDegrees(3, cities(BORDERLANDS)),
    met: 'The borderlands turned west.',
    missed: 'The borderlands were left in the cold.',
    alternate: {
      without: ['russia'],
      title: 'Enlargement',
      goal: byDegrees(5, cities([...BORDERLANDS, 'ankara'])),
      met: 'The Union needed a larger table.',
      missed: 'Enlargement was put off to another summit.',
    },
  },
  'japan-breakthroughs': {
    title: 'Invent the future',
    goal: byDegrees(3, projects()),
    met: 'Its laboratories delivered one marvel after another.',
    missed: 'Its marvels stayed in the prototype hall.',
  },
  'russia-near-abroad': {
    title: 'The near abroad',
    rival: 'eu',
    goal: byDegrees(3, cities(BORDERLANDS)),
    met: 'Its old provinces answered to Moscow again.',
    missed: 'Its old provinces slipped further away.',
    alternate: {
      without: ['eu'],
      title: 'Gather the lands',
      goal: byDegrees(5, cities([...BORDERLANDS, 'astana'])),
      met: 'The old map was brought down from the attic.',
      missed: 'Its old provinces had grown used to being countries.',
    },
  },
  'uk-peace': {
    title: 'Keeper of the peace',
    goal: byDegrees(3, passed('security')),
    met: 'The Council’s best work was drafted in London.',
    missed: 'Its drafts were admired and not adopted.',
  },
  'korea-unification': {
    title: 'One Korea',
    rival: 'china',
    goal: byDegrees(4, track('korea')),
    met: 'It brought the two Koreas as close as the years allowed.',
    missed: 'The peninsula is as divided as ever.',
  },
  'australia-family': {
    title: 'The Pacific family',
    rival: 'china',
    goal: byDegrees(3, track('pato')),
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
  'cube-cloud': {
    title: 'A cloud over three continents',
    goal: byDegrees(5, shares(['europe', 'east-asia', 'pacific'])),
    met: 'Its data centres hummed from Dublin to Osaka.',
    missed: 'Whole continents kept their data to themselves.',
  },
  'crescent-spread': {
    title: 'A little of everything',
    goal: byDegrees(6, stakes(1)),
    met: 'There was hardly a market in which it had no seat.',
    missed: 'Its portfolio had holes in it.',
  },
  'star-armourer': {
    title: 'Armourer to the world',
    goal: byDegrees(4, contracts('military')),
    met: 'Opposing armies ordered from the same catalogue.',
    missed: 'The generals took their lunches elsewhere.',
  },
  'helix-cure': {
    title: 'The cure',
    goal: byDegrees(2, projects('health')),
    met: 'It put old terrors into blister packs.',
    missed: 'Its great cure failed in the last trial.',
  },
  'anchor-ports': {
    title: 'A port on every ocean',
    goal: byDegrees(3, stakes(2, ['pacific', 'africa', 'europe'])),
    met: 'Its cranes stood on every coast.',
    missed: 'Its ships queued at other people’s cranes.',
  },
  'flame-raider': {
    title: 'Eat or be eaten',
    goal: byDegrees(14, feats('takeovers')),
    met: 'Its lobby is hung with the logos of firms that it swallowed.',
    missed: 'Its rivals proved hard to swallow.',
  },
  'leaf-restore': {
    title: 'Put it back',
    goal: byDegrees(2, projects('conservation')),
    met: 'There is more wilderness now than when it began.',
    missed: 'It planted less than the world cut down.',
  },
  'orbit-eyes': {
    title: 'Eyes for hire',
    goal: byDegrees(4, contracts('espionage')),
    met: 'The world’s spies watched each other through its lenses.',
    missed: 'The spies launched their own cameras.',
  },
};

export const PUBLIC_OBJECTIVES: Objective[] = Object.entries(OBJECTIVES).map(([id, objective]) => ({
  id,
  team: id.slice(0, id.indexOf('-')),
  public: true,
  ...objective,
}));
