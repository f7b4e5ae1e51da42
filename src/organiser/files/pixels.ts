import { inflateSync } from 'node:zlib';
import { decode } from '@cwasm/webp';
import { PNG } from 'pngjs';
import { must } from '../../engine/lists.ts';
import type { Size } from '../../engine/picture-formats.ts';
import { fileOfPicture, type Picture, sizeOfPicture } from '../../engine/pictures.ts';

/** Red, green, blue and alpha, a byte each. */
export interface Pixels extends Size {
  data: Buffer;
}

/** At 16 bits a channel. */
const MOST_BYTES_A_PIXEL = 8;

export function isJpeg(picture: Picture): boolean {
  return picture.startsWith('data:image/jpeg');
}

/** Of a PNG or a WebP that has passed `checkPicture`, or nothing if it is damaged within. */
export function pixelsOf(picture: Picture): Pixels | undefined {
  try {
    const { type, bytes } = fileOfPicture(picture);
    if (type === 'image/png') return pngPixels(Buffer.from(bytes.buffer), must(sizeOfPicture(picture)));
    const { width, height, data } = decode(bytes);
    return { width, height, data: Buffer.from(data.buffer) };
  } catch {
    return undefined;
  }
}

/** The library unpacks an interlaced file without limit, so the packed data is first held to the size that it claims. */
function pngPixels(file: Buffer, { width, height }: Size): Pixels {
  const packed: Buffer[] = [];
  let end = 8;
  for (let type = ''; type !== 'IEND'; end += 12 + file.readUInt32BE(end)) {
    type = file.toString('latin1', end + 4, end + 8);
    if (type === 'IHDR' && end > 8) throw new Error('It gives its size twice');
    if (type === 'IDAT') packed.push(file.subarray(end + 8, end + 8 + file.readUInt32BE(end)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: (width + 1) * height * MOST_BYTES_A_PIXEL });
  return PNG.sync.read(file.subarray(0, end));
}
