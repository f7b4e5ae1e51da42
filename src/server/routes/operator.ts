import { Refusal } from '../../engine/refusal.ts';
import { doneSchema } from '../../protocol/answers.ts';
import { isLocal, requireKey, withKeyIfAny } from '../auth.ts';
import { type App, operation } from '../schemas.ts';
import type { Services } from '../services.ts';

/** What a load balancer and Prometheus ask. */
export function operatorRoutes(app: App, services: Services): void {
  const { registry, telemetry, key } = services;
  telemetry.gauge('brink_open_matches', 'Matches in memory', () => registry.size);
  telemetry.gauge('brink_sockets', 'Open sockets', () => app.websocketServer.clients.size);

  app.get('/healthz', {
    schema: operation('checkHealth', 'Learn whether moves can be saved', { answer: doneSchema }),
    async handler() {
      await registry.platform.store.check();
      return { ok: true } as const;
    },
  });

  app.get('/metrics', {
    schema: withKeyIfAny('readMetrics', 'Read Prometheus metrics, from the server’s own machine or with its key', {
      answerType: 'text/plain',
    }),
    async handler(request, reply) {
      if (!isLocal(request)) {
        if (key === undefined) throw new Refusal('forbidden', 'Metrics are for the server’s own machine.');
        await requireKey(request, services);
      }
      return reply.type(telemetry.registry.contentType).send(await telemetry.registry.metrics());
    },
  });
}
