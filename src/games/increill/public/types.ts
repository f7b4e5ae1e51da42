import type { Seat } from '../../../engine/types.ts';
import type { Coast, Continent, DisasterKind, Fault, HazardId, Island, Volcano } from './tables.ts';

/** A column letter and a row number, counted from the north-west corner: "J7". */
export type TileId = string;

export interface Area {
  name: string;
  tiles: TileId[];
}

export interface Site {
  name: string;
  tile: TileId;
}

export interface Passage {
  name: string;
  from: TileId;
  to: TileId;
}

/** A name written on the chart, placed in tiles from the north-west corner and turned in degrees. */
export interface Lettering {
  text: string;
  style: 'title' | 'land' | 'sea' | 'fault' | 'feature';
  x: number;
  y: number;
  angle: number;
}

export interface MapData {
  /** North to south, a character a tile. `REGION_MARKS` is the key. */
  rows: string[];
  faults: Record<Fault, TileId[]>;
  volcanoes: Record<Volcano, TileId>;
  coasts: Record<Coast, TileId[]>;
  ranges: Area[];
  shelters: Site[];
  straits: Passage[];
  /** Each leads from the mainland to an island. */
  crossings: Passage[];
  /** Where a party starts when its continent is rolled. */
  camps: Record<Continent, TileId>;
  /** Forests, lettering and ornaments are scenery, and change no rule. */
  forests: Area[];
  lettering: Lettering[];
  ornaments: Record<'compass' | 'ship' | 'serpent', { x: number; y: number }>;
}

export interface Content {
  start: 'hold' | 'rolled';
  tsunamiDice: 1 | 2;
  lethality: 'member' | 'party';
  injuryPenalty: number;
  hotSpotCost: number;
  /** Whether a shelter serves every party that reaches it in the round of its first rescue, or only the first. */
  rescues: 'round' | 'first';
  turnSeconds: number;
  map: MapData;
}

/** The faces of dice thrown together. */
export type Roll = number[];

export interface Disaster {
  kind: DisasterKind;
  roll: Roll;
  hazard: HazardId;
  /** The last one counts. Any before it were rolled again. */
  locationRolls: Roll[];
  /** Null for a tsunami, and for a hazard that has left with its island. */
  afterRoll: Roll | null;
}

export type PlateMovement = Disaster | { kind: 'none'; roll: Roll };

/** What the land is like in one round. Each `until` is the last round that the thing lasts. */
export interface Conditions {
  round: number;
  closures: { hazard: HazardId; until: number }[];
  shelter: { tile: TileId; until: number } | null;
  drift: Island | null;
}

export interface Party {
  tile: TileId;
  members: number;
  injured: boolean;
  /** In the order that they were mapped. */
  mapped: TileId[];
  rescues: number;
}

/** Nothing in Increill is secret, so this is both the state and what everyone sees of it. */
export interface Expedition {
  world: Conditions;
  /** This round's three rolls. */
  movements: PlateMovement[];
  parties: Party[];
  order: Seat[];
  /** Null once the game is over. */
  active: Seat | null;
}

/** All that a turn depends on. */
export interface Situation {
  world: Conditions;
  party: Party;
}

export interface Ask extends Situation {
  /** It is the first turn since the dice were rolled. */
  opensRound: boolean;
}

export type Step = { type: 'move'; to: TileId } | { type: 'map' } | { type: 'rescue' };

/** A whole turn. With no steps, the party stays where it is. */
export interface Action {
  steps: Step[];
}

export type OpeningRoll = { seat: Seat; dice: number[] };

export type Event =
  | { type: 'order-rolled'; rolls: OpeningRoll[] }
  | { type: 'camped'; seat: Seat; rolls: Roll[]; continent: Continent }
  | { type: 'round-began'; round: number }
  | { type: 'sea-floor-spread' }
  | { type: 'drift-began'; roll: Roll; island: Island }
  | { type: 'island-departed'; island: Island }
  | { type: 'plates-moved'; movement: PlateMovement }
  | { type: 'injured'; seat: Seat; cause: HazardId }
  | { type: 'members-lost'; seat: Seat; cause: HazardId | 'drift'; lost: number; left: number }
  | { type: 'shelter-appeared'; rolls: Roll[]; tile: TileId; until: number }
  | { type: 'shelter-closed'; tile: TileId }
  | { type: 'travelled'; seat: Seat; from: TileId; steps: Step[] }
  | { type: 'timed-out'; seat: Seat }
  | { type: 'ended'; winners: Seat[]; points: number[] };

export interface IncreillPublic {
  reference: Content;
  view: { public: Expedition; seat?: { seat: Seat } };
  ask: Ask;
  action: Action;
  event: Event;
}
