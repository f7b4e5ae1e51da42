import type { core, ZodType } from 'zod';
import { copy, isObject } from './json.ts';
import { at, best, range } from './lists.ts';
import { slotAt, valueAt } from './paths.ts';

type Issue = core.$ZodIssue;

const LONGEST_COMPARED = 80;

/** The word that takes the fewest edits to reach. One that ends in what was typed is nearer than any other. */
export function nearestWord(typed: string, words: readonly string[]): string | undefined {
  const text = typed.slice(0, LONGEST_COMPARED).toLowerCase();
  return best(words, (word) => (word.toLowerCase().endsWith(`.${text}`) ? 0 : -edits(text, word.toLowerCase())));
}

/** What would put a problem right, in words: the nearest key, or the nearest value that the schema takes there. */
export function nearestFix(schema: ZodType, input: unknown, usual: unknown, issue: Issue): string | undefined {
  const path = issue.path.join('.');
  const model = path === '' ? usual : valueAt(usual, path);
  if (issue.code === 'unrecognized_keys') {
    const key = isObject(model) ? nearestWord(at(issue.keys, 0), Object.keys(model)) : undefined;
    return key && `the nearest key is ${key}`;
  }
  const given = valueAt(input, path);
  if (issue.code === 'custom' && typeof given === 'object') return undefined;
  const guesses = [...guessesFor(issue, given), model].filter((guess) => typeof guess !== 'object');
  const valid = guesses.filter((guess) => fitsAt(schema, input, path, guess));
  const nearest = best(valid, (guess) => -gap(given, guess));
  return nearest === undefined ? undefined : `the nearest valid value is ${nearest}`;
}

function guessesFor(issue: Issue, given: unknown): unknown[] {
  switch (issue.code) {
    case 'too_small':
      return [issue.minimum, Number(issue.minimum) + 1];
    case 'too_big':
      return [issue.maximum, Number(issue.maximum) - 1];
    case 'invalid_value':
      return issue.values;
    case 'invalid_union':
      return issue.errors.flat().flatMap((inner) => guessesFor(inner, given));
    default:
      return [Math.round(numberIn(given)), true, false];
  }
}

function fitsAt(schema: ZodType, input: unknown, path: string, guess: unknown): boolean {
  const draft = copy(input);
  const slot = slotAt(draft, path);
  if (!slot) return false;
  slot.holder[slot.key] = guess;
  return !schema.safeParse(draft).error?.issues.some((issue) => issue.path.join('.') === path);
}

/** A number is nearer to any number than to any word. */
function gap(given: unknown, guess: unknown): number {
  if (Number.isNaN(numberIn(given))) return edits(textOf(given).slice(0, LONGEST_COMPARED), textOf(guess));
  return typeof guess === 'number' ? Math.abs(numberIn(given) - guess) : Number.MAX_VALUE;
}

function numberIn(value: unknown): number {
  return Number.parseFloat(textOf(value));
}

function textOf(value: unknown): string {
  return typeof value === 'object' ? '' : String(value).toLowerCase();
}

/** Levenshtein's distance. */
function edits(from: string, to: string): number {
  let row = range(to.length + 1);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      next.push(Math.min(at(next, j) + 1, at(row, j + 1) + 1, at(row, j) + (from[i] === to[j] ? 0 : 1)));
    }
    row = next;
  }
  return at(row, to.length);
}
