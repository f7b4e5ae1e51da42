import { listed } from '../../engine/words.ts';
import { quoted, squash } from '../files/text.ts';
import type { Shape } from './shape.ts';

/** What is wrong with the contents of one cell. */
export class Unreadable extends Error {}

const FLAGS = new Map([
  ...['yes', 'y', 'true', 'on', '1', 'x'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', 'off', '0'].map((word) => [word, false] as const),
]);
const NUMBER = /^[+-]?(\d+([.,]\d+)?|\.\d+)(e[+-]?\d+)?$/i;

/** One word or number as its field wants it. Whether it is in range, or a choice at all, is for the schema to say. */
export function parseWord(word: string, shape: Shape): unknown {
  if (shape.kind === 'number') return parseNumber(word);
  if (shape.kind === 'choice') {
    if (NUMBER.test(word)) return parseNumber(word);
    return shape.choices.find((choice) => squash(`${choice}`) === squash(word)) ?? word;
  }
  if (shape.kind === 'text') return spellingsOf(word).find(shape.accepts) ?? word;
  if (shape.kind !== 'flag') return word;
  const flag = FLAGS.get(word.toLowerCase());
  if (flag === undefined) throw new Unreadable(`Write yes or no, not ${quoted(word)}`);
  return flag;
}

/** As it is, and then as an id, a tile or a colour would be written. */
function spellingsOf(word: string): string[] {
  return [word, asId(word), word.toUpperCase(), word.replace(/^"(#\w+)"$/, '$1')];
}

/** "Eastern Canada" is `eastern-canada`. */
export function asId(text: string): string {
  return text.toLowerCase().replaceAll(' ', '-');
}

export function writeWord(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

function parseNumber(word: string): number {
  const text = word.replace(/^[−–]/, '-');
  if (!NUMBER.test(text)) throw new Unreadable(`${quoted(word)} is not a number`);
  if (/[1-9]\d*,\d{3}$/.test(text)) {
    throw new Unreadable(
      `${quoted(word)} could be ${text.replace(',', '')} or ${text.replace(',', '.')}. Write one of those`,
    );
  }
  return Number(text.replace(',', '.'));
}

export function oneOf(choices: readonly unknown[]): string {
  return choices.length > 12 ? 'one of those on the Vocabulary sheet' : listed(choices.map(String), 'or');
}
