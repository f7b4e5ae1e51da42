import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import type { z } from 'zod';
import { findGame } from '../../engine/catalogue.ts';
import { parse } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import { credentialsOf } from '../../match/access.ts';
import { badgesAt } from '../../organiser/roster/reprint.ts';
import type { Papers, ScenarioPreview } from '../../protocol/files.ts';
import { FILE_LIMITS, parseColumnChoices, tooLargeFor } from '../../protocol/files.ts';
import { requireKey, tokensOf } from '../auth.ts';
import { FileWorker } from '../file-worker.ts';
import { fileQuerySchema, MEDIA_TYPES } from '../openapi/file-operations.ts';
import { STATUS } from '../problems.ts';
import { originFor } from '../public-address.ts';
import type { Services } from '../services.ts';
import { gameInfo } from './catalogue.ts';

type Route = { Params: { id: string }; Body: Buffer | undefined };
type Request = FastifyRequest<Route>;

const NO_BYTES = Buffer.alloc(0);

const queryOf = ({ query }: Request): z.infer<typeof fileQuerySchema> => parse(fileQuerySchema, query, 'query');

/** Rosters, scenarios and print kits. Bodies here are files, with limits of their own. */
export async function organiserRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const worker = new FileWorker();
  app.addHook('onClose', () => worker.close());
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => body);
  gameRoutes(app, services, worker);
  castRoutes(app, services, worker);
}

function gameRoutes(app: FastifyInstance, services: Services, worker: FileWorker): void {
  const { registry, throttles, admitMatch } = services;
  /** A scenario holds secrets, so it is for those who may make a table. */
  const onRequest = async (request: FastifyRequest): Promise<void> => {
    await requireKey(request, services);
    throttles.files.spend(request.address);
  };
  const gameOf = ({ params }: Request): ReturnType<typeof findGame> => findGame(registry.games, params.id);

  for (const format of ['xlsx', 'json'] as const) {
    app.get<Route>(`/api/games/:id/scenario.${format}`, { onRequest }, async (request, reply) => {
      const { id } = gameOf(request);
      return sendFile(reply, id, format, await worker.run('exportScenario', id, format));
    });
  }

  const uploading = { ...upload('scenario'), onRequest };
  app.post<Route>('/api/games/:id/scenario', uploading, async (request): Promise<ScenarioPreview> => {
    const game = gameOf(request);
    const { content, flaws, notes } = await worker.run('checkScenario', game.id, request.body ?? NO_BYTES);
    return flaws.length > 0
      ? { flaws, notes }
      : { flaws, notes, scenario: content, info: gameInfo({ ...game, content }) };
  });

  app.post<Route>('/api/matches/custom', uploading, async ({ address, body = NO_BYTES }) => {
    admitMatch(address);
    const { request, content } = await worker.run('prepareTable', body);
    return registry.create(request, content);
  });

  app.post<Route>('/api/games/:id/kit.pdf', uploading, async (request, reply) => {
    const [{ id }, { paper }] = [gameOf(request), queryOf(request)];
    const kit = await worker.run('printScenario', id, request.body ?? NO_BYTES, paper);
    return sendFile(reply, `${id}-${paper}`, 'pdf', kit);
  });

  // A whole hall may tap the link on the rules page, so each house kit is made once.
  const kits = new Map<string, Promise<Uint8Array>>();
  app.get<Route>('/api/games/:id/kit.pdf', async (request, reply) => {
    const [{ id, content }, { paper }] = [gameOf(request), queryOf(request)];
    const name = `${id}-${paper}`;
    const kit =
      kits.get(name) ?? worker.run('printKit', { game: id, content, paper, secrets: false, badges: [], view: null });
    kits.set(name, kit);
    kit.catch(() => kits.delete(name));
    return sendFile(reply, name, 'pdf', await kit);
  });
}

function castRoutes(app: FastifyInstance, services: Services, worker: FileWorker): void {
  const { registry, throttles } = services;
  const papersFor = async (request: Request): Promise<Papers> => {
    const origin = queryOf(request).origin ?? (await originFor(request, services));
    const table = await registry.get(request.params.id);
    const papers = table.papers(credentialsOf(tokensOf(request)), origin.replace(/\/$/, ''));
    throttles.files.spend(request.address);
    return papers;
  };

  app.post<Route>('/api/matches/:id/roster', upload('roster'), async (request) => {
    const [{ badges, people, teamRules }, { merge, columns = '' }] = [await papersFor(request), queryOf(request)];
    const options = { merge, columns: parseColumnChoices(columns) };
    return worker.run('previewRoster', request.body ?? NO_BYTES, { seats: badges, people, teamRules }, options);
  });

  for (const format of ['xlsx', 'csv'] as const) {
    app.get<Route>(`/api/matches/:id/cast.${format}`, async (request, reply) => {
      const { badges, keptBadges } = await papersFor(request);
      return sendFile(reply, 'cast', format, await worker.run('writeCast', [...badges, ...keptBadges], format));
    });
  }

  app.get<Route>('/api/matches/:id/kit.pdf', async (request, reply) => {
    const [papers, { paper, only, seats }] = [await papersFor(request), queryOf(request)];
    const parts = seats
      ? badgesAt(papers.badges, seats.split(',').map(Number))
      : { badges: [...papers.badges, ...papers.keptBadges], only: only?.split(',') };
    const kit = await worker.run('printKit', { ...papers, paper, secrets: true, ...parts });
    return sendFile(reply, `${papers.game}-${paper}`, 'pdf', kit);
  });
}

function upload(kind: 'roster' | 'scenario'): RouteShorthandOptions {
  return {
    bodyLimit: FILE_LIMITS[kind],
    errorHandler(error: FastifyError): never {
      throw error.statusCode === STATUS['too-large'] ? new Refusal('too-large', tooLargeFor(kind)) : error;
    },
  };
}

function sendFile(
  reply: FastifyReply,
  name: string,
  format: keyof typeof MEDIA_TYPES,
  bytes: Uint8Array,
): FastifyReply {
  reply.header('content-disposition', `attachment; filename="${name}.${format}"`);
  return reply.type(MEDIA_TYPES[format]).send(Buffer.from(bytes));
}
