import { existsSync, readFileSync } from 'node:fs';
import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { valueAt } from '../engine/paths.ts';
import { componentRef } from '../protocol/answers.ts';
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

/** The OpenAPI components that depend on the games: each one's own, and those that stand for any game's. */
function gameComponents(games: readonly Game[]): Record<string, object> {
  const anyGames = (part: string): object => ({ anyOf: games.map(({ id }) => componentRef(`${id}-${part}`)) });
  const choices = games.map(({ id, players, playersFor }) => ({
    properties: {
      game: { const: id },
      options: componentRef(`${id}-options`),
    },
    // A scenario may have other limits.
    anyOf: [
      { properties: { players: { minimum: players.min, maximum: players.max } } },
      ...(playersFor ? [{ required: ['scenario'] }] : []),
    ],
  }));
  return Object.assign(
    { action: anyGames('action'), view: anyGames('view'), ask: anyGames('ask'), choices: { oneOf: choices } },
    ...games.map((game) => ({
      [`${game.id}-action`]: actionOf(game),
      [`${game.id}-options`]: optionsOf(game),
      ...viewAndAskOf(game),
    })),
  );
}

/** Its references to its own parts are made to lead into the component. */
function actionOf({ id, schemas }: Game): object {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schemas.action, {
    io: 'input',
    unrepresentable: 'any',
    reused: 'ref',
  });
  return JSON.parse(JSON.stringify(json).replaceAll('"$ref":"#', `"$ref":"${componentRef(`${id}-action`).$ref}`));
}

/** The settings that a host is offered. A control's choices are only examples, since the content may take others. */
function optionsOf({ settings, content }: Game): object {
  const properties = settings.map(({ key, label, help, control }) => [
    key,
    {
      title: label,
      description: help,
      default: valueAt(content, key),
      ...(control.type === 'number' && { type: 'number', minimum: control.min, maximum: control.max }),
      ...(control.type === 'toggle' && { type: 'boolean' }),
      ...(control.type === 'choice' && { examples: control.choices.map(({ value }) => value) }),
    },
  ]);
  return { type: 'object', properties: Object.fromEntries(properties) };
}

/** The build makes these from the game's types, with `scripts/game-schemas.js`. One that it has not seen may hold anything. */
function viewAndAskOf({ id }: Game): object {
  const file = new URL(`../../dist/games/${id}/openapi.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { [`${id}-view`]: {}, [`${id}-ask`]: {} };
}
