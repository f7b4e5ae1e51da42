import { best } from '../../../../engine/lists.ts';
import type { Action, DeskAsk } from '../../public/actions.ts';
import { holds } from '../../public/conditions.ts';
import type { StrongMind } from './mind.ts';
import { betOdds, oddsOf } from './prospects.ts';

/** The odds at which nothing is gained by keeping a choice open. */
const SURE = 0.9;

/** A choice is declared once it is sure, or in time to bank it, or at the last. */
export function declare(mind: StrongMind, { choices }: DeskAsk): Action | undefined {
  for (const objective of mind.team.objectives) {
    if (objective.goal.type !== 'choice' || !choices.some((open) => open.objective === objective.id)) continue;
    const { id, condition } = mind.optionOf(objective, objective.goal.options);
    const isMet = holds(mind, condition, { self: mind.id });
    if (mind.incomesLeft === 0 || (isMet && (mind.incomesLeft === 1 || oddsOf(mind, condition, mind.id) >= SURE)))
      return { type: 'declare', objective: objective.id, option: id };
  }
  return undefined;
}

/** As late as it may, on the likeliest. */
export function bet(mind: StrongMind, { bets }: DeskAsk): Action | undefined {
  if (mind.board.round < Math.min(mind.board.rounds, mind.number('lastBettingRound'))) return undefined;
  const open = mind.board.objectives.filter(({ team }) => bets.includes(team));
  const choice = best(open, (objective) => betOdds(mind, objective));
  return choice && { type: 'bet', on: choice.team };
}
