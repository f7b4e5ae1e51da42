import { z } from 'zod';
import { type ActionSchema, amount, area, figure, id, is, listOf, object, oneOf, some } from '../../fields.ts';

const sheet = object({
  military: amount,
  government: amount,
  espionage: amount,
  target: id.nullable(),
  secondVote: z.boolean(),
  bids: listOf(object({ city: id, amount: some })),
  operations: z.record(area, amount),
  relief: amount,
  contracts: z.record(area, id.nullable()),
});

const edit = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), amount }),
  object({ field: is('target'), nation: id.nullable() }),
  object({ field: is('secondVote'), bought: z.boolean() }),
  object({ field: is('bid'), city: id, amount }),
  object({ field: is('operations'), area, amount }),
  object({ field: is('contract'), area, corporation: id.nullable() }),
]);

const step = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), by: figure }),
  object({ field: is('bid'), city: id, by: figure }),
  object({ field: is('operations'), area, by: figure }),
]);

export const planningActions: ActionSchema[] = [
  object({ type: z.enum(['suggest', 'clear']) }),
  object({ type: is('edit'), edit }),
  object({ type: is('step'), step }),
  object({ type: is('fill'), sheet }),
];
