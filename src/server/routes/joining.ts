import { z } from 'zod';
import { appointedSchema, componentRef, createdSchema, foundSchema, joinedSchema } from '../../protocol/answers.ts';
import { admissionSchema, createSchema, joinSchema } from '../../protocol/requests.ts';
import { requireKey, withKeyIfAny } from '../auth.ts';
import { type App, idParams, operation } from '../schemas.ts';
import type { Services } from '../services.ts';

/** The ways to a match for someone who has no token yet. */
export function joiningRoutes(app: App, services: Services): void {
  const { registry, throttles, admitMatch } = services;

  app.post('/api/matches', {
    preValidation: (request) => requireKey(request, services),
    schema: withKeyIfAny('createMatch', 'Make a table. Any option that is not listed is a setting of the game', {
      body: createSchema.meta({ allOf: [componentRef('choices')] }),
      answer: createdSchema,
    }),
    handler({ address, body }) {
      admitMatch(address);
      return registry.create(body);
    },
  });

  app.get('/api/codes/:code', {
    schema: operation('findTable', 'Find a table by its code', {
      params: z.object({ code: z.string() }),
      answer: foundSchema,
    }),
    handler: ({ address, params }) => throttles.guesses.guess(address, () => registry.find(params.code)),
  });

  app.post('/api/matches/:id/seats', {
    async preValidation(request) {
      request.match = await throttles.guesses.guess(request.address, () => registry.get(request.params.id));
    },
    schema: operation('takeSeat', 'Take a seat, and get its token', {
      params: idParams,
      body: joinSchema,
      answer: joinedSchema,
    }),
    handler: ({ address, match, body }) => throttles.guesses.guess(address, () => match.join(body)),
  });

  app.post('/api/matches/:id/admissions', {
    schema: operation('askToEnter', 'Ask to be let in. The token watches until the request is answered', {
      params: idParams,
      body: admissionSchema,
      answer: appointedSchema,
    }),
    handler: ({ address, params, body }) =>
      throttles.guesses.guess(address, async () => {
        throttles.admissions.spend(address);
        return (await registry.get(params.id)).askToEnter(body);
      }),
  });
}
