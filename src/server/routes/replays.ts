import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { reelSchema, replayIndexSchema, swingSchema } from '../../protocol/answers.ts';
import type { Viewpoint } from '../../protocol/replay.ts';
import { callerQuery, withTokenOrCode } from '../match-scope.ts';
import type { App } from '../schemas.ts';
import { limitGuesses, type Services } from '../services.ts';

const SMALLEST_BYTES = 1024;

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
    onSend: compress,
  };

  app.get('/api/matches/:id/replay', {
    ...hooks,
    schema: withTokenOrCode('readReplay', 'List the steps of a finished match', {
      querystring: viewQuery,
      answer: replayIndexSchema,
    }),
    handler: ({ match, credentials, query }) => match.replay(credentials).index(query.view),
  });

  app.get('/api/matches/:id/reel', {
    ...hooks,
    schema: withTokenOrCode('readReel', 'Read the views of some of those steps', {
      querystring: reelQuery,
      answer: reelSchema,
    }),
    handler: ({ match, credentials, query }) => match.replay(credentials).reel(query.view, query.reel),
  });

  app.get('/api/matches/:id/swing', {
    ...hooks,
    schema: withTokenOrCode('readSwing', 'Read how each seat stood as a finished match went on', {
      answer: swingSchema,
    }),
    handler: ({ match, credentials }) => match.replay(credentials).swing(),
  });
}

/** An `onSend` hook for routes with long answers. The work is done off the main thread. */
async function compress({ headers }: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  const accepted = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/.test(headers['accept-encoding'] ?? '');
  if (!accepted || typeof payload !== 'string' || payload.length < SMALLEST_BYTES) return payload;
  reply.headers({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  return promisify(gzip)(payload);
}
