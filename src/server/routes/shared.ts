import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { type Call, type MatchRoute, type OpenRoute, Ready } from '../../api/route.ts';
import { MATCH_ROUTES, OPEN_ROUTES } from '../../api/routes.ts';
import { requireKey, withKeyIfAny } from '../auth.ts';
import { withToken, withTokenOrCode } from '../match-scope.ts';
import { type App, operation } from '../schemas.ts';
import { limitsFor, type Services } from '../services.ts';

const OPERATIONS = { open: operation, key: withKeyIfAny, token: withToken, 'token-or-code': withTokenOrCode };

/** Serves the routes of `api/` that need no token. */
export function openRoutes(app: App, services: Services): void {
  for (const route of OPEN_ROUTES) {
    app.route({
      ...optionsOf(route),
      async preValidation(request) {
        if (route.access === 'key') await requireKey(request, services);
        await route.before?.(callOf(request, services));
      },
      handler: async (request, reply) => send(reply, await route.handle(callOf(request, services))),
    });
  }
}

/** Serves the rest, in a scope that gives each request its match. */
export function matchRoutes(app: App, services: Services): void {
  for (const route of MATCH_ROUTES) {
    app.route({
      ...optionsOf(route),
      async handler(request, reply) {
        const { match, credentials } = request;
        const answer = await route.handle({ ...callOf(request, services), match, credentials });
        if (route.lasts) reply.header('cache-control', 'private, max-age=31536000, immutable');
        return send(reply, answer);
      },
    });
  }
}

function optionsOf(route: OpenRoute | MatchRoute): {
  method: string;
  url: string;
  config: { bodyName?: string };
  schema: FastifySchema;
} {
  const { method, path, access, operationId, summary, body, bodyName, query, answer, answerType } = route;
  const names = path.match(/(?<=:)\w+/g);
  const params = names && z.object(Object.fromEntries(names.map((name) => [name, z.string()])));
  const parts = {
    ...(params && { params }),
    ...(body && { body }),
    ...(query && { querystring: query }),
    answer,
    answerType,
  };
  return { method, url: path, config: { bodyName }, schema: OPERATIONS[access](operationId, summary, parts) };
}

function callOf({ address, params, query, body }: FastifyRequest, services: Services): Call {
  const limits = limitsFor(services, address);
  return { registry: services.registry, limits, params: params as Call['params'], query, body };
}

async function send(reply: FastifyReply, answer: unknown): Promise<unknown> {
  if (!(answer instanceof Ready)) return answer;
  const { bytes, gzipped } = answer.content;
  const accepted = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(reply.request.headers['accept-encoding'] ?? '');
  const body = gzipped && !accepted ? await promisify(gunzip)(bytes) : bytes;
  if (gzipped && accepted) reply.headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  reply.type(answer.type);
  return body;
}
