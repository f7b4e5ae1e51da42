/** The names, numbers and dice tables that the rulebook states. */

export const ROUNDS = 16;
export const PARTY_SIZE = 5;
export const DISASTER_ROLLS = 3;

export const COST = { move: 1, map: 1, rescue: 3, driftingCrossing: 2 } as const;
export const POINTS = { survivor: 5, rescue: 10 } as const;
export const MAPPING_POINTS = { hold: 0, safe: 1, coast: 2, near: 3, hazard: 4 } as const;
export type Ground = keyof typeof MAPPING_POINTS;

export const SPREADING_ROUND = 6;
export const DRIFT_ROUND = 10;
export const DEPARTURE_ROUND = 14;
export const SHELTER_ROUNDS: readonly number[] = [5, 10, 15];
export const SHELTER_SITES = 12;

/** Each lasts for the round in which it appears, and this many more. */
export const LINGERS = { shelter: 1, landslide: 0, wildfire: 1 } as const;
export const AFTER_EFFECT_FROM = 7;

export const CONTINENTS = ['anyita', 'plusia', 'fysin', 'tescoth', 'poland'] as const;
export const ISLANDS = ['poland', 'corer'] as const;
export type Continent = (typeof CONTINENTS)[number];
export type Island = (typeof ISLANDS)[number];
export type Region = Continent | Island | 'hold';

export const REGION_NAMES: Record<Region, string> = {
  hold: 'the Hold',
  anyita: 'Anyita',
  plusia: 'Plusia',
  fysin: 'Fysin',
  tescoth: 'Tescoth',
  poland: 'Poland',
  corer: 'Corer',
};

/** Each list is in the order of its one-die table. */
export const FAULTS = ['andro-median', 'qiosemar', 'ebon', 'stellarcase', 'kanno-han', 'redwind'] as const;
export const VOLCANOES = ['doom', 'greyrest', 'trallia', 'rondono', 'corer-volcano', 'hasillk'] as const;
export const COASTS = ['north', 'east', 'south', 'west'] as const;
export type Fault = (typeof FAULTS)[number];
export type Volcano = (typeof VOLCANOES)[number];
export type Coast = (typeof COASTS)[number];
export type HazardId = Fault | Volcano | Coast;

export const HAZARDS: readonly HazardId[] = [...FAULTS, ...VOLCANOES, ...COASTS];

export const HAZARD_NAMES: Record<HazardId, string> = {
  'andro-median': 'Andro-median fault',
  qiosemar: 'Qiosemar fault',
  ebon: 'Ebon fault',
  stellarcase: 'Stellarcase fault',
  'kanno-han': 'Kanno-Han fault',
  redwind: 'RedWind fault',
  doom: 'Mount Doom',
  greyrest: 'Mount Greyrest',
  trallia: 'Mount Trallia',
  rondono: 'Rondono',
  'corer-volcano': 'Corer volcano',
  hasillk: 'Mount Hasillk',
  north: 'Northern tsunami',
  east: 'Eastern tsunami',
  south: 'Southern tsunami',
  west: 'Western tsunami',
};

export const DISASTER_KINDS = ['earthquake', 'eruption', 'tsunami'] as const;
export type DisasterKind = (typeof DISASTER_KINDS)[number];
export const AFTER_EFFECTS = { earthquake: 'landslide', eruption: 'wildfire', tsunami: null } as const;

/** A total that no row covers is rolled again. */
export interface DiceTable<Result> {
  dice: 1 | 2;
  rows: readonly { from: number; to: number; result: Result }[];
}

export const DISASTER_TABLE: DiceTable<DisasterKind | 'none'> = {
  dice: 2,
  rows: [
    { from: 2, to: 2, result: 'none' },
    { from: 3, to: 8, result: 'earthquake' },
    { from: 9, to: 10, result: 'eruption' },
    { from: 11, to: 12, result: 'tsunami' },
  ],
};

export const DRIFT_TABLE: DiceTable<Island> = {
  dice: 2,
  rows: [
    { from: 2, to: 6, result: 'poland' },
    { from: 7, to: 12, result: 'corer' },
  ],
};

export const START_TABLE: DiceTable<Continent> = oneDie(CONTINENTS);

const TSUNAMI_TABLE: DiceTable<Coast> = {
  dice: 2,
  rows: [
    { from: 2, to: 4, result: 'west' },
    { from: 5, to: 7, result: 'east' },
    { from: 8, to: 10, result: 'north' },
    { from: 11, to: 12, result: 'south' },
  ],
};

export function locationTable(kind: DisasterKind, tsunamiDice: 1 | 2): DiceTable<HazardId> {
  if (kind === 'tsunami') return tsunamiDice === 2 ? TSUNAMI_TABLE : oneDie(COASTS);
  return oneDie<HazardId>(kind === 'earthquake' ? FAULTS : VOLCANOES);
}

export function lookUp<Result>(table: DiceTable<Result>, total: number): Result | undefined {
  return table.rows.find(({ from, to }) => from <= total && total <= to)?.result;
}

function oneDie<Result>(results: readonly Result[]): DiceTable<Result> {
  return { dice: 1, rows: results.map((result, index) => ({ from: index + 1, to: index + 1, result })) };
}
