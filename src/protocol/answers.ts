import { z } from 'zod';
import { COLUMN_USES, type ColumnUse } from './files.ts';
import type { Problem } from './messages.ts';
import type { Reel } from './replay.ts';
import { planRequestSchema, rosterPlanSchema } from './requests.ts';

/** The answers of the HTTP routes, for the OpenAPI document. TypeScript holds each handler to its own. */

const seat = z.int().min(0);
const anyOfTheGame = (what: string): z.ZodUnknown => z.unknown().describe(`${what}, in the shape of the game.`);
const actor = z.union([seat, z.literal('facilitator')]);

/** The document takes these from the games that the server has. */
const ofAnyGame = (component: 'action' | 'view' | 'ask'): z.ZodUnknown =>
  z.unknown().meta({ allOf: [componentRef(component)] });

export function componentRef(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

/** An object that has other fields too. Unlike zod's loose object, it has a type that an interface can meet. */
function withMore<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).meta({ additionalProperties: true });
}

export const problemSchema = z.object({
  error: z.object({ code: z.string(), message: z.string().describe('The reason, in a player’s words.') }),
}) satisfies z.ZodType<{ error: Omit<Problem, 'code'> }>;

export const doneSchema = z.object({ ok: z.literal(true) });

export const matchRefSchema = z.object({ id: z.string(), code: z.string() });
export const deletionSchema = z.object({
  deleted: z.array(matchRefSchema),
  kept: z.array(matchRefSchema).describe('The earlier games and rematches that stay, and hold the same names.'),
});
export const createdSchema = matchRefSchema.extend({ hostToken: z.string() });
export const personSchema = z.object({ id: z.int(), name: z.string() });
/** What the code on a badge stands for. */
export const badgeSchema = z.object({
  person: personSchema.nullable().describe('Null for a free seat’s.'),
  roles: z.string().describe('Their roles and then their team, with commas between.'),
  used: z.boolean(),
  takesName: z.boolean().describe('Whether whoever uses it says what they are called.'),
});
export const foundSchema = matchRefSchema.extend({ seat: seat.optional(), badge: badgeSchema.optional() });

const tokenSchema = z.object({ token: z.string() });
export const joinedSchema = tokenSchema.extend({ seat });
export const appointedSchema = tokenSchema.extend({ id: z.int() });
export const offeredSchema = tokenSchema.extend({ person: personSchema });
export const linkSchema = z.object({ key: z.string().describe('What follows `#me=` in the link.') });
export const arrivedSchema = z.object({
  seats: z.array(seat),
  alsoAt: z.array(matchRefSchema).describe('The earlier games and rematches at which the same token is now theirs.'),
});

/** What a seat was called during a viewer's first so many events. */
export const formerNameSchema = z.object({ seat, name: z.string(), bot: z.string().nullable(), events: z.int() });
const formerNames = z.array(formerNameSchema).describe('What a seat was called for so many events. Oldest first.');

export const planSchema = z.object({
  request: planRequestSchema,
  rounds: z.int(),
  minutes: z.number().describe('The sum of the timetable, or of its longest sitting.'),
  timetable: z.array(z.object({ name: z.string(), minutes: z.number(), sitting: z.int().exactOptional() })),
  deadlines: z.int().exactOptional().describe('For a game over days, which has no timetable: how many there can be.'),
  variants: z.array(z.string()).describe('Each way in which it departs from the rulebook.'),
  canGrow: z.boolean().describe('Whether the game can be planned for more people.'),
});

export const tablePlanSchema = planSchema.extend({
  plannedKeys: z.array(z.string()).describe('The settings that the plan chose, and not the host.'),
});

const teamSchema = z.object({ id: z.string(), name: z.string() });
const placeSchema = z.object({
  id: z.string().optional(),
  role: z.string().optional(),
  team: teamSchema.optional(),
  autopilot: z.literal(true).optional().describe('Nobody is expected for it. Every other seat is one person’s.'),
});

export const planPreviewSchema = planSchema.extend({
  seats: z.array(placeSchema),
  press: z.int().describe('How many of the people are reporters.'),
  teams: z.array(teamSchema).describe('All that the host may choose among.'),
  settings: z.record(z.string(), z.number()).describe('What each of the game’s numeric settings comes to.'),
  movers: z.array(z.string()).optional().describe('At a table: the names of those who would change team.'),
});

