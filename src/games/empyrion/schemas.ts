import { z } from 'zod';
import { turnSecondsSchema } from '../../engine/turn-clock.ts';
import { BUILDINGS, CONTENT, DECK_SIZES, INFLUENCE_TO_WIN, LARGEST_AMOUNT, MOST_ROUNDS } from './content.ts';
import {
  BUILDING_IDS,
  type Building,
  type Content,
  deckSize,
  type Effect,
  MOST_PLAYERS,
  RULEBOOK,
} from './public/cards.ts';
import { RESOURCES } from './public/resources.ts';
import { type Action, STANDING_ANSWERS } from './public/types.ts';

const resource = z.enum(RESOURCES);
const building = z.enum(BUILDING_IDS);
const citizen = z.string().regex(/^[a-z][a-z-]{0,23}$/, 'Use up to 24 lower-case letters or hyphens');
const index = z.int().min(0);
const cards = z.array(resource).max(DECK_SIZES.resources.max);

export const actionSchema: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('gather'), cards: z.literal([1, 2]) }),
  z.strictObject({
    type: z.literal('commandeer'),
    attempts: z
      .array(z.strictObject({ rival: index, resource }))
      .min(1)
      .max(2),
    using: building.optional(),
  }),
  z.strictObject({ type: z.literal('build'), building, pay: cards }),
  z.strictObject({ type: z.literal('recruit'), pay: cards }),
  z.strictObject({
    type: z.literal('play'),
    citizen,
    rival: index.optional(),
    building: building.optional(),
    take: cards.optional(),
  }),
  z.strictObject({ type: z.literal('exchange'), rival: index, give: resource }),
  z.strictObject({ type: z.literal('recycle'), citizens: z.array(citizen).max(DECK_SIZES.citizens.max) }),
  z.strictObject({ type: z.literal('expel'), traitor: index, pay: cards }),
  z.strictObject({ type: z.literal('pass-on'), traitor: index, rival: index, pay: cards }),
  z.strictObject({ type: z.literal('end') }),
  z.strictObject({ type: z.literal('allow') }),
  z.strictObject({ type: z.literal('block'), citizen }),
  z.strictObject({ type: z.literal('take'), resource }),
  z.strictObject({ type: z.literal('standing'), answer: z.enum(STANDING_ANSWERS) }),
]);

const amount = z.int().min(1).max(LARGEST_AMOUNT);
const amountOrNone = z.int().min(0).max(LARGEST_AMOUNT);
const round = z.int().min(1).max(MOST_ROUNDS);
const name = z.string().min(1).max(24);
const flavour = z.string().max(120);

const effect: z.ZodType<Effect> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('influence'), amount, onlyBehind: z.boolean() }),
  z.strictObject({ type: z.literal(['block', 'inspect', 'betray']) }),
  z.strictObject({ type: z.literal(['draw', 'salvage', 'discount', 'seize']), cards: amount }),
  z.strictObject({ type: z.literal('destroy'), buildings: z.array(building).min(1).max(BUILDING_IDS.length) }),
]);

/** Kinds of card, each listed once, whose counts make up a whole deck. */
function deck<Card extends { id: string; count: number }>(
  card: z.ZodType<Card>,
  { min, max }: { min: number; max: number },
): z.ZodType<Card[]> {
  return z
    .array(card)
    .max(max)
    .superRefine((kinds, context) => {
      const total = deckSize(kinds);
      if (total < min)
        context.addIssue(`The deck has ${total} cards, and needs ${min} to deal to ${MOST_PLAYERS} players`);
      if (total > max) context.addIssue(`The deck has ${total} cards, and may have at most ${max}`);
      if (new Set(kinds.map((kind) => kind.id)).size < kinds.length) context.addIssue('List each kind of card once');
    });
}

function termsOf(buildings: readonly Building[]): string {
  return JSON.stringify(buildings.map(({ id, cost, influence }) => [id, cost.named, cost.misc, influence]));
}

export const contentSchema: z.ZodType<Content> = z.strictObject({
  propaganda: z.enum(['gather', 'commandeer']),
  turnSeconds: turnSecondsSchema,
  reactionSeconds: turnSecondsSchema,
  influenceToWin: z.int().min(INFLUENCE_TO_WIN.min).max(INFLUENCE_TO_WIN.max).default(RULEBOOK.influenceToWin),
  roundLimit: round,
  duel: z
    .strictObject({ goingSecond: amountOrNone, goingSecondRound: round, reparations: amountOrNone })
    .default(CONTENT.duel),
  traitor: z.strictObject({ penalty: amount, expelCost: amount, passCost: amount }),
  resources: deck(z.strictObject({ id: resource, count: index, flavour }), DECK_SIZES.resources),
  buildings: z
    .array(
      z.strictObject({
        id: building,
        name,
        fullName: z.string().min(1).max(60),
        cost: z.strictObject({ named: cards, misc: index }),
        influence: index,
        flavour,
      }),
    )
    .refine(
      (buildings) => termsOf(buildings) === termsOf(BUILDINGS),
      'The rulebook fixes the five buildings, their costs and their Influence',
    ),
  citizens: deck(z.strictObject({ id: citizen, name, count: index, effect, flavour }), DECK_SIZES.citizens),
});
