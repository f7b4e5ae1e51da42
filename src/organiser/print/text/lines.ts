import { LineBreaker } from 'linebreak';
import { sum } from '../../../engine/lists.ts';
import { graphemesOf } from './fonts.ts';
import { type Paragraph, type Piece, widthOf } from './paragraph.ts';

/** A line's room, unless its marks need more. */
const LEADING = { above: 1, below: 0.32 };
/** The height of an empty line, which parts two paragraphs. */
const GAP = { above: 0.45, below: 0 };
/** How far a letter may lean out of its line, in ems. */
const LEAN = 0.06;
/** A size that only a text far too long for its box comes down to. */
const SMALLEST = 0.5;
/** Scripts that leave no mark between words, so that it takes a dictionary to find them. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
/** In Thai and Lao, a vowel that is written before its consonant. */
const LEADING_VOWEL = /\p{Logical_Order_Exception}$/u;

const dictionary = new Intl.Segmenter('th', { granularity: 'word' });

/**
 * The ways to part text, from the best to the worst. Each is used only on what the last left too wide for a line.
 * To be spared it, text is set at as little as `worth` of the size.
 */
const CUTS: { worth: number; part(text: string): string[] }[] = [
  { worth: 1, part: (text) => text.split(/(?<=[ \u3000])(?! )/) },
  { worth: 0.75, part: phrasesOf },
  { worth: 0.5, part: lettersOf },
];

/** Its measures are in ems. */
export interface TextLine {
  /** From left to right. */
  pieces: Piece[];
  /** The room for marks that hang out before the first piece. It is part of the width. */
  indent: number;
  width: number;
  above: number;
  below: number;
  rtl: boolean;
}

export interface Block {
  lines: TextLine[];
  size: number;
  height: number;
  /** That of the worst cut in it. */
  worth: number;
}

export function wrap(paragraphs: readonly Paragraph[], width: number, size: number): Block {
  const broken = paragraphs.map((paragraph) => breakLines(paragraph, width / size));
  const lines = broken.flatMap((paragraph) => paragraph.lines);
  const height = sum(lines.map(({ above, below }) => above + below)) * size;
  return { lines, size, height, worth: Math.min(...broken.map(({ worth }) => worth)) };
}

/** As large as fits, up to `largest`, but somewhat smaller if that keeps its words whole. */
export function wrapWithin(paragraphs: readonly Paragraph[], width: number, height: number, largest: number): Block {
  let best: Block | undefined;
  const merit = (block?: Block): number => (block ? block.size * block.worth : SMALLEST);
  for (let size = largest; size > merit(best); size *= 0.95) {
    const block = wrap(paragraphs, width, size);
    const fits = block.height <= height && block.lines.every((line) => line.width * size <= width);
    if (fits && merit(block) > merit(best)) best = block;
  }
  return best ?? wrap(paragraphs, width, SMALLEST);
}

/** Lines are filled in the order of reading, and only then is each put in order from left to right. */
function breakLines(paragraph: Paragraph, room: number): { lines: TextLine[]; worth: number } {
  const lines: TextLine[] = [];
  let start = paragraph.text.search(/[^ ]|$/);
  let [end, used, worth] = [start, 0, 1];
  const fill = (text: string, from: number, [cut, ...worse]: typeof CUTS): void => {
    if (!cut) return;
    worth = Math.min(worth, cut.worth);
    let next = from;
    for (const part of cut.part(text)) {
      const [at, to] = [next, next + part.trimEnd().length];
      next += part.length;
      if (to === at) continue;
      const width = paragraph.widthOf(at, to);
      if (worse.length > 0 && width > room) {
        fill(part, at, worse);
        continue;
      }
      // A letter's shape depends on its neighbours, so a word that is cut is measured as it will stand.
      used = worse.length > 0 ? used + paragraph.widthOf(end, at) + width : paragraph.widthOf(start, to);
      if (used > room && end > start) {
        lines.push(lineOf(paragraph, start, end));
        [start, used] = [at, width];
      }
      end = to;
    }
  };
  fill(paragraph.text, 0, CUTS);
  return { lines: [...lines, lineOf(paragraph, start, end)], worth };
}

function lineOf(paragraph: Paragraph, start: number, end: number): TextLine {
  const pieces = paragraph.slice(start, end);
  let { above, below } = pieces.length > 0 ? LEADING : GAP;
  let [x, indent, right] = [0, 0, widthOf(pieces)];
  for (const { typeface, text, rtl } of paragraph.plain ? [] : pieces) {
    const ink = typeface.reachOf(text, rtl);
    [above, below] = [Math.max(above, ink.above), Math.max(below, ink.below)];
    [indent, right] = [Math.max(indent, ink.left - x - LEAN), Math.max(right, x + ink.right - LEAN)];
    x += typeface.widthOf(text, rtl);
  }
  return { pieces, indent, width: indent + right, above, below, rtl: paragraph.rtl };
}

/** Parts it where Unicode allows a line to end: after a hyphen, or between ideographs but not before their full stop. */
function phrasesOf(text: string): string[] {
  return Array.from(new LineBreaker(text), ({ substring }) => substring).flatMap((phrase) => {
    if (!UNSPACED.test(phrase)) return [phrase];
    const words = Array.from(dictionary.segment(phrase), ({ segment }) => segment);
    return joined(words, (before, word) => !/\p{L}/u.test(before) || !/\p{L}/u.test(word));
  });
}

function lettersOf(text: string): string[] {
  return joined(graphemesOf(text), (before, letter) => LEADING_VOWEL.test(before) && !LEADING_VOWEL.test(letter));
}

function joined(parts: readonly string[], together: (before: string, part: string) => boolean): string[] {
  const wholes: string[] = [];
  for (const part of parts) {
    const before = wholes.at(-1);
    wholes.push(before !== undefined && together(before, part) ? wholes.pop() + part : part);
  }
  return wholes;
}
