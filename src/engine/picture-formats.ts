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

/** The size at which a still picture is shown. Only its head is read, so this is quick whatever the file holds. */
export function measure(bytes: Bytes, format: PictureFormat): Size | undefined {
  const size = { png, jpeg, webp }[format](bytes);
  return size && size.width > 0 && size.height > 0 ? size : undefined;
}

/** Whether the file goes on to its end, which may take a search of all of it. */
export function isComplete(bytes: Bytes, format: PictureFormat): boolean {
  if (format === 'webp') return little(bytes, 4, 4) + 8 <= bytes.length;
  return format === 'png' ? pngEnds(bytes) : jpegEnds(bytes);
}

function png(bytes: Bytes): Size | undefined {
  return letters(bytes, 12, 4) === 'IHDR' ? { width: big(bytes, 16, 4), height: big(bytes, 20, 4) } : undefined;
}

function pngEnds(bytes: Bytes): boolean {
  let hasPixels = false;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + big(bytes, at, 4)) {
    const type = letters(bytes, at + 4, 4);
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND' && hasPixels) return true;
  }
  return false;
}

/** The markers of the baseline, extended and progressive frames, which are all that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const [EXIF, SCAN, END] = [0xe1, 0xda, 0xd9];
/** A camera writes a few dozen. */
const MOST_SEGMENTS = 1000;

/** Where each segment begins, up to the one that holds the pixels. There are none if that is never reached. */
function segmentsOf(bytes: Bytes): number[] {
  const starts: number[] = [];
  for (let at = 2; bytes.at(at) === 0xff && starts.length < MOST_SEGMENTS; at += 2 + big(bytes, at + 2, 2)) {
    if (at + 4 > bytes.length) break;
    starts.push(at);
    if (bytes.at(at + 1) === SCAN) return starts;
  }
  return [];
}

function jpeg(bytes: Bytes): Size | undefined {
  const segments = segmentsOf(bytes);
  const frame = segments.find((at) => FRAMES.includes(bytes.at(at + 1)));
  const exif = segments.find((at) => bytes.at(at + 1) === EXIF && letters(bytes, at + 4, 4) === 'Exif');
  if (!frame) return undefined;
  const [height, width] = [big(bytes, frame + 5, 2), big(bytes, frame + 7, 2)];
  return exif && isOnItsSide(bytes, exif + 10, exif + 2) ? { width: height, height: width } : { width, height };
}

function jpegEnds(bytes: Bytes): boolean {
  const scan = segmentsOf(bytes).at(-1) ?? bytes.length;
  for (let at = bytes.length - 2; at > scan; at--) if (bytes.at(at) === 0xff && bytes.at(at + 1) === END) return true;
  return false;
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
  if (bytes.length < 26) return undefined;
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
