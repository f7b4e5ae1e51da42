import type { Facts } from '../../../public/conditions.ts';
import { clamp } from '../../../public/lookup.ts';
import { inForce } from '../../../public/numbers.ts';
import type { Operation } from '../../../public/reference.ts';
import type { NationId } from '../../../public/terms.ts';
import type { OperationsAsk } from './types.ts';

type Mission = Pick<OperationsAsk['operations'][number], 'operation' | 'storyline'>;

/** The standard operations, the storylines' steps and the crisis's operations, at the cost and odds in force. */
export function missionsOf({ board, reference }: Facts, nation: NationId | undefined): Mission[] {
  const [extraCost, extraOdds] = [inForce(board, 'operationCost', nation), inForce(board, 'operationOdds', nation)];
  const offered = (operations: Operation[], storyline: string | null): Mission[] =>
    operations
      .filter(({ nations }) => nation === undefined || (nations?.includes(nation) ?? true))
      .map((operation) => {
        const cost = Math.max(Math.min(1, operation.cost), operation.cost + extraCost);
        return { operation: { ...operation, cost, percent: clamp(operation.percent + extraOdds, 0, 100) }, storyline };
      });
  return [
    ...offered(reference.operations, null),
    ...reference.storylines.flatMap(({ id, steps }) => (id in board.tracks ? offered(steps, id) : [])),
    ...offered(board.crisis?.operations ?? [], null),
  ];
}
