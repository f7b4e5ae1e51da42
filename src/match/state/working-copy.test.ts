import { describe, expect, test } from 'vitest';
import { WorkingCopy } from './working-copy.ts';

const start = () => ({ round: 1, hands: { ada: [1, 2], bo: [3] }, deck: [4, 5], table: null });

const EDITS = [
  (state) => state.round++,
  (state) => state.hands.ada.push(state.deck.pop()),
  (state) => Object.values(state.hands).map((hand) => hand.reverse()),
  (state) => Object.assign(state.hands, { cy: [] }),
  (state) => delete state.hands.bo,
  (state) => Object.assign(state, { table: state.hands, hands: { di: [7] } }),
  (state) => state.table.ada.shift(),
  (state) => ({ ...state }).hands.di.push(8),
];

describe.each([[['hands']], [undefined]])('with the branches %j', (branches) => {
  test('each edit gives what it would in place, and leaves the state before it alone', () => {
    const working = new WorkingCopy(branches);
    const inPlace = start();
    let state = start();
    for (const edit of EDITS) {
      const [before, asItWas] = [state, JSON.stringify(state)];
      ({ state } = working.edit(state, edit));
      edit(inPlace);
      expect([JSON.stringify(state), JSON.stringify(before)]).toEqual([JSON.stringify(inPlace), asItWas]);
    }
  });

  test('what an edit leaves alone is shared', () => {
    const before = start();
    const { state: after } = new WorkingCopy(branches).edit(before, (state) => state.hands.ada.pop());
    expect([after.deck === before.deck, after.hands.bo === before.hands.bo]).toEqual([true, true]);
  });

  test('an edit that fails half-way leaves no trace in the next', () => {
    const working = new WorkingCopy(branches);
    const { state } = working.edit(start(), EDITS[0]);
    expect(() => working.edit(state, ({ deck }) => deck.pop().x.y)).toThrow();
    expect(working.edit(state, ({ deck }) => deck.push(6)).state.deck).toEqual([4, 5, 6]);
  });
});
