import { sum, withId } from '../../../engine/lists.ts';
import type { Resource } from './resources.ts';

/** A table that has other numbers plays a variant. */
export const RULEBOOK = { influenceToWin: 10, resources: 90, citizens: 54 };

export const MOST_PLAYERS = 6;
export const RESOURCES_DEALT = 7;
export const CITIZENS_DEALT = 3;
export const FIREWALL_CHARGES = 2;
export const CITIZENS_RECYCLED = 2;

export const BUILDING_IDS = ['firewall', 'eric', 'propaganda', 'marketplace', 'villa'] as const;
export type BuildingId = (typeof BUILDING_IDS)[number];

export type CitizenId = string;

export interface Cost {
  named: Resource[];
  /** Cards of any resource. */
  misc: number;
}

export interface ResourceCard {
  id: Resource;
  count: number;
  flavour: string;
}

export interface Building {
  id: BuildingId;
  name: string;
  fullName: string;
  cost: Cost;
  influence: number;
  flavour: string;
}

export type Effect =
  | { type: 'influence'; amount: number; onlyBehind: boolean }
  | { type: 'block' }
  | { type: 'draw'; cards: number }
  | { type: 'salvage'; cards: number }
  | { type: 'discount'; cards: number }
  | { type: 'seize'; cards: number }
  | { type: 'inspect' }
  | { type: 'destroy'; buildings: BuildingId[] }
  | { type: 'betray' };

export interface Citizen {
  id: CitizenId;
  name: string;
  count: number;
  effect: Effect;
  flavour: string;
}

/** The house rules for a game of two. */
export interface Duel {
  /** The extra resources that the second player draws, as their turn in `goingSecondRound` begins. */
  goingSecond: number;
  /** A card is worth less the later it comes, so this sets the compensation finely. */
  goingSecondRound: number;
  /** The resources that a player draws after their rival has commandeered, whatever came of it. */
  reparations: number;
}

export const NO_DUEL: Duel = { goingSecond: 0, goingSecondRound: 5, reparations: 0 };

/** Nothing in it is secret, so it is also the reference that screens read. */
export interface Content {
  /** Which of its two printed abilities Propaganda Control has. */
  propaganda: 'gather' | 'commandeer';
  turnSeconds: number;
  reactionSeconds: number;
  influenceToWin: number;
  roundLimit: number;
  duel: Duel;
  /** The Influence that a planted Traitor costs, and the resources that it takes to be rid of one. */
  traitor: { penalty: number; expelCost: number; passCost: number };
  resources: ResourceCard[];
  buildings: Building[];
  citizens: Citizen[];
}

export function deckSize(kinds: readonly { count: number }[]): number {
  return sum(kinds.map(({ count }) => count));
}

export function duelAt(players: number, { duel }: Content): Duel {
  return players === 2 ? duel : NO_DUEL;
}

export function buildingOf({ buildings }: Content, id: BuildingId): Building {
  return withId(buildings, id);
}

export function citizenOf({ citizens }: Content, id: CitizenId): Citizen {
  return withId(citizens, id);
}

/** Whether the Citizen is played on a rival, who may then react. */
export function isAimed({ type }: Effect): boolean {
  return type === 'seize' || type === 'inspect' || type === 'destroy' || type === 'betray';
}

export function blockerAmong(citizens: readonly CitizenId[], content: Content): CitizenId | undefined {
  return citizens.find((id) => citizenOf(content, id).effect.type === 'block');
}
