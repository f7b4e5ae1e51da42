import { z } from 'zod';
import { type ActionSchema, effects, id, is, object, reason, some, targets, text, title } from '../../fields.ts';
import { RESOLUTION_KINDS, THRESHOLDS } from './public/types.ts';
export const councilActions: ActionSchema[] = [
  object({ type: is('vote'), from: id.nullable(), to: id.nullable(), cards: some }),
  object({ type: is('propose'), resolution: id, targets }),
  object({ type: is('propose-text'), title, text }),
  object({
    type: is('table-motion'),
    title,
    text,
    kind: z.enum(RESOLUTION_KINDS),
    threshold: z.enum(THRESHOLDS),
    effects,
    reason,
  }),
];
