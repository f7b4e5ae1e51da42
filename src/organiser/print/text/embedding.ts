import type { Font, GlyphRun, Subset } from 'fontkit';
import { sum } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';

/** pdfkit hands a font its features but no direction, so this one stands for right to left. */
export const RIGHT_TO_LEFT = 'rtla';

/** pdfkit also accepts a fontkit font here, though its types do not say so. */
export type Embedding = PDFKit.Mixins.PDFFontSource;

/**
 * A font as pdfkit should see it: shaped by `shape`, and under a name that tells it from the other weights of its file.
 *
 * A PDF gives each glyph one meaning, but Arabic letters that differ in their dots share a glyph. So a glyph is
 * embedded once for each text that it stands for, and a search for a name finds it.
 */
export function embeddingOf(
  font: Font,
  name: string | null,
  shape: (text: string, rtl: boolean) => GlyphRun[],
): Embedding {
  const layout = (text: string, features?: string[]): unknown => {
    const runs = shape(text, features?.includes(RIGHT_TO_LEFT) ?? false);
    const glyphs = runs.flatMap((run) => run.glyphs);
    return {
      glyphs: glyphs.map(({ id, codePoints, advanceWidth }) => ({
        id: `${id} ${codePoints}`,
        codePoints,
        advanceWidth,
      })),
      // pdfkit scales these in place, to thousandths of an em.
      positions: runs.flatMap(({ positions }) => positions).map((position) => ({ ...position })),
      advanceWidth: (sum(runs.map(({ advanceWidth }) => advanceWidth)) * 1000) / font.unitsPerEm,
    };
  };
  const createSubset = (): unknown => {
    const subset = font.createSubset() as Subset & { glyphs: number[] };
    const places = new Map<string, number>();
    const add = (id: number): number =>
      subset.glyphs.includes(id) ? subset.glyphs.push(id) - 1 : subset.includeGlyph(id);
    return Object.create(subset, {
      includeGlyph: { value: (key: string) => getOrMake(places, key, () => add(Number.parseInt(key, 10))) },
      encode: { value: () => subset.encode() },
    });
  };
  return Object.create(font, {
    postscriptName: { value: name },
    layout: { value: layout },
    createSubset: { value: createSubset },
  });
}
