import { isObject } from '../../engine/json.ts';
import { getOrMake } from '../../engine/memo.ts';
import type { Path } from '../kit/studio.ts';

/** What a schema asks for, reduced to what decides its control. */
export type Shape =
  | { kind: 'text'; fewest: number; most: number; pattern: RegExp | undefined }
  | { kind: 'number'; min: number; max: number; whole: boolean }
  | { kind: 'flag' }
  | { kind: 'picture' }
  /** One of some words, `or` else perhaps a number or a text. */
  | { kind: 'choice'; choices: (string | number)[]; or?: Shape | undefined }
  | { kind: 'list'; item: Shape; fewest: number; most: number }
  | { kind: 'record'; parts: Part[] }
  /** An effect, a condition or the like: its `type`, and the parts of each. */
  | { kind: 'term'; types: Map<string, Part[]> }
  /** It has no control, and is kept as it is. */
  | { kind: 'other' };

export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

export interface Part {
  key: string;
  shape: Shape;
  optional: boolean;
  /** Its default. */
  usual: unknown;
  title: string | undefined;
}

/** As much of JSON Schema as zod writes for a game's content. */
interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  type?: string;
  title?: string;
  default?: unknown;
  const?: string | number;
  enum?: (string | number)[];
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const UNBOUNDED = 9999;

export function shapeOf(root: Schema): Shape {
  const known = new Map<Schema, Shape>();
  const target = ({ $ref }: Schema): Schema | undefined => root.$defs?.[$ref?.split('/').at(-1) ?? ''];
  const resolved = (schema: Schema): Schema => {
    const other = target(schema);
    return other ? { ...resolved(other), ...schema } : schema;
  };
  const choicesIn = (schema: Schema): (string | number)[] => {
    const { const: only, enum: choices = [] } = resolved(schema);
    return only === undefined ? choices : [only];
  };
  const partsIn = (schema: Schema): Part[] => {
    const { properties, propertyNames = {}, additionalProperties: each, required = [] } = resolved(schema);
    const all = properties ?? Object.fromEntries(choicesIn(propertyNames).map((key) => [key, each || {}]));
    return Object.entries(all).map(([key, part]) => {
      const { default: usual, title } = resolved(part);
      return { key, shape: shape(part), optional: !required.includes(key) && usual === undefined, usual, title };
    });
  };
  const union = (options: Schema[]): Shape => {
    const typed = options.map((option) => choicesIn(resolved(option).properties?.type ?? {}));
    if (typed.every((types) => types.length > 0)) {
      const types = options.flatMap((option, index) => {
        const parts = partsIn(option).filter(({ key }) => key !== 'type');
        return (typed[index] ?? []).map((type): [string, Part[]] => [`${type}`, parts]);
      });
      return { kind: 'term', types: new Map(types) };
    }
    const [choices, others] = [options.flatMap(choicesIn), options.filter((option) => !choicesIn(option).length)];
    return choices.length > 0 ? { kind: 'choice', choices, or: others[0] && shape(others[0]) } : { kind: 'other' };
  };
  const reduce = (schema: Schema): Shape => {
    const { type, anyOf, oneOf = anyOf, prefixItems, items, pattern } = schema;
    const choices = choicesIn(schema);
    if (choices.length > 0) return { kind: 'choice', choices };
    if (oneOf) return union(oneOf);
    if (type === 'boolean') return { kind: 'flag' };
    if (schema.format === 'picture') return { kind: 'picture' };
    if (type === 'string') {
      const { minLength: fewest = 0, maxLength: most = Infinity } = schema;
      return { kind: 'text', fewest, most, pattern: pattern === undefined ? undefined : new RegExp(pattern) };
    }
    if (type === 'integer' || type === 'number') {
      const bound = (limit: number): number => (Math.abs(limit) < 2 ** 31 ? limit : Math.sign(limit) * UNBOUNDED);
      const { minimum = -UNBOUNDED, maximum = UNBOUNDED } = schema;
      return { kind: 'number', min: bound(minimum), max: bound(maximum), whole: type === 'integer' };
    }
    if (prefixItems?.[0])
      return { kind: 'list', item: shape(prefixItems[0]), fewest: prefixItems.length, most: prefixItems.length };
    if (items)
      return { kind: 'list', item: shape(items), fewest: schema.minItems ?? 0, most: schema.maxItems ?? Infinity };
    const parts = type === 'object' ? partsIn(schema) : [];
    return parts.length > 0 ? { kind: 'record', parts } : { kind: 'other' };
  };
  const shape = (schema: Schema): Shape => {
    // A reference that adds no limit of its own shares its target's shape, which keeps nested effects from multiplying.
    const isPlain = Object.keys(schema).every((key) => ['$ref', 'default', 'title', 'description'].includes(key));
    const other = isPlain && target(schema);
    return other ? shape(other) : getOrMake(known, schema, () => reduce(resolved(schema)));
  };
  return shape(root);
}

/** Those of a record, or of the type of term that the value is. */
export function partsOf(shape: Shape, value: unknown): Part[] {
  if (shape.kind === 'record') return shape.parts;
  return (shape.kind === 'term' && isObject(value) && shape.types.get(String(value.type))) || [];
}

/** Whether it has nothing inside it. */
export function isPlain({ kind }: Shape): boolean {
  return ['text', 'number', 'flag', 'choice', 'picture'].includes(kind);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((holder, step) => (holder as Record<string, unknown> | undefined)?.[step], root);
}

/** A copy that shares all that is off the path. `undefined` takes out a field, or an item of a list. */
export function withValue<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner])) as Root;
  const changed: Record<string, unknown> = { ...root, [step]: inner };
  if (inner === undefined) delete changed[step];
  return changed as Root;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((step, index) => step === path[index]);
}

export function patternOf(path: Path): string {
  return path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');
}

export function pathOf(dotted: string): Path {
  return dotted === '' ? [] : dotted.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}
