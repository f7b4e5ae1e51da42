import { best } from '../../engine/lists.ts';

/** What spreadsheets save in when they are not told to use Unicode, likeliest first. */
const LEGACY_ENCODINGS = ['windows-1252', 'windows-1250', 'macintosh', 'windows-1251', 'windows-1253'];

/** What real words seldom hold, and text in the wrong encoding often does. */
const ODDITIES = [
  /[\u0080-\u009f\ufffd]/g,
  /(?![\0-\x7f’´–\s])\P{L}(?=\p{L})(?<![‘“«„¿¡])|(?<=\p{L})(?![\0-\x7f’´”»–—…\s])\P{L}/gu,
  /(?<=\p{L})[‘“”«»„¿¡—…](?=\p{L})/gu,
  /\p{Ll}(?![A-Z])\p{Lu}|(?<=\p{Lu})(?![A-Z])\p{Lu}\p{Ll}/gu,
  /\p{sc=Latin}[\p{sc=Greek}\p{sc=Cyrillic}]|[\p{sc=Greek}\p{sc=Cyrillic}]\p{sc=Latin}/gu,
  /[À-ž]{3}/g,
  /ς\p{L}|σ(?!\p{L})/gu,
  /(?<!\p{L})[Α-Ω][α-ω]{3,}(?!\p{L})/gu,
];
const SAMPLE_BYTES = 64 * 1024;

export interface Decoded {
  text: string;
  /** The encoding, if it had to be guessed. */
  guessed?: string;
}

/** Reads text in any encoding that an editor or a spreadsheet is likely to have saved it in. */
export function decodeText(bytes: Uint8Array): Decoded {
  const wide = wideEncodingOf(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes) };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const sample = bytes.subarray(0, SAMPLE_BYTES);
    const guessed = best(LEGACY_ENCODINGS, (encoding) => -oddities(decode(sample, encoding))) ?? 'windows-1252';
    return { text: decode(bytes, guessed), guessed };
  }
}

function wideEncodingOf([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : undefined;
}

/** Unless it streams, Node takes Windows-1252 for Latin-1, and loses letters such as Š. */
function decode(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function oddities(text: string): number {
  return ODDITIES.reduce((total, pattern) => total + (text.match(pattern)?.length ?? 0), 0);
}

/** A word with its case, accents, spaces and punctuation gone, so that "U.K." and "uk" are one. */
export function squash(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Someone's own words, kept short enough for a message. */
export function quoted(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`;
}
