import type { ReactNode } from 'react';
import type { Orders } from '../public/orders.ts';
import { problemWith } from './draft.ts';
import type { OrdersEditor } from './screen-state.ts';

interface OrderTileProps {
  command: OrdersEditor;
  given: boolean;
  /** The draft after a tap, which gives the order or takes it back. */
  orders: Orders;
  title: string;
  note: string;
  onTap?(): void;
}

/** An order to switch on or off. One that cannot be given says why in place of its note. */
export function OrderTile({ command, given, orders, title, note, onTap }: OrderTileProps): ReactNode {
  const problem = given ? undefined : problemWith(command, orders);
  return (
    <button
      type="button"
      className="cu-tile cu-order-tile"
      aria-pressed={given}
      disabled={problem !== undefined}
      onClick={onTap ?? (() => command.write(orders))}
    >
      {title}
      <small>{problem ?? note}</small>
    </button>
  );
}
