import { type Phrase, phrase, type Wording } from './say.ts';

/** The game's fixed words. Everything with a name of its own (a nation, a city, a card) is the scenario's. */

export type TeamId = string;
export type NationId = TeamId;
export type CorporationId = TeamId;
export type RegionId = string;
export type Theater = string;
export type CityId = string;
export type MarketId = string;
export type UnitId = string;

export type TeamKind = 'nation' | 'corporation';

export const AREAS = ['military', 'diplomacy', 'government', 'espionage'] as const;
export type Area = (typeof AREAS)[number];

export const UNIT_KINDS = ['army', 'cruiser', 'carrier'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** Owners of units that no team commands. */
export const REBELS = 'rebels';
export const ROGUE = 'rogue';
/** What an attack names as its enemy to storm a neutral city. */
export const GARRISON = 'garrison';
/** What a pair names as its project to work on the crisis, and the id of the crisis's motion. */
export const CRISIS = 'crisis';

export const FIELDS = ['energy', 'conservation', 'computing', 'aerospace', 'health', 'defence'] as const;
export type Field = (typeof FIELDS)[number];

/** The modules in which the crisis has a front. */
export const FRONTS = ['planning', 'council', 'map', 'markets', 'partnerships', 'operations'] as const;
export type FrontId = (typeof FRONTS)[number];

/** What everyone can count about a team's past. */
export const FEATS = ['battles', 'takeovers', 'deals', 'strikes', 'aid'] as const;
export type Feat = (typeof FEATS)[number];

export const FEWEST_ROUNDS = 3;
export const MOST_ROUNDS = 8;
export const FEWEST_OF_A_KIND = 2;
export const MOST_OF_A_KIND = 12;
/** The rulebook's full cast, for which shares, targets and the needs of a crisis are written. */
export const USUAL_OF_A_KIND = 8;
/** A small group is given this many of each kind, with autopilots, if the scenario has them. */
export const ENOUGH_OF_A_KIND = 4;

export const LONGEST_NAME = 30;
export const LONGEST_TITLE = 80;

export const AREA_NAMES: Record<Area, Phrase> = {
  military: phrase`Military`,
  diplomacy: phrase`Diplomacy`,
  government: phrase`Government`,
  espionage: phrase`Espionage`,
};

export const MODULE_NAMES: Record<FrontId, Wording> = {
  planning: 'Planning',
  council: phrase`Security Council`,
  map: 'World map',
  markets: 'Markets',
  partnerships: 'Partnerships',
  operations: 'Special operations',
};

/** A record with the same value, or one made from the key, under each key. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = value(key);
  return record;
}
