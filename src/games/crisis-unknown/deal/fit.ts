import type { TeamId } from '../public/terms.ts';
import type { Condition, Goal, Measure } from '../public/vocabulary.ts';
import { listsIn, type Setting } from './lists.ts';
import { contestedRounds, scaledRounds, scaledStake, scaledTarget } from './scale.ts';

/** The lists whose length limits what can be counted. */
const PLACES = ['cities', 'regions', 'nations'];

export interface Fitting extends Setting {
  /** Whether its targets follow the cast and the rounds. A contest's prize does not, or both sides might win it. */
  scales: 'all' | 'rounds' | 'nothing';
  lot?: { draw: number | undefined; drawn: readonly string[]; rival: TeamId | null };
}

/** A goal as it stands in this game: with what the lot drew, the places that are in play, and targets to match. */
export function fitGoal(goal: Goal, fitting: Fitting): Goal {
  const { rounds } = fitting.board;
  switch (goal.type) {
    case 'all-or-nothing':
      return { ...goal, condition: fitCondition(goal.condition, fitting) };
    case 'degrees': {
      const [measure, target] = fitTarget(goal.measure, goal.target, fitting);
      return { ...goal, measure, target };
    }
    case 'rounds': {
      const target = { all: scaledRounds, rounds: contestedRounds, nothing: Math.min }[fitting.scales](
        goal.target,
        rounds,
      );
      return { ...goal, condition: fitCondition(goal.condition, fitting), target };
    }
    case 'choice':
      return {
        ...goal,
        options: goal.options.map((one) => ({ ...one, condition: fitCondition(one.condition, fitting) })),
      };
    case 'bets':
    case 'words':
      return goal;
  }
}

function fitCondition(condition: Condition, fitting: Fitting): Condition {
  if ('conditions' in condition) {
    return { ...condition, conditions: condition.conditions.map((part) => fitCondition(part, fitting)) };
  }
  if (condition.type === 'more') {
    const [measure] = fitMeasure(condition.measure, fitting);
    return { ...condition, measure, than: fitMeasure(condition.than, fitting)[0] };
  }
  const [measure, amount] = fitTarget(condition.measure, condition.amount, fitting);
  return { ...condition, measure, amount };
}

function fitTarget(written: Measure, target: number, fitting: Fitting): [Measure, number] {
  const [measure, share] = fitMeasure(written, fitting);
  return [measure, fitting.scales === 'all' ? scaledTarget(target, measure, share, fitting) : target];
}

/** Also gives the share of the places that it was written for which are left to it. With none, any will do. */
function fitMeasure(written: Measure, fitting: Fitting): [Measure, number] {
  const { scales, lot } = fitting;
  if (scales === 'nothing' && !lot) return [written, 1];
  const named = (word: string): string => (lot?.rival && ['$nation', '$corporation'].includes(word) ? lot.rival : word);
  const measure: Measure & Record<string, unknown> = { ...written };
  let share = 1;
  for (const { key, written: all, inPlay } of listsIn(written, fitting)) {
    const drawn = lot?.drawn.filter((word) => inPlay.includes(word)).slice(0, lot.draw);
    const kept = inPlay.filter((word) => !drawn?.length || drawn.includes(word)).map(named);
    if (kept.length > 0) measure[key] = kept;
    else delete measure[key];
    if (PLACES.includes(key)) share *= kept.length / Math.min(lot?.draw ?? all.length, all.length);
  }
  if ('of' in written) measure.of = written.of.map(named);
  if (written.type === 'stakes' && scales === 'all') measure.shares = scaledStake(written.shares, fitting);
  return [measure, share];
}
