import type { Game, Types } from './game.ts';
import type { Outline, Plan, Planner, PlanRequest } from './plan.ts';
import { Refusal } from './refusal.ts';
import type { Ruleset } from './ruleset.ts';
import type { Place } from './types.ts';

const COUNTED = {
  people: 'people',
  minutes: 'minutes',
  sittings: 'sittings',
  rounds: 'rounds',
  press: 'reporters',
} as const;

export function plannerOf<T extends Types>(game: Game<T>): Planner<T['content']> {
  if (game.planner) return game.planner;
  throw new Refusal('malformed', `${game.title} is not planned by people and minutes. Give a number of players.`);
}

export function limitsOf<T extends Types>(game: Game<T>, content: T['content']): Planner<T['content']>['limits'] {
  const { limits, mostPeople } = plannerOf(game);
  return mostPeople ? { ...limits, people: [limits.people[0], mostPeople(content)] } : limits;
}

/** Checks what a host asked for. The settings under `ownKeys` are the host's, and the plan leaves them as they are. */
export function makePlan<T extends Types>(
  game: Game<T>,
  content: T['content'],
  request: PlanRequest,
  ownKeys: readonly string[] = [],
): Plan {
  const planner = plannerOf(game);
  for (const key of Object.keys(COUNTED) as (keyof typeof COUNTED)[]) {
    const [min, max] = limitsOf(game, content)[key];
    const value = request[key] ?? min;
    if (!Number.isInteger(value) || value < min || value > max) {
      throw new Refusal('malformed', `${game.title} can be planned for ${min} to ${max} ${COUNTED[key]}.`);
    }
  }
  const plan = planner.plan(content, request);
  if (typeof plan === 'string') throw new Refusal('malformed', plan);
  const settings = Object.entries(plan.settings).filter(([key]) => !ownKeys.includes(key));
  return { ...plan, settings: Object.fromEntries(settings) };
}

/** The places of the largest plan that some content allows, which has every team and every role. */
export function widestCast<T extends Types>(game: Game<T>, content: T['content']): Place[] {
  const planner = plannerOf(game);
  const [fewest, most] = limitsOf(game, content).people;
  for (let people = most; people >= fewest; people--) {
    const plan = planner.plan(content, { ...planner.usual, people });
    const places = typeof plan === 'string' ? plan : game.places?.(plan.cast.length, content, plan.cast);
    if (Array.isArray(places)) return places;
  }
  return [];
}

/** Nothing for a game that was not made from a plan. */
export function outlineOf<T extends Types>({ game, content, config }: Ruleset<T>): Outline | undefined {
  return config.cast && game.planner?.outline(content, config.cast, config);
}
