import { isObject } from '../../engine/json.ts';
import { quoted, squash } from '../files/text.ts';
import type { Field, Form } from './form.ts';
import { oneOf, parseWord, Unreadable, writeWord } from './words.ts';

/**
 * How effects, conditions and goals are written in a cell: `chance(40, [capital($self, 3)], [])`. A term's required
 * fields go in order and the rest by name, as in `rule(moveCost, -1, rounds: 2)`.
 */

const BARE = /^[\w$.+-]+$/;
const TOKEN = /"(?:[^"\\]|\\.)*"|“[^”]*”|[^\s"“()[\],;:]+|\S/g;
const DEEPEST = 40;

export function writeTerm(value: unknown, form: Form): string {
  if (form.kind === 'list' && Array.isArray(value)) {
    const items = value.map((item) => writeTerm(item, form.item));
    return items.length === 1 && form.item.kind !== 'term' ? items.join() : `[${items.join(', ')}]`;
  }
  if (form.kind === 'record' && isObject(value)) return `(${writeFields(value, form.fields)})`;
  if (form.kind === 'term' && isObject(value)) {
    const fields = writeFields(value, form.types.get(String(value.type)) ?? []);
    return fields ? `${value.type}(${fields})` : String(value.type);
  }
  return typeof value === 'string' && !BARE.test(value) ? JSON.stringify(value) : writeWord(value);
}

function writeFields(value: Record<string, unknown>, fields: readonly Field[]): string {
  const write = ({ key, form }: Field): string => writeTerm(value[key], form);
  const named = fields.filter((field) => isNamed(field) && value[field.key] !== undefined);
  return [...inOrder(fields).map(write), ...named.map((field) => `${field.key}: ${write(field)}`)].join(', ');
}

/** A term's name and fields, with a question mark on those that may be left out. */
export function signature(type: string, fields: readonly Field[]): string {
  const name = ({ key, form }: Field): string => (form.kind === 'list' ? `[${key}]` : key);
  const named = fields.filter(isNamed).map(({ key, optional }) => `${key}: …${optional ? '?' : ''}`);
  return fields.length > 0 ? `${type}(${[...inOrder(fields).map(name), ...named].join(', ')})` : type;
}

/** A bare "yes" would say nothing, so flags are named too. */
function isNamed({ optional, form }: Field): boolean {
  return optional || form.kind === 'flag';
}

function inOrder(fields: readonly Field[]): Field[] {
  return fields.filter((field) => !isNamed(field));
}

/** A cell that holds a list needs no brackets round it. */
export function parseTerm(text: string, form: Form): unknown {
  const reader = new Reader(text);
  const value = form.kind === 'list' && !text.startsWith('[') ? reader.items(form.item, undefined) : reader.value(form);
  reader.expect(undefined);
  return value;
}

class Reader {
  readonly #tokens: string[];
  #next = 0;
  #depth = 0;

  constructor(text: string) {
    this.#tokens = text.match(TOKEN) ?? [];
  }

  value(form: Form): unknown {
    if (form.kind === 'nothing' || this.#depth > DEEPEST) throw new Unreadable('Too many lie inside one another');
    if (form.kind === 'list') return this.#accept('[') ? this.items(form.item, ']') : [this.value(form.item)];
    if (form.kind === 'record') return this.#fields('', form.fields);
    if (form.kind !== 'term') return parseWord(this.#word(), form);
    const word = this.#word();
    const [type, fields] = [...form.types].find(([known]) => squash(known) === squash(word)) ?? [];
    if (!type || !fields)
      throw new Unreadable(`${quoted(word)} is not known here. Use ${oneOf([...form.types.keys()])}`);
    return { type, ...(fields.length > 0 || this.#peek() === '(' ? this.#fields(type, fields) : {}) };
  }

  items(form: Form, closer: string | undefined): unknown[] {
    const items: unknown[] = [];
    this.#until(closer, () => items.push(this.value(form)));
    return items;
  }

  expect(token: string | undefined): void {
    if (!this.#accept(token)) throw this.#surprise(token ? `"${token}"` : 'nothing more');
  }

  #fields(type: string, fields: readonly Field[]): Record<string, unknown> {
    const values = new Map<string, unknown>();
    const misfit = (cause: string): Error => new Unreadable(`${cause}. Write ${signature(type, fields)}`);
    if (!this.#accept('(')) throw misfit('"(" is missing');
    this.#until(')', () => {
      const name = this.#peek(1) === ':' ? this.#word() : undefined;
      if (name !== undefined) this.expect(':');
      const field = fields.find(({ key, optional }) =>
        name === undefined ? !optional && !values.has(key) : squash(key) === squash(name),
      );
      if (!field) throw misfit(name === undefined ? 'There are too many values' : `There is no field ${quoted(name)}`);
      if (values.has(field.key)) throw misfit(`"${field.key}" is given twice`);
      values.set(field.key, this.value(field.form));
    });
    const missing = fields.find(({ key, optional }) => !optional && !values.has(key));
    if (missing) throw misfit(`"${missing.key}" is missing`);
    return Object.fromEntries(values);
  }

  #until(closer: string | undefined, read: () => void): void {
    this.#depth++;
    while (!this.#accept(closer)) {
      if (closer && [undefined, ')', ']'].includes(this.#peek())) throw this.#surprise(`"${closer}"`);
      read();
      if (!this.#accept(',')) this.#accept(';');
    }
    this.#depth--;
  }

  #word(): string {
    const token = this.#peek();
    if (token === '"' || token === '“') throw new Unreadable('A quotation mark is never closed');
    if (token === undefined || /^[()[\],;:]$/.test(token)) throw this.#surprise('a word or a number');
    this.#next++;
    if (token.startsWith('“')) return token.slice(1, -1);
    if (!token.startsWith('"')) return token;
    try {
      return JSON.parse(token);
    } catch {
      return token.slice(1, -1);
    }
  }

  #peek(ahead = 0): string | undefined {
    return this.#tokens[this.#next + ahead];
  }

  #accept(token: string | undefined): boolean {
    if (this.#peek() !== token) return false;
    this.#next++;
    return true;
  }

  #surprise(wanted: string): Error {
    const found = this.#peek();
    const before = this.#tokens.slice(Math.max(0, this.#next - 4), this.#next).join('');
    return new Unreadable(
      `Expected ${wanted}${before && ` after ${quoted(before)}`}, but found ${found ? quoted(found) : 'the end'}`,
    );
  }
}
