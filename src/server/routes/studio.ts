import { PassThrough } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { problemFor } from '../../api/problems.ts';
import { findGame } from '../../engine/catalogue.ts';
import { getOrMake } from '../../engine/memo.ts';
import { LAB_LIMITS, type StudioForm } from '../../protocol/studio.ts';
import { requireKey, withKeyIfAny } from '../auth.ts';
import type { FileWorker } from '../file-worker.ts';
import { attachment, FILE_BODY, MEDIA_TYPES, uploadLimit } from '../files.ts';
import { LabThread } from '../lab-thread.ts';
import { type App, idParams } from '../schemas.ts';
import type { Services } from '../services.ts';
import type { Throttle } from '../throttle.ts';

const LINES = 'application/x-ndjson';

const labSchema = z.object({
  people: z.coerce.number().int(),
  minutes: z.coerce.number().int().optional(),
  games: z.coerce.number().int().min(1).max(LAB_LIMITS.games),
});

/** What the studio asks of a server. A draft stays in its browser, so each request brings it and none is kept. */
export function studioRoutes(app: App, services: Services, worker: FileWorker): void {
  const { registry, throttles } = services;
  const within = (throttle: Throttle) => async (request: FastifyRequest) => {
    await requireKey(request, services);
    throttle.spend(request.address);
  };
  const upload = { ...uploadLimit('scenario'), onRequest: within(throttles.files) };
  const ofGame = { params: idParams, ...FILE_BODY };
  const idOf = ({ id }: { id: string }): string => findGame(registry.games, id).id;

  // A game's form never changes, so it waits only once among the kits.
  const forms = new Map<string, Promise<StudioForm>>();
  app.get('/api/games/:id/studio', {
    onRequest: within(throttles.checks),
    schema: withKeyIfAny('readStudioForm', 'Read the schema of a game’s scenarios, with notes and a template', {
      params: idParams,
    }),
    async handler({ params }) {
      const id = idOf(params);
      const form = getOrMake(forms, id, () => worker.run('studioForm', id));
      form.catch(() => forms.delete(id));
      return form;
    },
  });

  app.post('/api/scenarios', {
    ...upload,
    schema: withKeyIfAny('openScenario', 'Read as much of a scenario as can be read, for any game', FILE_BODY),
    handler: async ({ body }) => worker.run('openScenario', body),
  });

  app.post('/api/games/:id/problems', {
    ...upload,
    onRequest: within(throttles.checks),
    schema: withKeyIfAny('listProblems', 'List the problems in a scenario’s JSON, by path', ofGame),
    handler: async ({ params, body }) => worker.run('listProblems', idOf(params), body),
  });

  app.post('/api/games/:id/scenario.xlsx', {
    ...upload,
    schema: withKeyIfAny('writeWorkbook', 'Write a scenario as a workbook', {
      ...ofGame,
      answerType: MEDIA_TYPES.xlsx,
    }),
    async handler({ params, body }, reply) {
      return attachment(reply, idOf(params), 'xlsx', await worker.run('writeWorkbook', idOf(params), body));
    },
  });

  const lab = new LabThread(services.labNiceness);
  app.addHook('onClose', () => lab.close());
  app.post('/api/games/:id/lab', {
    ...upload,
    schema: withKeyIfAny('runLab', 'Have bots play a scenario’s JSON. Each line reports, and hanging up stops it', {
      ...ofGame,
      querystring: labSchema,
      answerType: LINES,
    }),
    async handler({ params, query, body }, reply) {
      const task = { game: idOf(params), scenario: body, request: query };
      const stop = new AbortController();
      reply.raw.once('close', () => stop.abort());
      const lines = new PassThrough();
      const write = (line: object): boolean => lines.write(`${JSON.stringify(line)}\n`);
      // Until its first line, a run can still be refused with a status.
      await new Promise<void>((begin, refuse) => {
        let hasBegun = false;
        const run = lab.run(task, stop.signal, (progress) => {
          if (progress.finished || !lines.writableNeedDrain) write(progress);
          hasBegun = true;
          begin();
        });
        run
          .catch((error) => (hasBegun ? write({ error: problemFor(error, registry.platform.report) }) : refuse(error)))
          .finally(() => {
            lines.end();
            begin();
          });
      });
      return reply.type(LINES).header('x-accel-buffering', 'no').send(lines);
    },
  });
}
