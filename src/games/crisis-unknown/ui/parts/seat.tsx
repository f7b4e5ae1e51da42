import { createContext, type ReactNode, use } from 'react';
import type { Deadline, TableProps } from '../../../../client/kit/contract.ts';
import { must } from '../../../../engine/lists.ts';
import type { Answers, Ask, AskOf } from '../../public/actions.ts';
import { check } from '../../public/modules.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { TeamView } from '../../public/views.ts';
import { FactsProvider } from './facts.tsx';

export type Props = TableProps<CrisisUnknownPublic>;

/** A decision that is open to this viewer, with the way to answer it. */
export interface Open<Type extends Ask['type']> {
  id: string;
  ask: AskOf<Type>;
  optional: boolean;
  since: number | undefined;
  deadline: Deadline | undefined;
  /** Why the action would be refused, if it would. */
  refusal(action: Answers[Type]): string | undefined;
  act(action: Answers[Type]): Promise<boolean>;
}

const SeatContext = createContext<Props | undefined>(undefined);

export function SeatProvider({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  return (
    <SeatContext value={props}>
      <FactsProvider board={props.view.public} reference={props.reference} events={props.events}>
        {children}
      </FactsProvider>
    </SeatContext>
  );
}

/** All that the table was handed. A spectator's `view.team` and `view.seat` are undefined. */
export function useSeat(): Props {
  return must(use(SeatContext), 'seat');
}

export function useDecisions<Type extends Ask['type']>(type: Type): Open<Type>[] {
  const { decisions, clocks, reference, act } = useSeat();
  return decisions
    .filter(({ ask }) => ask.type === type)
    .map(({ id, ask, optional, since, clock }) => ({
      id,
      ask: ask as AskOf<Type>,
      optional,
      since,
      deadline: clock === undefined ? undefined : clocks[clock],
      refusal: (action) => check(ask, action, reference),
      act: (action) => act(id, action),
    }));
}

export function useDecision<Type extends Ask['type']>(type: Type): Open<Type> | undefined {
  return useDecisions(type)[0];
}

/** For screens that only a team's members reach. */
export function useTeam(): TeamView {
  return must(useSeat().view.team, 'team');
}
