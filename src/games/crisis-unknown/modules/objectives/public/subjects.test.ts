import { expect, test } from 'vitest';
import { isNamedIn } from './subjects.ts';

test('an objective names the markets and fields that it counts, however deep, and no others', () => {
  const shares = (team) => ({ type: 'shares', of: [team], markets: ['gulf'] });
  const ahead = { type: 'more', measure: shares('$self'), than: shares('cube') };
  const objectives = [
    { goal: { type: 'degrees', measure: { type: 'projects', of: ['$self'], fields: ['health'] }, target: 2 } },
    { goal: { type: 'choice', options: [{ condition: { type: 'all', conditions: [ahead] } }] } },
    { goal: { type: 'degrees', measure: { type: 'shares', of: ['$self'] }, target: 9 } },
    { goal: { type: 'bets', on: ['nation'] } },
  ];
  const subjects = [{ field: 'health' }, { field: 'energy' }, { market: 'gulf' }, { market: 'africa' }];
  expect(subjects.filter((one) => isNamedIn(objectives, one))).toEqual([{ field: 'health' }, { market: 'gulf' }]);
});
