import type { Condition, Goal, Measure } from '../../../public/vocabulary.ts';
import type { ObjectiveView } from './types.ts';

type Goals = readonly Pick<ObjectiveView, 'goal'>[];

/** All that a goal counts. */
export function measuresOf(goal: Goal): Measure[] {
  if (goal.type === 'bets' || goal.type === 'words') return [];
  if (goal.type === 'degrees') return [goal.measure];
  return (goal.type === 'choice' ? goal.options : [goal]).flatMap(({ condition }) => measuresIn(condition));
}

/** Whether one of these objectives names the market, or the field of projects. */
export function isNamedIn(objectives: Goals, subject: { market: string } | { field: string }): boolean {
  return objectives
    .flatMap(({ goal }) => measuresOf(goal))
    .some((measure) =>
      'market' in subject
        ? 'markets' in measure && measure.markets?.includes(subject.market)
        : 'fields' in measure && measure.fields?.some((field) => field === subject.field),
    );
}

function measuresIn(condition: Condition): Measure[] {
  if ('conditions' in condition) return condition.conditions.flatMap(measuresIn);
  return condition.type === 'more' ? [condition.measure, condition.than] : [condition.measure];
}
