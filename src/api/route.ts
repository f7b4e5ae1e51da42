import { type ZodType, z } from 'zod';
import type { Credentials } from '../match/access.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { Encoded } from '../match/replays/request.ts';
import type { MatchService } from '../match/service.ts';

/** What a server counts against one caller. Each call refuses a caller who has had their share. */
export interface Limits {
  spend(rate: 'admissions' | 'deletions' | 'plans' | 'replays'): void;
  /** Counts the attempt only if it is refused as a wrong code. */
  guess<Result>(attempt: () => Promise<Result>): Promise<Result>;
  admitMatch(): void;
}

export interface Call<Body = unknown, Query = unknown> {
  registry: MatchRegistry;
  limits: Limits;
  /** Only those that its path names are there. */
  params: Record<'id' | 'code', string>;
  query: Query;
  body: Body;
}

export interface MatchCall<Body = unknown, Query = unknown> extends Call<Body, Query> {
  match: MatchService;
  credentials: Credentials;
}

interface Declaration<Body, Query, Answer> {
  method: 'GET' | 'POST';
  path: string;
  operationId: string;
  summary: string;
  body?: ZodType<Body>;
  /** What a refusal calls the body, if not a request. */
  bodyName?: string;
  query?: ZodType<Query>;
  answer?: ZodType<unknown, Answer>;
  /** For one that is not JSON. */
  answerType?: string;
  /** Its answer never changes, so a browser may keep it. */
  lasts?: true;
}

/** A route that a server and a device both answer. Anyone may call it, or on a server that has a key, whoever holds that. */
export interface OpenRoute<Body = unknown, Query = unknown, Answer = unknown> extends Declaration<Body, Query, Answer> {
  access: 'open' | 'key';
  /** What is refused even before the body is looked at. */
  before?(call: Call): Promise<unknown>;
  handle(call: Call<Body, Query>): Handled<NoInfer<Answer>>;
}

/** The same, for the match that its path names. */
export interface MatchRoute<Body = unknown, Query = unknown, Answer = unknown>
  extends Declaration<Body, Query, Answer> {
  access: 'token' | 'token-or-code';
  handle(call: MatchCall<Body, Query>): Handled<NoInfer<Answer>>;
}

type Handled<Answer> = Answer | Ready | Promise<Answer | Ready>;

/** An answer that is bytes already. */
export class Ready {
  readonly content: Encoded;
  readonly type: string;

  constructor(content: Encoded, type = 'application/json; charset=utf-8') {
    this.content = content;
    this.type = type;
  }
}

/** This and `matchRoute` give a handler its types from the route's schemas. */
export function openRoute<Body, Query, Answer>(route: OpenRoute<Body, Query, Answer>): OpenRoute {
  return route;
}

export function matchRoute<Body, Query, Answer>(route: MatchRoute<Body, Query, Answer>): MatchRoute {
  return route;
}

export const callerQuery = z.object({
  code: z.string().optional().describe('The table’s code, to watch with no token.'),
  as: z
    .string()
    .regex(/^\d{1,4}$/, 'it must be a seat’s number')
    .transform(Number)
    .optional()
    .meta({ type: 'integer', description: 'One of the caller’s seats, or any for a facilitator.' }),
});
