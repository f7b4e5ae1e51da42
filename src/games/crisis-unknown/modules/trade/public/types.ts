import type { Phase } from '../../../phases.ts';
import type { Cast } from '../../../public/board.ts';
import type { Reason } from '../../../public/reasons.ts';
import type { Area, NationId, TeamId } from '../../../public/terms.ts';
import type { Goods } from '../../../public/views.ts';

export type Pledge =
  /** Judged when sheets next resolve. */
  | { type: 'contract'; area: Area }
  /** Judged when Play next ends. */
  | { type: 'vote'; motion: string }
  /** No hostile act against the other team, in this round or the next. */
  | { type: 'peace' }
  /** One hostile act against a third team, in this round or the next. */
  | { type: 'target'; team: TeamId }
  /** Only recorded. */
  | { type: 'words'; text: string };

export interface Terms {
  goods: Goods;
  pledges: Pledge[];
}

export interface Contract {
  nation: NationId;
  area: Area;
}

/** The terms of an offer, from the side that makes it. */
export interface Proposal {
  /** Its goods are held in escrow while the offer is open. */
  give: Terms;
  want: Terms;
  /** No autopilot will counter it. All of theirs are, so that they never haggle with each other. */
  firm?: true;
}

export interface Offer extends Proposal {
  id: string;
  from: TeamId;
  to: TeamId;
  status: 'open' | 'accepted' | 'declined' | 'withdrawn';
  /** Why it was declined, if the team said. */
  reason?: Reason;
  /** The offer to which it is a counter-offer. */
  counters?: string;
  /** It was withdrawn because a contract in it was promised in another trade. */
  overtaken?: true;
  /** Over days, it was made in the phase before, and lapses with this one. */
  carried?: true;
}

/** A promise that was part of a trade. */
export interface Commitment {
  round: number;
  by: TeamId;
  to: TeamId;
  pledge: Pledge;
  /** What was paid for it, together with the trade's other promises. */
  price: Goods;
  /** Null until it is judged, and always for words and for one from which the team was released. */
  kept: boolean | null;
}

/** What decides whether a promise can be made. */
export interface Promising extends Cast {
  /** The motions that a vote can be promised on. */
  motions: string[];
  /** Whether any sheets are still to resolve. */
  awardsToCome: boolean;
  /** Those that the team has made or holds, and that are yet to be judged. */
  promises: Commitment[];
}

export interface Trading extends Promising {
  team: TeamId;
  phase: Phase;
  /** What is free to give: not in escrow, and not spent on the sheet. */
  goods: Goods;
  /** The team's open offers. */
  withdrawable: string[];
  offersLeft: number;
}

export interface LobbyAsk extends Trading {
  type: 'lobby';
}

export type TradeAction = ({ type: 'offer'; to: TeamId } & Proposal) | { type: 'withdraw'; offer: string };

export type TradeAsk = LobbyAsk | ({ type: 'offer'; offer: Offer } & Trading);

export interface TradeAnswers {
  lobby: TradeAction;
  offer: { type: 'answer'; accept: boolean; reason?: Reason; counter?: Proposal };
}

export type TradeEvent = { type: 'offer'; offer: Offer } | { type: 'promise'; promise: Commitment };
