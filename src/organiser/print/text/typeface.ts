import { create, type Font, type GlyphRun } from 'fontkit';
import { sum } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { type Embedding, embeddingOf, RIGHT_TO_LEFT } from './embedding.ts';

/** How far a font with no bold of its own is thickened, in ems. */
const THICKENING = 0.025;
/** These steer shaping and are never seen. A font that lacks one has no use for it. */
const INVISIBLE = /(?!\p{Variation_Selector})\p{Default_Ignorable_Code_Point}/gu;
const WEIGHTS = { regular: 400, bold: 700 };

export type Weight = keyof typeof WEIGHTS;
export type Paint = Pick<PDFKit.Mixins.TextOptions, 'fill' | 'stroke'>;

/** How far ink reaches from the left end of its baseline, in ems. */
export interface Reach {
  above: number;
  below: number;
  left: number;
  right: number;
}

/** One font file at one weight, which shapes, measures and draws text that runs one way. */
export class Typeface {
  /** The width of the stroke that makes it bold, in ems. */
  readonly thickening: number;
  readonly #font: Font;
  readonly #embedding: Embedding;
  readonly #shaped = { ltr: new Map<string, GlyphRun>(), rtl: new Map<string, GlyphRun>() };
  readonly #widths = { ltr: new Map<string, number>(), rtl: new Map<string, number>() };

  /** Without a weight, it is as it was drawn. */
  constructor(file: Uint8Array, weight?: Weight) {
    const font = create(file) as Font;
    const varies = weight && font.variationAxes.wght;
    this.#font = varies ? font.getVariation({ wght: WEIGHTS[weight] }) : font;
    this.thickening = weight === 'bold' && !varies ? THICKENING : 0;
    const name = varies ? `${font.postscriptName?.split('-')[0]}-${weight}` : font.postscriptName;
    this.#embedding = embeddingOf(this.#font, name, (text, rtl) => this.shape(text, rtl));
  }

  /** How far above the baseline the middle of a line is, in ems. */
  get middle(): number {
    return (this.#font.ascent + this.#font.descent) / 2 / this.#font.unitsPerEm;
  }

  has(character: string): boolean {
    return this.#font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  }

  /** Its words and spaces from left to right, in the font's units. Shaping is slow, so each is shaped only once. */
  shape(text: string, rtl: boolean): GlyphRun[] {
    const direction = rtl ? 'rtl' : 'ltr';
    const runs = (text.match(/ |[^ ]+/g) ?? []).map((word) =>
      getOrMake(this.#shaped[direction], word, () => {
        const usable = word.replace(INVISIBLE, (control) => (this.has(control) ? control : ''));
        return this.#font.layout(usable, [], null, null, direction);
      }),
    );
    return rtl ? runs.reverse() : runs;
  }

  /** In ems. */
  widthOf(text: string, rtl: boolean): number {
    const measure = (): number =>
      sum(this.shape(text, rtl).map(({ advanceWidth }) => advanceWidth)) / this.#font.unitsPerEm;
    return getOrMake(this.#widths[rtl ? 'rtl' : 'ltr'], text, measure);
  }

  reachOf(text: string, rtl: boolean): Reach {
    const em = this.#font.unitsPerEm;
    const reach = { above: 0, below: 0, left: 0, right: 0 };
    let x = 0;
    for (const { bbox, advanceWidth } of this.shape(text, rtl)) {
      reach.above = Math.max(reach.above, bbox.maxY / em);
      reach.below = Math.max(reach.below, -bbox.minY / em);
      reach.left = Math.max(reach.left, -(x + bbox.minX) / em);
      reach.right = Math.max(reach.right, (x + bbox.maxX) / em);
      x += advanceWidth;
    }
    return reach;
  }

  /** From the left end of its baseline, in the document's size and colours. */
  draw(pdf: PDFKit.PDFDocument, text: string, rtl: boolean, x: number, y: number, paint: Paint): void {
    const features: PDFKit.Mixins.OpenTypeFeatures[] | undefined = rtl ? [RIGHT_TO_LEFT] : undefined;
    pdf.font(this.#embedding).text(text, x, y, { ...paint, lineBreak: false, baseline: 'alphabetic', features });
  }
}
