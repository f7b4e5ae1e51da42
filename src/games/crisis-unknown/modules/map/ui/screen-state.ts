import { createContext, use } from 'react';
import { must } from '../../../../../engine/lists.ts';
import type { NationId, RegionId, UnitId } from '../../../public/terms.ts';
import type { Force, Orders } from '../public/orders.ts';
import type { OrdersDraft } from './draft.ts';

/** A nation's units and this pulse's orders, written or sent. Its whole team may see them. */
export interface NationOrders {
  nation: NationId;
  orders: Orders;
  before: Force[];
  after: Force[];
}

/** The draft, in the hands of the commander who may still change it. */
export interface OrdersEditor extends OrdersDraft {
  /** Takes these orders as the draft, or says why not. */
  write(orders: Orders): boolean;
}

/** The viewer's forces and orders, and what is wrong with the draft or with the last change that was tried on it. */
export interface Desk {
  plan?: NationOrders;
  command?: OrdersEditor;
  problem?: string | undefined;
}

export type Selection = { unit: UnitId; region?: undefined } | { region: RegionId; unit?: undefined };

/** What the parts of the map's screen share. */
export interface MapScreenState {
  plan: NationOrders | undefined;
  command: OrdersEditor | undefined;
  selection: Selection | undefined;
  /** Selects it, and brings it into view. */
  show(selection: Selection | undefined): void;
}

export const MapScreenContext = createContext<MapScreenState | undefined>(undefined);

export function useMapScreen(): MapScreenState {
  return must(use(MapScreenContext), 'map screen');
}
