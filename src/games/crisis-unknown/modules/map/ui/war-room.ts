import { createContext, use } from 'react';
import { must } from '../../../../../engine/lists.ts';
import type { NationId, RegionId, UnitId } from '../../../public/terms.ts';
import type { Force, Orders } from '../public/orders.ts';
import type { Draft } from './draft.ts';

/** A nation's units and this pulse's orders, written or sent. Its whole team may see them. */
export interface Plan {
  nation: NationId;
  orders: Orders;
  before: Force[];
  after: Force[];
}

/** The draft, in the hands of the commander who may still change it. */
export interface Command extends Draft {
  /** Takes these orders as the draft, or says why not. */
  write(orders: Orders): boolean;
}

export type Selection = { unit: UnitId; region?: undefined } | { region: RegionId; unit?: undefined };

/** What the parts of the map's screen share. */
export interface WarRoom {
  plan: Plan | undefined;
  command: Command | undefined;
  selection: Selection | undefined;
  /** Selects it, and brings it into view. */
  show(selection: Selection | undefined): void;
}

export const WarRoomContext = createContext<WarRoom | undefined>(undefined);

export function useWarRoom(): WarRoom {
  return must(use(WarRoomContext), 'war room');
}
