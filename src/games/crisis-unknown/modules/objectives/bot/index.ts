import { best } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { favoured } from '../../../bots/wants.ts';
import { worthOf } from '../../../bots/worth.ts';
import type { ModuleBot } from '../../../module.ts';
import { phaseOf } from '../../../phases.ts';
import type { Action, DeskAsk } from '../../../public/actions.ts';
import { holds } from '../../../public/conditions.ts';
export const objectivesBot: ModuleBot = {
  console: {
    candidates: ({ inWords = [], owesVerdicts }) =>
      inWords
        .filter(({ isRuled }) => owesVerdicts && !isRuled)
        .map(({ id }) => ({ type: 'judge', objective: id, percent: 0, reason: 'Not met.' })),
  },
  desk: {
    candidates: ({ choices, bets }, rng) => [
      ...choices.map(({ objective, options }): Action => ({ type: 'declare', objective, option: rng.pick(options) })),
      ...(bets.length > 0 ? [{ type: 'bet', on: rng.pick(bets) } as const] : []),
    ],
    choose: (mind, ask) => declare(mind, ask) ?? bet(mind, ask),
    isIdle: (ask) => !phaseOf(ask).inPlay || ask.choices.length + ask.bets.length === 0,
    shared: true,
  },
};

/** It keeps its options open until one is made good, pays for declaring, or time is short. */
function declare(mind: Mind, { choices }: DeskAsk): Action | undefined {
  for (const objective of mind.team.objectives) {
    if (objective.goal.type !== 'choice' || !choices.some((open) => open.objective === objective.id)) continue;
    const { id, condition, effects } = favoured(mind, objective, objective.goal.options);
    const scope = { self: mind.id };
    const isDue =
      mind.incomesLeft === 0 ||
      (mind.board.round > mind.board.rounds / 2 &&
        (worthOf(mind, effects, scope) > 0 || holds(mind, condition, scope)));
    if (isDue) return { type: 'declare', objective: objective.id, option: id };
  }
  return undefined;
}

/** As late as it may, on whoever has made the best start. */
function bet(mind: Mind, { bets }: DeskAsk): Action | undefined {
  if (mind.board.round < Math.min(mind.board.rounds, mind.number('lastBettingRound'))) return undefined;
  const form = (team: string): number =>
    (mind.board.objectives.find((objective) => objective.team === team)?.completion ?? 0) +
    mind.leaning(`bet ${team}`) / 2 +
    mind.regard(team);
  const on = best(bets, form);
  return on ? { type: 'bet', on } : undefined;
}
