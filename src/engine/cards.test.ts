import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conceal, faceFor, reveal, showTo, shuffleCards, unseen } from './cards.ts';
import { range } from './lists.ts';
import { seededRng } from './rng.ts';

const SEATS = range(31);
const whoKnows = (card) => [...SEATS, undefined].filter((seat) => faceFor(card, seat) !== null);

test('a card is known to exactly those who were shown it, and to spectators only once it is revealed', () => {
  const property = fc.property(fc.subarray(SEATS), (shown) => {
    const card = shown.reduce(showTo, unseen('ace'));
    expect(whoKnows(JSON.parse(JSON.stringify(card)))).toEqual(shown);
    expect(whoKnows(reveal(card))).toEqual([...SEATS, undefined]);
  });
  fc.assert(property, { seed: 1, examples: [[[]], [SEATS]] });
});

test('a concealed choice leaves only the keeper knowing', () => {
  const cards = [reveal(unseen('ace')), showTo(unseen('king'), 1)];
  conceal(cards, 2);
  expect(cards.map(whoKnows)).toEqual([[2], [2]]);
});

test('nothing links a card that was revealed to its place after a shuffle', () => {
  const faces = ['ace', 'king', 'queen', 'jack'];
  const property = fc.property(fc.integer(), fc.nat(3), (seed, shown) => {
    const [seen, untouched] = [faces.map(unseen), faces.map(unseen)];
    reveal(seen[shown]);
    for (const pile of [seen, untouched]) shuffleCards(pile, seededRng(seed));
    expect(seen).toEqual(untouched);
    expect(seen.flatMap(whoKnows)).toEqual([]);
    expect(seen.map(({ face }) => face).sort()).toEqual(faces.toSorted());
  });
  fc.assert(property, { seed: 1 });
});
