import helmet from '@fastify/helmet';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { parseJson } from '../api/json-body.ts';
import { problemFor, STATUS, tooLarge } from '../api/problems.ts';
import { Refusal } from '../engine/refusal.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { BackupFolder } from '../store/backup-folder.ts';
import { senderOf } from './addresses.ts';
import { requireOwnOrigin } from './auth.ts';
import { Backups } from './backups.ts';
import { serveClient } from './client-files.ts';
import { closeSocket, Drain } from './drain.ts';
import { FileWorker } from './file-worker.ts';
import { Health } from './health.ts';
import { useMatchScope } from './match-scope.ts';
import { Notifier } from './notices/notifier.ts';
import { serveOpenApi } from './openapi.ts';
import { RawRequest, refuseUnreadable } from './raw-http.ts';
import { backupRoute } from './routes/backup.ts';
import { castRoutes } from './routes/cast.ts';
import { noticeRoutes } from './routes/notices.ts';
import { operatorRoutes } from './routes/operator.ts';
import { peopleRoutes } from './routes/people.ts';
import { customPlanRoutes } from './routes/plans.ts';
import { reportRoutes } from './routes/reports.ts';
import { scenarioRoutes } from './routes/scenarios.ts';
import { serverRoute } from './routes/server.ts';
import { matchRoutes, openRoutes } from './routes/shared.ts';
import { socketRoute } from './routes/socket.ts';
import { studioRoutes } from './routes/studio.ts';
import { type App, validateRequests } from './schemas.ts';
import type { Services } from './services.ts';
import { type RequestLog, Telemetry } from './telemetry.ts';
import { CAPACITY, type Capacity, makeThrottles, UNLIMITED } from './throttle.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whom its limits are counted against. */
    address: string;
    outcome: RequestLog['outcome'];
  }
}

/** A message between the limit and this is refused with a reason. Beyond it, the socket is closed unread. */
const LARGEST_FRAME = 16 * LIMITS.messageBytes;
const SLOWEST_REQUEST_MS = 30_000;

export interface AppOptions {
  /** The folder of the built client. What the static site adds to it is in `site`, beside it. */
  web: string;
  rateLimit: boolean;
  /** The one that the registry's platform hands its notices to. */
  notifier?: Notifier;
  capacity?: Partial<Capacity>;
  key?: string | undefined;
  /** A host, a host and port, or an origin. */
  address?: string | undefined;
  /** Other origins whose pages may act here. */
  origins?: readonly string[] | undefined;
  /** The proxies whose `X-Forwarded-` headers are believed. */
  trustProxy?: string[] | undefined;
  telemetry?: Telemetry;
  /** Where halls are backed up, if they are. */
  backupFolder?: BackupFolder | undefined;
  /** By default the lab has the lowest priority, at which it gets almost no time on full cores. */
  labNiceness?: number;
}

/** The HTTP routes, the socket and the client's files. Closing the app finishes its work, and closes the registry. */
export async function makeApp(registry: MatchRegistry, options: AppOptions): Promise<FastifyInstance> {
  const capacity = { ...(options.rateLimit ? CAPACITY : UNLIMITED), ...options.capacity };
  const services = servicesFor(registry, options, capacity);
  const refuse = (error: unknown, reply: FastifyReply): FastifyReply => {
    const problem = problemFor(asRefusal(error), registry.platform.report);
    reply.request.outcome = problem.code;
    return reply.status(STATUS[problem.code]).send({ error: problem });
  };
  const app = Fastify({
    bodyLimit: LIMITS.messageBytes,
    requestTimeout: SLOWEST_REQUEST_MS,
    trustProxy: options.trustProxy ?? false,
    forceCloseConnections: true,
    return503OnClosing: false,
    http: { IncomingMessage: RawRequest },
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error, _request, reply) => void refuse(error, reply),
  });

  app.decorateRequest('address', '');
  app.decorateRequest('outcome', 'ok');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => parseJson(body));
  app.setErrorHandler((error, _request, reply) => refuse(error, reply));
  app.addHook('preClose', async () => {
    await Promise.all([services.drain.finish(), registry.stop()]);
    await Promise.all([...app.websocketServer.clients].map((socket) => closeSocket(socket)));
  });
  app.addHook('onClose', () =>
    Promise.all([services.health.stop(), services.notifier.stop()]).then(() => registry.close()),
  );

  await addPlugins(app);
  await serveClient(app, options);
  addHooks(app, services, options.origins ?? []);
  await addRoutes(app, services);
  socketRoute(app, services, capacity);
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)\/|^[^?]*\./.test(url);
    return isPage ? reply.sendFile('index.html') : refuse(new Refusal('not-found', 'There is no such route.'), reply);
  });
  return app;
}

