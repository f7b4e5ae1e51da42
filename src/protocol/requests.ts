import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Control characters, and the marks that would reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/u;

function typedText(longest: number): z.ZodType<string> {
  return z
    .string()
    .trim()
    .min(1, 'it cannot be empty')
    .max(longest, `it can have at most ${longest} characters`)
    .refine((text) => !UNPRINTABLE.test(text), 'it cannot hold control characters');
}

const key = z.string().min(1).max(LIMITS.idLength);
const seat = z.int().min(0);
export const commandIdSchema = z.union([key, z.int()]);

export const createSchema = z.object({
  game: key,
  players: z.int().optional(),
  /** Every other option is a setting of the game. */
  options: z
    .looseObject({ pace: z.enum(['normal', 'instant']).optional(), facilitator: z.enum(['auto', 'human']).optional() })
    .optional(),
});

export const joinSchema = z.object({ code: key, name: typedText(LIMITS.nameLength), seat: seat.optional() });

export const moveSchema = z.object({
  id: commandIdSchema,
  decision: key,
  action: z.unknown(),
  /** For someone with several roles. By default it is the first of them that may answer. */
  actor: z.union([seat, z.literal('facilitator')]).optional(),
});

export const tableCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('resize'), players: z.int() }),
  z.object({ type: z.literal('set-bot'), seat, level: key }),
  z.object({ type: z.literal('vacate'), seat }),
  z.object({ type: z.literal('sit'), seat }),
  z.object({ type: z.literal('reclaim'), seat }),
  z.object({ type: z.literal('chat'), text: typedText(LIMITS.chatLength) }),
  z.object({ type: z.literal('rematch') }),
]);

export const tableRequestSchema = z.object({ id: commandIdSchema.optional(), command: tableCommandSchema });

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), match: key, code: key.optional(), tokens: z.array(key).max(2).optional() }),
  moveSchema.extend({ type: z.literal('move') }),
  z.object({ type: z.literal('table'), id: commandIdSchema, command: tableCommandSchema }),
  z.object({ type: z.literal('ping') }),
]);

export type CreateRequest = z.infer<typeof createSchema>;
export type JoinRequest = z.infer<typeof joinSchema>;
export type Move = z.infer<typeof moveSchema>;
export type TableCommand = z.infer<typeof tableCommandSchema>;
export type TableRequest = z.infer<typeof tableRequestSchema>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;
