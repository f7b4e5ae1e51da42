import { expect, test } from 'vitest';
import { moveStarts } from './move-starts.ts';

const open = { event: 'open' };
const hidden = { event: 'hidden', secret: { to: [1] } };
const by = (actor, logged) => ({ ...logged, opens: { by: actor } });

test('a move begins at the first event that a viewer sees, and is theirs only if they made it', () => {
  const log = [by(0, open), open, by(1, hidden), open];
  expect(moveStarts(log, [0])).toEqual([{ at: 0, own: true }, { at: 2 }]);
  expect(moveStarts(log, [1])).toEqual([{ at: 0 }, { at: 2, own: true }]);
});

test('neither a hidden move, a hidden part of one, nor who made another’s changes a byte', () => {
  const plain = [by(1, open), by(undefined, open)];
  const busy = [by(1, hidden), by(2, hidden), open, hidden, by(1, hidden), by(1, open)];
  for (const actors of [[0], []]) expect(moveStarts(busy, actors)).toEqual(moveStarts(plain, actors));
});
