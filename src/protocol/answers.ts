import { z } from 'zod';
import type {
  Arrival,
  FormerName,
  Found,
  GameInfo,
  Hint,
  MatchRef,
  Problem,
  ServerInfo,
  TableInfo,
} from './messages.ts';
import type { Reel, ReplayIndex, Swing } from './replay.ts';

/** The answers of the HTTP routes, for their description. Each is checked against the type that the server sends. */

const seat = z.int().min(0);
const anyOfTheGame = (what: string): z.ZodUnknown => z.unknown().describe(`${what}, in the shape of the game.`);
const actor = z.union([seat, z.literal('facilitator')]);

/** Stands for the action of whichever game is played. The description puts the games' own schemas in its place. */
export const actionSchema = anyOfTheGame('A legal action');

export const problemSchema = z.object({
  error: z.object({ code: z.string(), message: z.string().describe('The reason, in a player’s words.') }),
}) satisfies z.ZodType<{ error: Omit<Problem, 'code'> }>;

export const doneSchema = z.object({ ok: z.literal(true) });

export const matchRefSchema = z.object({ id: z.string(), code: z.string() }) satisfies z.ZodType<MatchRef>;
export const createdSchema = matchRefSchema.extend({ hostToken: z.string() });
const personSchema = z.object({ id: z.int(), name: z.string() });
export const foundSchema = matchRefSchema.extend({
  seat: seat.optional(),
  badge: z
    .object({ person: personSchema.nullable(), roles: z.string(), used: z.boolean(), takesName: z.boolean() })
    .optional(),
}) satisfies z.ZodType<Found>;

export const tokenSchema = z.object({ token: z.string() });
export const joinedSchema = tokenSchema.extend({ seat });
export const appointedSchema = tokenSchema.extend({ id: z.int() });
export const offeredSchema = tokenSchema.extend({ person: personSchema });
export const linkSchema = z.object({ key: z.string().describe('What follows `#me=` in the link.') });
export const arrivedSchema = z.object({
  seats: z.array(seat),
  alsoAt: z.array(matchRefSchema),
}) satisfies z.ZodType<Arrival>;

const formerNames = z
  .array(
    z.object({ seat, name: z.string(), bot: z.string().nullable(), events: z.int() }) satisfies z.ZodType<FormerName>,
  )
  .describe('What a seat was called during the first so many of the events.');

export const catalogueSchema = z.object({
  games: z.array(
    z.looseObject({
      id: z.string(),
      title: z.string(),
      players: z.object({ min: z.int(), max: z.int(), usual: z.int() }),
      sizes: z.array(z.int()),
      settings: z.array(z.looseObject({ key: z.string(), label: z.string(), help: z.string(), value: z.unknown() })),
      bots: z.array(z.string()),
      hints: z.boolean(),
      lessons: z.array(z.object({ id: z.string(), title: z.string(), summary: z.string().optional(), seat: z.int() })),
      facilitated: z.boolean(),
    }),
  ),
}) satisfies z.ZodType<{ games: Omit<GameInfo, 'settings'>[] }>;

export const serverSchema = z.looseObject({
  loopbackOnly: z.boolean(),
  addresses: z.array(z.string()),
}) satisfies z.ZodType<Pick<ServerInfo, 'loopbackOnly' | 'addresses'>>;

export const referenceSchema = anyOfTheGame('The content that everyone may read');

export const readingSchema = z.looseObject({
  ...matchRefSchema.shape,
  game: z.string(),
  status: z.enum(['lobby', 'playing', 'finished']),
  hints: z.boolean(),
  seats: z.array(z.looseObject({ name: z.string(), bot: z.string().nullable() })),
  you: z.looseObject({ host: z.boolean(), actors: z.array(actor) }),
  view: z
    .object({
      public: z.unknown(),
      team: z.unknown().optional(),
      seat: z.unknown().optional(),
      facilitator: z.unknown().optional(),
    })
    .nullable()
    .describe('Each slice of the game that the caller belongs to. Null in the lobby.'),
  decisions: z.array(
    z.object({
      id: z.string(),
      actor,
      optional: z.boolean().describe('Play does not wait for an optional decision.'),
      signOff: z.literal(true).optional().describe('It only asks a player to say when they have finished.'),
      clock: z.string().optional(),
      ask: anyOfTheGame('The options or limits of the decision'),
      candidates: z
        .array(actionSchema)
        .describe('Legal actions: all when there are few, a sample when there are many.'),
    }),
  ),
  clocks: z.record(z.string(), z.object({ endsAt: z.number(), seconds: z.number(), pausedAt: z.number().optional() })),
  outcome: z
    .object({
      shares: z.array(z.number()).describe('Each seat’s part of the win, from 0 to 1.'),
      rounds: z.int(),
      ending: z.string(),
    })
    .nullable(),
}) satisfies z.ZodType<Pick<TableInfo, 'id' | 'code' | 'game' | 'status' | 'hints' | 'outcome'>>;

export const historySchema = z.object({
  events: z.array(anyOfTheGame('An event that the caller has seen')),
  chat: z.array(z.looseObject({ from: z.string().nullable(), text: z.string() })),
  formerNames,
});

export const givenHintSchema = z.object({
  decision: z.string(),
  action: actionSchema,
  words: z.string(),
}) satisfies z.ZodType<Hint>;

export const replayIndexSchema = z.looseObject({
  reference: referenceSchema,
  events: z.array(z.unknown()),
  formerNames,
  steps: z.array(z.object({ entry: z.int(), events: z.int() })),
  rewinds: z.int(),
}) satisfies z.ZodType<Omit<ReplayIndex, 'table'>>;

export const reelSchema = z.object({
  views: z.array(z.unknown()).describe('A patch for each step, to the view of the step before.'),
  rewinds: z.int(),
}) satisfies z.ZodType<Omit<Reel, 'views'>>;

export const swingSchema = z.object({ lines: z.array(z.array(z.number())) }) satisfies z.ZodType<Swing>;
