import { z } from 'zod';
import type { Replay } from '../match/replays/replay.ts';
import type { Encoded } from '../match/replays/request.ts';
import { reelSchema, replayIndexSchema, swingSchema } from '../protocol/answers.ts';
import type { Viewpoint } from '../protocol/replay.ts';
import { callerQuery, type MatchCall, type MatchRoute, matchRoute, Ready } from './route.ts';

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

export const replayRoutes: MatchRoute[] = [
  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/replay',
    access: 'token-or-code',
    operationId: 'readReplay',
    summary: 'List the steps of a finished match',
    query: viewQuery,
    answer: replayIndexSchema,
    handle: (call) => show(call, (replay) => replay.index(call.query.view)),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/reel',
    access: 'token-or-code',
    operationId: 'readReel',
    summary: 'Read the views of some of those steps',
    query: reelQuery,
    answer: reelSchema,
    handle: (call) => show(call, (replay) => replay.reel(call.query.view, call.query.reel)),
  }),

  matchRoute({
    method: 'GET',
    path: '/api/matches/:id/swing',
    access: 'token-or-code',
    operationId: 'readSwing',
    summary: 'Read how each seat stood as a finished match went on',
    answer: swingSchema,
    handle: (call) => show(call, (replay) => replay.swing()),
  }),
];

/** Only someone who may see the replay is counted against its limit. */
async function show({ match, credentials, limits }: MatchCall, part: (of: Replay) => Promise<Encoded>): Promise<Ready> {
  const replay = match.replay(credentials);
  limits.spend('replays');
  return new Ready(await part(replay));
}
