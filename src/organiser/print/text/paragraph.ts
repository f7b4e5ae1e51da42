import { sum } from '../../../engine/lists.ts';
import { inVisualOrder, isRightToLeft, levelsOf, mirrored } from './direction.ts';
import { type Fonts, isPlain, type Stretch } from './fonts.ts';
import { runsOf, type Style, type Text } from './style.ts';

/** Text in one typeface, colour and direction, which is shaped as a whole. */
export interface Piece extends Stretch {
  colour: string | undefined;
  level: number;
  rtl: boolean;
}

type Coloured = Stretch & Pick<Piece, 'colour'>;

export function widthOf(pieces: readonly Piece[]): number {
  return sum(pieces.map(({ typeface, text, rtl }) => typeface.widthOf(text, rtl)));
}

export function paragraphsOf(fonts: Fonts, text: Text, style: Style): Paragraph[] {
  const paragraphs: Coloured[][] = [[]];
  for (const { text: words, font = style.font ?? 'body', colour } of runsOf(text)) {
    for (const { text: covered, typeface } of fonts.cover(words, font)) {
      for (const [index, part] of covered.split('\n').entries()) {
        if (index > 0) paragraphs.push([]);
        if (part) paragraphs.at(-1)?.push({ text: part, typeface, colour });
      }
    }
  }
  return paragraphs.map((stretches) => new Paragraph(stretches, style));
}

/** The text between two line breaks, with the typeface and direction of every part of it. */
export class Paragraph {
  readonly text: string;
  readonly plain: boolean;
  readonly rtl: boolean;
  /** In the order of reading. */
  readonly #pieces: (Piece & { start: number })[] = [];

  constructor(stretches: readonly Coloured[], { isName }: Style) {
    this.text = stretches.map(({ text }) => text).join('');
    this.plain = isPlain(this.text);
    this.rtl = !this.plain && isRightToLeft(this.text, isName);
    const levels = this.plain ? [] : levelsOf(this.text, this.rtl);
    let start = 0;
    for (const { text: whole, typeface, colour } of stretches) {
      for (const character of this.plain ? [whole] : whole) {
        const level = levels[start] ?? 0;
        const rtl = level % 2 === 1;
        const text = rtl && typeface.has(mirrored(character)) ? mirrored(character) : character;
        const last = this.#pieces.at(-1);
        if (last?.typeface === typeface && last.colour === colour && last.level === level) last.text += text;
        else this.#pieces.push({ text, typeface, colour, level, rtl, start });
        start += text.length;
      }
    }
  }

  /** The width in ems between two places in its text. */
  widthOf(from: number, to: number): number {
    let width = 0;
    for (const { typeface, text, rtl, start } of this.#pieces) {
      if (start >= to) break;
      if (start + text.length > from) width += typeface.widthOf(text.slice(Math.max(0, from - start), to - start), rtl);
    }
    return width;
  }

  /** The part between two places in its text, from left to right. */
  slice(from: number, to: number): Piece[] {
    const pieces = this.#pieces
      .filter(({ start, text }) => from < to && start < to && start + text.length > from)
      .map((piece) => ({ ...piece, text: piece.text.slice(Math.max(0, from - piece.start), to - piece.start) }));
    return this.plain ? pieces : inVisualOrder(pieces);
  }
}
