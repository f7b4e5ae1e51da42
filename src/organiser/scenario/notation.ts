import { isObject } from '../../engine/json.ts';
import { quoted, squash } from '../files/text.ts';
import type { Field, Shape } from './shape.ts';
import { oneOf, parseWord, Unreadable, writeWord } from './words.ts';

/**
 * How effects, conditions and goals are written in a cell: `chance(40, [capital($self, 3)], [])`. A term's required
 * fields go in order and the rest by name, as in `rule(moveCost, -1, rounds: 2)`.
 */

const BARE = /^[\w$.+-]+$/;
const TOKEN = /"(?:[^"\\]|\\.)*"|“[^”]*”|[^\s"“()[\],;:]+|\S/g;
const DEEPEST = 40;

export function writeTerm(value: unknown, shape: Shape): string {
  if (shape.kind === 'list' && Array.isArray(value)) {
    const items = value.map((item) => writeTerm(item, shape.item));
    return items.length === 1 && shape.item.kind !== 'term' ? items.join() : `[${items.join(', ')}]`;
  }
  if (shape.kind === 'record' && isObject(value)) return `(${writeFields(value, shape.fields)})`;
  if (shape.kind === 'term' && isObject(value)) {
    const fields = writeFields(value, shape.types.get(String(value.type)) ?? []);
    return fields ? `${value.type}(${fields})` : String(value.type);
  }
  return typeof value === 'string' && !BARE.test(value) ? JSON.stringify(value) : writeWord(value);
}

function writeFields(value: Record<string, unknown>, fields: readonly Field[]): string {
  const write = ({ key, shape }: Field): string => writeTerm(value[key], shape);
  const named = fields.filter((field) => isNamed(field) && value[field.key] !== undefined);
  return [...inOrder(fields).map(write), ...named.map((field) => `${field.key}: ${write(field)}`)].join(', ');
}

/** A term's name and fields, with a question mark on those that may be left out. */
export function signature(type: string, fields: readonly Field[]): string {
  const name = ({ key, shape }: Field): string => (shape.kind === 'list' ? `[${key}]` : key);
  const named = fields.filter(isNamed).map(({ key, optional }) => `${key}: …${optional ? '?' : ''}`);
  return fields.length > 0 ? `${type}(${[...inOrder(fields).map(name), ...named].join(', ')})` : type;
}

/** A bare "yes" would say nothing, so flags are named too. */
function isNamed({ optional, shape }: Field): boolean {
  return optional || shape.kind === 'flag';
}

function inOrder(fields: readonly Field[]): Field[] {
  return fields.filter((field) => !isNamed(field));
}

/** A cell that holds a list needs no brackets round it. */
export function parseTerm(text: string, shape: Shape): unknown {
  const reader = new NotationParser(text);
  const value =
    shape.kind === 'list' && !text.startsWith('[') ? reader.items(shape.item, undefined) : reader.value(shape);
  reader.expect(undefined);
  return value;
}

class NotationParser {
  readonly #tokens: string[];
  #next = 0;
  #depth = 0;

  constructor(text: string) {
    this.#tokens = text.match(TOKEN) ?? [];
  }

  value(shape: Shape): unknown {
    if (shape.kind === 'nothing' || this.#depth > DEEPEST) throw new Unreadable('Too many lie inside one another');
    if (shape.kind === 'list') return this.#accept('[') ? this.items(shape.item, ']') : [this.value(shape.item)];
    if (shape.kind === 'record') return this.#fields('', shape.fields);
    if (shape.kind !== 'term') return parseWord(this.#word(), shape);
    const word = this.#word();
    const [type, fields] = [...shape.types].find(([known]) => squash(known) === squash(word)) ?? [];
    if (!type || !fields)
      throw new Unreadable(`${quoted(word)} is not known here. Use ${oneOf([...shape.types.keys()])}`);
    return { type, ...(fields.length > 0 || this.#peek() === '(' ? this.#fields(type, fields) : {}) };
  }

  items(shape: Shape, closer: string | undefined): unknown[] {
    const items: unknown[] = [];
    this.#until(closer, () => items.push(this.value(shape)));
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
      values.set(field.key, this.value(field.shape));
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
