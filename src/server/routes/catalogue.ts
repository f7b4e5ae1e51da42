import type { FastifyInstance } from 'fastify';
import { tableLevelsOf } from '../../bots/levels.ts';
import type { Game } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import { Refusal } from '../../engine/refusal.ts';
import { givesHints } from '../../match/bots/hints.ts';
import type { GameInfo, ServerInfo } from '../../protocol/messages.ts';
import { describeApi } from '../openapi/document.ts';
import { publicAddresses } from '../public-address.ts';
import type { Services } from '../services.ts';

/** What there is to know before there is a match. */
export function catalogueRoutes(app: FastifyInstance, services: Services): void {
  const { games } = services.registry;
  const catalogue = games.map(gameInfo);

  let description: object | undefined;
  app.get('/api/openapi.json', async () => {
    description ??= describeApi(games);
    return description;
  });

  app.get('/api/games', async () => ({ games: catalogue }));

  app.get<{ Params: { id: string } }>('/api/games/:id/reference', async ({ params }) => {
    const game = games.find(({ id }) => id === params.id);
    if (!game) throw new Refusal('not-found', 'There is no such game.');
    return game.reference(game.content);
  });

  app.get('/api/server', async (request): Promise<ServerInfo> => {
    return { ...(await publicAddresses(request, services)), asksForKey: services.key !== undefined };
  });
}

export function gameInfo(game: Game): GameInfo {
  const { id, title, players, content } = game;
  return {
    id,
    title,
    players,
    sizes: range(players.max + 1).filter(
      (size) => size >= players.min && typeof game.places?.(size, content) !== 'string',
    ),
    settings: game.settings.map((setting) => ({ ...setting, value: valueAt(content, setting.key) })),
    bots: tableLevelsOf(game),
    hints: givesHints(game),
    lessons: (game.lessons ?? []).map((lesson) => ({
      id: lesson.id,
      title: lesson.title,
      summary: lesson.summary,
      seat: lesson.seat,
    })),
    facilitated: game.views.facilitator !== undefined,
  };
}
