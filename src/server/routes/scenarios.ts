import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { gameInfo } from '../../api/catalogue.ts';
import { findGame } from '../../engine/catalogue.ts';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { createdSchema, examplesSchema, scenarioPreviewSchema } from '../../protocol/answers.ts';
import type { ScenarioPreview } from '../../protocol/files.ts';
import { customSchema } from '../../protocol/requests.ts';
import { requireKey, withKeyIfAny } from '../auth.ts';
import { blurbOf, type Example, readExamples } from '../examples.ts';
import type { FileWorker } from '../file-worker.ts';
import { attachment, FILE_BODY, fileQuerySchema, MEDIA_TYPES, uploadLimit } from '../files.ts';
import { type App, idParams, operation } from '../schemas.ts';
import type { Services } from '../services.ts';

const kitSchema = { params: idParams, querystring: fileQuerySchema.pick({ paper: true }), answerType: MEDIA_TYPES.pdf };

/** A game's scenarios, and the print kits that are made from them. */
export function scenarioRoutes(app: App, services: Services, worker: FileWorker): void {
  const { registry, throttles, admitMatch } = services;
  /** A scenario holds secrets, so it is for those who may make a table. */
  const onRequest = async (request: FastifyRequest): Promise<void> => {
    await requireKey(request, services);
    throttles.files.spend(request.address);
  };
  const upload = { ...uploadLimit('scenario'), onRequest };
  const preview = async (game: Game, bytes: Uint8Array): Promise<ScenarioPreview> => {
    const { content, flaws, notes } = await worker.run('checkScenario', game.id, bytes);
    return flaws.length > 0
      ? { flaws, notes }
      : { flaws, notes, scenario: content, info: gameInfo({ ...game, content }) };
  };

  for (const [format, operationId, form] of [
    ['xlsx', 'exportWorkbook', 'a workbook'],
    ['json', 'exportJson', 'JSON'],
  ] as const) {
    app.get(`/api/games/:id/scenario.${format}`, {
      onRequest,
      schema: withKeyIfAny(operationId, `Export the house scenario as ${form}`, {
        params: idParams,
        answerType: MEDIA_TYPES[format],
      }),
      async handler({ params }, reply) {
        const { id } = findGame(registry.games, params.id);
        return attachment(reply, id, format, await worker.run('exportScenario', id, format));
      },
    });
  }

  app.post('/api/games/:id/scenario', {
    ...upload,
    schema: withKeyIfAny('checkScenario', 'Check a scenario, and get it as JSON', {
      params: idParams,
      ...FILE_BODY,
      answer: scenarioPreviewSchema,
    }),
    handler: async ({ params, body }) => preview(findGame(registry.games, params.id), body),
  });

  let shipped: Promise<Example[]> | undefined;
  const examplesOf = async ({ id }: Game): Promise<Example[]> => {
    shipped ??= readExamples();
    return (await shipped).filter(({ game }) => game === id);
  };

  app.get('/api/games/:id/examples', {
    schema: operation('listExamples', 'List the other scenarios that come with a game', {
      params: idParams,
      answer: examplesSchema,
    }),
    async handler({ params }) {
      const game = findGame(registry.games, params.id);
      const examples = (await examplesOf(game)).map(({ id, title, introduction }) => ({ id, title, introduction }));
      return { house: blurbOf(game.content, game.title), examples };
    },
  });

  app.get('/api/games/:id/examples/:example', {
    onRequest,
    schema: withKeyIfAny('readExample', 'Get a scenario that comes with a game, as JSON', {
      params: idParams.extend({ example: z.string() }),
      answer: scenarioPreviewSchema,
    }),
    async handler({ params }) {
      const game = findGame(registry.games, params.id);
      const example = (await examplesOf(game)).find(({ id }) => id === params.example);
      if (!example) throw new Refusal('not-found', `${game.title} comes with no such scenario.`);
      return preview(game, example.bytes);
    },
  });

  app.post('/api/matches/custom', {
    ...upload,
    schema: withKeyIfAny('createCustomMatch', 'Make a table with a scenario of its own', {
      // It is large, so the worker reads it and checks it.
      body: FILE_BODY.body.meta({ allOf: [z.toJSONSchema(customSchema, { io: 'input' })] }),
      answer: createdSchema,
    }),
    async handler({ address, body }) {
      admitMatch(address);
      const { request, custom } = await worker.run('prepareTable', body);
      return registry.create(request, custom);
    },
  });

  app.post('/api/games/:id/kit.pdf', {
    ...upload,
    schema: withKeyIfAny('printScenario', 'Print the kit of a scenario, with its secrets', {
      ...kitSchema,
      ...FILE_BODY,
      querystring: fileQuerySchema.pick({ paper: true, only: true }),
    }),
    async handler({ params, query: { paper, only }, body }, reply) {
      const { id } = findGame(registry.games, params.id);
      return attachment(
        reply,
        `${id}-${paper}`,
        'pdf',
        await worker.run('printScenario', id, body, paper, only?.split(',')),
      );
    },
  });

  // A whole hall may tap the link on the rules page, so each house kit is made once.
  const kits = new Map<string, Promise<Uint8Array>>();
  app.get('/api/games/:id/kit.pdf', {
    schema: operation('printGame', 'Print the house kit, with no secrets', kitSchema),
    async handler({ params, query: { paper } }, reply) {
      const { id, content } = findGame(registry.games, params.id);
      const name = `${id}-${paper}`;
      const kit =
        kits.get(name) ?? worker.run('printKit', { game: id, content, paper, secrets: false, badges: [], view: null });
      kits.set(name, kit);
      kit.catch(() => kits.delete(name));
      return attachment(reply, name, 'pdf', await kit);
    },
  });
}
