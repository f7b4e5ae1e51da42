import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './patch.ts';

const text = JSON.stringify;

/** Few keys and leaves, so that two values have much in common. The keys are those that could be mistaken. */
const { value: json } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.constantFrom(null, 0, 1, '', 'a', true), tie('array'), tie('object')),
  array: fc.array(tie('value'), { maxLength: 4 }),
  object: fc
    .array(fc.tuple(fc.constantFrom('a', 'b', '0', '1', 'length', 'constructor', 'toString'), tie('value')), {
      maxLength: 4,
    })
    .map(Object.fromEntries),
}));

const list = fc.array(fc.oneof(fc.record({ id: fc.constantFrom(...'abcde'), size: fc.nat(1) }), fc.constant(null)), {
  maxLength: 6,
});

test.each([
  ['value', json],
  ['list of items with ids', list],
])('a patch sent as JSON turns one %s into another, with its keys in order, and changes neither', (_name, values) => {
  const property = fc.property(values, values, (before, after) => {
    const texts = [text(before), text(after)];
    const patch = makePatch(before, after);
    expect(patch === undefined).toBe(texts[0] === texts[1]);
    const result = patch ? applyPatch(before, JSON.parse(text(patch))) : before;
    expect([text(before), text(result)]).toEqual(texts);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('it holds only what changed', () => {
  const before = { turn: 1, deck: [1, 2, 3], hands: [['a'], ['b']], gone: true };
  const after = { turn: 2, deck: [1, 2], hands: [['a'], ['b', 'c']] };
  expect(makePatch(before, after)).toEqual([0, 2, 1, [-1, 2], 2, [1, [1, 'c']], 3, []]);
});

test('an item with an id comes or goes without disturbing those after it', () => {
  const [a, b, c, d] = [...'abcd'].map((id) => ({ id }));
  expect(makePatch([a, b, d], [b, c, d])).toEqual([0, [], -3, [c]]);
});

test('an undefined field counts as absent', () => {
  expect(makePatch({ a: undefined, b: 1 }, { b: 1, c: undefined })).toBeUndefined();
  expect(makePatch({ a: 1 }, { a: undefined })).toEqual([0, []]);
  expect(makePatch({ a: undefined, b: 1 }, { b: 2, c: 3 })).toEqual([0, 2, 'c', 3]);
});

test('the result shares every part that did not change', () => {
  const before = { map: { tiles: [] }, turn: 1 };
  expect(applyPatch(before, ['turn', 2]).map).toBe(before.map);
});
