import { channelChangeSchema, channelsSchema } from '../../protocol/notices.ts';
import { withToken } from '../match-scope.ts';
import { originFor } from '../public-address.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

/** Where the notices of a table at the daily pace go. */
export function noticeRoutes(app: App, services: Services): void {
  const { notifier, throttles } = services;

  app.get('/api/matches/:id/notices', {
    schema: withToken('readNotices', 'Read where the caller’s notices and the table’s go', { answer: channelsSchema }),
    handler: ({ match, credentials }) => notifier.channelsOf(match.subscriber(credentials)),
  });

  app.post('/api/matches/:id/notices', {
    schema: withToken('setNotices', 'Ask for notices by Web Push or at a webhook, or stop them', {
      body: channelChangeSchema,
      answer: channelsSchema,
    }),
    async handler(request) {
      const subscriber = request.match.subscriber(request.credentials);
      throttles.channels.spend(request.address);
      // The origin of a page has been checked, and is the only one that knows whether a proxy adds HTTPS.
      const { origin = '' } = request.headers;
      await notifier.change(
        subscriber,
        request.body,
        origin.startsWith('https:') ? origin : await originFor(request, services),
      );
      return notifier.channelsOf(subscriber);
    },
  });
}
