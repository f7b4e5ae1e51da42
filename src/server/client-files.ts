import { join } from 'node:path';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { SITE_FOLDER } from '../protocol/site.ts';

/** The files that the static site has of its own. It shares the rest with the client. */
const SITE_ONLY = /^(index\.html|service-worker\.js|(assets\/)?engine-[\w.-]+)$/;
const UNLISTED = { schema: { hide: true } };

/** Serves the built client, and in a folder of its own the static site. */
export async function serveClient(
  app: FastifyInstance,
  { web, key }: { web: string; key?: string | undefined },
): Promise<void> {
  await app.register(files, {
    root: web,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path): void {
      response.setHeader('cache-control', /[\\/]assets[\\/]/.test(path) ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  // The static site holds the house scenario, which a server with a key keeps from its players.
  if (key !== undefined) return;
  await app.register(async (scope) => {
    scope.get(`/${SITE_FOLDER}`, UNLISTED, (_request, reply) => reply.redirect(`/${SITE_FOLDER}/`));
    scope.get<{ Params: { '*': string } }>(`/${SITE_FOLDER}/*`, UNLISTED, ({ params }, reply) => {
      const name = params['*'] || 'index.html';
      return reply.sendFile(name, SITE_ONLY.test(name) ? join(web, '../site') : web);
    });
  });
}
