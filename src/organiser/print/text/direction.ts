import bidiFactory, { type Bidi } from 'bidi-js';

// Its types describe an ES module, in a package that TypeScript takes for CommonJS.
const bidi = (bidiFactory as unknown as () => Bidi)();

const RIGHTWARD = /(?![\p{sc=Arabic}\p{sc=Hebrew}])\p{L}/gu;
const LEFTWARD = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}]/gu;
const ISOLATE = /\u2068[^\u2069]*\u2069/g;

/** A sentence in English stays left to right with a long name in it, wherever the name falls. */
export function isRightToLeft(text: string, isName = false): boolean {
  if (isName) return bidi.getEmbeddingLevels(narrowed(text)).paragraphs[0]?.level === 1;
  const own = text.replace(ISOLATE, '');
  const leftward = own.match(LEFTWARD)?.length ?? 0;
  return leftward > 0 && leftward > 2 * (own.match(RIGHTWARD)?.length ?? 0);
}

/** The Unicode bidirectional level of each UTF-16 unit of a paragraph. An odd one runs right to left. */
export function levelsOf(text: string, rtl: boolean): Uint8Array {
  return bidi.getEmbeddingLevels(narrowed(text), rtl ? 'rtl' : 'ltr').levels;
}

/** From left to right: each stretch at or above a level is turned round, from the highest level down. */
export function inVisualOrder<Item extends { level: number }>(items: readonly Item[]): Item[] {
  const ordered = [...items];
  for (let level = Math.max(0, ...items.map((item) => item.level)); level > 0; level--) {
    for (let start = 0, end = 0; start < ordered.length; start = ++end) {
      while ((ordered[end]?.level ?? 0) >= level) end++;
      ordered.splice(start, end - start, ...ordered.slice(start, end).reverse());
    }
  }
  return ordered;
}

/** In right-to-left text, a bracket opens the other way. */
export function mirrored(character: string): string {
  return bidi.getMirroredCharacter(character) ?? character;
}

/** bidi-js reads UTF-16 units, and would take both halves of an emoji for left-to-right letters. */
function narrowed(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (wide) => (/\p{L}/u.test(wide) ? 'aa' : '!!'));
}
