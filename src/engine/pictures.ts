import { type Bytes, formatOf, isComplete, measure, type Size } from './picture-formats.ts';

/**
 * In a game's content, a PNG, JPEG or WebP file as a data URL. In a table's reference it is a short token, which gives
 * its size and where in the content it lies, so that no update carries it.
 */
export type Picture = string;

const MEGABYTE = 1024 * 1024;

export const PICTURE_LIMITS = {
  bytes: 2 * MEGABYTE,
  side: 4096,
  /** Of all of a scenario's. A file of a few bytes can hold millions of pixels, and a kit unpacks them all at once. */
  together: 4 * MEGABYTE,
  pixels: 25_000_000,
} as const;

/** The name of a field that holds a picture. In any other, a data URL is only text. */
export const PICTURE_FIELD = /(emblem|picture)$/i;

const DATA_URL = /^data:image\/(png|jpeg|webp);base64,/;
const TOKEN = /^picture:(\d+)x(\d+):(.+)$/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Why it cannot be used, judged by what is in it. */
export function checkPicture(picture: string): string | undefined {
  const bytes = bytesIn(picture);
  const format = bytes && formatOf(bytes);
  if (!bytes || !format) return 'It is not a PNG, JPEG or WebP picture';
  if (bytes.length > PICTURE_LIMITS.bytes) return `A picture may be at most ${PICTURE_LIMITS.bytes / MEGABYTE} MB`;
  if (!picture.startsWith(`data:image/${format};`))
    return `The picture holds ${format}, so begin it "data:image/${format}"`;
  const digits = digitsOf(picture);
  const size = digits.length % 4 === 0 && !/[^A-Za-z0-9+/=]|=[^=]|===/.test(digits) && measure(bytes, format);
  if (!size || isCutShort(picture)) return 'The picture is damaged, cut short or animated';
  if (Math.max(size.width, size.height) <= PICTURE_LIMITS.side) return undefined;
  return `A picture may be at most ${PICTURE_LIMITS.side} pixels a side, and this is ${size.width} by ${size.height}`;
}

/** In pixels. */
export function sizeOfPicture(picture: Picture): Size | undefined {
  const [, width, height] = TOKEN.exec(picture) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  const bytes = bytesIn(picture);
  const format = bytes && formatOf(bytes);
  return format && measure(bytes, format);
}

export function isCutShort(picture: Picture): boolean {
  const bytes = bytesIn(picture);
  const format = bytes && formatOf(bytes);
  return !format || !isComplete(bytes, format);
}

export function pixelsInPicture(picture: Picture): number {
  const size = sizeOfPicture(picture);
  return size ? size.width * size.height : 0;
}

/** Of its file. */
export function bytesInPicture(picture: Picture): number {
  return bytesIn(picture)?.length ?? 0;
}

/** The dotted path that a token names. A picture that is whole has none. */
export function pathOfPicture(picture: Picture): string | undefined {
  return TOKEN.exec(picture)?.[3];
}

export function isWholePicture(value: unknown): value is Picture {
  return typeof value === 'string' && DATA_URL.test(value);
}

export function fileOfPicture(picture: Picture): { type: string; bytes: Uint8Array<ArrayBuffer> } {
  const text = atob(digitsOf(picture));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return { type: picture.slice('data:'.length, picture.indexOf(';')), bytes };
}

/** Every picture in a value, with its path. */
export function picturesIn(value: unknown): { picture: Picture; path: string[] }[] {
  const found: { picture: Picture; path: string[] }[] = [];
  replacePictures(value, (picture, path) => {
    found.push({ picture, path: [...path] });
    return picture;
  });
  return found;
}

/** With a token for each picture. It shares every part that holds none. */
export function withTokens<Value>(value: Value): Value {
  return replacePictures(value, (picture, path) => {
    const size = sizeOfPicture(picture);
    return size ? `picture:${size.width}x${size.height}:${path.join('.')}` : picture;
  });
}

type Replace = (picture: Picture, path: readonly string[]) => string;

/** An item of a list goes by its id, so a path stays true when a table leaves other items out. */
function replacePictures<Value>(value: Value, replace: Replace, path: string[] = []): Value {
  if (isWholePicture(value) && PICTURE_FIELD.test(path.at(-1) ?? '')) return replace(value, path) as Value;
  if (typeof value !== 'object' || value === null) return value;
  let result = value;
  for (const [key, part] of Object.entries(value)) {
    path.push(Array.isArray(value) && typeof part?.id === 'string' ? part.id : key);
    const replaced = replacePictures(part, replace, path);
    path.pop();
    if (replaced !== part) result = Object.assign(Array.isArray(value) ? [] : {}, result, { [key]: replaced });
  }
  return result;
}

function digitsOf(picture: Picture): string {
  return picture.slice(picture.indexOf(',') + 1);
}

/** A picture is measured often, so only the digits that are looked at are decoded. */
function bytesIn(picture: string): Bytes | undefined {
  if (!DATA_URL.test(picture)) return undefined;
  const digits = digitsOf(picture);
  const length = Math.floor((digits.length * 3) / 4) - (digits.slice(-2).split('=').length - 1);
  const digit = (place: number): number => DIGITS.indexOf(digits.charAt(place)) & 63;
  return {
    length,
    at(index): number {
      if (index < 0 || index >= length) return -1;
      const place = Math.floor((index * 4) / 3);
      return (((digit(place) << 6) | digit(place + 1)) >> (4 - 2 * (index % 3))) & 255;
    },
  };
}
