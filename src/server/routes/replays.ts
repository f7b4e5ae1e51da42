import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Encoded } from '../../match/replays/request.ts';
import { reelSchema, replayIndexSchema, swingSchema } from '../../protocol/answers.ts';
import type { Reel, ReplayIndex, Swing, Viewpoint } from '../../protocol/replay.ts';
import { callerQuery, withTokenOrCode } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import { limitGuesses, type Services } from '../services.ts';

const viewQuery = callerQuery.extend({
  view: z
    .string()
    .regex(/^(open|public|\d{1,4})$/, 'it must be open, public or a seat’s number')
    .transform((view): Viewpoint => (view === 'open' || view === 'public' ? view : Number(view)))
    .default('open'),
});
const reelQuery = viewQuery.extend({
  reel: z
    .string()
    .regex(/^\d{1,6}$/, 'it must be a whole number')
    .transform(Number),
});

export function replayRoutes(app: App, services: Services): void {
  const hooks = {
    /** Only someone who may see the replay is counted against its limit. */
    preValidation: (request: FastifyRequest): Promise<void> =>
      limitGuesses(request, services, async () => {
        request.match.replay(request.credentials);
        services.throttles.replays.spend(request.address);
      }),
  };

  app.get('/api/matches/:id/replay', {
    ...hooks,
    schema: withTokenOrCode('readReplay', 'List the steps of a finished match', {
      querystring: viewQuery,
      answer: replayIndexSchema,
    }),
    handler: ({ match, credentials, query }, reply) =>
      send<ReplayIndex>(reply, match.replay(credentials).index(query.view)),
  });

  app.get('/api/matches/:id/reel', {
    ...hooks,
    schema: withTokenOrCode('readReel', 'Read the views of some of those steps', {
      querystring: reelQuery,
      answer: reelSchema,
    }),
    handler: ({ match, credentials, query }, reply) =>
      send<Reel>(reply, match.replay(credentials).reel(query.view, query.reel)),
  });

  app.get('/api/matches/:id/swing', {
    ...hooks,
    schema: withTokenOrCode('readSwing', 'Read how each seat stood as a finished match went on', {
      answer: swingSchema,
    }),
    handler: ({ match, credentials }, reply) => send<Swing>(reply, match.replay(credentials).swing()),
  });
}

/** Fastify's types know only of the answer before it is serialised, so the bytes pass for that. */
async function send<Answer>(reply: FastifyReply, answer: Promise<Encoded>): Promise<Answer> {
  const { bytes, gzipped } = await answer;
  const accepted = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(reply.request.headers['accept-encoding'] ?? '');
  const body = gzipped && !accepted ? await promisify(gunzip)(bytes) : bytes;
  if (gzipped && accepted) reply.headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  reply.type('application/json; charset=utf-8');
  return body as Answer;
}
