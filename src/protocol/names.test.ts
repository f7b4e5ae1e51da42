import { expect, test } from 'vitest';
import { readingsOf, readsAsNothing } from './names.ts';

const readAlike = (one, other) => readingsOf(one).some((reading) => readingsOf(other).includes(reading));

test.each([
  ['letter case', 'Ada', 'ADA'],
  ['two spellings of one accent', 'Jos\u00e9', 'Jose\u0301'],
  ['an invisible character', 'Ada', 'A\u200bda\u2060'],
  ['spacing', 'Ada Quill', 'Ada\u00a0 Quill'],
  ['full-width letters', 'Ada', 'Ａｄａ'],
  ['a Cyrillic letter', 'Host', '\u041dost'],
  ['a capital I for an l', 'Bot Alfa', 'Bot AIfa'],
  ['ß in capitals', 'Strauß', 'STRAUSS'],
])('names that differ only by %s read alike', (_difference, one, other) => {
  expect([readAlike(one, other), readAlike(other, one)]).toEqual([true, true]);
});

test.each([
  ['Jose', 'José'],
  ['Lia', 'Ila'],
  ['Ada', 'Ada 2'],
  ['李明', '李朋'],
  ['علي', 'عمر'],
])('%s and %s can be told apart', (one, other) => {
  expect(readAlike(one, other)).toBe(false);
});

test('a name of blanks or bare accents reads as nothing, and one sign is enough to read', () => {
  expect(
    ['\u200b', '\u3164', '\u2800\u2800', '\u0301', '\ufe0f \u00ad'].filter((name) => !readsAsNothing(name)),
  ).toEqual([]);
  expect(['李', '🎲', '7', '?'].filter(readsAsNothing)).toEqual([]);
});
