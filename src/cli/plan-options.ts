import { type Command, Option } from 'commander';
import type { Game } from '../engine/game.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { Refusal } from '../engine/refusal.ts';
import { sortOptions } from '../protocol/table-options.ts';
import { planNumber, withPlanAdjustments } from './plan.ts';

export type PlanFlags = Partial<PlanRequest>;

/** For a command that works with or without a plan. `conflicts` are the options that rule one out. */
export function withPlanOptions(command: Command, conflicts: string[]): Command {
  const option = (flags: string, help: string): Option =>
    new Option(flags, help).argParser(planNumber).conflicts(conflicts);
  return withPlanAdjustments(
    command
      .addOption(option('--people <n>', 'plan the game for this many people'))
      .addOption(option('--minutes <n>', 'plan the game for this long')),
  );
}

export function planAskedFor(
  game: Game,
  { people, minutes, sittings, rounds, press, teams }: PlanFlags,
): PlanRequest | undefined {
  if (people !== undefined || minutes !== undefined)
    return sortOptions(game, { people, minutes, sittings, rounds, press, teams }).plan;
  if ((sittings ?? rounds ?? press ?? teams) === undefined) return undefined;
  throw new Refusal(
    'malformed',
    '--sittings, --rounds, --press and --teams adjust a plan, so give --people and --minutes too.',
  );
}
