import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { GameManifest } from '../../client/kit/contract.ts';
import type { PaperSize } from '../../protocol/files.ts';
import { Fonts } from './text/fonts.ts';
import { type Block, wrap, wrapWithin } from './text/lines.ts';
import { type Piece, paragraphsOf, widthOf } from './text/paragraph.ts';
import type { Style, Text } from './text/style.ts';

export const INK = '#111111';
export const GREY = '#555555';
export const RULE = '#aaaaaa';
export const WASH = '#eeeeee';
export const WHITE = '#ffffff';
const MARGIN = 36;

const SIZES: Record<PaperSize, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a game looks on paper. Its accent is dark, so that it prints as black would. */
export interface Theme {
  manifest: Pick<GameManifest, 'title' | 'tagline' | 'credit'>;
  accent: string;
  /** A font file, as a data URL. */
  typeface?: string;
}

/** A PDF with the kit's fonts, and the ways of setting text that its pages share. */
export class Booklet {
  readonly pdf: PDFKit.PDFDocument;
  readonly theme: Theme;
  readonly #size: [number, number];
  readonly #fonts: Fonts;

  constructor(theme: Theme, paper: PaperSize) {
    this.theme = theme;
    this.#size = SIZES[paper];
    const info = { Title: `${theme.manifest.title}: print kit`, Creator: 'Brink' };
    this.pdf = new PDFDocument({ autoFirstPage: false, lang: 'en', info });
    this.#fonts = new Fonts(theme.typeface ? Buffer.from(theme.typeface.split(',')[1] ?? '', 'base64') : undefined);
  }

  /** The part of a page within its margins. */
  area(turned = false): Box {
    const [width, height] = turned ? [this.#size[1], this.#size[0]] : this.#size;
    return inset({ x: 0, y: 0, width, height }, MARGIN);
  }

  /** Lists the next page under this title, in a viewer's table of contents. */
  bookmark(title: string): void {
    this.pdf.once('pageAdded', () => this.pdf.outline.addItem(title));
  }

  /** Starts a page, and returns its area. */
  page(footer?: string, turned = false): Box {
    this.pdf.addPage({ size: this.#size, layout: turned ? 'landscape' : 'portrait', margin: 0 });
    const box = this.area(turned);
    const foot = below(box, box.height + 7);
    if (footer)
      this.write(`${this.theme.manifest.title}  ·  ${footer}`, foot, { size: 7, colour: GREY, align: 'center' });
    return box;
  }

  /** Starts a page under a heading, and returns the rest of it. */
  sheet(kind: string, title: string, turned = false): Box {
    const box = this.page(`${kind}: ${title}`, turned);
    this.write(kind.toUpperCase(), box, { size: 8, font: 'bold', colour: GREY });
    const heading = { ...box, y: box.y + 10, width: box.width - 60, height: 38 };
    this.fit(title, heading, { size: 28, font: 'display', colour: this.theme.accent });
    this.pdf.rect(box.x, box.y + 52, box.width, 2).fill(this.theme.accent);
    return below(box, 66);
  }

  /** Returns the height that it took. */
  write(text: Text, box: Omit<Box, 'height'>, style: Style): number {
    const block = wrap(paragraphsOf(this.#fonts, text, style), box.width, style.size);
    this.#set(block, box, style);
    return block.height;
  }

  heightOf(text: Text, width: number, style: Style): number {
    return wrap(paragraphsOf(this.#fonts, text, style), width, style.size).height;
  }

  /** Writes in the middle of a box, as large as fits up to the style's size. */
  fit(text: Text, box: Box, style: Style): void {
    const block = wrapWithin(paragraphsOf(this.#fonts, text, style), box.width, box.height, style.size);
    this.#set(block, below(box, (box.height - block.height) / 2), style);
  }

  /** One line centred on a point, with a white edge that lifts it off a map. */
  label(text: string, x: number, y: number, style: Style, angle = 0): void {
    const { size, font = 'body' } = style;
    const pieces = paragraphsOf(this.#fonts, text, style).flatMap((part) => part.slice(0, part.text.length));
    const [left, baseline] = [(-widthOf(pieces) * size) / 2, this.#fonts.mainFor(text, font).middle * size];
    this.pdf.save().translate(x, y).rotate(angle).lineJoin('round');
    this.#draw(pieces, left, baseline, style, true);
    this.#draw(pieces, left, baseline, style);
    this.pdf.restore();
  }

  frame({ x, y, width, height }: Box, colour = INK, weight = 0.8, radius = 3): void {
    this.pdf.roundedRect(x, y, width, height, radius).lineWidth(weight).stroke(colour);
  }

  line(x: number, y: number, toX: number, toY: number, colour = RULE): void {
    this.pdf.moveTo(x, y).lineTo(toX, toY).lineWidth(0.5).stroke(colour);
  }

  finish(): Promise<Uint8Array> {
    this.pdf.end();
    return buffer(this.pdf);
  }

  #set({ lines, size }: Block, { x, y, width }: Omit<Box, 'height'>, style: Style): void {
    let top = y;
    for (const line of lines) {
      const spare = width - line.width * size;
      const shift = { left: 0, center: spare / 2, right: spare }[style.align ?? (line.rtl ? 'right' : 'left')];
      this.#draw(line.pieces, x + shift + line.indent * size, top + line.above * size, { ...style, size });
      top += (line.above + line.below) * size;
    }
  }

  #draw(pieces: readonly Piece[], x: number, baseline: number, { size, colour = INK }: Style, edge = false): void {
    let left = x;
    for (const piece of pieces) {
      const { typeface, text, rtl } = piece;
      const ink = edge ? WHITE : (piece.colour ?? colour);
      const pen = typeface.thickening + (edge ? 1 / 4 : 0);
      if (!edge) this.pdf.fillColor(ink);
      if (pen > 0)
        this.pdf
          .save()
          .strokeColor(ink)
          .lineWidth(pen * size);
      typeface.draw(this.pdf.fontSize(size), text, rtl, rounded(left), rounded(baseline), {
        fill: !edge,
        stroke: pen > 0,
      });
      if (pen > 0) this.pdf.restore();
      left += typeface.widthOf(text, rtl) * size;
    }
  }
}

/** To a hundredth of a point, which keeps the file small. */
function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function below(box: Box, by: number): Box {
  return { ...box, y: box.y + by, height: box.height - by };
}
