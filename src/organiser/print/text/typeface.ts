import { create, type Font, type GlyphRun } from 'fontkit';
import { sum } from '../../../engine/lists.ts';

/** How far a font with no bold of its own is thickened, in ems. */
const THICKENING = 0.035;
/** pdfkit hands a font its features but no direction, so this one stands for right to left. */
const RIGHT_TO_LEFT = 'rtla';
/** These steer shaping and are never seen. A font that lacks one has no use for it. */
const INVISIBLE = /(?!\p{Variation_Selector})\p{Default_Ignorable_Code_Point}/gu;

const WEIGHTS = { regular: 400, bold: 700 } as const;
export type Weight = keyof typeof WEIGHTS;

export type Paint = Pick<PDFKit.Mixins.TextOptions, 'fill' | 'stroke'>;

/** How far ink reaches from the baseline, in ems. */
export interface Reach {
  above: number;
  below: number;
}

/** One font file at one weight. fontkit shapes its text, and pdfkit embeds the glyphs that were used. */
export class Typeface {
  /** The width of the stroke that makes it bold, in ems. */
  readonly thickening: number;
  readonly #font: Font;
  readonly #embedded: Font;
  readonly #shaped = { ltr: new Map<string, GlyphRun>(), rtl: new Map<string, GlyphRun>() };

  /** Without a weight, it is as it was drawn. */
  constructor(file: Uint8Array, weight?: Weight) {
    const font = create(file) as Font;
    const varies = weight && font.variationAxes.wght;
    this.#font = varies ? font.getVariation({ wght: WEIGHTS[weight] }) : font;
    this.thickening = weight === 'bold' && !varies ? THICKENING : 0;
    this.#embedded = Object.create(this.#font, {
      // pdfkit takes two weights of one file for the same font, unless their names differ.
      postscriptName: { value: weight ? `${font.postscriptName?.split('-')[0]}-${weight}` : font.postscriptName },
      layout: {
        value: (text: string, features?: string[]) => {
          const { glyphs, positions, advanceWidth } = this.#shape(text, features?.includes(RIGHT_TO_LEFT) ?? false);
          // pdfkit scales the positions in place, to thousandths of an em.
          const copies = positions.map((position) => ({ ...position }));
          return { glyphs, positions: copies, advanceWidth: (advanceWidth * 1000) / font.unitsPerEm };
        },
      },
    });
  }

  /** How far above the baseline the middle of a line is, in ems. */
  get middle(): number {
    return (this.#font.ascent + this.#font.descent) / 2 / this.#font.unitsPerEm;
  }

  has(character: string): boolean {
    return this.#font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }

  /** In ems. */
  widthOf(text: string, rtl: boolean): number {
    return sum(wordsOf(text, rtl).map((word) => this.#shape(word, rtl).advanceWidth)) / this.#font.unitsPerEm;
  }

  reachOf(text: string, rtl: boolean): Reach {
    const boxes = wordsOf(text, rtl).map((word) => this.#shape(word, rtl).bbox);
    const most = (units: number[]): number => Math.max(0, ...units) / this.#font.unitsPerEm;
    return { above: most(boxes.map(({ maxY }) => maxY)), below: most(boxes.map(({ minY }) => -minY)) };
  }

  /** From the left end of its baseline, in the document's size and colours. */
  draw(pdf: PDFKit.PDFDocument, text: string, rtl: boolean, x: number, y: number, paint: Paint): void {
    // pdfkit accepts a fontkit font, though its types do not say so.
    pdf.font(this.#embedded as unknown as Uint8Array);
    pdf.text(text, x, y, {
      ...paint,
      lineBreak: false,
      baseline: 'alphabetic',
      features: rtl ? [RIGHT_TO_LEFT] : undefined,
    });
  }

  #shape(text: string, rtl: boolean): GlyphRun {
    const known = this.#shaped[rtl ? 'rtl' : 'ltr'];
    let run = known.get(text);
    if (!run) {
      const usable = text.replace(INVISIBLE, (control) => (this.has(control) ? control : ''));
      run = this.#font.layout(usable, [], null, null, rtl ? 'rtl' : 'ltr');
      known.set(text, run);
    }
    return run;
  }
}

/** The parts that pdfkit shapes one by one. */
function wordsOf(text: string, rtl: boolean): string[] {
  return rtl ? [text] : text.split(/(?<= )/);
}
