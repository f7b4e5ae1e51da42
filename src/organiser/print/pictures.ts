import type { ReactElement, ReactNode } from 'react';
import { type Booklet, type Box, INK, WHITE } from './booklet.ts';
import { classesOf, isElement, type Node, nodesOf } from './markup.ts';

/** The outline from a `glyph:` import, or an icon as the screens draw it. */
export type Picture = string | ReactNode;

/** A fill, and the weight of the pen. */
export type Paint = [fill: string | null, pen: number];

type PaintShapes = (drawing: ReactElement, x: number, y: number, scale?: number) => void;

const GLYPH_SIDE = 512;
const ICON_SIDE = 24;

/** As large as fits, in the middle of the box. */
export function drawPicture({ pdf }: Booklet, picture: Picture, box: Box, colour = INK): void {
  const side = Math.min(box.width, box.height);
  const [svg] = typeof picture === 'string' ? [] : nodesOf(picture).filter(isElement);
  const isIcon = svg?.attribs.fill === 'none';
  pdf.save().translate(box.x + (box.width - side) / 2, box.y + (box.height - side) / 2);
  pdf.scale(side / (isIcon ? ICON_SIDE : GLYPH_SIDE));
  if (svg) drawShapes(pdf, svg.children, () => (isIcon ? [null, 2] : [colour, 0]), colour);
  else pdf.path(plain(String(picture))).fill(colour);
  pdf.restore();
}

/** Draws about a point, painting each shape by its classes. */
export function shapePainter({ pdf }: Booklet, paints: Record<string, Paint>): PaintShapes {
  const paintOf = (classes: string[]): Paint => paints[classes.findLast((name) => name in paints) ?? ''] ?? [WHITE, 1];
  return (drawing, x, y, scale = 1) => {
    pdf.save().translate(x, y).scale(scale);
    drawShapes(pdf, nodesOf(drawing), paintOf, INK);
    pdf.restore();
  };
}

function drawShapes(pdf: PDFKit.PDFDocument, nodes: Node[], paintOf: (classes: string[]) => Paint, ink: string): void {
  for (const shape of nodes.filter(isElement)) {
    const size = (name: string): number => Number(shape.attribs[name] ?? 0);
    const [fill, pen] = paintOf(classesOf(shape));
    pdf.save().lineJoin('round').lineCap('round').lineWidth(pen);
    pdf.rotate(Number(/rotate\((-?[\d.]+)/.exec(shape.attribs.transform ?? '')?.[1] ?? 0));
    if (shape.name === 'path') pdf.path(plain(shape.attribs.d ?? ''));
    else if (shape.name === 'circle') pdf.circle(size('cx'), size('cy'), size('r'));
    else drawShapes(pdf, shape.children, paintOf, ink);
    if (shape.name === 'path' || shape.name === 'circle') {
      if (fill && pen) pdf.fillAndStroke(fill, ink);
      else if (fill) pdf.fill(fill);
      else pdf.stroke(ink);
    }
    pdf.restore();
  }
}

/** With a space round every number, since PDFKit misreads the shorthand that icons are minified to. */
function plain(path: string): string {
  return path.replace(/(-?(?:\d+\.?\d*|\.\d+))/g, ' $1 ');
}
