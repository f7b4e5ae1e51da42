import type { Seat } from '../../../engine/types.ts';
import type { AimedOrder, Asset, Deck, Face } from './cards.ts';

/** The numbers that the rulebook does not give. */
export interface HouseValues {
  nukePoints: number;
  spyFlips: number;
  coverUpCards: number;
  peaceCards: number;
  /** The points that the second player starts with in a game of two. */
  goingSecond: number;
}

export interface Content extends HouseValues {
  firstPlayer: 'random' | Seat;
  turnSeconds: number;
  /** How many War cards fill the War Line. */
  warLine: number;
  deck: Deck;
}

/** A place in a stockpile. Cards there have no other identity. */
export interface Spot {
  seat: Seat;
  position: number;
}

/** A card in a stockpile that everyone has just seen. */
export interface Shown extends Spot {
  card: Asset;
}

export type Play =
  /** Face down from the hand, or face up as a free play. */
  | { type: 'stockpile'; card: Asset }
  | { type: 'war' | 'peace' }
  | { type: 'civil-unrest'; target: Seat }
  | { type: AimedOrder; spots: Spot[] };

/** `pass` ends the turn, or turns down a free play. */
export type Action = Play | { type: 'name'; country: string } | { type: 'pass' };

/** What everyone can see of a country. */
export interface CountryView {
  name: string | null;
  handSize: number;
  /** Null is a face-down card. */
  stockpile: (Asset | null)[];
  /** It lost its hand, and draws a new one on its next turn. */
  inUnrest: boolean;
}

export interface NameAsk {
  type: 'name';
  suggestions: string[];
  taken: string[];
}

export interface PlayAsk {
  /** A free play is chosen from the hand that Civil Unrest has just discarded. */
  type: 'turn' | 'free-play';
  seat: Seat;
  cards: Face[];
  played: Played;
  warLine: number;
  countries: CountryView[];
}

export type Ask = NameAsk | PlayAsk;

/** Which of a turn's two plays have been made. */
export interface Played {
  faceDown: boolean;
  faceUp: boolean;
}

export type Step =
  | { type: 'naming' }
  | { type: 'turn' }
  /** The cards on offer lie in the discard pile. */
  | { type: 'free-play'; cards: Face[] }
  /** `declarer` filled the War Line. With none, the draw pile ran out. */
  | { type: 'over'; declarer: Seat | null };

export interface Holding {
  nukes: number;
  millions: number;
}

/** `total` is the sum of `millions` and the five amounts of points. */
export interface Score extends Holding {
  nukePoints: number;
  nukeBonus: number;
  moneyBonus: number;
  goingSecond: number;
  /** Zero or less. */
  penalty: number;
  total: number;
}

export interface Result {
  declarer: Seat | null;
  /** By seat. */
  scores: Score[];
  winners: Seat[];
}

/** The optional fields reach only the seat named. */
export type Event =
  | { type: 'dealt'; seat: Seat; cards?: Face[] }
  | { type: 'named'; seat: Seat; country: string }
  | { type: 'began'; seat: Seat }
  | { type: 'drew'; seat: Seat; count: number; cards?: Face[] }
  | { type: 'stockpiled'; seat: Seat; card?: Asset }
  | { type: 'escalated'; seat: Seat; warLine: number }
  | { type: 'calmed'; seat: Seat; warLine: number }
  | { type: 'flipped'; seat: Seat; order: 'spy' | 'inspection'; cards: Shown[] }
  /** Positions are those from before the cards left. */
  | { type: 'destroyed'; seat: Seat; order: 'sanctions' | 'economic-failure'; cards: Shown[] }
  /** Positions are those from before the shuffle. */
  | { type: 'covered'; seat: Seat; cards: Shown[] }
  | { type: 'incited'; seat: Seat; target: Seat; hand: Face[]; warLine: number }
  /** A free play. An asset joins the stockpile face up; an order's own event follows. */
  | { type: 'seized'; seat: Seat; card: Face }
  | { type: 'declined'; seat: Seat }
  | { type: 'passed'; seat: Seat }
  | { type: 'timed-out'; seat: Seat }
  | ({ type: 'ended' } & Result);

export interface PublicView {
  /** From 1, or 0 while countries are being named. */
  turn: number;
  active: Seat;
  step: Step;
  played: Played;
  /** By seat. */
  countries: CountryView[];
  warLine: number;
  drawPile: number;
  /** The top card is the last. */
  discards: Face[];
  result: Result | null;
}

export interface SeatView {
  seat: Seat;
  hand: Face[];
  stockpile: Asset[];
}

export interface GlobalCrisisPublic {
  reference: Content;
  view: { public: PublicView; seat?: SeatView; secrets?: SeatView[] };
  ask: Ask;
  action: Action;
  event: Event;
}
