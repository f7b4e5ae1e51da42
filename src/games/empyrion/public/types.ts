import type { Seat } from '../../../engine/types.ts';
import type { BuildingId, CitizenId, Content } from './cards.ts';
import type { Resource, Stock } from './resources.ts';

export interface Attempt {
  rival: Seat;
  resource: Resource;
}

export interface Traitor {
  citizen: CitizenId;
  /** A Traitor can be passed on only once. */
  passed: boolean;
}

/** What someone has learnt of a hand: it holds from `least` to `most` of each resource. */
export interface Note {
  least: Stock;
  most: Stock;
}

/** What the active player is doing to a rival, held up while that rival may react. */
export type Threat =
  | {
      type: 'commandeer';
      rival: Seat;
      resource: Resource;
      /** The second attempt, while the first is being settled. */
      next: Attempt | null;
      /** The building that is lost unless an attempt still gains a card. */
      atRisk: BuildingId | null;
    }
  | { type: 'citizen'; rival: Seat; citizen: CitizenId; building: BuildingId | null }
  | { type: 'passed-traitor'; rival: Seat; citizen: CitizenId };

export type Ending = 'influence' | 'round-limit';

export interface Result {
  ending: Ending;
  winners: Seat[];
}

export type Step =
  | { type: 'resource' }
  | { type: 'play' }
  | { type: 'react'; threat: Threat }
  | { type: 'inspect'; rival: Seat }
  | ({ type: 'over' } & Result);

export const STANDING_ANSWERS = ['ask', 'always', 'never'] as const;
export type Standing = (typeof STANDING_ANSWERS)[number];

export type ResourceAction =
  | { type: 'gather'; cards: 1 | 2 }
  /** Two attempts name the building that allows them. */
  | { type: 'commandeer'; attempts: Attempt[]; using?: BuildingId };

export interface CitizenPlay {
  type: 'play';
  citizen: CitizenId;
  rival?: Seat;
  building?: BuildingId;
  /** The cards wanted from the discard pile. */
  take?: Resource[];
}

export type PlayAction =
  | { type: 'build'; building: BuildingId; pay: Resource[] }
  | { type: 'recruit'; pay: Resource[] }
  | CitizenPlay
  | { type: 'exchange'; rival: Seat; give: Resource }
  | { type: 'recycle'; citizens: CitizenId[] }
  /** `traitor` is a position among those planted on the player. */
  | { type: 'expel'; traitor: number; pay: Resource[] }
  | { type: 'pass-on'; traitor: number; rival: Seat; pay: Resource[] }
  | { type: 'end' };

export type Reaction = { type: 'allow' } | { type: 'block'; citizen: CitizenId };

export type Action =
  | ResourceAction
  | PlayAction
  | Reaction
  | { type: 'take'; resource: Resource }
  | { type: 'standing'; answer: Standing };

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export interface Hand {
  resources: Stock;
  /** Ready to be played. */
  citizens: CitizenId[];
  /** Drawn this turn, and so not yet ready. */
  recruits: CitizenId[];
}

/** What the active player has done so far that matters to the rest of their turn. */
export interface Progress {
  /** These have no ability until the turn ends. */
  built: BuildingId[];
  /** Misc. resources off the next building. */
  discount: number;
  exchanged: boolean;
}

export interface Rival {
  seat: Seat;
  influence: number;
  resources: number;
  buildings: BuildingId[];
}

export interface ResourceAsk {
  type: 'resource';
  rivals: Seat[];
  doubleGather: 'ready' | 'resting' | 'none';
  /** The buildings that allow a second attempt. */
  doubleCommandeer: BuildingId[];
}

export interface PlayAsk extends Hand, Progress {
  type: 'play';
  influence: number;
  buildings: BuildingId[];
  traitors: Traitor[];
  rivals: Rival[];
  discards: Stock;
  /** In the Citizen deck and its discard pile together. */
  citizensLeft: number;
}

