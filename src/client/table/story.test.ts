import { expect, test } from 'vitest';
import { lastPresent, narrateMoves } from './story.ts';

const screens = {
  narrate: ([verb, seat], { name }) => `${verb} ${name(seat)}.`,
  isSequel: ([verb]) => verb === 'hit',
  isRoutine: ([verb]) => verb === 'turn',
};
const props = { name: (seat) => ['Ada', 'Bo', 'Cy'][seat] };
const events = [
  ['gather', 1],
  ['turn', 0],
  ['aim', 0],
  ['hit', 1],
  ['miss', 2],
  ['turn', 1],
];
/** Bo gathers, Ada aims, Bo allows it, and Ada ends her turn. */
const moves = [{ at: 0, own: true }, { at: 2 }, { at: 3, own: true }, { at: 5 }];
const bo = { events, moves, seats: [1], formerNames: [] };

test('a move is told whole, across a reaction, and is news to those whom another’s move names', () => {
  expect(narrateMoves(bo, screens, props)).toEqual([
    { at: 0, sentences: ['gather Bo.', 'turn Ada.'], own: true, toMe: false },
    { at: 2, sentences: ['aim Ada.', 'hit Bo.', 'miss Cy.'], own: false, toMe: true },
    { at: 5, sentences: ['turn Bo.'], own: false, toMe: false },
  ]);
});

test('a game with alerts of its own gets no second set', () => {
  expect(narrateMoves(bo, { ...screens, isNews: () => true }, props).filter(({ toMe }) => toMe)).toEqual([]);
});

test('a player has missed what came after their move, a reaction being none, and a spectator only the last move', () => {
  expect(lastPresent(bo, screens)).toBe(0);
  expect(lastPresent({ ...bo, seats: [] }, screens)).toBe(5);
});

test('what happened before someone took a seat keeps its former name, and was not missed by them', () => {
  const heir = { ...bo, formerNames: [{ seat: 1, name: 'Bot', events: 5 }] };
  expect(narrateMoves(heir, screens, props).flatMap(({ sentences }) => sentences)).toEqual(
    expect.arrayContaining(['hit Bot.', 'turn Bo.']),
  );
  expect(lastPresent(heir, screens)).toBe(5);
});
