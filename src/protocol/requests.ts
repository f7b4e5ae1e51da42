import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { readsAsNothing } from './names.ts';
import { scheduleSchema } from './schedule.ts';

/** Control characters, and the marks that would reverse the text around them. */
export const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/u;

function typedText(longest: number): z.ZodType<string> {
  return z
    .string()
    .trim()
    .min(1)
    .max(longest)
    .refine((text) => !UNPRINTABLE.test(text), 'it cannot hold control characters');
}

/** A database would refuse or alter a null character or half a surrogate pair. */
const key = z
  .string()
  .min(1)
  .max(LIMITS.idLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'it cannot hold control characters');
const seat = z.int().min(0);
const name = typedText(LIMITS.nameLength).refine(
  (text) => !readsAsNothing(text),
  'it needs a letter, digit or sign that can be seen',
);
const token = key.regex(/^[\w-]*$/, 'it can hold only letters, digits, - and _').min(LIMITS.shortestToken);
const MOST_TEAMS = 100;
const MOST_IN_A_TEAM = 5000;
export const commandIdSchema = z.union([key, z.int()]);

/** The game states its own limits. */
export const planRequestSchema = z.object({
  people: z.int(),
  minutes: z.int().describe('For each sitting.'),
  sittings: z.int().optional(),
  rounds: z.int().optional(),
  press: z.int().optional(),
  teams: z.array(key).max(MOST_TEAMS).optional(),
});

export const createSchema = z.object({
  game: key,
  players: z.int().optional(),
  /** The organiser's. */
  name: name.optional(),
  /** Every other option is a setting of the game. */
  options: z
    .looseObject({
      pace: z.enum(['normal', 'instant', 'rehearsal', 'daily']).optional(),
      /** For the daily pace. */
      schedule: scheduleSchema.optional(),
      facilitator: z.enum(['auto', 'human']).optional(),
      hints: z.boolean().optional(),
      lesson: key.optional(),
      /** With either of these the table is made from a plan, which `sittings`, `rounds`, `press` and `teams` adjust. */
      people: z.int().optional(),
      minutes: z.int().optional(),
    })
    .optional(),
});

export const customSchema = createSchema.extend({ scenario: z.looseObject({}) });

export const joinSchema = z.object({
  code: key,
  /** Someone's own badge needs none. */
  name: name.optional(),
  seat: seat.optional(),
  seatCode: key.optional(),
  /** The host's, for a host who plays, or a new random one. A repeat with the same token takes no second seat. */
  token: token.optional(),
});

/** To be let in as a `person`, or under a new `name` in a free `seat`. */
export const admissionSchema = z.object({
  code: key,
  person: z.int().optional(),
  name: name.optional(),
  seat: seat.optional(),
  token: token.optional(),
});

export const staffSchema = z.object({ kind: z.enum(['facilitator', 'projector']), name });

export const moveSchema = z.object({
  id: commandIdSchema,
  decision: key,
  action: z.unknown().nonoptional('it is missing'),
  /** For someone with several roles, by default the first that may answer. A facilitator may name any seat. */
  actor: z.union([seat, z.literal('facilitator')]).optional(),
});

export const deleteSchema = z.object({
  confirm: key.describe('The table’s code.'),
  series: z.boolean().optional().describe('Also its earlier games and rematches, where the caller hosts them.'),
});

export const hintSchema = z.object({ decision: key });

const LONGEST_EXTENSION_SECONDS = LIMITS.turnHours * 3600;

const voiceLink = z.url({ protocol: /^https?$/, error: 'it must be a web address' }).max(LIMITS.linkLength);

const memoText = z
  .string()
  .trim()
  .max(LIMITS.memoLength)
  .refine((text) => !UNPRINTABLE.test(text.replace(/[\r\n\t]/g, '')), 'it cannot hold control characters');

/** With `person` it is someone who is already expected, who keeps their badge, and their roles too if it has no seats. At a table with a plan, one newcomer with no seats is found one. */
const enrolment = z.object({
  name,
  seats: z.array(seat),
  attends: z.enum(['expected', 'paper']),
  person: z.int().optional(),
});

/** How a roster's preview changed the plan, with the ids of the seats that it showed. */
export const rosterPlanSchema = planRequestSchema.pick({ people: true, press: true }).extend({
  seated: z.record(key, z.int().min(0).max(MOST_IN_A_TEAM)),
  seats: z.array(z.string()),
});

