import { readFileSync } from 'node:fs';
import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { Game } from '../engine/game.ts';
import { gameComponents } from './game-components.ts';
import { type App, operation } from './schemas.ts';

const BEARER = { type: 'http', scheme: 'bearer' } as const;

/** Serves an OpenAPI document of the routes that are added after this. It is made when it is first asked for. */
export async function serveOpenApi(app: App, games: readonly Game[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Brink', version, description: 'Play Brink’s games over HTTP. Seats count from 0.' },
      servers: [{ url: '/' }],
      components: { securitySchemes: { token: BEARER, key: BEARER } },
    },
    convertConstToEnum: false,
    transform: jsonSchemaTransform,
  });
  let document: object | undefined;
  app.get('/api/openapi.json', {
    schema: operation('readOpenApi', 'Read this document', {}),
    async handler() {
      const { components, ...routes } = app.swagger() as { components: object };
      document ??= { ...routes, components: { ...components, schemas: gameComponents(games) } };
      return document;
    },
  });
}
