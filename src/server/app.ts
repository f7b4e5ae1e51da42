import helmet from '@fastify/helmet';
import files from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { Refusal } from '../engine/refusal.ts';
import type { Venue } from '../match/venue.ts';
import { LIMITS } from '../protocol/limits.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import { Connection } from './connection.ts';
import { parseJson } from './json-body.ts';
import { matchRoutes } from './match-routes.ts';
import { problemFor, STATUS, tooLarge } from './problems.ts';
import { makeThrottles } from './throttle.ts';

/** A message between the limit and this is refused with a reason. Beyond it, the socket is closed unread. */
const LARGEST_FRAME = 16 * LIMITS.messageBytes;

export interface AppOptions {
  /** The folder of the built client. */
  web: string;
  rateLimit: boolean;
}

/** The HTTP routes, the socket and the client's files. Closing the app closes the venue. */
export async function makeApp(venue: Venue, { web, rateLimit }: AppOptions): Promise<FastifyInstance> {
  const refuse = (error: unknown, reply: FastifyReply): FastifyReply => {
    const problem = problemFor(asRefusal(error), venue.world.report);
    return reply.status(STATUS[problem.code]).send({ error: problem });
  };
  const throttles = makeThrottles(venue.world.time, rateLimit);
  const app = Fastify({
    bodyLimit: LIMITS.messageBytes,
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => void refuse(error, reply),
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => parseJson(body));
  app.setErrorHandler((error, _request, reply) => refuse(error, reply));
  app.addHook('onClose', () => venue.close());

  // A hall runs on plain HTTP, which helmet's defaults would upgrade or make browsers warn about.
  await app.register(helmet, {
    hsts: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'", "'unsafe-inline'"] },
    },
  });
  await app.register(websocket, { options: { maxPayload: LARGEST_FRAME } });
  await app.register(files, {
    root: web,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path): void {
      response.setHeader('cache-control', /[\\/]assets[\\/]/.test(path) ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.addHook('onRequest', async ({ ip, url }, reply) => {
    throttles.requests.spend(ip);
    if (url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });

  catalogueRoutes(app, venue.games);
  matchRoutes(app, venue, throttles);
  app.get('/api/socket', { websocket: true }, (socket, { ip }) => void new Connection(socket, ip, venue, throttles));
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)\/|^[^?]*\./.test(url);
    return isPage ? reply.sendFile('index.html') : refuse(new Refusal('not-found', 'There is no such route.'), reply);
  });
  return app;
}

/** Fastify's own refusals, in the shape of ours. */
function asRefusal(error: unknown): unknown {
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode >= 500) return error;
  return statusCode === STATUS['too-large'] ? tooLarge() : new Refusal('malformed', message.slice(0, 200));
}
