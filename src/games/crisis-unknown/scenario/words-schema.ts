import { z } from 'zod';
import { copy } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/words.ts';
import { HOUSE_WORDS, LONGEST_WORD, TERMS, type Term } from '../public/glossary.ts';
import { recordOf } from '../public/terms.ts';
import { ROLE_IDS } from '../roles.ts';
import type { Problem } from './problems.ts';
import type { Scenario } from './types.ts';

/** Players could not tell two of one group apart if they had the same name. */
const UNLIKE: readonly (readonly Term[])[] = [
  ['nation', 'corporation'],
  [
    'capital',
    'support',
    'stability',
    'influence',
    'warhead',
    'air',
    'military',
    'diplomacy',
    'government',
    'espionage',
  ],
  ROLE_IDS,
];

const word = z
  .string()
  .trim()
  .min(1)
  .max(LONGEST_WORD)
  .regex(/^[^{}\n\r\t]*$/, 'A name is one line, with no braces');

const noun = z.strictObject({
  one: word.meta({ title: 'Singular' }),
  many: word.meta({ title: 'Plural' }),
  article: z.enum(['a', 'an']).optional(),
});

export const wordsSchema = z
  .strictObject(
    recordOf(TERMS, (term) =>
      noun.default(() => copy(HOUSE_WORDS[term])).meta({ title: capitalised(HOUSE_WORDS[term].one) }),
    ),
  )
  .default(() => copy(HOUSE_WORDS));

export function* wordProblems({ words }: Scenario): Generator<Problem> {
  const wordFor = (term: Term): string => (words?.[term] ?? HOUSE_WORDS[term]).one;
  for (const group of UNLIKE) {
    for (const term of group.filter((one) => wordFor(one) !== HOUSE_WORDS[one].one)) {
      const twin = group.find(
        (other) => other !== term && wordFor(other).toLowerCase() === wordFor(term).toLowerCase(),
      );
      if (twin) yield { path: ['words', term, 'one'], reason: `"${wordFor(term)}" is also the name of ${twin}` };
    }
  }
}
