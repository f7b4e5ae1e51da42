import type { Backing, Face } from './cards.ts';

/** A player at one table. Standing alone, the sides are the seats. */
export type Side = 0 | 1;

export const CORPORATION: Side = 0;
export const NATION: Side = 1;

export function partnerOf(side: Side): Side {
  return side === CORPORATION ? NATION : CORPORATION;
}

export interface Options {
  /** Whether a view goes on showing the cards that its player has seen. */
  memory: 'on' | 'off';
}

export interface Content extends Options {
  turnSeconds: number;
}

/** Playing a card from the hand, with its targets. */
export type Play =
  | { type: 'look'; card: Face; positions: [number, number] }
  | { type: 'swap'; card: Face; target: number | 'deck' }
  | { type: 'inspect'; card: Face; position: number }
  /** The played card is already on the pile, at the last index. */
  | { type: 'exchange'; card: Face; position: number; discard: number };

export type Action = Play | { type: 'keep' } | { type: 'replace' };

export type Ask =
  /** `discards` is the size of the pile before the played card joins it. */
  | { type: 'play'; hand: Face[]; discards: number }
  | { type: 'replace'; position: number; face: Face }
  /** With memory off, the looked-at cards stay in view until the player puts them back with `keep`. */
  | { type: 'glance'; positions: number[]; faces: Face[] };

/** The optional fields reach only the side named. */
export type Event =
  | { type: 'dealt'; side: Side; requirement?: Backing; face?: Face }
  | { type: 'drew'; side: Side; face?: Face }
  | { type: 'looked'; side: Side; card: Face; positions: number[]; faces?: Face[] }
  | { type: 'swapped'; side: Side; card: Face; target: number | 'deck'; gave?: Face; took?: Face }
  /** `placed` is the card taken from the pile, when it lay face up. */
  | { type: 'exchanged'; side: Side; card: Face; position: number; discard: number; placed: Face | null }
  | { type: 'kept'; side: Side; position: number }
  | { type: 'replaced'; side: Side; position: number }
  | { type: 'timed-out'; side: Side }
  | ({ type: 'ended' } & Result);

export interface Result {
  won: boolean;
  /** By side. */
  requirements: [Backing, Backing];
  negotiation: Face[];
}

/** The faces that one viewer knows, by position. Null is a card that they have not seen. */
export interface Known {
  negotiation: (Face | null)[];
  discards: (Face | null)[];
  /** By side. */
  hands: [(Face | null)[], (Face | null)[]];
  deckTop: Face | null;
}

export interface PublicView {
  /** From 1. */
  turn: number;
  active: Side;
  /** The positions that the active player is looking at. */
  looking: number[];
  deck: number;
  faceUp: boolean[];
  known: Known;
  result: Result | null;
}

export interface SeatView {
  side: Side;
  requirement: Backing;
  known: Known;
}

export interface Secrets {
  /** By side. */
  requirements: [Backing, Backing];
  known: Known;
}

export interface PartnershipsPublic {
  reference: Content;
  view: { public: PublicView; seat?: SeatView; secrets?: Secrets };
  ask: Ask;
  action: Action;
  event: Event;
}
