import type { Config, Game, Types } from './game.ts';
import { playersOf } from './game.ts';
import { copy } from './json.ts';
import { must, range } from './lists.ts';
import { getOrMake } from './memo.ts';
import { nearestFix, nearestWord } from './nearest.ts';
import { parse } from './parse.ts';
import { pathsIn, slotAt } from './paths.ts';
import { withTokens } from './pictures.ts';
import type { Plan, PlanRequest } from './plan.ts';
import { makePlan, outlineOf, plannerOf } from './planning.ts';
import { Refusal } from './refusal.ts';
import type { Actor, Place } from './types.ts';

/** A game as one table plays it: with its content and its cast. */
export interface Ruleset<T extends Types = Types> {
  readonly game: Game<T>;
  readonly config: Config;
  readonly content: T['content'];
  readonly reference: T['reference'];
  readonly places: readonly Place[];
}

/** How a table is run, whoever sits at it. */
export type Running = Pick<Config, 'facilitator' | 'daily'>;

export interface Choices {
  players?: number | undefined;
  /** In place of `players`. */
  plan?: PlanRequest | undefined;
  facilitator?: Config['facilitator'] | undefined;
  daily?: boolean | undefined;
  /** Replaces the game's own content. */
  scenario?: unknown;
  /** Changes to the content, by dotted path. */
  settings?: Readonly<Record<string, unknown>> | undefined;
}

/** A large game's content takes a tenth of a second to check, and a host's form asks about the same settings again and again. */
const lastChecked = new WeakMap<object, Map<string, unknown>>();
const SETTINGS_REMEMBERED = 8;

/** Checks what a host chose, and refuses what the game cannot play. */
export function makeRuleset<T extends Types>(game: Game<T>, choices: Choices = {}): Ruleset<T> {
  const { facilitator = 'auto', settings = {} } = choices;
  const content = checkedContent(game, choices);
  const { players = playersOf(game, content).usual } = choices;
  const running: Running = { facilitator, ...(choices.daily && { daily: true }) };
  if (!choices.plan) return rulesetOf(game, { players, ...running }, content);
  return fittedRuleset(game, running, content, choices.plan, Object.keys(settings)).ruleset;
}

/** The content with a host's settings in it, before any plan. */
export function checkedContent<T extends Types>(game: Game<T>, choices: Choices): T['content'] {
  const { facilitator, players, plan, scenario = game.content, settings = {} } = choices;
  if (facilitator === 'human' && !game.views.facilitator) {
    throw new Refusal('malformed', `${game.title} has no facilitator.`);
  }
  if (plan && players !== undefined) throw new Refusal('malformed', 'Give either players, or people and minutes.');
  if (scenario !== game.content) return withSettings(game, scenario, settings);
  if (Object.keys(settings).length === 0) return game.content;
  const known = getOrMake(lastChecked, game.content as object, () => new Map<string, unknown>());
  const content = getOrMake(known, JSON.stringify(settings), () => withSettings(game, scenario, settings));
  for (const old of [...known.keys()].slice(0, -SETTINGS_REMEMBERED)) known.delete(old);
  return content;
}

function withSettings<T extends Types>(game: Game<T>, scenario: unknown, settings: object): T['content'] {
  const draft = copy(scenario);
  for (const [key, value] of Object.entries(settings)) change(game, draft, key, value);
  const schema = game.schemas.content;
  return parse(schema, draft, `settings for ${game.title}`, (issue) => nearestFix(schema, draft, game.content, issue));
}

/** Plans a game on valid content, around the settings that its host chose, and refuses one that they make run over. */
export function fittedRuleset<T extends Types>(
  game: Game<T>,
  running: Running,
  content: T['content'],
  request: PlanRequest,
  ownKeys: readonly string[],
): { plan: Plan; ruleset: Ruleset<T> } {
  if (running.daily && (request.sittings ?? 1) > 1) throw new Refusal('malformed', 'A game over days has no sittings.');
  // Over days there is time for any number of rounds.
  const [, longest] = plannerOf(game).limits.minutes;
  const asked = running.daily && request.rounds !== undefined ? { ...request, minutes: longest } : request;
  const plan = makePlan(game, content, asked, ownKeys);
  const ruleset = plannedRuleset(game, running, content, plan);
  const minutes = Math.ceil(must(outlineOf(ruleset)).minutes);
  if (minutes <= request.minutes) return { plan, ruleset };
  throw new Refusal(
    'malformed',
    `With those settings the game takes ${minutes} minutes, and there are ${request.minutes}.`,
  );
}

/** For a plan that was made for this content. */
export function plannedRuleset<T extends Types>(
  game: Game<T>,
  running: Running,
  content: T['content'],
  { cast, settings, breaks }: Plan,
): Ruleset<T> {
  const planned = copy(content);
  for (const [key, value] of Object.entries(settings)) change(game, planned, key, value);
  return rulesetOf(game, { players: cast.length, ...running, cast, ...(breaks && { breaks }) }, planned);
}

/** For content that is already known to be valid. */
export function rulesetOf<T extends Types>(game: Game<T>, config: Config, content: T['content']): Ruleset<T> {
  const { min, max } = playersOf(game, content);
  if (!config.cast && (!Number.isInteger(config.players) || config.players < min || config.players > max)) {
    throw new Refusal('malformed', `${game.title} is for ${min === max ? min : `${min} to ${max}`} players.`);
  }
  const places = game.places?.(config.players, content, config.cast) ?? range(config.players).map((): Place => ({}));
  if (typeof places === 'string') throw new Refusal('malformed', places);
  return { game, config, content, reference: withTokens(game.reference(content)), places };
}

/** Every slice that an actor belongs to. With no actor, what a spectator sees. */
export function viewOf<T extends Types>(ruleset: Ruleset<T>, state: T['state'], actor?: Actor): T['view'] {
  const { game, content, places } = ruleset;
  const view: T['view'] = { public: game.views.public(state, content) };
  if (actor === 'facilitator') view.facilitator = game.views.facilitator?.(state, content);
  else if (actor !== undefined) {
    const team = places[actor]?.team;
    if (team && game.views.team) view.team = game.views.team(state, team.id, content);
    view.seat = game.views.seat(state, actor, content);
  }
  return view;
}

function change<T extends Types>(game: Game<T>, content: unknown, key: string, value: unknown): void {
  const slot = slotAt(content, key);
  if (!slot) {
    const nearest = nearestWord(key, [...game.settings.map((setting) => setting.key), ...pathsIn(game.content)]);
    throw new Refusal('malformed', `${game.title} has no setting "${key.slice(0, 80)}". The nearest is ${nearest}.`);
  }
  slot.holder[slot.key] = value;
}
