import { PNG } from 'pngjs';
import { getOrMake } from '../../engine/memo.ts';
import { fileOfPicture, type Picture } from '../../engine/pictures.ts';
import { isJpeg, pixelsOf } from '../files/pixels.ts';
import type { Booklet, Box } from './booklet.ts';

const [OPAQUE, SEE_THROUGH] = [2, 6] as const;
const PAETH = 4;

/** PDFKit has `openImage`, which its types leave out. */
type Opener = { openImage(file: Buffer): PDFKit.Mixins.ImageSrc };

/** A picture is stored in a PDF once, however often it is drawn. */
const opened = new WeakMap<Booklet, Map<Picture, { image: PDFKit.Mixins.ImageSrc | undefined }>>();

/** One of a scenario's pictures, as large as fits in the middle of the box. One that is damaged within is left out. */
export function drawImage(booklet: Booklet, picture: Picture, { x, y, width, height }: Box): void {
  const { pdf } = booklet;
  const known = getOrMake(opened, booklet, () => new Map());
  const { image } = getOrMake(known, picture, () => {
    const file = printableFile(picture);
    return { image: file && (pdf as unknown as Opener).openImage(file) };
  });
  if (image) pdf.image(image, x, y, { fit: [width, height], align: 'center', valign: 'center' });
}

/** PDFKit reads no WebP and only some kinds of PNG, so both are written again as the plainest kind. */
function printableFile(picture: Picture): Buffer | undefined {
  if (isJpeg(picture)) return Buffer.from(fileOfPicture(picture).bytes.buffer);
  const pixels = pixelsOf(picture);
  if (!pixels) return undefined;
  const { width, height, data } = pixels;
  let isOpaque = true;
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha] === 255;
  const options = {
    colorType: isOpaque ? OPAQUE : SEE_THROUGH,
    filterType: PAETH,
    deflateLevel: 6,
    deflateStrategy: 0,
  };
  return PNG.sync.write({ width, height, data } as PNG, options);
}