function servicesFor(registry: MatchRegistry, options: AppOptions, { openMatches }: Capacity): Services {
  const { notifier = new Notifier(registry.platform) } = options;
  const { rateLimit, key, address, labNiceness, telemetry = new Telemetry('silent'), backupFolder } = options;
  const health = new Health(registry.platform, backupFolder && new Backups(registry, backupFolder));
  const throttles = makeThrottles(registry.platform.time, rateLimit);
  const admitMatch = (sender: string): void => {
    throttles.matches.spend(sender);
    if (registry.size >= openMatches) throw new Refusal('too-fast', 'Every table here is in use. Try again later.');
  };
  return {
    registry,
    throttles,
    key,
    address,
    labNiceness,
    admitMatch,
    health,
    notifier,
    telemetry,
    drain: new Drain(),
  };
}

async function addPlugins(app: FastifyInstance): Promise<void> {
  // A hall runs on plain HTTP, which helmet's defaults would upgrade or make browsers warn about.
  await app.register(helmet, {
    hsts: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        // Where a browser has no container queries, their polyfill rewrites each style sheet as a blob. It learns
        // that one has loaded by asking for it as an image.
        imgSrc: ["'self'", 'data:', 'blob:'],
        styleSrc: ["'self'", "'unsafe-inline'", 'blob:'],
        // The silent video that keeps a screen lit.
        mediaSrc: ['data:'],
      },
    },
  });
  await app.register(websocket, { options: { maxPayload: LARGEST_FRAME } });
}

async function addRoutes(app: App, services: Services): Promise<void> {
  validateRequests(app);
  await serveOpenApi(app, services.registry.games);
  for (const routes of [operatorRoutes, serverRoute, openRoutes]) routes(app, services);
  await app.register(async (scope) => {
    useMatchScope(scope, services);
    for (const routes of [matchRoutes, peopleRoutes, noticeRoutes, backupRoute]) routes(scope, services);
  });
  // Bodies here are files, which only the worker reads.
  await app.register(async (scope) => {
    const worker = new FileWorker();
    scope.addHook('onClose', () => worker.close());
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => body);
    for (const routes of [scenarioRoutes, studioRoutes, customPlanRoutes, castRoutes, reportRoutes])
      routes(scope, services, worker);
  });
}

function addHooks(app: FastifyInstance, { throttles, drain, telemetry }: Services, origins: readonly string[]): void {
  app.addHook('onRequest', async (request, reply) => {
    request.address = senderOf(request.ip);
    throttles.requests.spend(request.address);
    const done = drain.begin();
    if (request.ws) done();
    else reply.raw.once('close', done);
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    requireOwnOrigin(request, origins);
  });
  app.addHook('onResponse', async ({ method, routeOptions, outcome }, { elapsedTime }) => {
    telemetry.served({ via: 'http', what: `${method} ${routeOptions.url ?? '/*'}`, outcome, ms: elapsedTime });
  });
}

/** Fastify's own refusals, in the shape of ours. */
function asRefusal(error: unknown): unknown {
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode >= 500) return error;
  return statusCode === STATUS['too-large'] ? tooLarge() : new Refusal('malformed', message.slice(0, 200));
}
