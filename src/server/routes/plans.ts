import { z } from 'zod';
import { findGame } from '../../engine/catalogue.ts';
import { previewPlan } from '../../match/creation.ts';
import { planPreviewSchema } from '../../protocol/answers.ts';
import { customSchema } from '../../protocol/requests.ts';
import { requireKey, withKeyIfAny } from '../auth.ts';
import type { FileWorker } from '../file-worker.ts';
import { FILE_BODY, uploadLimit } from '../files.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

/** Its body is read as a file. */
export function customPlanRoutes(app: App, services: Services, worker: FileWorker): void {
  const { registry, throttles } = services;
  app.post('/api/plans/custom', {
    ...uploadLimit('scenario'),
    async onRequest(request) {
      await requireKey(request, services);
      throttles.files.spend(request.address);
    },
    schema: withKeyIfAny('previewCustomPlan', 'See the plan for a scenario of your own', {
      body: FILE_BODY.body.meta({ allOf: [z.toJSONSchema(customSchema, { io: 'input' })] }),
      answer: planPreviewSchema,
    }),
    async handler({ body }) {
      const { request, custom } = await worker.run('prepareTable', body);
      return previewPlan(findGame(registry.games, request.game), request, custom);
    },
  });
}
