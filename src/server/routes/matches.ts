import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { parseSent } from '../../engine/parse.ts';
import { Refusal } from '../../engine/refusal.ts';
import { type Credentials, credentialsOf } from '../../match/access.ts';
import type { MatchService } from '../../match/service.ts';
import {
  admissionSchema,
  createSchema,
  hintSchema,
  joinSchema,
  moveSchema,
  staffSchema,
  tableRequestSchema,
} from '../../protocol/requests.ts';
import { requireKey, tokensOf } from '../auth.ts';
import { commandTable, type Services } from '../services.ts';

type MatchRequest = FastifyRequest<{ Params: { id: string } }>;

const querySchema = z.object({
  code: z.string().optional(),
  as: z
    .string()
    .regex(/^\d{1,4}$/, 'it must be a seat’s number')
    .transform(Number)
    .optional(),
});
const DONE = { ok: true };

type AtTable = <Answer>(
  answer: (table: MatchService, credentials: Credentials, request: MatchRequest) => Answer | Promise<Answer>,
) => (request: MatchRequest) => Promise<Answer>;

/** A request with no token stands on the code alone, so it counts as a guess at it. */
export function atTableOf({ registry, throttles }: Services): AtTable {
  return <Answer>(
    answer: (table: MatchService, credentials: Credentials, request: MatchRequest) => Answer | Promise<Answer>,
  ) =>
    async (request: MatchRequest): Promise<Answer> => {
      const { code, as } = parseSent(querySchema, request.query, 'query');
      const credentials = credentialsOf(tokensOf(request), code, as);
      const attempt = async (): Promise<Answer> => answer(await registry.get(request.params.id), credentials, request);
      return credentials.tokenHashes.length > 0 ? attempt() : throttles.guesses.guess(request.address, attempt);
    };
}

export function matchRoutes(app: FastifyInstance, services: Services): void {
  const { registry, throttles, admitMatch } = services;
  const atTable = atTableOf(services);

  app.post('/api/matches', async (request) => {
    await requireKey(request, services);
    const wanted = parseSent(createSchema, request.body, 'request');
    admitMatch(request.address);
    return registry.create(wanted);
  });

  app.get<{ Params: { code: string } }>('/api/codes/:code', ({ address, params }) =>
    throttles.guesses.guess(address, () => registry.find(params.code)),
  );

  app.post('/api/matches/:id/seats', ({ address, params, body }: MatchRequest) =>
    throttles.guesses.guess(address, async () =>
      (await registry.get(params.id)).join(parseSent(joinSchema, body, 'request')),
    ),
  );

  app.post('/api/matches/:id/admissions', ({ address, params, body }: MatchRequest) =>
    throttles.guesses.guess(address, async () => {
      const wanted = parseSent(admissionSchema, body, 'request');
      throttles.admissions.spend(address);
      return (await registry.get(params.id)).askToEnter(wanted);
    }),
  );

  app.get(
    '/api/matches/:id',
    atTable((table, credentials) => table.read(credentials)),
  );

  app.get(
    '/api/matches/:id/history',
    atTable((table, credentials) => table.history(credentials)),
  );

  app.get(
    '/api/matches/:id/reference',
    atTable((table, credentials) => table.reference(credentials)),
  );

  app.post(
    '/api/matches/:id/start',
    atTable(async (table, credentials) => {
      await table.command(credentials, { command: { type: 'start' } });
      return DONE;
    }),
  );

  app.post(
    '/api/matches/:id/commands',
    atTable(async (table, credentials, { body }) => {
      await table.move(credentials, parseSent(moveSchema, body, 'command'));
      return DONE;
    }),
  );

  app.post(
    '/api/matches/:id/hint',
    atTable((table, credentials, { body }) => table.hint(credentials, parseSent(hintSchema, body, 'request').decision)),
  );

  app.post(
    '/api/matches/:id/table',
    atTable(async (table, credentials, { address, body }) => {
      await commandTable(services, address, { table, credentials }, parseSent(tableRequestSchema, body, 'command'));
      return DONE;
    }),
  );

  app.post(
    '/api/matches/:id/staff',
    atTable((table, credentials, { body }) => table.appoint(credentials, parseSent(staffSchema, body, 'request'))),
  );

  app.post(
    '/api/matches/:id/rehearsals',
    atTable((table, credentials, { address }) => {
      admitMatch(address);
      return table.rehearse(credentials);
    }),
  );

  app.get(
    '/api/matches/:id/link',
    atTable((table, credentials) => table.link(credentials)),
  );

  app.post(
    '/api/matches/:id/transfer',
    atTable((table, _credentials, request) => table.offerToken(bearerOf(request))),
  );

  app.post(
    '/api/matches/:id/arrive',
    atTable((_table, _credentials, request) => registry.arrive(request.params.id, bearerOf(request))),
  );
}

function bearerOf(request: FastifyRequest): string {
  const [token] = tokensOf(request);
  if (token === undefined) throw new Refusal('unauthorised', 'Give a token, or the key of a private link.');
  return token;
}
