import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../engine/refusal.ts';
import { appointedSchema, arrivedSchema, linkSchema, offeredSchema } from '../../protocol/answers.ts';
import { staffSchema } from '../../protocol/requests.ts';
import { tokensOf } from '../auth.ts';
import { withToken } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import type { Services } from '../services.ts';

/** Staff, private links, and moving to another device. */
export function peopleRoutes(app: App, { registry }: Services): void {
  app.post('/api/matches/:id/staff', {
    schema: withToken('appoint', 'Appoint a facilitator or a projector', {
      body: staffSchema,
      answer: appointedSchema,
    }),
    handler: ({ match, credentials, body }) => match.appoint(credentials, body),
  });

  app.get('/api/matches/:id/link', {
    schema: withToken('readLink', 'Read the key of the caller’s private link', { answer: linkSchema }),
    handler: ({ match, credentials }) => match.link(credentials),
  });

  app.post('/api/matches/:id/transfer', {
    schema: withToken('transfer', 'Issue a token for another device. A private link’s key also serves as the bearer', {
      answer: offeredSchema,
    }),
    handler: (request) => request.match.offerToken(bearerOf(request)),
  });

  app.post('/api/matches/:id/arrive', {
    schema: withToken('arrive', 'Use such a token, which revokes the old one', { answer: arrivedSchema }),
    handler: (request) => registry.arrive(request.params.id, bearerOf(request)),
  });
}

function bearerOf(request: FastifyRequest): string {
  const [token] = tokensOf(request);
  if (token === undefined) throw new Refusal('unauthorised', 'Give a token, or the key of a private link.');
  return token;
}
