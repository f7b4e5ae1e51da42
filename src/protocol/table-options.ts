import type { Game } from '../engine/game.ts';
import { parse } from '../engine/parse.ts';
import type { PlanRequest } from '../engine/plan.ts';
import { plannerOf } from '../engine/planning.ts';
import { Refusal } from '../engine/refusal.ts';
import { type CreateRequest, planRequestSchema } from './requests.ts';

/** A scenario that is known to be valid, with the host's settings already in it. */
export interface Custom {
  content: unknown;
  /** The settings that the host chose. */
  ownKeys: string[];
}

/** What a table's options ask of the planner, if anything, and which of them are settings of the game. */
export function sortOptions(
  game: Game,
  options: CreateRequest['options'] = {},
): { plan: PlanRequest | undefined; settings: Record<string, unknown> } {
  const {
    pace: _pace,
    schedule: _schedule,
    facilitator: _facilitator,
    hints: _hints,
    lesson,
    people,
    minutes,
    ...rest
  } = options;
  const { sittings, rounds, press, teams, ...settings } = rest;
  if (people === undefined && minutes === undefined) {
    if (game.planner && (sittings ?? press ?? teams) !== undefined) {
      throw new Refusal(
        'malformed',
        'The options sittings, press and teams adjust a plan, so give people and minutes too.',
      );
    }
    return { plan: undefined, settings: rest };
  }
  if (lesson !== undefined) throw new Refusal('malformed', 'A lesson has its own seats and length.');
  const { usual } = plannerOf(game);
  const asked = { people: people ?? usual.people, minutes: minutes ?? usual.minutes, sittings, rounds, press, teams };
  return { plan: parse(planRequestSchema, asked, 'plan'), settings };
}
