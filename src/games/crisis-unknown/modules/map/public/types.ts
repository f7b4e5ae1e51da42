import type { Draftable } from '../../../public/actions.ts';
import type { Term } from '../../../public/numbers.ts';
import type { CityId, NationId, RegionId, UnitId, UnitKind } from '../../../public/terms.ts';
import type { Orders, OrdersAsk } from './orders.ts';
import type { Dropped, SealedOrdersAsk } from './sealed-orders.ts';
export interface Unit {
  id: UnitId;
  /** A nation, `REBELS` or `ROGUE`. */
  owner: string;
  kind: UnitKind;
  /** Null once it is lost. */
  region: RegionId | null;
  /** The ship that ferries it. */
  aboard: UnitId | null;
  /** Its power when it last fought. The power of a unit that no team commands is always shown. */
  seen: number | null;
}

export interface Pact {
  nations: [NationId, NationId];
  /** An offer is made by the first nation. One that is ending holds until the round is over. */
  status: 'offered' | 'allied' | 'ending';
  /** Over days, it was offered in the round before. */
  carried?: true;
}

/** A warhead that has been aimed, for all to see. It can be fired in the next round, and in no other. */
export interface Warhead {
  nation: NationId;
  region: RegionId;
  /** The round in which it was armed. */
  round: number;
}

export interface WorldMap {
  /** From 1 while orders are being given, and otherwise 0. */
  pulse: number;
  /** The nations whose orders the pulse waits for. */
  waiting: NationId[];
  units: Unit[];
  bases: { nation: NationId; region: RegionId }[];
  /** Only the seas that somebody controls. */
  control: Record<RegionId, NationId>;
  pacts: Pact[];
  armed: Warhead[];
  /** The threat that strikes have added to the crisis, and that has yet to be worked off. */
  fallout: number;
}

export interface BattleSide {
  /** The side's leader first. `GARRISON` stands for a city's defenders. */
  owners: string[];
  units: { unit: UnitId; owner: string; kind: UnitKind; power: number }[];
  /** Strength, air power, ground and the die. */
  lines: Term[];
  air: number;
  die: number;
  lost: UnitId[];
  retreat: RegionId | null;
}

export interface Battle {
  region: RegionId;
  mutual: boolean;
  attacker: BattleSide;
  defender: BattleSide;
  /** Null for a tie in a mutual attack. */
  winner: 'attacker' | 'defender' | null;
}

export type Travel = 'march' | 'bridge' | 'sail' | 'ferry';

export type MapAsk =
  | OrdersAsk
  | SealedOrdersAsk
  /** Over days, the second key is left in advance. `ordered` are the targets that the sealed orders now strike. */
  | { type: 'key'; nation: NationId; targets: RegionId[]; turned: RegionId[]; ordered: RegionId[] }
  | { type: 'pacts'; offerable: NationId[]; acceptable: NationId[]; endable: NationId[] }
  /** `barred` says why no warhead can be armed now. `aimed` are the regions at which the nation's are. */
  | { type: 'warheads'; barred: string | null; aimed: RegionId[] }
  | { type: 'launch'; nation: NationId; regions: RegionId[] };

export interface MapAnswers {
  orders: { type: 'orders'; orders: Orders } & Draftable;
  'sealed-orders': { type: 'seal-orders'; pulses: Orders[] };
  key: { type: 'turn-key'; region: RegionId; turned: boolean };
  pacts: { type: 'pact'; step: 'offer' | 'accept' | 'end'; nation: NationId };
  warheads: { type: 'arm'; region: RegionId } | { type: 'stand-down'; region: RegionId };
  launch: { type: 'launch'; confirm: boolean; reason?: string };
}

/** No region takes the unit off the map. */
export type MapRuling = { type: 'move-unit'; unit: UnitId; region: RegionId | null };

export type LaunchAnswer = { confirmed: boolean; reason: string | null; timedOut?: true };

export type MapEvent =
  | { type: 'pact'; nations: [NationId, NationId]; status: 'offered' | 'allied' | 'ending' | 'ended' }
  | { type: 'pulse'; pulse: number }
  /** For its nation alone. */
  | ({ type: 'order-dropped'; nation: NationId; pulse: number } & Dropped)
  | { type: 'moved'; owner: string; unit: UnitId; kind: UnitKind; from: RegionId; path: RegionId[]; by: Travel }
  | { type: 'raised'; owner: string; unit: UnitId; kind: UnitKind; region: RegionId }
  | { type: 'base'; nation: NationId; region: RegionId }
  | ({ type: 'battle' } & Battle)
  | { type: 'occupation'; city: CityId; nation: NationId; status: 'began' | 'ended' }
  | ({ type: 'launch'; nation: NationId } & LaunchAnswer)
  | { type: 'warhead'; nation: NationId; region: RegionId; status: 'armed' | 'ready' | 'stood-down' | 'disarmed' }
  | { type: 'rebuilt'; city: CityId }
  | { type: 'strike'; nation: NationId; region: RegionId; destroyed: UnitId[] };
