import { limitGuesses } from '../api/commands.ts';
import { callerQuery } from '../api/route.ts';
import { parseSent } from '../engine/parse.ts';
import { type Credentials, credentialsOf } from '../match/access.ts';
import type { MatchService } from '../match/service.ts';
import { tokensOf } from './auth.ts';
import { type App, idParams, operationWith } from './schemas.ts';
import { limitsFor, type Services } from './services.ts';

declare module 'fastify' {
  /** These two are set only for the routes of a match. */
  interface FastifyRequest {
    match: MatchService;
    credentials: Credentials;
  }
}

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
    request.match = await limitGuesses(request.credentials, limitsFor(services, request.address), () =>
      services.registry.get(idParams.parse(request.params).id),
    );
  });
  scope.addHook('onRoute', (route) => {
    const { handler } = route;
    route.handler = (request, reply) =>
      limitGuesses(request.credentials, limitsFor(services, request.address), async () =>
        handler.call(scope, request, reply),
      );
  });
}