export const catalogueSchema = z.object({
  games: z.array(
    withMore({
      id: z.string(),
      title: z.string(),
      players: z.object({ min: z.int(), max: z.int(), usual: z.int() }),
      sizes: z.array(z.int()),
      settings: z.array(withMore({ key: z.string(), label: z.string(), help: z.string(), value: z.unknown() })),
      bots: z.array(z.string()),
      hints: z.boolean(),
      lessons: z.array(z.object({ id: z.string(), title: z.string(), summary: z.string().optional(), seat: z.int() })),
      facilitated: z.boolean(),
    }),
  ),
});

export const serverSchema = withMore({
  loopbackOnly: z.boolean(),
  addresses: z.array(z.string()),
});

export const referenceSchema = anyOfTheGame('The content that everyone may read');

export const readingSchema = withMore({
  ...matchRefSchema.shape,
  game: z.string(),
  status: z.enum(['lobby', 'playing', 'finished']),
  hints: z.boolean(),
  plan: tablePlanSchema.nullable(),
  seats: z.array(withMore({ name: z.string(), bot: z.string().nullable() })),
  you: withMore({ host: z.boolean(), actors: z.array(actor) }),
  view: ofAnyGame('view').nullable().describe('Each slice of the game that the caller belongs to. Null in the lobby.'),
  decisions: z.array(
    z.object({
      id: z.string(),
      actor,
      optional: z.boolean().describe('Play does not wait for an optional decision.'),
      signOff: z.literal(true).optional().describe('It only asks a player to say when they have finished.'),
      clock: z.string().optional(),
      since: z.number().optional().describe('For a facilitator: when it appeared, by the server’s clock.'),
      ask: ofAnyGame('ask').describe('The options or limits of the decision.'),
      candidates: z
        .array(ofAnyGame('action'))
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
});

export const summarySchema = withMore({
  game: z.string(),
  status: z.enum(['lobby', 'playing', 'finished']),
  awaited: z.boolean(),
  covered: z.boolean().describe('Whether a bot is playing the caller’s seat.'),
  endsAt: z.number().nullable().describe('The caller’s deadline.'),
});

export const historySchema = z.object({
  events: z.array(anyOfTheGame('An event that the caller has seen')),
  chat: z.array(withMore({ from: z.string().nullable(), text: z.string() })),
  formerNames,
});

export const givenHintSchema = z.object({
  decision: z.string(),
  action: ofAnyGame('action'),
  words: z.string(),
});

export const replayIndexSchema = withMore({
  reference: referenceSchema,
  events: z.array(z.unknown()),
  formerNames,
  steps: z.array(z.object({ entry: z.int(), events: z.int() })),
  rewinds: z.int(),
});

export const reelSchema = z.object({
  views: z.array(z.unknown()).describe('A patch for each step, to the view of the step before.'),
  rewinds: z.int(),
}) satisfies z.ZodType<Omit<Reel, 'views'>>;

export const swingSchema = z.object({ lines: z.array(z.array(z.number())) });

const flaws = z.array(z.object({ where: z.string(), cause: z.string() }));
const seats = z.array(z.int());
const notes = z.array(z.string());

const castMember = z.object({
  name: z.string(),
  seats: seats.describe('None for someone who is expected and has no seat, and stays so.'),
  placed: z.boolean().describe('Whether Brink chose the team or the role.'),
  person: z.int().exactOptional().describe('Who they are at the table, if they are there already.'),
});
const rosterColumn = z.object({
  column: z.string().describe('Its letter.'),
  heading: z.string(),
  sample: z.string().describe('The first thing in it.'),
  use: z.enum(Object.keys(COLUMN_USES) as ColumnUse[]),
});
const changeKind = z.enum(['new', 'moved', 'renamed', 'dropped']);

/** What a roster would do to a table. With any flaw, it has only its flaws, notes and columns. */
export const rosterPreviewSchema = z.object({
  cast: z.array(castMember),
  flaws,
  notes: notes.describe('Who was left out, and what was read in one of several possible ways.'),
  columns: z.array(rosterColumn),
  changes: z.array(z.object({ kind: changeKind, name: z.string(), from: seats, to: seats })),
  reprint: seats.describe('A seat of each person who would need a new badge.'),
  plan: rosterPlanSchema.optional().describe('At a table with a plan: what `enrol` must be sent too.'),
  seats: z.array(placeSchema).optional().describe('With `plan`: the seats that the numbers above refer to.'),
});

const blurbSchema = z.object({ title: z.string(), introduction: z.string() });
export const examplesSchema = z.object({
  house: blurbSchema,
  examples: z.array(blurbSchema.extend({ id: z.string() })),
});

export const scenarioPreviewSchema = withMore({ flaws, notes: notes.optional(), scenario: z.unknown().optional() });
