import { expect, test } from 'vitest';
import { advise } from './advice.ts';

test.each([
  ['', 'Stay at I7.'],
  ['map J6 map', 'Map I7, then go to J6 and map it.'],
  ['J6 K5 rescue', 'Go to K5 by J6 and rescue the shelter.'],
])('the steps “%s” are advised in words', (route, words) => {
  const steps = (route.match(/\w+/g) ?? []).map((word) =>
    /\d/.test(word) ? { type: 'move', to: word } : { type: word },
  );
  expect(advise({ steps }, { party: { tile: 'I7' } })).toBe(words);
});
