import { z } from 'zod';
import { BACKINGS } from '../partnerships/public/cards.ts';
import type { Action } from './public/actions.ts';
import { AREAS } from './public/terms.ts';
import { effectsSchema, textSchema, titleSchema } from './scenario/vocabulary-schema.ts';

/** What the schemas of the actions are made of. */

const LONGEST_ID = 200;
const LONGEST_LIST = 60;
const MOST = 999;

export type ActionSchema = z.ZodType<Action> & z.core.$ZodTypeDiscriminable;

export const { strictObject: object, literal: is, discriminatedUnion: oneOf } = z;
export const id = z.string().min(1).max(LONGEST_ID);
export const amount = z.int().min(0).max(MOST);
export const some = amount.min(1);
export const figure = z.int().min(-MOST).max(MOST);
export const area = z.enum(AREAS);
export const backing = z.enum(BACKINGS);
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LONGEST_LIST);
export const targets = object({ nation: id, corporation: id, city: id, market: id }).partial();
export const partners = { nation: id.nullable(), corporation: id.nullable() };
export const unsent = is(true).optional();
export const [title, text, reason] = [titleSchema, textSchema, textSchema];
export const effects = effectsSchema;
