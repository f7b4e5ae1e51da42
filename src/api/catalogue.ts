import { tableLevelsOf } from '../bots/levels.ts';
import { findGame } from '../engine/catalogue.ts';
import { type Game, playersOf } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { getOrMake } from '../engine/memo.ts';
import { valueAt } from '../engine/paths.ts';
import { limitsOf } from '../engine/planning.ts';
import { Refusal } from '../engine/refusal.ts';
import { givesHints } from '../match/bots/hints.ts';
import { previewPlan } from '../match/creation.ts';
import { catalogueSchema, planPreviewSchema, referenceSchema } from '../protocol/answers.ts';
import type { GameInfo } from '../protocol/messages.ts';
import { createSchema } from '../protocol/requests.ts';
import { type OpenRoute, openRoute } from './route.ts';

const infos = new WeakMap<Game, GameInfo>();

/** What there is to know before there is a match. */
export const catalogueRoutes: OpenRoute[] = [
  openRoute({
    method: 'GET',
    path: '/api/games',
    access: 'open',
    operationId: 'listGames',
    summary: 'List the games, with their settings and bots',
    answer: catalogueSchema,
    handle: ({ registry }) => ({ games: registry.games.map((game) => getOrMake(infos, game, () => gameInfo(game))) }),
  }),

  openRoute({
    method: 'GET',
    path: '/api/games/:id/reference',
    access: 'open',
    operationId: 'readGameReference',
    summary: 'Read a game’s public content',
    answer: referenceSchema,
    handle({ registry, params }) {
      const game = registry.games.find(({ id }) => id === params.id);
      if (!game) throw new Refusal('not-found', 'There is no such game.');
      return game.reference(game.content);
    },
  }),

  /** It takes the body that would make a table, and makes nothing. */
  openRoute({
    method: 'POST',
    path: '/api/plans',
    access: 'open',
    operationId: 'previewPlan',
    summary: 'See the plan for so many people and minutes',
    body: createSchema,
    answer: planPreviewSchema,
    handle({ registry, limits, body }) {
      limits.spend('plans');
      return previewPlan(findGame(registry.games, body.game), body);
    },
  }),
];

export function gameInfo(game: Game): GameInfo {
  const { content } = game;
  const players = playersOf(game, content);
  return {
    id: game.id,
    title: game.title,
    players,
    sizes: range(players.max + 1).filter(
      (size) => size >= players.min && typeof game.places?.(size, content) !== 'string',
    ),
    settings: (game.settingsFor?.(content) ?? game.settings).map((setting) => ({
      ...setting,
      value: valueAt(content, setting.key),
    })),
    bots: tableLevelsOf(game),
    hints: givesHints(game),
    lessons: (game.lessons ?? []).map(({ id, title, summary, seat }) => ({ id, title, summary, seat })),
    planner: game.planner ? { limits: limitsOf(game, content), usual: game.planner.usual } : null,
    facilitated: game.views.facilitator !== undefined,
  };
}
