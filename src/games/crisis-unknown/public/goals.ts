import type { Condition, Goal, Measure } from './vocabulary.ts';

export type Leaf = Exclude<Condition, { conditions: Condition[] }>;

export function leavesOf(condition: Condition): Leaf[] {
  if (!('conditions' in condition)) return [condition];
  const leaves: Leaf[] = [];
  for (const part of condition.conditions) leaves.push(...leavesOf(part));
  return leaves;
}

/** Every number that a goal asks its team to move. */
export function measuresOf(goal: Goal): Measure[] {
  if (goal.type === 'bets' || goal.type === 'words') return [];
  if (goal.type === 'degrees') return [goal.measure];
  const conditions = goal.type === 'choice' ? goal.options.map(({ condition }) => condition) : [goal.condition];
  return leavesOf({ type: 'all', conditions }).map((leaf) => leaf.measure);
}
