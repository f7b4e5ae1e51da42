import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Face } from '../../client/kit/contract.ts';
import { sum } from '../../engine/lists.ts';
import type { PaperSize } from '../../protocol/files.ts';

export const INK = '#111111';
export const GREY = '#555555';
export const RULE = '#aaaaaa';
export const WASH = '#eeeeee';
export const WHITE = '#ffffff';
const MARGIN = 36;

const SIZES: Record<PaperSize, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };
const INTER = { body: '400Regular', bold: '700Bold', italic: '400Regular_Italic' };
/** A game's own typeface has only these letters. Anything else is set in Inter, which has Greek and Cyrillic too. */
const WESTERN = /^[ -~\u00a0-\u00ff‘’“”–]*$/;
const LEADING = 1.32;
/** The height of an empty line, which parts two paragraphs. */
const GAP = 0.45;
const SMALLEST = 4;

export type Font = keyof typeof INTER | 'display';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Style {
  size: number;
  font?: Font;
  colour?: string;
  align?: 'left' | 'center' | 'right';
}

/** Text in several fonts. A line break is a word of its own. */
export type Run = Omit<Style, 'size' | 'align'> & { text: string };
export type Text = string | readonly Run[];

/** How a game looks on paper. Its accent is dark, so that it prints as black would. */
export interface Look {
  face: Face;
  accent: string;
  /** A font file, as a data URL. */
  typeface?: string;
}

type Line = (Run & { width: number })[];

/** A PDF with the kit's fonts, and the ways of setting text that its pages share. */
export class Booklet {
  readonly pdf: PDFKit.PDFDocument;
  readonly look: Look;
  readonly #size: [number, number];

  constructor(look: Look, paper: PaperSize) {
    this.look = look;
    this.#size = SIZES[paper];
    const info = { Title: `${look.face.title}: print kit`, Creator: 'Brink' };
    this.pdf = new PDFDocument({ autoFirstPage: false, lang: 'en', info });
    const { resolve } = createRequire(import.meta.url);
    for (const [font, cut] of Object.entries(INTER)) {
      this.pdf.registerFont(font, resolve(`@expo-google-fonts/inter/${cut}/Inter_${cut}.ttf`));
    }
    if (look.typeface) this.pdf.registerFont('display', Buffer.from(look.typeface.split(',')[1] ?? '', 'base64'));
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
    if (footer) this.write(`${this.look.face.title}  ·  ${footer}`, foot, { size: 7, colour: GREY, align: 'center' });
    return box;
  }

  /** Starts a page under a heading, and returns the rest of it. */
  sheet(kind: string, title: string, turned = false): Box {
    const box = this.page(`${kind}: ${title}`, turned);
    this.write(kind.toUpperCase(), box, { size: 8, font: 'bold', colour: GREY });
    const heading = { ...box, y: box.y + 10, width: box.width - 60, height: 38 };
    this.fit(title, heading, { size: 28, font: 'display', colour: this.look.accent });
    this.pdf.rect(box.x, box.y + 52, box.width, 2).fill(this.look.accent);
    return below(box, 66);
  }

  /** Returns the height that it took. */
  write(text: Text, { x, y, width }: Omit<Box, 'height'>, style: Style): number {
    let top = y;
    for (const line of this.#wrap(text, width, style)) {
      const spare = width - widthOf(line);
      let left = x + { left: 0, center: spare / 2, right: spare }[style.align ?? 'left'];
      for (const run of line) {
        this.#use(run, style).fillColor(run.colour ?? style.colour ?? INK);
        this.pdf.text(run.text, left, top + style.size, { lineBreak: false, baseline: 'alphabetic' });
        left += run.width;
      }
      top += depthOf([line], style.size);
    }
    return top - y;
  }

  heightOf(text: Text, width: number, style: Style): number {
    return depthOf(this.#wrap(text, width, style), style.size);
  }

  /** Writes in the middle of a box, as large as fits up to the style's size. */
  fit(text: Text, box: Box, style: Style): void {
    let { size } = style;
    const fits = (): boolean => {
      const lines = this.#wrap(text, box.width, { ...style, size });
      return depthOf(lines, size) <= box.height && lines.every((line) => widthOf(line) <= box.width);
    };
    while (size > SMALLEST && !fits()) size *= 0.95;
    const spare = box.height - this.heightOf(text, box.width, { ...style, size });
    this.write(text, below(box, spare / 2), { ...style, size });
  }

  /** One line centred on a point, with a white edge that lifts it off a map. */
  label(text: string, x: number, y: number, style: Style, angle = 0): void {
    const width = this.#use({ text }, style).widthOfString(text);
    const options = { lineBreak: false, baseline: 'middle' } as const;
    this.pdf
      .save()
      .translate(x, y)
      .rotate(angle)
      .lineJoin('round')
      .lineWidth(style.size / 4);
    this.pdf.strokeColor(WHITE).text(text, -width / 2, 0, { ...options, stroke: true });
    this.pdf
      .fillColor(style.colour ?? INK)
      .text(text, -width / 2, 0, options)
      .restore();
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

  #use({ text, font }: Run, style: Style): PDFKit.PDFDocument {
    const wanted = font ?? style.font ?? 'body';
    const lacking = wanted === 'display' && !(this.look.typeface && WESTERN.test(text));
    return this.pdf.font(lacking ? 'bold' : wanted).fontSize(style.size);
  }

  #wrap(text: Text, width: number, style: Style): Line[] {
    let line: Line = [];
    const lines = [line];
    for (const run of typeof text === 'string' ? [{ text }] : text) {
      const font = (run.font ?? style.font) === 'display' && !WESTERN.test(run.text) ? 'bold' : run.font;
      const pdf = this.#use({ ...run, font }, style);
      let piece: Line[number] | undefined;
      for (const word of run.text.match(/\n| *[^ \n]+| +/g) ?? []) {
        const mayBreak = word.startsWith(' ') || line.at(-1)?.text.endsWith(' ');
        if (word === '\n' || (mayBreak && widthOf(line) + pdf.widthOfString(word) > width)) {
          line = [];
          lines.push(line);
          piece = undefined;
        }
        const added = line.length === 0 ? word.trim() : word;
        if (!added) continue;
        if (!piece) {
          piece = { ...run, font, text: '', width: 0 };
          line.push(piece);
        }
        piece.text += added;
        piece.width += pdf.widthOfString(added);
      }
    }
    return lines;
  }
}

function widthOf(line: Line): number {
  return sum(line.map(({ width }) => width));
}

function depthOf(lines: readonly Line[], size: number): number {
  return sum(lines.map((line) => (line.length > 0 ? LEADING : GAP) * size));
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function below(box: Box, by: number): Box {
  return { ...box, y: box.y + by, height: box.height - by };
}

export function bold(text: string): Run {
  return { text, font: 'bold' };
}
