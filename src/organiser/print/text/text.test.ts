import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONG_NAMES, NAMES } from '../../../../test/support/names.ts';
import { isolated } from '../../../engine/words.ts';
import { Fonts } from './fonts.ts';
import { wrap, wrapWithin } from './lines.ts';
import { paragraphsOf } from './paragraph.ts';

const fonts = new Fonts();
const NAME = { size: 24, font: 'bold', isName: true };
const PROSE = { size: 10 };

/** `ems` is the width of a line. */
const linesOf = (text, style = NAME, ems = 1000) => wrap(paragraphsOf(fonts, text, style), ems, 1).lines;
const onBadge = (name) => wrapWithin(paragraphsOf(fonts, name, NAME), 128, 68, NAME.size);

/** From left to right, each with its place in the font's units. */
function glyphsIn(lines) {
  const runs = lines.flatMap(({ pieces }) => pieces.flatMap(({ typeface, text, rtl }) => typeface.shape(text, rtl)));
  return runs.flatMap(({ glyphs, positions }) =>
    glyphs.map(({ id, codePoints, bbox }, index) => ({
      id,
      text: String.fromCodePoint(...codePoints),
      advance: positions[index].xAdvance,
      bottom: bbox.minY + positions[index].yOffset,
      top: bbox.maxY + positions[index].yOffset,
    })),
  );
}

const glyphsOf = (text) => glyphsIn(linesOf(text));
/** The letters of a line as an eye meets them from the left. */
const seen = (line) => line.pieces.map(({ text, rtl }) => (rtl ? reversed(text) : text)).join('');
const drawn = (text, style) => textOf(glyphsIn(linesOf(text, style)));
const textOf = (glyphs) => glyphs.map(({ text }) => text).join('');
const reversed = (text) => [...text].reverse().join('');

test.each(NAMES)('%s has a glyph for every letter, in every font', (name) => {
  for (const font of ['body', 'bold', 'italic', 'display']) {
    const glyphs = glyphsIn(linesOf(name, { ...NAME, font }));
    expect(glyphs.length).toBeGreaterThan(3);
    expect(glyphs.filter(({ id, text }) => id === 0 || /[□◌]/.test(text))).toEqual([]);
  }
});

test('every ideograph of the basic block and every Hangul syllable has a font', () => {
  for (const [first, last] of [
    [0x4e00, 0x9fa5],
    [0xac00, 0xd7a3],
  ]) {
    for (let start = first; start <= last; start += 200) {
      const text = String.fromCodePoint(...Array.from({ length: 200 }, (_, at) => Math.min(last, start + at)));
      expect(textOf(fonts.cover(text, 'bold'))).toBe(text);
    }
  }
});

test('a letter that no font has is one empty square, and one with a plainer form takes that', () => {
  expect(drawn('Ada ᏣᎳᎩ 𒀱')).toBe('Ada □□□ □');
  expect(drawn('Z\u1ab0\u1ab1')).toBe('Z□');
  expect(drawn('𝓐𝓭𝓪')).toBe('Ada');
});

test('an accent or a syllable that is typed in parts prints as the whole one does', () => {
  for (const name of ['Nguyễn', '김민준', 'ガンバ']) expect(glyphsOf(name.normalize('NFD'))).toEqual(glyphsOf(name));
});

test('a name with a simplified character is Chinese throughout, and any other keeps its Japanese forms', () => {
  const [[chinese, ...rest], [japanese]] = ['张直', '直子'].map((name) => linesOf(name)[0].pieces);
  expect(rest).toEqual([]);
  expect(chinese.typeface.shape('直', false)[0].bbox).not.toEqual(japanese.typeface.shape('直', false)[0].bbox);
});

test.each(['ع', 'ح', 'گ', 'ھ'])('the Arabic-script letter %s changes with the sides on which it joins', (letter) => {
  const formIn = (word) => glyphsOf(word).find(({ text }) => text === letter).id;
  const [alone, first, last] = [letter, `${letter}م`, `م${letter}`].map(formIn);
  expect(new Set([alone, first, last]).size).toBe(3);
  // Dal joins nothing that follows it, and Persian's half-space parts two letters that would join.
  expect(formIn(`د${letter}`)).toBe(alone);
  expect(formIn(`${letter}\u200cم`)).toBe(alone);
});

test('lam and alef make their ligature', () => {
  const apart = glyphsOf('لم ما').map(({ id }) => id);
  expect(glyphsOf('لا').filter(({ id }) => apart.includes(id))).toEqual([]);
});

test('Hebrew points take no room, and sit under and over their letter', () => {
  expect(linesOf('שָׂרָה')[0].width).toBeCloseTo(linesOf('שרה')[0].width, 1);
  const at = (text) => glyphsOf('רָרֹ').find((glyph) => glyph.text === text);
  expect(at('\u05b8').top).toBeLessThan(at('ר').bottom);
  expect(at('\u05b9').bottom).toBeGreaterThan(at('ר').top);
});

