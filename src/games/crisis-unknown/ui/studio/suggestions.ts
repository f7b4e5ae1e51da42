import { HOUSE_WORDS, type Term } from '../../public/glossary.ts';
import type { World } from './world.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** By the usual rules of English. What the rulebook does not count, such as Support, is the same in both. */
export function pluralFor(term: Term, one: string): string {
  if (HOUSE_WORDS[term].one === HOUSE_WORDS[term].many) return one;
  // It is "Heads of Government".
  return one.replace(/[a-z]+(?= (?:of|for|to|in|at) |\s*$)/i, (word) => {
    if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
    if (/[^su]s$/.test(word)) return word;
    return /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
  });
}

/** A nation's own letters if its name has them, as "China" has CN, or else some from its name that no other has. */
export function lettersFor({ nations }: World, index: number): string | undefined {
  const { name = '', code = '' } = nations[index] ?? {};
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  if (/^[A-Z]{2,3}$/.test(code) && new RegExp([...code].join('.*')).test(plain)) return code;
  const words = plain.replace(/^THE /, '').match(/[A-Z]+/g) ?? [];
  const [first = 'N', ...rest] = words.join('');
  return [...words.slice(1).map((word) => word.charAt(0)), ...rest, ...ALPHABET]
    .map((second) => `${first}${second}`)
    .find((letters) => !nations.some((other, at) => at !== index && other.code === letters));
}
