import { count, sum } from '../../../../../engine/lists.ts';
import { capitalised, percent } from '../../../../../engine/words.ts';
import { phaseOf } from '../../../phases.ts';
import type { Board } from '../../../public/board.ts';
import { type Facts, holds, measure } from '../../../public/conditions.ts';
import { describeCondition, describeMeasure } from '../../../public/describe-conditions.ts';
import { clamp } from '../../../public/lookup.ts';
import { namesOn } from '../../../public/names.ts';
import type { Reference } from '../../../public/reference.ts';
import type { TeamId } from '../../../public/terms.ts';
import type { PublicView } from '../../../public/views.ts';
import type { Condition } from '../../../public/vocabulary.ts';
import type { ObjectiveView, Progress } from './types.ts';

type Pursuit = Pick<ObjectiveView, 'team' | 'goal' | 'declared' | 'bets' | 'roundsHeld' | 'ruled'>;

/** From 0 to 1. `wins` says whether a bet on a team would be won now. */
export function completionOf(facts: Facts, pursuit: Pursuit, wins: (team: TeamId) => boolean): number {
  const { goal } = pursuit;
  const scope = { self: pursuit.team };
  switch (goal.type) {
    case 'all-or-nothing':
      return holds(facts, goal.condition, scope) ? 1 : 0;
    case 'degrees':
      return clamp(measure(facts, goal.measure, scope) / goal.target, 0, 1);
    case 'rounds':
      return Math.min(1, pursuit.roundsHeld / goal.target);
    case 'choice': {
      const option = goal.options.find(({ id }) => id === pursuit.declared);
      return option && holds(facts, option.condition, scope) ? 1 : 0;
    }
    case 'words':
      return pursuit.ruled ?? 0;
    case 'bets':
      return count(pursuit.bets, wins) / goal.on.length;
  }
}

/** The part of an objective's score that is banked as this round ends. It grows until the last round, which banks nothing. */
export function bankedPart({ board: { round, rounds }, reference }: Facts): number {
  return round < rounds ? (reference.banked * round) / (100 * (rounds - 1)) : 0;
}

/** A team's share of its objectives, from 0 to 1. */
export function shareOf(objectives: readonly ObjectiveView[]): number {
  const scored = count(objectives, ({ unscored }) => !unscored);
  return sum(objectives.map(({ completion }) => completion)) / Math.max(1, scored);
}

/** "60%", or why there is no figure. */
export function describeScore({ goal, ruled, unscored, completion }: ObjectiveView): string {
  if (unscored) return 'not scored';
  return goal.type === 'words' && ruled === undefined ? 'no ruling yet' : percent(completion);
}

/** The last round's result is held, and the objectives are tallied as it is published. */
export function isTimeToJudge(board: Board): boolean {
  return board.round >= board.rounds && phaseOf(board).afterPlay;
}

/** An objective's completion with the figures behind it, read from the public view alone. */
export function progressOf(objective: ObjectiveView, view: PublicView, reference: Reference): Progress {
  const facts = { board: view, reference };
  const names = namesOn(view, reference);
  const scope = { self: objective.team };
  const part = (text: string, value: number, target: number, met = value >= target): Progress['parts'] => [
    { text: capitalised(text), value, target, met },
  ];
  const partsOf = (condition: Condition): Progress['parts'] => {
    if ('conditions' in condition) return condition.conditions.flatMap(partsOf);
    const target = condition.type === 'more' ? measure(facts, condition.than, scope) + 1 : condition.amount;
    const value = measure(facts, condition.measure, scope);
    return part(describeCondition(condition, names, scope), value, target, holds(facts, condition, scope));
  };
  const parts = (): Progress['parts'] => {
    const { goal } = objective;
    switch (goal.type) {
      case 'all-or-nothing':
        return partsOf(goal.condition);
      case 'degrees':
        return part(describeMeasure(goal.measure, names, scope), measure(facts, goal.measure, scope), goal.target);
      case 'rounds':
        return [
          ...partsOf(goal.condition),
          ...part('Rounds that ended with this true', objective.roundsHeld, goal.target),
        ];
      case 'choice': {
        const option = goal.options.find(({ id }) => id === objective.declared);
        return option
          ? [...part(`Declared: ${option.title}`, 1, 1), ...partsOf(option.condition)]
          : part('Choice declared', 0, 1);
      }
      case 'words':
        return [];
      case 'bets':
        return [
          ...part('Bets placed', objective.bets.length, goal.on.length),
          ...view.objectives
            .filter(({ team }) => objective.bets.includes(team))
            .flatMap(({ team, title, completion }) =>
              part(`${names.team(team)}: ${title}`, completion === 1 ? 1 : 0, 1),
            ),
        ];
    }
  };
  return { completion: objective.completion, parts: parts() };
}
