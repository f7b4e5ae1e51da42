import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { parse } from '../../engine/parse.ts';
import type { Replay } from '../../match/views/replay.ts';
import type { Viewpoint } from '../../protocol/replay.ts';
import { compress } from '../compression.ts';
import type { Services } from '../services.ts';
import { atTableOf } from './matches.ts';

export const viewSchema = z.object({
  view: z
    .string()
    .regex(/^(open|public|\d{1,4})$/, 'it must be open, public or a seat’s number')
    .transform((view): Viewpoint => (view === 'open' || view === 'public' ? view : Number(view)))
    .default('open'),
});
export const reelSchema = z.object({
  reel: z
    .string()
    .regex(/^\d{1,6}$/, 'it must be a whole number')
    .transform(Number),
});

export function replayRoutes(app: FastifyInstance, services: Services): void {
  const route = (path: string, answer: (replay: Replay, request: FastifyRequest) => Promise<unknown>): void => {
    const handler = atTableOf(services)((table, credentials, request) => {
      const replay = table.replay(credentials);
      services.throttles.replays.spend(request.address);
      return answer(replay, request);
    });
    app.get<{ Params: { id: string } }>(`/api/matches/:id/${path}`, { onSend: compress }, handler);
  };
  const viewpointOf = ({ query }: FastifyRequest): Viewpoint => parse(viewSchema, query, 'query').view;

  route('replay', (replay, request) => replay.index(viewpointOf(request)));
  route('reel', (replay, request) => replay.reel(viewpointOf(request), parse(reelSchema, request.query, 'query').reel));
  route('swing', (replay) => replay.swing());
}
