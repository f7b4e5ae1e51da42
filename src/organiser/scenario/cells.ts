import { type Cell, failureOf, textOf } from '../files/grid.ts';
import { parseTerm, writeTerm } from './notation.ts';
import type { Field, Shape } from './shape.ts';
import { parseWord, Unreadable, writeWord } from './words.ts';

/** What a cell or a line of one would not give back as it was. */
const FRAGILE = /^\s|\s$|[\p{Cc}\p{Cs}\p{NChar}\u200b\u2028\u2029\u2060\ufeff]|_x[\da-f]{4}_/iu;

export function writeCell(value: unknown, shape: Shape): string | number {
  if (value === undefined) return '';
  if (typeof value === 'number') return value;
  if (shape.kind === 'text') return protect(String(value));
  if (shape.kind === 'list' && Array.isArray(value)) {
    return value.map((item) => writeCell(item, shape.item)).join(shape.long ? '\n' : ', ');
  }
  return hasFields(shape) ? writeTerm(value, shape) : writeWord(value);
}

/** An empty cell is no value, or if one is required, an empty text or list. */
export function parseCell(cell: Cell | undefined, { shape, optional }: Omit<Field, 'key'>): unknown {
  if (cell instanceof Date)
    throw new Unreadable('The spreadsheet has made this a date. Format the cell as text, and type it again');
  const text = textOf(cell).replace(/\r\n?/g, '\n');
  const failure = failureOf(text);
  if (failure) throw new Unreadable(failure);
  if (text === '' && optional) return undefined;
  if (shape.kind === 'picture' && text !== '') return text;
  if (shape.kind === 'text' && (text !== '' || shape.accepts(''))) return parseWord(restore(text), shape);
  if (shape.kind === 'list' && !hasFields(shape.item)) {
    const items = text.split(shape.long ? '\n' : separatorIn(text, shape.item)).filter((item) => item.trim());
    return items.map((item) => parseCell(item, { shape: shape.item, optional: false }));
  }
  if (text === '' && shape.kind !== 'list') throw new Unreadable('It cannot be empty');
  return shape.kind === 'term' || shape.kind === 'list' ? parseTerm(text, shape) : parseWord(text, shape);
}

function hasFields({ kind }: Shape): boolean {
  return kind === 'term' || kind === 'record';
}

/** Between semicolons, a comma in a number is a decimal one. */
function separatorIn(text: string, item: Shape): RegExp {
  return item.kind === 'number' && text.includes(';') ? /;/ : /[,;\s]/;
}

/** Fragile text is written as a JSON string. Any other text in quotation marks keeps them. */
function protect(text: string): string {
  if (!isFragile(text)) return text;
  const code = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]|_/g, code);
}

function isFragile(text: string): boolean {
  return FRAGILE.test(text) || failureOf(text) !== undefined || restore(text) !== text;
}

function restore(text: string): string {
  if (!text.startsWith('"')) return text;
  try {
    const inner: string = JSON.parse(text);
    return isFragile(inner) ? inner : text;
  } catch {
    return text;
  }
}
