import { z } from 'zod';
import { type ActionSchema, id, is, object, oneOf, partners, some, targets } from '../../fields.ts';
import { AREAS } from '../../public/terms.ts';

const backingUse = oneOf('backing', [
  object({ backing: is('political'), nation: id }),
  object({ backing: is('media'), nation: id, direction: z.enum(['up', 'down']) }),
  object({ backing: is('business') }),
  object({ backing: is('expert'), venture: object(partners).nullable() }),
]);

export const cardsActions: ActionSchema[] = [
  object({ type: is('play-card'), card: id, targets }),
  object({ type: is('play-backing'), use: backingUse }),
  object({ type: is('spend-support'), on: z.enum(['orders', ...AREAS]), amount: some }),
];
