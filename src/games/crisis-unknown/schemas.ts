import { z } from 'zod';
import { BACKINGS } from '../partnerships/public/cards.ts';
import { actionSchema as tableActionSchema } from '../partnerships/schemas.ts';
import type { Action } from './public/actions.ts';
import { BUDGET_FIELDS, GOODS_FIELDS, STANDING_FIELDS } from './public/events.ts';
import { RULE_KEYS } from './public/numbers.ts';
import {
  AREAS,
  FEWEST_ROUNDS,
  FRONTS,
  LONGEST_NAME,
  LONGEST_TEXT,
  MOST_ROUNDS,
  RESOLUTION_KINDS,
  THEATERS,
  THRESHOLDS,
} from './public/terms.ts';
import { ROLE_IDS } from './roles.ts';
import { effectsSchema as effects, textSchema as text, titleSchema as title } from './scenario/vocabulary-schema.ts';

const LONGEST_ID = 200;
const LONGEST_LIST = 60;
const MOST_PLEDGES = 6;
const MOST = 999;

const { strictObject: object, literal: is, discriminatedUnion: oneOf } = z;

const id = z.string().min(1).max(LONGEST_ID);
const amount = z.int().min(0).max(MOST);
const some = amount.min(1);
const figure = z.int().min(-MOST).max(MOST);
const area = z.enum(AREAS);
const backing = z.enum(BACKINGS);
const kind = z.enum(RESOLUTION_KINDS);
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LONGEST_LIST);

const targets = object({ nation: id, corporation: id, city: id, market: id }).partial();
const partners = { nation: id.nullable(), corporation: id.nullable() };

const terms = object({
  goods: object({ capital: amount, supportCards: amount, events: listOf(id), backing: z.record(backing, amount) }),
  pledges: z
    .array(
      oneOf('type', [
        object({ type: is('contract'), area }),
        object({ type: is('vote'), motion: id }),
        object({ type: is('words'), text }),
      ]),
    )
    .max(MOST_PLEDGES),
});

const backingUse = oneOf('backing', [
  object({ backing: is('political'), nation: id }),
  object({ backing: is('media'), nation: id, direction: z.enum(['up', 'down']) }),
  object({ backing: is('business') }),
  object({ backing: is('expert'), venture: object(partners).nullable() }),
]);

const sheet = object({
  military: amount,
  government: amount,
  espionage: amount,
  target: id.nullable(),
  secondVote: z.boolean(),
  bids: listOf(object({ city: id, amount: some })),
  operations: z.record(area, amount),
  relief: amount,
  contracts: z.record(area, id.nullable()),
});

const edit = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), amount }),
  object({ field: is('target'), nation: id.nullable() }),
  object({ field: is('secondVote'), bought: z.boolean() }),
  object({ field: is('bid'), city: id, amount }),
  object({ field: is('operations'), area, amount }),
  object({ field: is('contract'), area, corporation: id.nullable() }),
]);

const step = oneOf('field', [
  object({ field: z.enum(['military', 'government', 'espionage', 'relief']), by: figure }),
  object({ field: is('bid'), city: id, by: figure }),
  object({ field: is('operations'), area, by: figure }),
]);

const unsent = is(true).optional();

const orders = object({
  rebuilds: listOf(object({ unit: id, region: id })),
  power: listOf(object({ unit: id, amount })),
  air: listOf(object({ theater: z.enum(THEATERS), cards: amount })),
  moves: listOf(object({ unit: id, path: listOf(id), embark: listOf(id), landing: id.nullable() })),
  bases: listOf(id),
  strikes: listOf(id),
  attacks: listOf(object({ region: id, enemy: id, air: amount })),
});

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

/** Not strict, so that a ledger event can be handed back as it is. */
const entry = z.object({
  account,
  before: figure,
  after: figure,
  cause: z.string().max(2 * LONGEST_TEXT),
  round: amount.optional(),
  number: z.int().min(1).optional(),
});

const audience = oneOf('type', [
  object({ type: is('everyone') }),
  object({ type: is('team'), team: id }),
  object({ type: is('role'), role: z.enum(ROLE_IDS) }),
]);

const reason = text;
const name = z.string().trim().min(1).max(LONGEST_NAME);

export const actionSchema: z.ZodType<Action> = oneOf('type', [
  object({ type: z.enum(['ready', 'suggest', 'clear', 'publish', 'proceed', 'go-back']) }),

  object({ type: is('offer'), to: id, give: terms, want: terms }),
  object({ type: is('withdraw'), offer: id }),
  object({ type: is('answer'), accept: z.boolean() }),
  object({ type: is('play-card'), card: id, targets }),
  object({ type: is('play-backing'), use: backingUse }),
  object({ type: is('spend-support'), on: z.enum(['orders', ...AREAS]), amount: some }),
  object({ type: is('declare'), objective: id, option: id }),
  object({ type: is('bet'), on: id }),
  object({ type: is('rename'), name }),
  object({ type: is('call'), text }),

  object({ type: is('edit'), edit }),
  object({ type: is('step'), step }),
  object({ type: is('fill'), sheet }),
  object({ type: is('pick'), pick: object({ partner: id, project: id.nullable() }).nullable() }),

  object({ type: is('vote'), from: id.nullable(), to: id.nullable(), cards: some }),
  object({ type: is('propose'), resolution: id, targets }),
  object({ type: is('propose-text'), title, text }),
  object({ type: is('orders'), orders, unsent }),
  object({ type: is('pact'), step: z.enum(['offer', 'accept', 'end']), nation: id }),
  object({ type: is('launch'), confirm: z.boolean(), reason: reason.optional() }),
  object({ type: is('operate'), operation: id, targets }),
  object({ type: is('operate-text'), text, area, amount }),
  object({ type: is('bid'), amount, unsent }),
  object({ type: is('place'), position: amount }),
  object({ type: is('buy'), basket: listOf(object({ market: id, shares: listOf(amount) })), donation: amount, unsent }),
  object({ type: is('project'), project: id }),
  object({ type: is('table'), move: tableActionSchema }),

  object({ type: is('rule'), effects, reason }),
  object({ type: is('adjust'), account, value: figure, reason }),
  object({ type: is('correct'), entry, amount: figure, was: figure.optional(), reason }),
  object({ type: is('move-unit'), unit: id, region: id.nullable(), reason }),
  object({ type: is('table-motion'), title, text, kind, threshold: z.enum(THRESHOLDS), effects, reason }),
  object({ type: is('set-rounds'), rounds: z.int().min(FEWEST_ROUNDS).max(MOST_ROUNDS), reason }),
  object({ type: is('announce'), to: audience, text, reason }),
  object({ type: is('use-real-cards'), pair: amount, reason }),
  object({ type: is('enter-result'), pair: amount, won: z.tuple([backing, backing]).nullable(), reason }),
  object({ type: z.enum(['break-crisis', 'unseal', 'end-phase', 'refuse']), reason }),
  object({ type: is('amend'), path: id, value: z.int(), reason }),
  object({ type: is('claim'), owner: title.nullable() }),
  object({ type: is('grant'), effects, kind: kind.optional(), reason }),
]);
