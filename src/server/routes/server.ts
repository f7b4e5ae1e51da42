import { serverSchema } from '../../protocol/answers.ts';
import { publicAddresses } from '../public-address.ts';
import { type App, operation } from '../schemas.ts';
import type { Services } from '../services.ts';

export function serverRoute(app: App, services: Services): void {
  app.get('/api/server', {
    schema: operation('readServer', 'Learn where other devices can reach this server', { answer: serverSchema }),
    handler: async (request) => ({
      ...(await publicAddresses(request, services)),
      asksForKey: services.key !== undefined,
    }),
  });
}
