import { expect, test } from 'vitest';
import { copyUnfixed, fixed } from './json.ts';

test('a fixed part cannot be changed at any depth, and leaves what it was made from free', () => {
  const terms = { cards: ['spy'] };
  const kept = fixed(terms);
  terms.cards.push('bribe');
  expect(kept).toEqual({ cards: ['spy'] });
  expect(() => kept.cards.push('bribe')).toThrow(TypeError);
});

test('a copy shares the fixed parts and nothing else, and is what JSON would keep', () => {
  const state = { offers: [{ terms: fixed({ price: 1 }), answer: undefined }, undefined] };
  const twin = copyUnfixed(state);
  expect(twin).toStrictEqual({ offers: [{ terms: { price: 1 } }, null] });
  expect(twin.offers[0].terms).toBe(state.offers[0].terms);
  expect(twin.offers[0]).not.toBe(state.offers[0]);
});
