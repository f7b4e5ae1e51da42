import { isObject } from '../../engine/json.ts';
import { signature, writeTerm } from './notation.ts';
import type { Field, Shape } from './shape.ts';

export const VOCABULARY_HEADINGS = { 'Used as': 14, Write: 52, Example: 60, Choices: 70 };

/** Fields are named for their part in a term, and these are what such parts are. */
const KINDS: Record<string, string> = {
  effects: 'effect',
  otherwise: 'effect',
  conditions: 'condition',
  than: 'measure',
};

/** Every term that the schema allows, each with its shortest use in this content. */
export function vocabularyOf(root: Shape, content: unknown): string[][] {
  const examples = new Map<string, string>();
  collectExamples(content, root, examples);
  const rows = new Map<string, string[]>();
  const seen = new Set<Shape>();
  const visit = (shape: Shape, key: string): void => {
    if (seen.has(shape)) return;
    seen.add(shape);
    if (shape.kind === 'list') visit(shape.item, key);
    if (shape.kind === 'record') for (const field of shape.fields) visit(field.shape, field.key);
    if (shape.kind !== 'term') return;
    for (const [type, fields] of shape.types) {
      const written = signature(type, fields);
      if (!rows.has(written))
        rows.set(written, [KINDS[key] ?? key, written, examples.get(written) ?? '', choicesIn(fields)]);
    }
    for (const field of [...shape.types.values()].flat()) visit(field.shape, field.key);
  };
  visit(root, '');
  return [...rows.values()].sort(([one = ''], [other = '']) => one.localeCompare(other));
}

function choicesIn(fields: readonly Field[]): string {
  return fields
    .flatMap(({ key, shape }) => {
      const one = shape.kind === 'list' ? shape.item : shape;
      if (one.kind === 'record') return [`each of ${key}: ${signature('', one.fields)}`];
      return one.kind === 'choice' ? [`${key}: ${one.choices.join(', ')}`] : [];
    })
    .join('\n');
}

function collectExamples(value: unknown, shape: Shape, examples: Map<string, string>): void {
  if (shape.kind === 'list' && Array.isArray(value))
    for (const item of value) collectExamples(item, shape.item, examples);
  if (!isObject(value) || (shape.kind !== 'record' && shape.kind !== 'term')) return;
  const fields = shape.kind === 'record' ? shape.fields : (shape.types.get(String(value.type)) ?? []);
  for (const field of fields) collectExamples(value[field.key], field.shape, examples);
  if (shape.kind === 'record') return;
  const [written, example] = [signature(String(value.type), fields), writeTerm(value, shape)];
  if (example.length < (examples.get(written)?.length ?? Infinity)) examples.set(written, example);
}
