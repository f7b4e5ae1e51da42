export interface Size {
  width: number;
  height: number;
}

/** A file that is read only where it is looked at. Past its end there is nothing but -1. */
export interface Bytes {
  length: number;
  at(index: number): number;
}

export type PictureFormat = 'png' | 'jpeg' | 'webp';

/** By its first bytes, whatever the file is called. */
export function formatOf(bytes: Bytes): PictureFormat | undefined {
  if (letters(bytes, 0, 8) === '\x89PNG\r\n\x1a\n') return 'png';
  if (letters(bytes, 0, 3) === '\xff\xd8\xff') return 'jpeg';
  return letters(bytes, 0, 4) === 'RIFF' && letters(bytes, 8, 4) === 'WEBP' ? 'webp' : undefined;
}

/** The size at which it is shown, or nothing if it is cut short or is no still picture. */
export function measure(bytes: Bytes, format: PictureFormat): Size | undefined {
  const size = { png, jpeg, webp }[format](bytes);
  return size && size.width > 0 && size.height > 0 ? size : undefined;
}

function png(bytes: Bytes): Size | undefined {
  if (letters(bytes, 12, 4) !== 'IHDR') return undefined;
  let hasPixels = false;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + big(bytes, at, 4)) {
    const type = letters(bytes, at + 4, 4);
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND' && hasPixels) return { width: big(bytes, 16, 4), height: big(bytes, 20, 4) };
  }
  return undefined;
}

/** The markers of the baseline, extended and progressive frames, which are all that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const [EXIF, SCAN, END] = [0xe1, 0xda, 0xffd9];

function jpeg(bytes: Bytes): Size | undefined {
  let [width, height, isTurned, at] = [0, 0, false, 2];
  for (; bytes.at(at) === 0xff && bytes.at(at + 1) !== SCAN; at += 2 + big(bytes, at + 2, 2)) {
    const marker = bytes.at(at + 1);
    if (at + 4 > bytes.length) return undefined;
    if (FRAMES.includes(marker)) [height, width] = [big(bytes, at + 5, 2), big(bytes, at + 7, 2)];
    if (marker === EXIF && letters(bytes, at + 4, 4) === 'Exif') isTurned = isOnItsSide(bytes, at + 10, at + 2);
  }
  if (bytes.at(at) !== 0xff) return undefined;
  for (let end = bytes.length - 2; end > at; end--) {
    if (big(bytes, end, 2) === END) return isTurned ? { width: height, height: width } : { width, height };
  }
  return undefined;
}

const ORIENTATION = 0x112;

/** A camera stores a photograph as its sensor lay, with a note of which way is up. */
function isOnItsSide(bytes: Bytes, tiff: number, segment: number): boolean {
  const read = letters(bytes, tiff, 2) === 'II' ? little : big;
  const directory = tiff + read(bytes, tiff + 4, 4);
  const end = Math.min(segment + big(bytes, segment, 2), directory + 2 + 12 * read(bytes, directory, 2));
  for (let entry = directory + 2; entry < end; entry += 12) {
    if (read(bytes, entry, 2) === ORIENTATION) return read(bytes, entry + 8, 2) >= 5;
  }
  return false;
}

const ANIMATED = 2;

function webp(bytes: Bytes): Size | undefined {
  if (bytes.length < 26 || little(bytes, 4, 4) + 8 > bytes.length) return undefined;
  const type = letters(bytes, 12, 4);
  if (type === 'VP8 ') return { width: little(bytes, 26, 2) & 0x3fff, height: little(bytes, 28, 2) & 0x3fff };
  if (type === 'VP8L') {
    const bits = little(bytes, 21, 4);
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
  }
  if (type !== 'VP8X' || bytes.at(20) & ANIMATED) return undefined;
  return { width: little(bytes, 24, 3) + 1, height: little(bytes, 27, 3) + 1 };
}

function run(bytes: Bytes, from: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => bytes.at(from + offset));
}

function letters(bytes: Bytes, from: number, length: number): string {
  return String.fromCharCode(...run(bytes, from, length));
}

function big(bytes: Bytes, from: number, length: number): number {
  return run(bytes, from, length).reduce((value, byte) => value * 256 + byte, 0);
}

function little(bytes: Bytes, from: number, length: number): number {
  return run(bytes, from, length).reduceRight((value, byte) => value * 256 + byte, 0);
}
