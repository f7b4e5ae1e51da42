import { appointedSchema, componentRef, createdSchema, foundSchema, joinedSchema } from '../protocol/answers.ts';
import { admissionSchema, createSchema, joinSchema } from '../protocol/requests.ts';
import { type OpenRoute, openRoute } from './route.ts';

/** The ways to a match for someone who has no token yet. */
export const joiningRoutes: OpenRoute[] = [
  openRoute({
    method: 'POST',
    path: '/api/matches',
    access: 'key',
    operationId: 'createMatch',
    summary: 'Make a table. Any option that is not listed is a setting of the game',
    body: createSchema.meta({ allOf: [componentRef('choices')] }),
    answer: createdSchema,
    handle({ registry, limits, body }) {
      limits.admitMatch();
      return registry.create(body);
    },
  }),

  openRoute({
    method: 'GET',
    path: '/api/codes/:code',
    access: 'open',
    operationId: 'findTable',
    summary: 'Find a table by its code',
    answer: foundSchema,
    handle: ({ registry, limits, params }) => limits.guess(() => registry.find(params.code)),
  }),

  openRoute({
    method: 'POST',
    path: '/api/matches/:id/seats',
    access: 'open',
    operationId: 'takeSeat',
    summary: 'Take a seat, and get its token',
    body: joinSchema,
    answer: joinedSchema,
    before: ({ registry, limits, params }) => limits.guess(() => registry.get(params.id)),
    handle: ({ registry, limits, params, body }) =>
      limits.guess(async () => (await registry.get(params.id)).join(body)),
  }),

  openRoute({
    method: 'POST',
    path: '/api/matches/:id/admissions',
    access: 'open',
    operationId: 'askToEnter',
    summary: 'Ask to be let in. The token watches until the request is answered',
    body: admissionSchema,
    answer: appointedSchema,
    handle: ({ registry, limits, params, body }) =>
      limits.guess(async () => {
        limits.spend('admissions');
        return (await registry.get(params.id)).askToEnter(body);
      }),
  }),
];
