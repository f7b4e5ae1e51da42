import { z } from 'zod';
import { LONGEST_TEXT } from '../../../megagame/public/requests.ts';
import { BACKINGS } from '../../partnerships/public/cards.ts';
import { RESOLUTION_KINDS } from '../modules/council/public/types.ts';
import { RULE_KEYS } from '../public/numbers.ts';
import { AREAS, FEATS, FIELDS, FRONTS, LONGEST_TITLE, MOST_ROUNDS, UNIT_KINDS } from '../public/terms.ts';
import { AMOUNTS, type Condition, type Effect, type Goal, type Measure, SECRETS } from '../public/vocabulary.ts';

const LONGEST_ID = 40;
const LONGEST_LIST = 200;
const MOST_PARTS = 40;
/** How deep effects, or conditions, may lie inside one another. */
const DEEPEST = 3;

/** Ids appear in dotted paths and as keys of plain objects. */
export const idSchema = z
  .string()
  .max(LONGEST_ID)
  .regex(/^[a-z][a-z0-9-]*$/, 'An id is lower-case letters, digits and hyphens, and starts with a letter')
  .refine((id) => !(id in Object.prototype), 'That word cannot be an id');
export const titleSchema = z.string().trim().min(1).max(LONGEST_TITLE);
export const textSchema = z.string().trim().min(1).max(LONGEST_TEXT);
export const percentSchema = z.int().min(0).max(100);
export const countSchema = z.int().min(0).max(99);

/** An id or a `$` word. */
const word = z.string().min(1).max(LONGEST_ID);
const words = z.array(word).min(1).max(LONGEST_LIST);
const amount = z.int().min(-99).max(99);
const target = z.int().min(1).max(99);
const some = <const Words extends readonly string[]>(all: Words) =>
  z.array(z.enum(all)).min(1).max(all.length).optional();

export const measureSchema: z.ZodType<Measure> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['stability', 'warheads', 'allies']), of: words }),
  z.strictObject({ type: z.literal('cities'), of: words, cities: words.optional() }),
  z.strictObject({ type: z.enum(['bases', 'seas', 'presence']), of: words, regions: words.optional() }),
  z.strictObject({ type: z.enum(['shares', 'leads']), of: words, markets: words.optional() }),
  z.strictObject({ type: z.literal('stakes'), of: words, shares: target, markets: words.optional() }),
  z.strictObject({ type: z.enum(['contracts', 'clients']), of: words, areas: some(AREAS), nations: words.optional() }),
  z.strictObject({ type: z.literal('projects'), of: words, fields: some(FIELDS) }),
  z.strictObject({ type: z.literal('resolutions'), of: words, kinds: some(RESOLUTION_KINDS) }),
  z.strictObject({ type: z.literal('feats'), of: words, feat: z.enum(FEATS) }),
  z.strictObject({ type: z.literal('track'), storyline: word }),
  z.strictObject({ type: z.literal('marks'), mark: word, cities: words.optional() }),
  z.strictObject({ type: z.enum(['round', 'margin', 'beaten']) }),
]);

const TOO_DEEP = z.never({ error: `These can lie ${DEEPEST} deep inside one another at most` });

function conditionAt(depth: number): z.ZodType<Condition> {
  if (depth > DEEPEST) return TOO_DEEP;
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(['at-least', 'at-most']), measure: measureSchema, amount }),
    z.strictObject({ type: z.literal('more'), measure: measureSchema, than: measureSchema }),
    z.strictObject({
      type: z.enum(['all', 'any']),
      conditions: z
        .array(conditionAt(depth + 1))
        .min(1)
        .max(MOST_PARTS),
    }),
  ]);
}

export const conditionSchema = conditionAt(0);

function effectAt(depth: number): z.ZodType<Effect> {
  if (depth > DEEPEST) return TOO_DEEP;
  const effects = z.array(effectAt(depth + 1)).max(MOST_PARTS);
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(AMOUNTS), who: word, amount }),
    z.strictObject({ type: z.literal('influence'), who: word, city: word, amount }),
    z.strictObject({ type: z.literal('garrison'), city: word, amount }),
    z.strictObject({ type: z.enum(['unalign', 'liberate', 'ruin', 'rebuild']), city: word }),
    z.strictObject({ type: z.literal('shares'), who: word, market: word, amount }),
    z.strictObject({ type: z.literal('market-size'), market: word, amount }),
    z.strictObject({ type: z.literal('card'), who: word, card: word }),
    z.strictObject({ type: z.literal('backing'), who: word, backing: z.enum(BACKINGS) }),
    z.strictObject({ type: z.enum(['steal', 'discard', 'sabotage', 'guard', 'disarm']), who: word }),
    z.strictObject({
      type: z.literal('unit'),
      owner: word,
      kind: z.enum(UNIT_KINDS),
      power: countSchema,
      region: word.optional(),
    }),
    z.strictObject({ type: z.literal('base'), who: word, city: word }),
    z.strictObject({ type: z.literal('pact'), who: word, with: word }),
    z.strictObject({
      type: z.literal('rule'),
      rule: z.enum(RULE_KEYS),
      amount,
      who: word.optional(),
      place: word.optional(),
      rounds: z.int().min(0).max(MOST_ROUNDS).optional(),
    }),
    z.strictObject({ type: z.literal('table'), resolution: word }),
    z.strictObject({ type: z.literal('track'), storyline: word, amount }),
    z.strictObject({ type: z.enum(['mark', 'unmark']), mark: word, city: word.optional() }),
    z.strictObject({ type: z.literal('reveal'), secret: z.enum(SECRETS), who: word }),
    z.strictObject({ type: z.literal('aid'), front: z.enum(FRONTS), amount }),
    z.strictObject({ type: z.enum(['threat', 'clean-up']), amount }),
    z.strictObject({ type: z.literal('headline'), text: textSchema }),
    z.strictObject({ type: z.literal('chance'), percent: percentSchema, effects, otherwise: effects }),
    z.strictObject({ type: z.literal('if'), condition: conditionSchema, effects, otherwise: effects }),
  ]);
}

const effectSchema = effectAt(0);
export const effectsSchema = z.array(effectSchema).max(MOST_PARTS);

const optionSchema = z.strictObject({
  id: idSchema,
  title: titleSchema,
  condition: conditionSchema,
  effects: effectsSchema,
});

export const goalSchema: z.ZodType<Goal> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('all-or-nothing'), condition: conditionSchema }),
  z.strictObject({ type: z.literal('degrees'), measure: measureSchema, target }),
  z.strictObject({ type: z.literal('rounds'), condition: conditionSchema, target }),
  z.strictObject({ type: z.literal('choice'), options: z.array(optionSchema).min(2).max(6) }),
  z.strictObject({ type: z.literal('words'), text: textSchema }),
  z.strictObject({
    type: z.literal('bets'),
    on: z
      .array(z.enum(['nation', 'corporation']))
      .min(1)
      .max(3),
  }),
]);
