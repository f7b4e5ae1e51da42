import { expect, test } from 'vitest';
import { referenceOf, scenario } from '../scenario/index.ts';
import { numbersIn } from './amendments.ts';
import { describeNumber, subjectOf } from './describe-numbers.ts';
import { namesOf } from './names.ts';

const reference = referenceOf(scenario);
const labelOf = (path) => describeNumber(path, namesOf(reference), subjectOf(path, scenario));

test('every number that a facilitator can change has a name of its own, in words', () => {
  const { objectives, crises } = scenario;
  const labels = Object.keys(numbersIn({ ...reference, objectives, crises })).map(labelOf);
  expect(labels.filter((label) => /[a-z][A-Z]|[$›_]|\w\.\w|undefined|^:|your team/.test(label))).toEqual([]);
  expect(labels.filter((label, index) => labels.indexOf(label) < index)).toEqual([]);
  expect(labelOf('clocks.firstRoundExtra')).toBe('Time added to each clock of the first round, in seconds');
});

test('a secret number that came with no subject still reads as words', () => {
  expect(describeNumber('crises.asteroid.threat', namesOf(reference))).toBe('A number of the crisis');
});

test('the subject of a secret number holds only what its name tells', () => {
  const gamble = { type: 'chance', percent: 40, effects: [{ type: 'headline', text: 'Secret' }] };
  const crises = [{ id: 'flood', title: 'The Flood', threat: 50, omens: ['Secret'], stakes: [gamble] }];
  expect(subjectOf('crises.flood.stakes.0.percent', { crises })).toEqual({
    trail: [{ field: 'crises', title: 'The Flood' }, { field: 'stakes' }],
    holder: { type: 'chance' },
  });
});
