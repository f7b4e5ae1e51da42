import { getOrMake } from '../../../engine/memo.ts';
import { CHINESE, EMOJI, FALLBACKS, type Family, JAPANESE, readFont, readInter } from './families.ts';
import type { Font } from './style.ts';
import { Typeface, type Weight } from './typeface.ts';

/** A game's own typeface has only these letters. */
const WESTERN = /^[\n -~\u00a0-\u00ff‘’“”–]*$/;
/** Inter has all of these, and none needs shaping, ordering or a taller line. */
const PLAIN = /^[\n -~\u00a0-\u00ac\u00ae-\u00ff‘’“”–—−…•→]*$/;
/** What stands for a character that no font has. */
const MISSING = '□';
const VISIBLE = /\P{Default_Ignorable_Code_Point}/gu;
const PICTURE = /\p{Emoji_Presentation}|\ufe0f|\u20e3/u;
/** More marks on one letter than any script uses. */
const PILE = /(\p{M}{6})\p{M}+/gu;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Text that one typeface can set. */
export interface Stretch {
  text: string;
  typeface: Typeface;
}

export function isPlain(text: string): boolean {
  return PLAIN.test(text);
}

export function graphemesOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** The typefaces of one document, each opened when it is first needed, and which of them sets what. */
export class Fonts {
  readonly #display: Uint8Array | undefined;
  readonly #open = new Map<string, Typeface>();

  constructor(display?: Uint8Array) {
    this.#display = display;
  }

  /** The typeface that a text is set in, as far as it can be. */
  mainFor(text: string, font: Font): Typeface {
    const display = this.#display;
    if (font !== 'display') return getOrMake(this.#open, font, () => new Typeface(readInter(font)));
    return display && WESTERN.test(text)
      ? getOrMake(this.#open, font, () => new Typeface(display))
      : this.mainFor(text, 'bold');
  }

  /** Gives each letter, with its marks, to a typeface that has it. */
  cover(text: string, font: Font): Stretch[] {
    if (isPlain(text)) return [{ text, typeface: this.mainFor(text, font) }];
    const tidy = text
      .normalize('NFC')
      .replace(/\r\n?|[\u2028\u2029]/g, '\n')
      .replace(/(?!\n)\p{Cc}/gu, ' ')
      .replaceAll('\u00ad', '')
      .replace(PILE, '$1');
    const main = this.mainFor(tidy, font);
    const weight = font === 'bold' || font === 'display' ? 'bold' : 'regular';
    // Nothing says which language an ideograph is in. One font sets them all, so that their forms match.
    const ideographs = tidy.match(/\p{sc=Han}/gu) ?? [];
    const chinese =
      !/[\p{sc=Hira}\p{sc=Kana}]/u.test(tidy) && ideographs.some((one) => !this.#find([JAPANESE], [one], weight));
    const families = chinese ? [CHINESE, ...FALLBACKS] : FALLBACKS;

    const stretches: Stretch[] = [];
    const choose = (cluster: string): Typeface | undefined => {
      const seen = cluster.match(VISIBLE) ?? [];
      const last = stretches.at(-1)?.typeface ?? main;
      if (seen.length === 0) return last;
      const picture = PICTURE.test(cluster) ? this.#find([EMOJI], seen, weight) : undefined;
      const near = [main, last].find((typeface) => seen.every((one) => one === '\n' || typeface.has(one)));
      return picture ?? near ?? this.#find(families, seen, weight);
    };
    const add = (cluster: string): void => {
      const typeface = choose(cluster);
      const [plainer, parts] = [cluster.normalize('NFKC'), [...cluster]];
      if (typeface) stretches.push({ text: cluster, typeface });
      else if (plainer !== cluster) graphemesOf(plainer).forEach(add);
      else if (parts.length > 1 && choose(parts[0] ?? ''))
        [...parts.filter(choose), ...(parts.every(choose) ? [] : [MISSING])].forEach(add);
      else stretches.push({ text: MISSING, typeface: main });
    };
    graphemesOf(tidy).forEach(add);
    return stretches;
  }

  #find(families: readonly Family[], characters: readonly string[], weight: Weight): Typeface | undefined {
    for (const family of families) {
      // Slices overlap, and a mark or a joined picture is in fewer of them than what it follows.
      for (const file of family(characters.at(-1) ?? '')) {
        const typeface = getOrMake(this.#open, `${file} ${weight}`, () => new Typeface(readFont(file), weight));
        if (characters.every((one) => typeface.has(one))) return typeface;
      }
    }
    return undefined;
  }
}
