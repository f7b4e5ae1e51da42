import type { ComponentType, ReactNode } from 'react';
import type { TableProps } from '../../../client/kit/contract.ts';
import { Bullets, Panel } from '../../../megagame/ui/panel.tsx';
import { TableProvider, useTable } from '../../../megagame/ui/table-context.tsx';
import { check } from '../public/check.ts';
import type { FloodPlainPublic } from '../public/types.ts';

/** The shared desks find the table in a context. */
export function withTable(Screen: ComponentType): (props: TableProps<FloodPlainPublic>) => ReactNode {
  return (props) => (
    <TableProvider<FloodPlainPublic> {...props} check={check}>
      <Screen />
    </TableProvider>
  );
}

export function Towns(): ReactNode {
  const { view, reference } = useTable<FloodPlainPublic>();
  const towns = reference.towns.filter(({ id }) => id in view.public.coins);
  return (
    <Panel title="Coins">
      <Bullets items={towns.map(({ id, name }) => `${name}: ${view.public.coins[id]}`)} />
    </Panel>
  );
}
