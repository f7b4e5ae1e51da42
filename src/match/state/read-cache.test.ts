import { expect, test } from 'vitest';
import { ReadCache } from './read-cache.ts';

const START = { round: 1, hands: { ada: [1, 2], bo: [3] }, offers: [{ to: 'ada' }] };

/** Reads one value from a series of states, and says for each whether it had to be built. */
function reader(build) {
  const cache = new ReadCache(['hands']);
  let builds = 0;
  const counted = (seen) => {
    builds++;
    return build(seen, cache.memo);
  };
  return (state) => {
    const before = builds;
    return { value: cache.read(state, 'value', counted), built: builds > before };
  };
}

test('a value is kept until a field that it read changes, in the state or in a branch', () => {
  const read = reader(({ hands, round }) => hands.ada.length + round);
  expect(read(START)).toEqual({ value: 3, built: true });
  expect(read({ ...START, offers: [], hands: { ...START.hands, bo: [] } })).toEqual({ value: 3, built: false });
  expect(read({ ...START, hands: { ...START.hands, ada: [] } })).toEqual({ value: 1, built: true });
  expect(read({ ...START, round: 5 })).toEqual({ value: 7, built: true });
});

test('a part that is built again and comes out the same spares the whole', () => {
  const read = reader((seen, memo) => memo('hers', [], () => seen.offers.filter(({ to }) => to === 'ada')).length);
  read(START);
  expect(read({ ...START, offers: [{ to: 'bo' }, { to: 'ada' }] })).toEqual({ value: 1, built: false });
  expect(read({ ...START, offers: [] })).toEqual({ value: 0, built: true });
});

test('a part is built again when what it was handed is another', () => {
  const read = reader(({ round }, memo) => memo('double', [round], () => 2 * round));
  expect([START, { ...START, round: 4 }].map((state) => read(state).value)).toEqual([2, 8]);
});

test('a field that comes or goes is noticed, and so is a branch that does', () => {
  const read = reader(({ hands, crisis }) => [hands?.cy, crisis]);
  const states = [
    START,
    { ...START, crisis: 'flood' },
    { ...START, crisis: 'flood', hands: { ...START.hands, cy: 9 } },
    { ...START, hands: null },
    { ...START, hands: { cy: 4 } },
  ];
  expect(states.map((state) => read(state).value)).toEqual([
    [undefined, undefined],
    [undefined, 'flood'],
    [9, 'flood'],
    [undefined, undefined],
    [4, undefined],
  ]);
});

test('a value that cannot be built fails each time, and is never an older one', () => {
  const read = reader((seen, memo) => memo('first', [], () => seen.offers[0].to));
  const empty = { ...START, offers: [] };
  read(START);
  for (const state of [empty, empty, { ...empty, round: 2 }]) expect(() => read(state)).toThrow(TypeError);
  expect(read(START).value).toBe('ada');
});

test('all is forgotten in time, so a long game does not fill the memory', () => {
  const read = reader(({ round }) => round);
  const builds = Array.from({ length: 1000 }, () => read({ ...START }).built).filter(Boolean);
  expect(builds).toHaveLength(3);
});