/** For the host and facilitators. */
const organiserCommands = [
  /** With `close`, players cannot move either until it is resumed. */
  z.object({ type: z.literal('pause'), close: z.boolean().optional() }),
  z.object({ type: z.literal('resume') }),
  /** With no clock named it is the one that was given the most time. */
  z.object({
    type: z.literal('extend'),
    seconds: z.int().min(-LONGEST_EXTENSION_SECONDS).max(LONGEST_EXTENSION_SECONDS),
    clock: key.optional(),
  }),
  /** At the daily pace. The deadlines that are running are only ever put off by it. */
  z.object({ type: z.literal('set-schedule'), schedule: scheduleSchema }),
  /** Whether the sitting ends after the round under way. */
  z.object({ type: z.literal('set-break'), stop: z.boolean() }),
  z.object({ type: z.literal('rewind'), checkpoint: z.int(), reason: typedText(LIMITS.chatLength) }),
  z.object({ type: z.literal('set-hall'), openSeats: z.boolean().optional(), online: z.boolean().optional() }),
  z.object({ type: z.literal('set-bots'), level: key }),
  z.object({ type: z.literal('set-voice'), room: key, link: voiceLink.nullable() }),
  /** With `replace`, everyone who is still expected gives way to these. */
  z.object({
    type: z.literal('enrol'),
    people: z.array(enrolment),
    replace: z.boolean().optional(),
    plan: rosterPlanSchema.optional(),
  }),
  z.object({ type: z.literal('merge'), seat, person: z.int() }),
  z.object({ type: z.literal('move'), seat, person: z.int() }),
  z.object({ type: z.literal('set-device'), seat, to: z.enum(['swapping', 'paper']) }),
  z.object({ type: z.literal('repair'), mergeRoles: z.boolean(), leaveOutTeams: z.boolean() }),
  z.object({ type: z.literal('bring-in'), team: key }),
  /** Takes someone who is still expected off the list. */
  z.object({ type: z.literal('strike-off'), person: z.int() }),
  z.object({ type: z.literal('dismiss'), staff: z.int() }),
  z.object({ type: z.literal('set-host'), person: z.int() }),
  /** What the memos answer, from this round on. Null asks for no more. */
  z.object({ type: z.literal('set-question'), question: typedText(LIMITS.questionLength).nullable() }),
  z.object({ type: z.literal('mute'), person: z.int(), muted: z.boolean() }),
  /** By its place in the caller's chat, from 0. */
  z.object({ type: z.literal('remove-line'), line: z.int().min(0) }),
  z.object({ type: z.literal('remove-post'), post: z.int() }),
] as const;

export const tableCommandSchema = z.discriminatedUnion('type', [
  ...organiserCommands,
  /** A plan is first fitted to those who have come, unless it is to `keepSeats` for latecomers. */
  z.object({ type: z.literal('start'), keepSeats: z.boolean().optional() }),
  planRequestSchema.extend({ type: z.literal('replan') }),
  z.object({ type: z.literal('resize'), players: z.int() }),
  /** With no level it is the table's. */
  z.object({ type: z.literal('set-bot'), seat, level: key.optional() }),
  z.object({ type: z.literal('vacate'), seat, keepSeat: z.boolean().optional() }),
  z.object({ type: z.literal('sit'), seat, seatCode: key.optional() }),
  z.object({ type: z.literal('reclaim'), seat }),
  /** Online, a player speaks in the room that they are in, and a facilitator in any or to everyone. */
  z.object({ type: z.literal('chat'), text: typedText(LIMITS.chatLength), room: key.optional() }),
  z.object({ type: z.literal('go'), room: key }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('memo'), round: z.int().min(1), text: memoText }),
  /** With neither an `action` nor a `form`, the seat's draft for that decision is thrown away. */
  z.object({
    type: z.literal('draft'),
    seat,
    decision: key,
    action: z.unknown().optional(),
    form: z.unknown().optional(),
  }),
  z.object({ type: z.literal('admit'), admission: z.int() }),
  z.object({ type: z.literal('turn-away'), admission: z.int() }),
  z.object({ type: z.literal('rename'), person: z.int(), name }),
  z.object({ type: z.literal('renew-link'), person: z.int() }),
]);

export const tableRequestSchema = z.object({ id: commandIdSchema.optional(), command: tableCommandSchema });

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    match: key,
    code: key.optional(),
    tokens: z.array(key).max(2).optional(),
    /** A facilitator watches as this seat. */
    as: seat.optional(),
    /** The tokens of people who share this screen. It is told who of them is awaited, and they count as connected. */
    beside: z.array(key).max(LIMITS.sharers).optional(),
    /** Only the newest history is sent at first, and `earlier` asks for the rest. */
    recent: z.boolean().optional(),
    /** With `recent`: the events and chat that need not be sent again, of a game that has begun. */
    holds: z
      .object({
        key: z.string(),
        events: z.int().min(0),
        chat: z.object({ older: z.int().min(0), lines: z.int().min(0) }).optional(),
      })
      .optional(),
    /** With `recent`: the key of a reference that need not be sent again. */
    reference: z.string().optional(),
    /** A long message comes as binary, compressed with gzip. */
    gzip: z.boolean().optional(),
    /** As for `hide`. */
    hidden: z.boolean().optional(),
  }),
  z.object({ type: z.literal('earlier'), list: z.enum(['events', 'chat']) }),
  moveSchema.extend({ type: z.literal('move') }),
  z.object({ type: z.literal('table'), id: commandIdSchema, command: tableCommandSchema }),
  z.object({ type: z.literal('ping') }),
  /** A screen that nobody is looking at is sent everything still, but its player counts as away, and gets notices. */
  z.object({ type: z.literal('hide'), hidden: z.boolean() }),
]);

export type CreateRequest = z.infer<typeof createSchema>;
export type JoinRequest = z.infer<typeof joinSchema>;
export type AdmissionRequest = z.infer<typeof admissionSchema>;
export type StaffRequest = z.infer<typeof staffSchema>;
export type DeleteRequest = z.infer<typeof deleteSchema>;
export type Move = z.infer<typeof moveSchema>;
export type TableCommand = z.infer<typeof tableCommandSchema>;
export type CommandOf<Type extends TableCommand['type']> = Extract<TableCommand, { type: Type }>;
export type TableRequest = z.infer<typeof tableRequestSchema>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;
