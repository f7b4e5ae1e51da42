import { expect, test } from 'vitest';
import { referenceOf, scenario } from '../scenario/index.ts';
import { withArticle } from './articles.ts';
import { describeCondition } from './describe-conditions.ts';
import { namesOf } from './names.ts';
import { narrate } from './narrate.ts';

const told = (event) => narrate({ round: 1, ...event }, { reference: referenceOf(scenario) });

test('a name has the article that English gives it', () => {
  const bare = ['Japan', 'North America', 'Texas and the Plains', 'Western Russia', 'The Hague', 'The Red Sea'];
  expect(bare.map(withArticle)).toEqual(bare);
  for (const name of ['United Kingdom', 'Sahara', 'Sea of Japan', 'South Atlantic', 'African Market'])
    expect(withArticle(name)).toBe(`the ${name}`);
});

test('the log is in sentences', () => {
  const stability = { type: 'standing', team: 'uk', field: 'stability' };
  expect([
    told({ type: 'city', city: 'oslo', holder: 'usa', from: 'eu' }),
    told({ type: 'ledger', account: stability, before: 1, after: -2, cause: 'Fallout' }),
    told({ type: 'moved', unit: 'rebels:army:1', from: 'sahara', path: ['nigeria'], by: 'march' }),
    told({ type: 'backing', team: 'japan', use: { backing: 'political', nation: 'japan' } }),
    told({ type: 'bet', team: 'cube', on: 'usa', names: { cube: 'United Fruit' } }),
  ]).toEqual([
    'The United States wins Oslo from the European Union.',
    'Stability in the United Kingdom falls from 1 to −2 (Fallout).',
    'The rebels’ Army 1 marches from the Sahara to Nigeria.',
    'Japan uses Political backing to give itself a vote card.',
    'United Fruit bets on the United States.',
  ]);
});

test('a condition says what its team must do', () => {
  const atLeast = (amount, measure) =>
    describeCondition({ type: 'at-least', amount, measure }, namesOf(referenceOf(scenario)), { self: 'usa' });
  expect([
    atLeast(1, { type: 'seas', of: ['$self'], regions: ['red-sea', 'arabian-sea'] }),
    atLeast(2, { type: 'cities', of: ['japan'], cities: ['hanoi', 'manila', 'taipei'] }),
    atLeast(2, { type: 'cities', of: ['$nations'], cities: ['hanoi', 'manila'] }),
  ]).toEqual([
    'the United States controls the Red Sea or the Arabian Sea',
    'Japan holds at least 2 of Hanoi, Manila and Taipei',
    'cities held by any nation out of Hanoi and Manila: at least 2',
  ]);
});

test('an income of nothing is not news', () => {
  const income = (amount) => told({ type: 'income', team: 'cube', resource: 'Capital', lines: [{ amount }] });
  expect([income(0), income(3)]).toEqual([undefined, 'Cube Corp receives 3 Capital.']);
});
