import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** The files of a font family that may hold a character. Nothing is read until it is asked. */
export type Family = (character: string) => string[];

const INTER = { body: '400Regular', bold: '700Bold', italic: '400Regular_Italic' };
/** Each has a Noto Sans package in `dependencies`. */
const SCRIPTS = [
  'arabic',
  'hebrew',
  'thai',
  'devanagari',
  'bengali',
  'gujarati',
  'gurmukhi',
  'kannada',
  'malayalam',
  'tamil',
  'telugu',
  'khmer',
  'lao',
  'armenian',
  'georgian',
  'ethiopic',
];

export const JAPANESE = fontsource('noto-sans-jp');
export const CHINESE = sourceHan('CN', /[\p{scx=Han}\p{sc=Bopomofo}\uff00-\uffef]/u);
export const EMOJI = fontsource('noto-emoji');

/** What is tried for a character that Inter lacks, in this order. */
export const FALLBACKS: Family[] = [
  ...SCRIPTS.map((script) => fontsource(`noto-sans-${script}`, script)),
  JAPANESE,
  CHINESE,
  sourceHan('KR', /\p{scx=Hangul}/u),
  EMOJI,
];

export function readInter(font: keyof typeof INTER): Uint8Array {
  return readFont(`@expo-google-fonts/inter/${INTER[font]}/Inter_${INTER[font]}.ttf`);
}

export function readFont(file: string): Uint8Array {
  return readFileSync(resolve(file));
}

/** Fontsource cuts a font into slices, and lists the characters of each as CSS does. */
function fontsource(name: string, only?: string): Family {
  const folder = `@fontsource-variable/${name}`;
  let slices: { file: string; holds: RegExp }[] | undefined;
  return (character) => {
    slices ??= Object.entries<string>(JSON.parse(readFileSync(resolve(`${folder}/unicode.json`), 'utf8')))
      .filter(([slice]) => !only || slice === only)
      .map(([slice, ranges]) => ({
        file: `${folder}/files/${name}-${slice.replace(/[[\]]/g, '')}-wght-normal.woff2`,
        holds: new RegExp(`[${ranges.replace(/(?:,?U\+)?([\da-f]+)/gi, '\\u{$1}')}]`, 'u'),
      }));
    return slices.filter(({ holds }) => holds.test(character)).map(({ file }) => file);
  };
}

/** Source Han Sans is Noto Sans under Adobe's name. These two files have every common ideograph and every syllable. */
function sourceHan(region: string, holds: RegExp): Family {
  return (character) => (holds.test(character) ? [`@librescore/fonts/SourceHanSans${region}.min.woff2`] : []);
}