test('a Thai tone mark stands above the vowel, even the ring of sara am, which is typed after it', () => {
  const [consonant, vowel, tone] = glyphsOf('ที่');
  expect([vowel.advance, tone.advance]).toEqual([0, 0]);
  expect(vowel.bottom).toBeGreaterThan(consonant.top);
  expect(tone.bottom).toBeGreaterThan(glyphsOf('ท่')[1].top);
  expect(drawn('น้ำ')).toBe('น\u0e4d\u0e49า');
});

test('Devanagari makes conjuncts, and moves the short i before its cluster and the reph after it', () => {
  expect(glyphsOf('क्ष').map(({ text }) => text)).toEqual(['क्ष']);
  expect(drawn('किरण')).toBe('िकरण');
  expect(drawn('स्थिर')).toBe('िस्थर');
  expect(drawn('शर्मा')).toBe('शमार्');
});

test('a Bengali or Tamil vowel in two parts stands on both sides of its consonant', () => {
  expect(drawn('কো')).toBe('\u09c7ক\u09be');
  expect(drawn('கோ')).toBe('\u0bc7க\u0bbe');
});

test.each([
  ['שרה כהן', reversed('שרה כהן')],
  ['Ada (عائشة) 2', `Ada (${reversed('عائشة')}) 2`],
  ['שרה (Sara) 12', `12 (Sara) ${reversed('שרה')}`],
  ['سارا ۱۲', `۱۲ ${reversed('سارا')}`],
  ['محمد John Smith', `John Smith ${reversed('محمد')}`],
  ['🦊 שרה', `${reversed('שרה')} 🦊`],
])('%s is drawn in the order of the bidirectional algorithm', (name, fromTheLeft) => {
  expect(drawn(name, NAME)).toBe(fromTheLeft);
});

test('an English sentence keeps its order round a right-to-left name, and a Hebrew one round an English name', () => {
  const [egypt, syria] = ['مصر', 'سوريا'];
  const english = linesOf(`${isolated(egypt)}, ${isolated(syria)}: 2`, PROSE)[0];
  expect(seen(english).replace(/\p{Cf}/gu, '')).toBe(`${reversed(egypt)}, ${reversed(syria)}: 2`);
  expect(drawn(`${egypt} wins.`, PROSE)).toBe(`${reversed(egypt)} wins.`);
  expect(drawn('UN היא בעלת ברית.', PROSE)).toBe(`${reversed(' היא בעלת ברית.')}UN`);
});

test('a right-to-left name starts on its first line', () => {
  expect(onBadge('אברהם יצחק בן יעקב').lines.map(seen)).toEqual(['אברהם יצחק', 'בן יעקב'].map(reversed));
});

test.each(LONG_NAMES)('%s wraps in order at a legible size, and loses nothing', (name) => {
  const { lines, size } = onBadge(name);
  const read = lines.map((line) => (line.rtl ? reversed(seen(line)) : seen(line)));
  expect(read.join('').replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
  expect(size).toBeGreaterThan(10);
});

test.each([
  ['佐々木\u3000小次郎', ['佐々木', '小次郎']],
  ['欧阳娜娜娜娜', ['欧阳娜娜娜娜']],
  ['Christopher Featherstonehaugh', ['Christopher', 'Featherstonehaugh']],
  ['Montgomery-Featherstonehaugh', ['Montgomery-', 'Featherstonehaugh']],
])('%s shrinks a little to keep its words whole', (name, lines) => {
  expect(onBadge(name).lines.map(seen)).toEqual(lines);
});

test('text without spaces breaks between Thai words, within no syllable, and never before a Chinese full stop', () => {
  expect(linesOf('ประเทศไทยสวยงาม', PROSE, 3.6).map(seen)).toEqual(['ประเทศ', 'ไทย', 'สวยงาม']);
  expect(linesOf('श्रीश्रीश्री', PROSE, 1.2).map(seen)).toEqual(['श्री', 'श्री', 'श्री']);
  expect(linesOf('我们赢了。你们输了。', PROSE, 4).map(seen)).toEqual(['我们赢', '了。你们', '输了。']);
});

test('any 40 characters fit a badge, with no glyph missing', () => {
  const blocks = [0, 0x300, 0x580, 0x600, 0x680, 0x900, 0x980, 0xc80, 0xe00, 0x1780, 0x2000, 0x3000, 0xfe00, 0x1f380];
  const name = fc
    .tuple(fc.subarray(blocks, { minLength: 1, maxLength: 3 }), fc.array(fc.nat(383), { maxLength: 40, size: 'max' }))
    .map(([from, picks]) => String.fromCodePoint(...picks.map((at) => from[(at >> 7) % from.length] + (at % 128))));
  const fits = (text) => {
    const { lines, size, height } = onBadge(text);
    expect(height).toBeLessThanOrEqual(68);
    for (const { width } of lines) expect(width * size).toBeLessThanOrEqual(128);
    expect(glyphsIn(lines).filter(({ id }) => id === 0)).toEqual([]);
  };
  fc.assert(fc.property(name, fits), { seed: 1, numRuns: 40 });
});
