import { createContext, type ReactNode, use } from 'react';
import type { Deadline, Desk, TableProps } from '../../client/kit/contract.ts';
import { count, must } from '../../engine/lists.ts';
import type { PublicTypes } from '../../engine/types.ts';
import type { HallBoard } from '../public/phases.ts';

/** The least that the desks know of a game's types. */
export interface HallTypes extends PublicTypes {
  view: { public: HallBoard };
  ask: { type: string };
  event: { type: string };
}

/** A decision that is open to this viewer, with the way to answer it. */
export interface OpenDecision<Ask = unknown, Action = unknown> {
  id: string;
  ask: Ask;
  optional: boolean;
  since: number | undefined;
  deadline: Deadline | undefined;
  /** Why the action would be refused, if it would. */
  refusal(action: Action): string | undefined;
  act(action: Action): Promise<boolean>;
}

interface Provided<T extends HallTypes> extends TableProps<T> {
  check(ask: T['ask'], action: T['action'], reference: T['reference']): string | undefined;
}

const TableContext = createContext<Provided<HallTypes> | undefined>(undefined);

/** Hands a game's table, and its rule for refusing an action, to every desk inside. */
export function TableProvider<T extends HallTypes>({
  children,
  ...table
}: Provided<T> & { children: ReactNode }): ReactNode {
  return <TableContext value={table}>{children}</TableContext>;
}

export function useTable<T extends HallTypes = HallTypes>(): Provided<T> {
  return must(use(TableContext), 'table') as Provided<T>;
}

export function useOpenDecisions<Ask, Action = unknown>(type: string): OpenDecision<Ask, Action>[] {
  const { decisions, clocks, reference, check, act } = useTable();
  return decisions
    .filter(({ ask }) => ask.type === type)
    .map(({ id, ask, optional, since, clock }) => ({
      id,
      ask: ask as Ask,
      optional,
      since,
      deadline: clock === undefined ? undefined : clocks[clock],
      refusal: (action) => check(ask, action, reference),
      act: (action) => act(id, action),
    }));
}

/** For a desk of the console at which these kinds of decision are made. */
export function deciding(...types: string[]): Pick<Desk<HallTypes>, 'answers' | 'waiting'> {
  const answers = ({ type }: HallTypes['ask']): boolean => types.includes(type);
  return { answers, waiting: ({ decisions }) => count(decisions, ({ ask }) => answers(ask)) };
}
