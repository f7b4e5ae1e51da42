import { z } from 'zod';
import { type ActionSchema, amount, area, id, is, listOf, object, oneOf, targets } from '../../fields.ts';
import { FIELDS } from '../../public/terms.ts';
import { memorySchema as memory, reasonSchema as reason } from '../../reason-schema.ts';
import { EFFORTS } from './public/guidance.ts';
import { MOST_PLACES, MOST_WISHES } from './public/remarks.ts';
import { BARE_WISHES, CREDITS, FEELINGS, STANCES, TONES } from './public/types.ts';

const tone = z.enum(TONES);
const places = z.array(id).min(1).max(MOST_PLACES);
const maybe = id.nullable();

const wishes = z
  .array(
    oneOf('type', [
      object({ type: z.enum(BARE_WISHES) }),
      object({ type: is('contract'), area }),
      object({ type: is('vote'), motion: id }),
      object({ type: is('target'), team: id }),
      object({ type: is('cities'), cities: places }),
      object({ type: is('markets'), markets: places }),
      object({ type: is('project'), field: z.enum(FIELDS).nullable() }),
    ]),
  )
  .max(MOST_WISHES);

const remark = oneOf('type', [
  object({ type: is('vote'), motion: id, stance: z.enum(STANCES), reason }),
  object({ type: is('attack'), reason }),
  object({ type: is('arm'), region: id, reason }),
  object({ type: is('pact'), step: z.enum(['offer', 'accept', 'end']), reason }),
  object({ type: z.enum(['warning', 'reproach', 'thanks']), memory }),
  object({ type: is('wants'), wishes }),
  object({
    type: is('opinion'),
    feeling: z.enum(FEELINGS),
    credit: z.enum(CREDITS).nullable(),
    reason: reason.nullable(),
    wishes,
  }),
  object({ type: z.enum(['denial', 'invitation']) }),
]);

const question = oneOf('topic', [
  object({ topic: z.enum(['wants', 'opinion', 'attack']) }),
  object({ topic: is('vote'), motion: id }),
]);

const flag = z.boolean();
const intention = oneOf('type', [
  object({ type: is('mission'), regions: listOf(id), enemy: maybe, base: flag, there: flag, cost: amount }),
  object({ type: is('motion'), motion: id }),
  object({ type: is('operation'), operation: id, targets, funded: flag }),
  object({ type: is('partner'), partner: id, project: maybe }),
  object({ type: is('shares'), market: id, shares: amount }),
  object({ type: is('donation'), amount }),
  object({ type: is('contracts'), areas: listOf(area) }),
]);

const guidance = object({ first: maybe, oppose: maybe, spare: maybe, crisis: z.enum(EFFORTS) }).partial();

export const talkActions: readonly ActionSchema[] = [
  object({ type: is('ask'), to: id, question }),
  object({ type: is('respond'), tone, remark, atOnce: is(true).optional() }),
  object({ type: is('speak-up') }),
  object({ type: is('say'), to: id, tone, remark }),
  object({ type: is('guide'), guidance }),
  object({ type: is('intend'), intentions: listOf(intention), shared: flag }),
];
