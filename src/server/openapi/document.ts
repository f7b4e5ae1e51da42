import { readFileSync } from 'node:fs';
import { type ZodType, z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { valueAt } from '../../engine/paths.ts';
import { actionSchema, problemSchema } from '../../protocol/answers.ts';
import { createSchema, moveSchema } from '../../protocol/requests.ts';
import type { Operation } from './operation.ts';
import { OPERATIONS } from './operations.ts';

const SCHEMAS = '#/components/schemas';
const ANY_ACTION = `${SCHEMAS}/action`;
const OWN_PART = /"\$ref":"#(?!\/components)/g;

const SECURITY = { token: [{ token: [] }], watcher: [{ token: [] }, {}], host: [{}, { key: [] }] };
const BEARER = { type: 'http', scheme: 'bearer' };

const QUERY = {
  code: {
    name: 'code',
    in: 'query',
    description: 'The table’s code, to watch with no token.',
    schema: { type: 'string' },
  },
  as: {
    name: 'as',
    in: 'query',
    description: 'One of the caller’s seats, or any for a facilitator.',
    schema: { type: 'integer', minimum: 0 },
  },
};

/** The HTTP API as OpenAPI 3.1, made from the schemas that the server and its games check their input with. */
export function describeApi(games: readonly Game[]): object {
  const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
  const schemas: Record<string, object> = {};
  /** Every schema is a component, so that its references to its own parts can be made to lead there. */
  const component = (name: string, schema: ZodType, io: 'input' | 'output'): { $ref: string } => {
    const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
      io,
      unrepresentable: 'any',
      reused: name.endsWith('-action') ? 'ref' : 'inline',
      override({ zodSchema, jsonSchema }): void {
        if (zodSchema === actionSchema) jsonSchema.$ref = ANY_ACTION;
      },
    });
    schemas[name] = JSON.parse(JSON.stringify(json).replace(OWN_PART, `$&${SCHEMAS.slice(1)}/${name}`));
    return { $ref: `${SCHEMAS}/${name}` };
  };
  const refusal = {
    description: 'Refused. Nothing has changed.',
    ...asJson(component('refusal', problemSchema, 'output')),
  };
  schemas.action = { anyOf: games.map(({ id, schemas: { action } }) => component(`${id}-action`, action, 'input')) };
  for (const game of games) schemas[`${game.id}-options`] = optionsOf(game);
  const tables = games.map(({ id, players }) => ({
    properties: {
      game: { const: id },
      players: { minimum: players.min, maximum: players.max },
      options: { $ref: `${SCHEMAS}/${id}-options` },
    },
  }));
  /** What the games ask of a body, beyond its own schema. */
  const byGame = new Map<unknown, object>([
    [moveSchema, { properties: { action: { $ref: ANY_ACTION } } }],
    [createSchema, { oneOf: tables }],
  ]);

  const paths: Record<string, Record<string, object>> = {};
  for (const [id, operation] of Object.entries(OPERATIONS)) {
    const { method, path, summary, caller, body, takesFile, answer, gives } = operation;
    const request = body && component(`${id}-request`, body, 'input');
    const schema = byGame.has(body) ? { allOf: [request, byGame.get(body)] } : request;
    paths[path] ??= {};
    paths[path][method] = {
      operationId: id,
      summary,
      parameters: parametersOf(operation),
      security: caller ? SECURITY[caller] : [],
      ...(schema && { requestBody: { required: true, ...asJson(schema) } }),
      ...(takesFile && { requestBody: { required: true, ...asFile('application/octet-stream') } }),
      responses: {
        200: { description: 'Done.', ...(gives ? asFile(gives) : asJson(component(`${id}-answer`, answer, 'output'))) },
        '4XX': refusal,
      },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Brink', version, description: 'Play Brink’s games over HTTP. Seats count from 0.' },
    servers: [{ url: '/' }],
    paths,
    components: { schemas, securitySchemes: { token: BEARER, key: BEARER } },
  };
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

function parametersOf({ path, caller, query = z.object({}) }: Operation): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io: 'input' });
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const inPath = names.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } }));
  return [
    ...inPath,
    ...inQuery,
    ...(caller === 'watcher' ? [QUERY.code] : []),
    ...(caller && caller !== 'host' ? [QUERY.as] : []),
  ];
}

function asFile(type: string): object {
  return { content: { [type]: {} } };
}

function asJson(schema: object): object {
  return { content: { 'application/json': { schema } } };
}
