import { z } from 'zod';
import { turnSecondsSchema } from '../../engine/turn-clock.ts';
import { FACES, POSITIONS } from './public/cards.ts';
import type { Action, Content } from './public/types.ts';

const card = z.enum(FACES);
const position = z.literal(POSITIONS);

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('look'), card, positions: z.tuple([position, position]) }),
  z.strictObject({ type: z.literal('swap'), card, target: z.literal([...POSITIONS, 'deck']) }),
  z.strictObject({ type: z.literal('inspect'), card, position }),
  z.strictObject({ type: z.literal('exchange'), card, position, discard: z.int().min(0) }),
  z.strictObject({ type: z.literal('keep') }),
  z.strictObject({ type: z.literal('replace') }),
]);

export const contentSchema: z.ZodType<Content> = z.strictObject({
  memory: z.enum(['on', 'off']),
  turnSeconds: turnSecondsSchema,
});
