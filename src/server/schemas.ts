import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance, FastifySchema } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { type ZodType, z } from 'zod';
import { parse, parseSent } from '../engine/parse.ts';
import { problemSchema } from '../protocol/answers.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What a refusal calls the body, if not a request. */
    bodyName?: string;
  }
}

/** Its handlers take their types from the zod schemas of their routes. */
export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

const JSON_TYPE = 'application/json';
const REFUSED = { description: 'Refused. Nothing has changed.', content: { [JSON_TYPE]: { schema: problemSchema } } };

export const idParams = z.object({ id: z.string() });

/** Makes a route's schema. Any route may refuse, and one that names no security is open to all. */
export type Operation<Shared> = <Parts extends FastifySchema, Answer extends ZodType = z.ZodUnknown>(
  operationId: string,
  summary: string,
  parts: Parts & { answer?: Answer; answerType?: string },
) => Shared & Parts & { response: { 200: Answer } };

/** For routes whose schemas share some parts, such as who may call them. */
export function operationWith<Shared extends FastifySchema>(shared: Shared): Operation<Shared> {
  return (operationId, summary, { answer, answerType = JSON_TYPE, ...parts }) => {
    const done = { description: 'Done.', content: { [answerType]: { schema: answer ?? z.unknown() } } };
    const response = { 200: done, '4xx': REFUSED };
    return { operationId, summary, security: [], ...shared, ...parts, response } as never;
  };
}

export const operation = operationWith({});

/** Holds each route's query and body to its schemas, and refuses in the socket's words, which Fastify's own check cannot. */
export function validateRequests(app: FastifyInstance): void {
  app.setValidatorCompiler(() => () => true);
  app.addHook('preHandler', async (request) => {
    const { schema: { querystring, body } = {}, config } = request.routeOptions;
    if (querystring) request.query = parse(querystring as ZodType, request.query, 'query');
    if (body) request.body = parseSent(body as ZodType, request.body, config.bodyName ?? 'request');
  });
  // TypeScript holds an answer to its schema, so no time is spent on that here.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
}
