import { isObject } from '../../engine/json.ts';
import type { Field, Form } from './form.ts';
import { signature, writeTerm } from './notation.ts';

export const VOCABULARY_HEADINGS = { 'Used as': 14, Write: 52, Example: 60, Choices: 70 };

/** Fields are named for their part in a term, and these are what such parts are. */
const KINDS: Record<string, string> = {
  effects: 'effect',
  otherwise: 'effect',
  conditions: 'condition',
  than: 'measure',
};

/** Every term that the schema allows, each with its shortest use in this content. */
export function vocabularyOf(root: Form, content: unknown): string[][] {
  const examples = new Map<string, string>();
  collectExamples(content, root, examples);
  const rows = new Map<string, string[]>();
  const seen = new Set<Form>();
  const visit = (form: Form, key: string): void => {
    if (seen.has(form)) return;
    seen.add(form);
    if (form.kind === 'list') visit(form.item, key);
    if (form.kind === 'record') for (const field of form.fields) visit(field.form, field.key);
    if (form.kind !== 'term') return;
    for (const [type, fields] of form.types) {
      const written = signature(type, fields);
      if (!rows.has(written))
        rows.set(written, [KINDS[key] ?? key, written, examples.get(written) ?? '', choicesIn(fields)]);
    }
    for (const field of [...form.types.values()].flat()) visit(field.form, field.key);
  };
  visit(root, '');
  return [...rows.values()].sort(([one = ''], [other = '']) => one.localeCompare(other));
}

function choicesIn(fields: readonly Field[]): string {
  return fields
    .flatMap(({ key, form }) => {
      const one = form.kind === 'list' ? form.item : form;
      if (one.kind === 'record') return [`each of ${key}: ${signature('', one.fields)}`];
      return one.kind === 'choice' ? [`${key}: ${one.choices.join(', ')}`] : [];
    })
    .join('\n');
}

function collectExamples(value: unknown, form: Form, examples: Map<string, string>): void {
  if (form.kind === 'list' && Array.isArray(value))
    for (const item of value) collectExamples(item, form.item, examples);
  if (!isObject(value) || (form.kind !== 'record' && form.kind !== 'term')) return;
  const fields = form.kind === 'record' ? form.fields : (form.types.get(String(value.type)) ?? []);
  for (const field of fields) collectExamples(value[field.key], field.form, examples);
  if (form.kind === 'record') return;
  const [written, example] = [signature(String(value.type), fields), writeTerm(value, form)];
  if (example.length < (examples.get(written)?.length ?? Infinity)) examples.set(written, example);
}
