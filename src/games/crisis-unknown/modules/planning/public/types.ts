import type { Cast } from '../../../public/board.ts';
import type { Term } from '../../../public/numbers.ts';
import type { Area, CityId, CorporationId, NationId, TeamId } from '../../../public/terms.ts';
export const MOST_CITY_BIDS = 3;

/** Null is a contract that has yet to be awarded for the first time. */
export type Contracts = Record<Area, CorporationId | null>;

export interface Sheet {
  military: number;
  government: number;
  espionage: number;
  target: NationId | null;
  secondVote: boolean;
  bids: { city: CityId; amount: number }[];
  /** Set aside for special operations. */
  operations: Record<Area, number>;
  /** Given to the crisis, once it has broken. */
  relief: number;
  contracts: Contracts;
}

export interface SheetAsk extends Cast {
  type: 'sheet';
  nation: NationId;
  /** The draft, or the blank that the first edit starts from. */
  sheet: Sheet;
  /** Without a plan all Support goes to Government. Contracts and a target alone are not one. */
  planned: boolean;
  /** Income and Support cards together. */
  support: number;
  secondVoteCost: number;
  /** Cities in ruins take no bids. */
  ruined: CityId[];
  takesRelief: boolean;
}

export type SheetEdit =
  /** Zero takes a bid away. */
  | (SheetAmount & { amount: number })
  | { field: 'target'; nation: NationId | null }
  | { field: 'secondVote'; bought: boolean }
  | { field: 'contract'; area: Area; corporation: CorporationId | null };

/** A change to one of the sheet's amounts, whatever it is by then, so that teammates' taps add up. */
export type SheetStep = SheetAmount & { by: number };

export type SheetAmount =
  | { field: 'military' | 'government' | 'espionage' | 'relief' }
  | { field: 'bid'; city: CityId }
  | { field: 'operations'; area: Area };

export type SheetAction =
  | { type: 'edit'; edit: SheetEdit }
  | { type: 'step'; step: SheetStep }
  | { type: 'fill'; sheet: Sheet }
  | { type: 'suggest' }
  /** Takes back all that is spent, and leaves the contracts. */
  | { type: 'clear' };

export interface PlanningAnswers {
  sheet: SheetAction;
}

export type PlanningEvent =
  | { type: 'income'; team: TeamId; resource: 'support' | 'capital'; lines: Term[] }
  | { type: 'sheet'; nation: NationId; sheet: Sheet; drafted: boolean }
  | { type: 'contracts'; nation: NationId; contracts: Contracts; byLot?: Area[] }
  | { type: 'city'; city: CityId; holder: NationId | null; from: NationId | null }
  | { type: 'unrest'; nation: NationId; level: 'unrest' | 'upheaval'; title: string; text: string }
  | { type: 'obligation'; nation: NationId; title: string };
