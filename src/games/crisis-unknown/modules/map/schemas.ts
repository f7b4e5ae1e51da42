import { z } from 'zod';
import { type ActionSchema, amount, id, is, listOf, object, reason, unsent } from '../../fields.ts';
import { THEATERS } from '../../public/terms.ts';

const orders = object({
  rebuilds: listOf(object({ unit: id, region: id })),
  power: listOf(object({ unit: id, amount })),
  air: listOf(object({ theater: z.enum(THEATERS), cards: amount })),
  moves: listOf(object({ unit: id, path: listOf(id), embark: listOf(id), landing: id.nullable() })),
  bases: listOf(id),
  strikes: listOf(id),
  attacks: listOf(object({ region: id, enemy: id, air: amount })),
});

export const mapActions: ActionSchema[] = [
  object({ type: is('orders'), orders, unsent }),
  object({ type: is('pact'), step: z.enum(['offer', 'accept', 'end']), nation: id }),
  object({ type: is('launch'), confirm: z.boolean(), reason: reason.optional() }),
  object({ type: is('move-unit'), unit: id, region: id.nullable(), reason }),
];
