import type { Facts } from '../../../public/conditions.ts';
import { clamp } from '../../../public/lookup.ts';
import { inForce, type Law } from '../../../public/numbers.ts';
import type { Operation } from '../../../public/reference.ts';
import type { NationId } from '../../../public/terms.ts';
import { nuclearOperations } from '../../map/public/warheads.ts';
import type { OperationsAsk } from './types.ts';

type Mission = Pick<OperationsAsk['operations'][number], 'operation' | 'storyline'>;

/** The standard operations, the storylines' steps and the answers to the crisis and to warheads, at the cost and odds in force. */
export function missionsOf({ board, reference }: Facts, nation: NationId | undefined): Mission[] {
  const offered = (operations: Operation[], storyline: string | null): Mission[] =>
    operations
      .filter(({ nations }) => nation === undefined || (nations?.includes(nation) ?? true))
      .map((operation) => ({ operation: asInForce(board, operation, nation), storyline }));
  return [
    ...offered(reference.operations, null),
    ...reference.storylines.flatMap(({ id, steps }) => (id in board.tracks ? offered(steps, id) : [])),
    ...offered(board.crisis?.operations ?? [], null),
    ...offered(nuclearOperations({ board, reference }, nation), null),
  ];
}

/** At the cost and odds that hold for every nation. */
export function asInForce(law: Law, operation: Operation, nation?: NationId): Operation {
  const cost = Math.max(Math.min(1, operation.cost), operation.cost + inForce(law, 'operationCost', nation));
  return { ...operation, cost, percent: clamp(operation.percent + inForce(law, 'operationOdds', nation), 0, 100) };
}
