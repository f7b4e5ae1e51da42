import { z } from 'zod';
import { amount, id, is, object, oneOf, some } from './fields.ts';
import { DEEDS, type Deed } from './modules/relations/public/deeds.ts';
import type { Memory } from './modules/relations/public/types.ts';
import { PLAIN_REASONS, type Reason } from './public/reasons.ts';

export const memorySchema: z.ZodType<Memory> = object({
  team: id,
  deed: z.enum(Object.keys(DEEDS) as Deed[]),
  round: amount,
  times: some,
  weight: z.number().min(0),
  earlier: z.number().min(0),
});

export const reasonSchema: z.ZodType<Reason> = oneOf('id', [
  object({ id: z.enum(Object.keys(PLAIN_REASONS) as (keyof typeof PLAIN_REASONS)[]) }),
  object({ id: is('memory'), memory: memorySchema }),
  object({ id: z.enum(['sworn-rival', 'runaway']), team: id.optional() }),
  object({ id: is('public-aim'), objective: id }),
]);
