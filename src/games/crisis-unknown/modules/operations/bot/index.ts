import { best } from '../../../../../engine/lists.ts';
import { spiteIn } from '../../../bots/grudges.ts';
import type { Mind } from '../../../bots/mind.ts';
import { bestAim, worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import type { Action } from '../../../public/actions.ts';
import { holds } from '../../../public/conditions.ts';
import type { Operation } from '../../../public/reference.ts';
import type { Targets } from '../../../public/vocabulary.ts';
import { zealFor } from '../../crisis/bot/index.ts';
import { missionsOf } from '../public/missions.ts';
import type { OperationsAsk } from '../public/types.ts';

/** The share of the crisis's operations that a team helping in full pays for in a round. */
const MISSIONS_RUN = 0.7;
const DUTY = 5;

export const operationsBot: ModuleBot = {
  operations: {
    candidates: ({ operations }, rng) =>
      operations
        .filter(({ barred }) => !barred)
        .map(({ operation, aims }) => ({ type: 'operate', operation: operation.id, targets: rng.pick(aims) })),
    choose: operate,
    isIdle: ({ operations }) => operations.every(({ barred }) => barred),
  },
};

/** Spends what the sheet set aside, on the best operation first. It expires otherwise, so any gain will do. */
function operate(mind: Mind, { operations }: OperationsAsk): Action | undefined {
  const options = operations
    .filter(({ barred }) => !barred)
    .flatMap(({ operation, aims }) =>
      aims.map((aim) => ({ operation, aim, worth: expectedWorth(mind, operation, aim) })),
    );
  const choice = best(options, ({ worth }) => worth);
  return choice && choice.worth > 0
    ? { type: 'operate', operation: choice.operation.id, targets: choice.aim }
    : undefined;
}

/** The operations that the nation could run this round, for the sheet to choose among. */
export function prospects(mind: Mind): { operation: Operation; worth: number }[] {
  const zeal = zealFor(mind, 'operations');
  const open = missionsOf(mind, mind.id).filter(
    ({ operation }) => !isForCrisis(mind, operation) || mind.whim(operation.id) < zeal * MISSIONS_RUN,
  );
  return open.map(({ operation }) => {
    const isOpen = (aim: Targets): boolean =>
      aim.nation !== mind.id && (!operation.condition || holds(mind, operation.condition, { self: mind.id, ...aim }));
    const { worth } = bestAim(mind, operation, (aim) => (isOpen(aim) ? expectedWorth(mind, operation, aim) : 0));
    return { operation, worth };
  });
}

function expectedWorth(mind: Mind, operation: Operation, aim: Targets): number {
  const { percent, effects, otherwise } = operation;
  const duty = isForCrisis(mind, operation) ? DUTY * zealFor(mind, 'operations') : 0;
  const spite = spiteIn(mind, effects, aim);
  // A betrayal that fails is a betrayal all the same.
  const feeling = spite > 0 ? (spite * percent) / 100 : spite;
  return duty + feeling + worthOf(mind, [{ type: 'chance', percent, effects, otherwise }], { self: mind.id, ...aim });
}

function isForCrisis({ board }: Mind, { id }: Operation): boolean {
  return board.crisis?.operations.some((operation) => operation.id === id) === true;
}
