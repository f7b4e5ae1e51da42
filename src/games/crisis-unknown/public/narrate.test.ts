import { expect, test } from 'vitest';
import { referenceOf, scenario } from '../scenario/index.ts';
import { withArticle } from './articles.ts';
import { describeCondition, describeGoal } from './describe-conditions.ts';
import { describeEffects } from './describe-effects.ts';
import { narrate } from './modules.ts';
import { namesOf } from './names.ts';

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
    told({ type: 'ledger', account: stability, before: 1, after: -2, cause: { id: 'fallout' } }),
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
  const gulfOf = (team) => ({ type: 'shares', of: [team], markets: ['gulf'] });
  const atLeast = (amount, measure) =>
    describeCondition({ type: 'at-least', amount, measure }, namesOf(referenceOf(scenario)), { self: 'usa' });
  expect([
    atLeast(1, { type: 'seas', of: ['$self'], regions: ['red-sea', 'arabian-sea'] }),
    atLeast(2, { type: 'cities', of: ['japan'], cities: ['hanoi', 'manila', 'taipei'] }),
    atLeast(2, { type: 'cities', of: ['$nations'], cities: ['hanoi', 'manila'] }),
    describeCondition({ type: 'more', measure: gulfOf('cube'), than: gulfOf('star') }, namesOf(scenario)),
  ]).toEqual([
    'the United States controls the Red Sea or the Arabian Sea',
    'Japan controls at least 2 of Hanoi, Manila and Taipei',
    'the nations together control both Hanoi and Manila',
    'Cube Corp holds more shares than Star Corp in the Gulf Market',
  ]);
});

test('an income of nothing is not news', () => {
  const income = (amount) => told({ type: 'income', team: 'cube', resource: 'capital', lines: [{ amount }] });
  expect([income(0), income(3)]).toEqual([undefined, 'Cube Corp receives 3 Capital.']);
});

test('a storyline’s stages go by their names, and a range of them is said once', () => {
  const measure = { type: 'track', storyline: scenario.storylines.find(({ title }) => title.startsWith('Korean')).id };
  const between = (least, most) =>
    describeCondition(
      {
        type: 'all',
        conditions: [
          { type: 'at-least', measure, amount: least },
          { type: 'at-most', measure, amount: most },
        ],
      },
      namesOf(referenceOf(scenario)),
    );
  expect([between(1, 1), between(1, 3)]).toEqual([
    '“Korean unification” stands at “Talks”',
    '“Korean unification” has reached “Talks” but not gone beyond “One army”',
  ]);
});

test('nothing in the house scenario is told as a label and a value', () => {
  const names = namesOf(referenceOf(scenario));
  const sentencesIn = (value) =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => {
      if (key === 'goal') return describeGoal(part, names);
      if (key === 'condition' && part) return describeCondition(part, names);
      if (!['effects', 'otherwise', 'eachRound', 'stakes'].includes(key)) return sentencesIn(part);
      return describeEffects(
        part.filter(({ type }) => type !== 'headline'),
        names,
      );
    });
  const sentences = sentencesIn(scenario);
  expect(sentences.length).toBeGreaterThan(400);
  expect(sentences.filter((sentence) => /:|; (and|or) |\$|undefined|[a-z][A-Z]|[+−]\d/.test(sentence))).toEqual([]);
});
