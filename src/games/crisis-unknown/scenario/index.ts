import { changesIn, HOUSE_WORDS } from '../public/glossary.ts';
import type { Reference } from '../public/reference.ts';
import { EARTH_THEATERS } from '../public/theaters.ts';
import { ATLANTIC_POOL } from './atlantic-pool.ts';
import { BRIEFS } from './briefs.ts';
import { CITIES } from './cities.ts';
import { CORPORATION_POOL } from './corporation-pool.ts';
import { CORPORATIONS } from './corporations.ts';
import { CRISES } from './crises.ts';
import { EPILOGUE } from './epilogue.ts';
import { EVENTS } from './events.ts';
import { INITIATIVES } from './initiatives.ts';
import { drawable } from './map-atlas.ts';
import { MARKETS } from './markets.ts';
import { NATION_POOL } from './nation-pool.ts';
import { NATIONS } from './nations.ts';
import { NUCLEAR } from './nuclear.ts';
import { CLOCKS, NUMBERS } from './numbers.ts';
import { OMENS } from './omens.ts';
import { OPERATIONS } from './operations.ts';
import { PACIFIC_POOL } from './pacific-pool.ts';
import { BONUSES, PROJECTS } from './projects.ts';
import { PUBLIC_OBJECTIVES } from './public-objectives.ts';
import { REGIONS } from './regions.ts';
import { RESOLUTIONS } from './resolutions.ts';
import { MARKS, STORYLINES } from './storylines.ts';
import { BY_LOT, type Scenario, SELF_INTEREST } from './types.ts';

export const scenario: Scenario = {
  title: 'The Unquiet Decade',
  introduction:
    'It is a few years from now. The great powers are redrawing the map, and the great corporations are selling them the pencils. Every team has its own aims, and nobody can reach them alone. Meanwhile, on the inside pages, some odd reports have begun to appear.',
  rounds: 6,
  memory: 'on',
  scales: true,
  banked: 60,
  clocks: CLOCKS,
  numbers: NUMBERS,
  words: HOUSE_WORDS,
  nations: NATIONS,
  corporations: CORPORATIONS,
  theaters: EARTH_THEATERS,
  regions: REGIONS,
  cities: CITIES,
  markets: MARKETS,
  marks: MARKS,
  resolutions: RESOLUTIONS,
  events: EVENTS,
  operations: OPERATIONS,
  initiatives: INITIATIVES,
  projects: PROJECTS,
  bonuses: BONUSES,
  storylines: STORYLINES,
  nuclear: NUCLEAR,
  briefs: BRIEFS,
  objectives: PUBLIC_OBJECTIVES,
  pool: [...NATION_POOL, ...ATLANTIC_POOL, ...PACIFIC_POOL, ...CORPORATION_POOL],
  hand: { long: 4, short: 3 },
  crises: CRISES,
  omens: OMENS,
  crisis: BY_LOT,
  epilogue: EPILOGUE,
  autopilot: { helpers: SELF_INTEREST },
};

/** Named field by field, so that a secret added to the scenario stays a secret. */
export function referenceOf(content: Scenario): Reference {
  const { title, introduction, rounds, memory, clocks, numbers, nations, corporations } = content;
  const { marks, resolutions, events, operations, projects, bonuses, storylines, scales, banked } = content;
  const words = changesIn(content.words);
  return {
    ...(words && { words }),
    title,
    introduction,
    rounds,
    memory,
    scales,
    banked,
    clocks,
    numbers,
    nations,
    corporations,
    ...(content.theaters && { theaters: content.theaters }),
    ...drawable(content),
    marks,
    resolutions,
    events,
    operations,
    initiatives: content.initiatives,
    projects,
    bonuses,
    storylines,
    nuclear: content.nuclear,
  };
}
