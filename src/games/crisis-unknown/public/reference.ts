import type { Picture } from '../../../engine/pictures.ts';
import type { ResolutionKind, Threshold } from '../modules/council/public/types.ts';
import type { Initiative } from '../modules/initiatives/public/types.ts';
import type { NuclearAnswers } from '../modules/map/public/warheads.ts';
import type { Glossary } from './glossary.ts';
import { find } from './lookup.ts';
import type { Numbers } from './numbers.ts';
import type { Area, CityId, Field, MarketId, NationId, RegionId, TeamId, Theater, UnitKind } from './terms.ts';
import type { NamedTheater } from './theaters.ts';
import type { Condition, Effect, TargetKind } from './vocabulary.ts';

/** On Earth, longitude and latitude in degrees. On a picture, how far across and down it, in percent. */
export type Anchor = [number, number];

export interface Region {
  id: RegionId;
  name: string;
  theater: Theater;
  terrain: 'land' | 'sea';
  rugged: boolean;
  anchor: Anchor;
  /** Natural Earth names. A country that several regions list is split between their anchors, nearest first. */
  countries: string[];
  neighbours: RegionId[];
}

export interface City {
  id: CityId;
  name: string;
  region: RegionId;
  /** On a picture, or without this, it is drawn at its region. */
  anchor?: Anchor;
  /** In a scenario that scales, it is sure to be in play when any of these is. */
  nations: NationId[];
  start: { garrison: number };
}

/** Something with a name, and words for players to read. */
export interface Story {
  id: string;
  title: string;
  text: string;
}

/** Something that befalls a team or the world. */
export interface Episode {
  title: string;
  text: string;
  effects: Effect[];
}

export interface Obligation {
  title: string;
  /** Checked at the end of each round. */
  condition: Condition;
  otherwise: Effect[];
}

export const LOGOS = [
  'cube',
  'crescent',
  'star',
  'helix',
  'anchor',
  'flame',
  'leaf',
  'orbit',
  'crown',
  'sun',
  'rocket',
  'cog',
  'bolt',
  'drop',
  'mountain',
  'dome',
  'wolf',
  'lion',
  'shield',
  'diamond',
  'anvil',
  'compass',
  'tower',
  'key',
  'octopus',
  'snowflake',
  'pick',
  'dish',
  'hourglass',
  'tree',
  'trident',
  'feather',
] as const;
export type Logo = (typeof LOGOS)[number];

interface TeamProfile {
  id: TeamId;
  name: string;
  /** Off, the organiser has left the team out. */
  playing: boolean;
  colour: string;
  /** Without one, its emblem is its letters. */
  logo?: Logo;
  /** The scenario's own picture, which is shown in place of either. */
  emblem?: Picture;
  background: string;
}

export interface Nation extends TeamProfile {
  /** Two or three letters, for a unit's counter. */
  code: string;
  /** Its land. Armies are rebuilt there, and ships in the seas beside it. */
  homeland: RegionId[];
  /** Its effects apply at set-up. */
  edge: Episode;
  obligations: Obligation[];
  unrest: Episode;
  upheaval: Episode;
  start: {
    baseSupport: number;
    stability: number;
    warheads: number;
    air: number;
    bases: RegionId[];
    units: { kind: UnitKind; region: RegionId; power: number }[];
  };
}

export type Corporation = TeamProfile;

export interface Market {
  id: MarketId;
  name: string;
  /** A battle there raises its cost. */
  theater: Theater;
  anchor: Anchor;
  baseCost: number;
  /** With the full cast. */
  start: { shares: number };
}

/** Anything played on targets of the player's choice. */
export interface Playable extends Story {
  targets: TargetKind[];
  effects: Effect[];
}

/** One with targets is a template that representatives propose, and one without is tabled by lot. */
export interface Resolution extends Playable {
  kind: ResolutionKind;
  threshold: Threshold;
}

/** One with no effects is words alone, for a facilitator to rule on. */
export interface EventCard extends Playable {
  copies: number;
}

/** It has one target at most, and is never aimed at the nation that runs it. */
export interface Operation extends Playable {
  area: Area;
  cost: number;
  /** Its chance of success. */
  percent: number;
  /** What a failure does. */
  otherwise: Effect[];
  /** The nations that may run it, when not all may. */
  nations?: NationId[];
  condition?: Condition;
}

export interface Project extends Story {
  field: Field;
  /** For its `$nation` and its `$corporation`. */
  effects: Effect[];
}

/** The first ending whose condition holds is told. The last has none. */
export interface Ending extends Story {
  condition?: Condition;
}

export interface Storyline extends Story {
  /** It is left out with any of these. */
  nations: NationId[];
  /** The name of each place on its track, from 0. */
  stages: string[];
  /** Operations whose results are public. */
  steps: Operation[];
  endings: Ending[];
}

/** In seconds. Zero is no clock. */
export interface Clocks {
  briefing: number;
  planning: number;
  play: number;
  /** Added to each phase of the first round, and taken from the last round's Planning. */
  firstRoundExtra: number;
  lastRoundCut: number;
  pulse: number;
  bid: number;
  place: number;
  purchase: number;
  project: number;
  partnershipTurn: number;
}

/** The part of the scenario that everyone may read. */
export interface Reference {
  title: string;
  introduction: string;
  rounds: number;
  memory: 'on' | 'off';
  /** Whether the cities in play, and the targets of objectives, follow the cast and the rounds. */
  scales: boolean;
  /** The percentage of an objective's score that is banked as the last round but one ends. Earlier rounds bank less. */
  banked: number;
  clocks: Clocks;
  /** As the game starts. Those in force are on the board. */
  numbers: Numbers;
  /** What it calls the kinds of team, the roles and the resources. */
  words?: Glossary;
  nations: Nation[];
  corporations: Corporation[];
  /** Without it, the map is of Earth. */
  mapPicture?: Picture;
  /** A match from before they could be named has none: use `theatersOf`. */
  theaters?: NamedTheater[];
  regions: Region[];
  cities: City[];
  /** Those that a table with fewer nations has put out of play. A scenario as it is written has none. */
  absentCities?: City[];
  markets: Market[];
  /** What each mark means, worded to follow "it is true that" or, for cities, "cities that are". */
  marks: { id: string; text: string }[];
  resolutions: Resolution[];
  events: EventCard[];
  operations: Operation[];
  initiatives: Initiative[];
  projects: Project[];
  /** What a won Partnerships game also gives its `$nation` and `$corporation`, round by round, repeating. */
  bonuses: Effect[][];
  storylines: Storyline[];
  nuclear: NuclearAnswers;
}

export function isWordsAlone({ effects }: EventCard): boolean {
  return effects.length === 0;
}

export function profileOf({ nations, corporations }: Reference, team: TeamId): Nation | Corporation | undefined {
  return find(nations, team) ?? find(corporations, team);
}

/** A nation's code, or a corporation's initials. */
export function lettersOf(team: Nation | Corporation): string {
  if ('code' in team) return team.code;
  const initials = (team.name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['?']).map(([first]) => first);
  return initials.slice(0, 2).join('').toUpperCase();
}
