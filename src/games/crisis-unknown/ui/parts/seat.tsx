import type { ReactNode } from 'react';
import type { TableProps } from '../../../../client/kit/contract.ts';
import { must } from '../../../../engine/lists.ts';
import type { OpenDecision } from '../../../../megagame/ui/table-context.tsx';
import { TableProvider, useOpenDecisions, useTable } from '../../../../megagame/ui/table-context.tsx';
import type { Answers, Ask, AskOf } from '../../public/actions.ts';
import { check } from '../../public/modules.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { TeamView } from '../../public/views.ts';
import { FactsProvider } from './facts.tsx';

export type Props = TableProps<CrisisUnknownPublic>;

export type Open<Type extends Ask['type']> = OpenDecision<AskOf<Type>, Answers[Type]>;

export function SeatProvider({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  return (
    <TableProvider<CrisisUnknownPublic> {...props} check={check}>
      <FactsProvider board={props.view.public} reference={props.reference} events={props.events}>
        {children}
      </FactsProvider>
    </TableProvider>
  );
}

/** All that the table was handed. A spectator's `view.team` and `view.seat` are undefined. */
export function useSeat(): Props {
  return useTable<CrisisUnknownPublic>();
}

export function useDecisions<Type extends Ask['type']>(type: Type): Open<Type>[] {
  return useOpenDecisions(type);
}

export function useDecision<Type extends Ask['type']>(type: Type): Open<Type> | undefined {
  return useDecisions(type)[0];
}

/** For screens that only a team's members reach. */
export function useTeam(): TeamView {
  return must(useSeat().view.team, 'team');
}
