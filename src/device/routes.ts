import { z } from 'zod';
import { type OpenRoute, openRoute, Ready } from '../api/route.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Header } from '../match/record.ts';
import type { MatchRef } from '../protocol/messages.ts';
import { openGame, packGame } from './saved-games.ts';

/** A lesson is on no list, so nobody could delete it. */
const LESSON_KEPT_MS = 24 * 3600 * 1000;

/** A body that is taken as it is, and not as JSON. */
export const FILE: z.ZodType<Uint8Array> = z.instanceof(Uint8Array);

/** What only a device answers. All its games are its owner's, so they ask for no token. */
export const DEVICE_ROUTES: readonly OpenRoute[] = [
  openRoute({
    method: 'GET',
    path: '/api/device/matches',
    access: 'open',
    operationId: 'listKeptMatches',
    summary: 'List the games that are kept here, newest first, and clear old lessons away',
    async handle({ registry }) {
      const { store, time } = registry.platform;
      const games: MatchRef[] = [];
      for (const id of await store.ids()) {
        const row = (await store.outline(id))?.match;
        if (!row) continue;
        if ((JSON.parse(row.header) as Header).lesson === undefined) games.unshift({ id, code: row.code });
        else if (time.now() - row.created > LESSON_KEPT_MS) await registry.delete(id, { series: false });
      }
      return games;
    },
  }),

  openRoute({
    method: 'POST',
    path: '/api/device/matches',
    access: 'open',
    operationId: 'openSavedMatch',
    summary: 'Bring in a saved game',
    query: z.object({ replace: z.stringbool().default(false) }),
    body: FILE,
    handle: ({ registry, body, query }) => openGame(registry, body, query.replace),
  }),

  openRoute({
    method: 'GET',
    path: '/api/device/matches/:id/file',
    access: 'open',
    operationId: 'saveMatch',
    summary: 'Save a game as a file',
    async handle({ registry, params }) {
      const whole = await registry.platform.store.whole(params.id);
      if (!whole) throw new Refusal('not-found', 'There is no such match.');
      return new Ready({ bytes: await packGame(whole), gzipped: false }, 'application/octet-stream');
    },
  }),

  openRoute({
    method: 'POST',
    path: '/api/device/matches/:id/people',
    access: 'open',
    operationId: 'takeInPeople',
    summary: 'Sign in all the people of a game here',
    handle: async ({ registry, params }) => (await registry.get(params.id)).takeIn(),
  }),

  openRoute({
    method: 'POST',
    path: '/api/device/matches/:id/delete',
    access: 'open',
    operationId: 'deleteKeptMatch',
    summary: 'Delete a game for good',
    handle: ({ registry, params }) => registry.delete(params.id, { series: false }),
  }),
];
