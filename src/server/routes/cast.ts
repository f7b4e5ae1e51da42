import type { FastifyRequest } from 'fastify';
import { credentialsOf } from '../../match/access.ts';
import { badgesAt } from '../../organiser/roster/reprint.ts';
import { rosterPreviewSchema } from '../../protocol/answers.ts';
import { type PrintData, parseColumnChoices } from '../../protocol/files.ts';
import { tokensOf } from '../auth.ts';
import type { FileWorker } from '../file-worker.ts';
import { attachment, FILE_BODY, fileQuerySchema, MEDIA_TYPES, uploadLimit } from '../files.ts';
import { withToken } from '../match-scope.ts';
import { originFor } from '../public-address.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

type CastRequest = FastifyRequest<{ Params: { id: string }; Querystring: { origin?: string | undefined } }>;

/** A match's roster, cast list and print kit. */
export function castRoutes(app: App, services: Services, worker: FileWorker): void {
  const printDataFor = async (request: CastRequest): Promise<PrintData> => {
    const origin = request.query.origin ?? (await originFor(request, services));
    const match = await services.registry.get(request.params.id);
    const data = match.printData(credentialsOf(tokensOf(request)), origin.replace(/\/$/, ''));
    services.throttles.files.spend(request.address);
    return data;
  };

  app.post('/api/matches/:id/roster', {
    ...uploadLimit('roster'),
    schema: withToken('previewRoster', 'As a facilitator, see where a roster would seat people', {
      querystring: fileQuerySchema.pick({ merge: true, columns: true, origin: true }),
      ...FILE_BODY,
      answer: rosterPreviewSchema,
    }),
    async handler(request) {
      const { badges, people, teamRules } = await printDataFor(request);
      const { merge, columns = '' } = request.query;
      const options = { merge, columns: parseColumnChoices(columns) };
      return worker.run('previewRoster', request.body, { seats: badges, people, teamRules }, options);
    },
  });

  for (const [format, operationId, form] of [
    ['xlsx', 'exportCastWorkbook', 'a workbook'],
    ['csv', 'exportCastCsv', 'CSV'],
  ] as const) {
    app.get(`/api/matches/:id/cast.${format}`, {
      schema: withToken(operationId, `As a facilitator, export the cast as ${form}`, {
        querystring: fileQuerySchema.pick({ origin: true }),
        answerType: MEDIA_TYPES[format],
      }),
      async handler(request, reply) {
        const { badges, keptBadges } = await printDataFor(request);
        return attachment(reply, 'cast', format, await worker.run('writeCast', [...badges, ...keptBadges], format));
      },
    });
  }

  app.get('/api/matches/:id/kit.pdf', {
    schema: withToken('printMatch', 'As a facilitator, print the match’s kit', {
      querystring: fileQuerySchema.omit({ merge: true, columns: true }),
      answerType: MEDIA_TYPES.pdf,
    }),
    async handler(request, reply) {
      const [data, { paper, only, seats }] = [await printDataFor(request), request.query];
      const parts = seats
        ? badgesAt(data.badges, seats.split(',').map(Number))
        : { badges: [...data.badges, ...data.keptBadges], only: only?.split(',') };
      const kit = await worker.run('printKit', { ...data, paper, secrets: true, ...parts });
      return attachment(reply, `${data.game}-${paper}`, 'pdf', kit);
    },
  });
}
