import { z } from 'zod';
import { getOrMake } from '../../engine/memo.ts';

/** What a schema asks for, reduced to what decides how it is written in a cell. */
export type Shape =
  | { kind: 'text'; accepts(text: string): boolean }
  | { kind: 'number'; min: number | null; max: number | null }
  | { kind: 'flag' }
  | { kind: 'picture' }
  /** One of some words, or else perhaps a number. */
  | { kind: 'choice'; choices: (string | number)[]; orNumber: boolean }
  /** Long items are written one to a line. */
  | { kind: 'list'; item: Shape; long: boolean }
  | { kind: 'record'; fields: Field[] }
  /** An effect, a condition or the like: its `type`, and the fields of each. */
  | { kind: 'term'; types: Map<string, Field[]> }
  | { kind: 'nothing' };

export interface Field {
  key: string;
  shape: Shape;
  optional: boolean;
  /** It has a default, is a picture or is marked `later`, so a workbook from before it existed may lack it. */
  defaulted?: boolean | undefined;
}

type Schema = z.core.$ZodType;

/** Text that may be longer than an id may have commas in it. */
const LONGEST_WORD = 40;

const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  return getOrMake(shapes, schema, () => reduce(schema));
}

function reduce(schema: Schema): Shape {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodString && schema.meta()?.format === 'picture') return { kind: 'picture' };
  if (schema instanceof z.ZodString) return { kind: 'text', accepts: (text) => schema.safeParse(text).success };
  if (schema instanceof z.ZodNumber)
    return { kind: 'number', min: bound(schema.minValue), max: bound(schema.maxValue) };
  if (schema instanceof z.ZodBoolean) return { kind: 'flag' };
  if (schema instanceof z.ZodNever) return { kind: 'nothing' };
  if (schema instanceof z.ZodTuple)
    return { kind: 'list', item: { kind: 'number', min: null, max: null }, long: false };
  if (schema instanceof z.ZodArray) {
    const [{ element }, item] = [schema, shapeOf(schema.element)];
    const wordy = element instanceof z.ZodString && (element.maxLength ?? 0) > LONGEST_WORD;
    return { kind: 'list', item, long: wordy || item.kind === 'term' || item.kind === 'record' };
  }
  if (schema instanceof z.ZodObject) return { kind: 'record', fields: fieldsOf(schema) };
  if (schema instanceof z.ZodRecord) {
    const shape = shapeOf(schema.valueType);
    return {
      kind: 'record',
      fields: choicesOf(schema.keyType).map((key) => ({ key: `${key}`, shape, optional: false })),
    };
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const types = (schema.options as z.ZodObject[]).flatMap((option) => {
      const fields = fieldsOf(option).filter(({ key }) => key !== 'type');
      return choicesOf(option.shape.type).map((type): [string, Field[]] => [`${type}`, fields]);
    });
    return { kind: 'term', types: new Map(types) };
  }
  const orNumber = schema instanceof z.ZodUnion && schema.options.some((option) => option instanceof z.ZodNumber);
  return { kind: 'choice', choices: choicesOf(schema), orNumber };
}

function fieldsOf({ shape }: z.ZodObject): Field[] {
  return Object.entries(shape).map(([key, field]) => ({
    key,
    shape: shapeOf(field),
    optional: field instanceof z.ZodOptional || field instanceof z.ZodDefault,
    defaulted:
      field instanceof z.ZodDefault || z.globalRegistry.get(field)?.later === true || shapeOf(field).kind === 'picture',
  }));
}

function choicesOf(schema: Schema): (string | number)[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  if (schema instanceof z.ZodLiteral) return [...schema.values] as (string | number)[];
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(choicesOf);
  if (schema instanceof z.ZodNumber) return [];
  throw new Error(`A workbook cannot hold a value of the type ${schema._zod.def.type}`);
}

function bound(value: number | null): number | null {
  return value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : null;
}
