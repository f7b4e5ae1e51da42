import { z } from 'zod';
import { parseSent } from '../engine/parse.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import type { MatchService } from '../match/service.ts';
import { tokensOf } from './auth.ts';
import { type App, idParams, operationWith } from './schemas.ts';
import { limitGuesses, type Services } from './services.ts';

declare module 'fastify' {
  /** These two are set only for the routes of a match. */
  interface FastifyRequest {
    match: MatchService;
    credentials: Credentials;
  }
}

export const callerQuery = z.object({
  code: z.string().optional().describe('The table’s code, to watch with no token.'),
  as: z
    .string()
    .regex(/^\d{1,4}$/, 'it must be a seat’s number')
    .transform(Number)
    .optional()
    .meta({ type: 'integer', description: 'One of the caller’s seats, or any for a facilitator.' }),
});

const holderQuery = callerQuery.pick({ as: true });
const TOKEN: Record<string, string[]> = { token: [] };

/** The schemas of routes, by who may call them. */
export const withToken = operationWith({ params: idParams, querystring: holderQuery, security: [TOKEN] });
export const withTokenOrCode = operationWith({ params: idParams, querystring: callerQuery, security: [TOKEN, {}] });

/** Gives each request to the routes of this scope the match that it names, and the caller's credentials. */
export function useMatchScope(scope: App, services: Services): void {
  scope.addHook('preValidation', async (request) => {
    const { code, as } = parseSent(callerQuery, request.query, 'query');
    request.credentials = credentialsOf(tokensOf(request), code, as);
    request.match = await limitGuesses(request, services, () =>
      services.registry.get(idParams.parse(request.params).id),
    );
  });
  scope.addHook('onRoute', (route) => {
    const { handler } = route;
    route.handler = (request, reply) =>
      limitGuesses(request, services, async () => handler.call(scope, request, reply));
  });
}
