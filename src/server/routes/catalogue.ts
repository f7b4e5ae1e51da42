import { tableLevelsOf } from '../../bots/levels.ts';
import type { Game } from '../../engine/game.ts';
import { playersOf } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import { limitsOf } from '../../engine/planning.ts';
import { Refusal } from '../../engine/refusal.ts';
import { givesHints } from '../../match/bots/hints.ts';
import { catalogueSchema, referenceSchema, serverSchema } from '../../protocol/answers.ts';
import type { GameInfo } from '../../protocol/messages.ts';
import { publicAddresses } from '../public-address.ts';
import { type App, idParams, operation } from '../schemas.ts';
import type { Services } from '../services.ts';

/** What there is to know before there is a match. */
export function catalogueRoutes(app: App, services: Services): void {
  const { games } = services.registry;
  const catalogue = games.map(gameInfo);

  app.get('/api/games', {
    schema: operation('listGames', 'List the games, with their settings and bots', { answer: catalogueSchema }),
    handler: async () => ({ games: catalogue }),
  });

  app.get('/api/games/:id/reference', {
    schema: operation('readGameReference', 'Read a game’s public content', {
      params: idParams,
      answer: referenceSchema,
    }),
    async handler({ params }) {
      const game = games.find(({ id }) => id === params.id);
      if (!game) throw new Refusal('not-found', 'There is no such game.');
      return game.reference(game.content);
    },
  });

  app.get('/api/server', {
    schema: operation('readServer', 'Learn where other devices can reach this server', { answer: serverSchema }),
    handler: async (request) => ({
      ...(await publicAddresses(request, services)),
      asksForKey: services.key !== undefined,
    }),
  });
}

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
