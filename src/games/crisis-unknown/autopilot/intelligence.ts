import { best } from '../../../engine/lists.ts';
import type { Action, OperationsAsk } from '../public/actions.ts';
import { holds } from '../public/conditions.ts';
import { clamp, find } from '../public/lookup.ts';
import type { Operation } from '../public/reference.ts';
import type { Targets } from '../public/vocabulary.ts';
import { zealFor } from './crisis.ts';
import type { Mind } from './mind.ts';
import { covers, stepsOf } from './wants.ts';
import { bestAim, worthOf } from './worth.ts';

/** The share of the crisis's operations that a team helping in full pays for in a round. */
const MISSIONS_RUN = 0.7;
const DUTY = 5;

/** Spends what the sheet set aside, on the best operation first. It expires otherwise, so any gain will do. */
export function operate(mind: Mind, { operations }: OperationsAsk): Action | undefined {
  const options = operations
    .filter(({ barred }) => !barred)
    .flatMap(({ operation, aims }) =>
      aims.map((aim) => ({ operation, aim, worth: expectedWorth(mind, operation, aim, operation.percent) })),
    );
  const choice = best(options, ({ worth }) => worth);
  return choice && choice.worth > 0
    ? { type: 'operate', operation: choice.operation.id, targets: choice.aim }
    : undefined;
}

/** The operations that the nation could run this round, for the sheet to choose among. */
export function prospects(mind: Mind): { operation: Operation; cost: number; worth: number }[] {
  const [odds, surcharge] = [mind.number('operationOdds'), mind.number('operationCost')];
  const standard = mind.reference.operations.filter(({ nations }) => covers(nations, mind.id));
  const zeal = zealFor(mind, 'operations');
  const missions = (mind.board.crisis?.operations ?? []).filter(({ id }) => mind.whim(id) < zeal * MISSIONS_RUN);
  return [...standard, ...stepsOf(mind), ...missions].map((operation) => {
    const percent = clamp(operation.percent + odds, 0, 100);
    const isOpen = (aim: Targets): boolean =>
      aim.nation !== mind.id && (!operation.condition || holds(mind, operation.condition, { self: mind.id, ...aim }));
    const { worth } = bestAim(mind, operation, (aim) =>
      isOpen(aim) ? expectedWorth(mind, operation, aim, percent) : 0,
    );
    return { operation, cost: Math.max(1, operation.cost + surcharge), worth };
  });
}

function expectedWorth(mind: Mind, { id, effects, otherwise }: Operation, aim: Targets, percent: number): number {
  const duty = mind.board.crisis && find(mind.board.crisis.operations, id) ? DUTY * zealFor(mind, 'operations') : 0;
  return duty + worthOf(mind, [{ type: 'chance', percent, effects, otherwise }], { self: mind.id, ...aim });
}
