import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../engine/refusal.ts';
import { isLocal, requireKey } from '../auth.ts';
import type { Services } from '../services.ts';

/** What a load balancer and Prometheus ask. */
export function operatorRoutes(app: FastifyInstance, services: Services): void {
  const { registry, telemetry, key } = services;
  telemetry.gauge('brink_open_matches', 'Matches in memory', () => registry.size);
  telemetry.gauge('brink_sockets', 'Open sockets', () => app.websocketServer.clients.size);

  app.get('/healthz', async () => {
    await registry.platform.store.check();
    return { ok: true };
  });

  app.get('/metrics', async (request, reply) => {
    if (!isLocal(request)) {
      if (key === undefined) throw new Refusal('forbidden', 'Metrics are for the server’s own machine.');
      await requireKey(request, services);
    }
    return reply.type(telemetry.registry.contentType).send(await telemetry.registry.metrics());
  });
}