export interface ReactAsk {
  type: 'react';
  threat: Threat;
  blocker: CitizenId | null;
  standing: Standing;
}

export interface InspectAsk {
  type: 'inspect';
  rival: Seat;
  resources: Stock;
}

export type Ask = ResourceAsk | PlayAsk | ReactAsk | InspectAsk | { type: 'standing' };

export type DrawReason = 'gather' | 'propaganda' | 'citizen' | 'goingSecond' | 'reparations';

export type AttemptResult = 'taken' | 'missed' | 'firewall' | 'blocked';

/** The optional fields of a draw, an exchange, a seizure or an inspection reach only those who handled the cards. */
export type Event =
  | { type: 'dealt'; seat: Seat; resources?: Resource[]; citizens?: CitizenId[] }
  | { type: 'turn'; seat: Seat; round: number }
  | { type: 'reshuffled'; deck: 'resource' | 'citizen' }
  | { type: 'drew'; seat: Seat; reason: DrawReason; count: number; resources?: Resource[] }
  | { type: 'declared'; seat: Seat; attempts: Attempt[]; using: BuildingId | null }
  | { type: 'attempted'; seat: Seat; rival: Seat; resource: Resource; result: AttemptResult }
  | { type: 'built'; seat: Seat; building: BuildingId; paid: Resource[] }
  | { type: 'lost'; seat: Seat; building: BuildingId; cause: 'spent' | 'failed' | 'destroyed' }
  | { type: 'recruited'; seat: Seat; paid: Resource[]; citizen?: CitizenId }
  | { type: 'recycled'; seat: Seat; discarded: CitizenId[]; citizen?: CitizenId }
  | { type: 'exchanged'; seat: Seat; rival: Seat; gave?: Resource; took?: Resource }
  | { type: 'played'; seat: Seat; citizen: CitizenId; rival: Seat | null; building: BuildingId | null }
  | { type: 'blocked'; seat: Seat; citizen: CitizenId; stopped: CitizenId | null }
  | { type: 'salvaged'; seat: Seat; resources: Resource[] }
  | { type: 'inspected'; seat: Seat; rival: Seat; resources?: Resource[] }
  | { type: 'seized'; seat: Seat; rival: Seat; count: number; resources?: Resource[] }
  | { type: 'betrayed'; seat: Seat; citizen: CitizenId }
  | { type: 'expelled'; seat: Seat; citizen: CitizenId; paid: Resource[] }
  | { type: 'passed-on'; seat: Seat; rival: Seat; citizen: CitizenId; paid: Resource[] }
  | { type: 'timed-out'; seat: Seat }
  | ({ type: 'ended'; influence: number } & Result);

/** What lies in front of a player for all to see. */
export interface Holdings {
  buildings: BuildingId[];
  /** Left on the Firewall. */
  charges: number;
  /** Influence that Citizens have given for good. */
  renown: number;
  traitors: Traitor[];
  /** The last round in which Propaganda Control drew two cards. */
  doubledIn: number | null;
}

export interface FactionView extends Holdings {
  influence: number;
  resources: number;
  citizens: number;
  note: Note;
}

/** How far the game has come. */
export interface Course {
  /** From 1. */
  round: number;
  first: Seat;
  active: Seat;
  /** Public moves so far, which name the decisions. */
  moves: number;
  /** Reactions so far, which name the clocks. */
  reactions: number;
  step: Step;
  progress: Progress;
}

export interface PublicView extends Course {
  factions: FactionView[];
  resourceDeck: number;
  resourceDiscards: Stock;
  citizenDeck: number;
  /** The top card is the last. */
  citizenDiscards: CitizenId[];
}

export interface SeatView extends Hand {
  seat: Seat;
  standing: Standing;
  /** By seat: the public note of each hand, with what this player has seen of it in private. */
  notes: Note[];
}

export interface EmpyrionPublic {
  reference: Content;
  view: { public: PublicView; seat?: SeatView; secrets?: Hand[] };
  ask: Ask;
  action: Action;
  event: Event;
}
