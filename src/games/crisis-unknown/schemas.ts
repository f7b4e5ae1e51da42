import { z } from 'zod';
import { LONGEST_TEXT } from '../../megagame/public/requests.ts';
import type { ActionSchema } from './fields.ts';
import {
  amount,
  area,
  backing,
  effects,
  figure,
  id,
  is,
  object,
  oneOf,
  partners,
  reason,
  text,
  title,
} from './fields.ts';
import { RESOLUTION_KINDS } from './modules/council/public/types.ts';
import { CAUSES, type Cause } from './public/causes.ts';
import { COMMON_DUTIES } from './public/duties.ts';
import { BUDGET_FIELDS, GOODS_FIELDS, STANDING_FIELDS } from './public/events.ts';
import { RULE_KEYS } from './public/numbers.ts';
import { FEWEST_ROUNDS, FRONTS, LONGEST_NAME, MOST_ROUNDS } from './public/terms.ts';
import { ROLE_IDS } from './roles.ts';

const account = oneOf('type', [
  object({ type: is('standing'), team: id, field: z.enum(STANDING_FIELDS) }),
  object({ type: is('budget'), team: id, field: z.enum(BUDGET_FIELDS) }),
  object({ type: is('goods'), team: id, field: z.enum(GOODS_FIELDS) }),
  object({ type: is('backing'), team: id, backing }),
  object({ type: is('operations'), team: id, area }),
  object({ type: is('influence'), team: id, city: id }),
  object({ type: is('shares'), team: id, market: id }),
  object({ type: is('market-size'), market: id }),
  object({ type: is('garrison'), city: id }),
  object({ type: is('power'), unit: id }),
  object({ type: is('venture'), ...partners }),
  object({ type: is('track'), storyline: id }),
  object({ type: is('front'), front: z.enum(FRONTS) }),
  object({ type: is('threat') }),
  object({ type: is('rule'), rule: z.enum(RULE_KEYS), team: id.nullable(), place: id.nullable() }),
]);

const cause = object({
  id: z.enum(Object.keys(CAUSES) as Cause['id'][]),
  ...object({ text: z.string().max(2 * LONGEST_TEXT), team: id, number: figure, ranOut: is(true) }).partial().shape,
  theater: id.optional(),
  rule: z.enum(RULE_KEYS).optional(),
});

/** Not strict, so that a ledger event can be handed back as it is. */
const entry = z.object({
  account,
  before: figure,
  after: figure,
  cause,
  round: amount.optional(),
  number: z.int().min(1).optional(),
});

const audience = oneOf('type', [
  object({ type: is('everyone') }),
  object({ type: is('team'), team: id }),
  object({ type: is('role'), role: z.enum(ROLE_IDS) }),
]);

export const coreActions: ActionSchema[] = [
  object({ type: z.enum(['ready', 'finish', 'publish', 'proceed', 'go-back']) }),
  object({ type: z.enum(['delegate', 'take-back']), duty: z.enum([...COMMON_DUTIES, ...ROLE_IDS]) }),
  object({ type: is('rename'), name: z.string().trim().min(1).max(LONGEST_NAME) }),
  object({ type: is('call'), text }),
  object({ type: is('rule'), effects, reason }),
  object({ type: is('adjust'), account, value: figure, reason }),
  object({ type: is('correct'), entry, amount: figure, was: figure.optional(), reason }),
  object({ type: is('set-rounds'), rounds: z.int().min(FEWEST_ROUNDS).max(MOST_ROUNDS), reason }),
  object({ type: is('announce'), to: audience, text, reason }),
  object({ type: z.enum(['unseal', 'end-phase', 'refuse']), reason }),
  object({ type: is('amend'), path: id, value: z.int(), reason }),
  object({ type: is('claim'), owner: title.nullable() }),
  object({ type: is('grant'), effects, kind: z.enum(RESOLUTION_KINDS).optional(), reason }),
];
