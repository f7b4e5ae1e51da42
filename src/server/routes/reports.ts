import { credentialsOf } from '../../match/access.ts';
import { reportSchema } from '../../protocol/report.ts';
import { tokensOf } from '../auth.ts';
import type { FileWorker } from '../file-worker.ts';
import { attachment, MEDIA_TYPES } from '../files.ts';
import { withToken } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

/** What each person did in a match. */
export function reportRoutes(app: App, { registry, throttles }: Services, worker: FileWorker): void {
  app.get('/api/matches/:id/report.json', {
    schema: withToken('readReport', 'Read the report: all of it as the host, or your own page once the game is over', {
      answer: reportSchema,
    }),
    async handler(request) {
      throttles.replays.spend(request.address);
      return (await registry.get(request.params.id)).report(credentialsOf(tokensOf(request)));
    },
  });

  for (const [format, operationId, form] of [
    ['csv', 'exportReportCsv', 'CSV'],
    ['xlsx', 'exportReportWorkbook', 'a workbook, with the memos'],
  ] as const) {
    app.get(`/api/matches/:id/report.${format}`, {
      schema: withToken(operationId, `As a facilitator or the host, export the report as ${form}`, {
        answerType: MEDIA_TYPES[format],
      }),
      async handler(request, reply) {
        const read = (await registry.get(request.params.id)).wholeReport(credentialsOf(tokensOf(request)));
        throttles.files.spend(request.address);
        return attachment(reply, 'report', format, await worker.run('writeReport', await read(), format));
      },
    });
  }
}
