import { range } from '../../engine/lists.ts';
import { type Booklet, type Box, INK } from './booklet.ts';

/** A picture, and how to draw it with its top left corner at the origin. */
export interface Drawing {
  width: number;
  height: number;
  draw(): void;
}

/** Draws a part of it as large as fits, at the top of the box. Returns the frame that it fills. */
export function drawInBox({ pdf }: Booklet, drawing: Drawing, box: Box, part: Box = { x: 0, y: 0, ...drawing }): Box {
  const scale = Math.min(box.width / part.width, box.height / part.height);
  const [width, height] = [part.width * scale, part.height * scale];
  const frame = { x: box.x + (box.width - width) / 2, y: box.y, width, height };
  pdf.save().rect(frame.x, frame.y, width, height).clip();
  pdf.translate(frame.x, frame.y).scale(scale).translate(-part.x, -part.y);
  drawing.draw();
  pdf.restore();
  return frame;
}

/** Spreads it over several pages, to trim and join. */
export function printPoster(booklet: Booklet, name: string, drawing: Drawing, columns: number, rows: number): void {
  const [width, height] = [drawing.width / columns, drawing.height / rows];
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const page = booklet.page(`${name}, row ${row + 1}, column ${column + 1}. Trim to the frame.`, true);
      const frame = drawInBox(booklet, drawing, page, { x: column * width, y: row * height, width, height });
      booklet.frame(frame, INK, 0.5, 0);
    }
  }
}
