import { expect, test } from 'vitest';
import { namesIn } from '../../public/names.ts';
import { hall } from '../../testing.ts';
import { describeIntentions } from './public/intention-words.ts';
import { describeRemark, wishesShown } from './public/words.ts';

const game = hall();
const { reference } = game.ruleset;
const names = namesIn({}, reference);
const said = (remark, round = 2) => ({
  type: 'said',
  from: 'cube',
  to: 'uk',
  tone: 'shrewd',
  motions: [],
  remark,
  round,
});
const opinion = (feeling, credit, deed) => {
  const reason = deed ? { id: 'memory', memory: { team: 'uk', deed, round: 1, times: 1 } } : null;
  return describeRemark(said({ type: 'opinion', feeling, credit, reason, wishes: [] }), names);
};

test('a team that doubts you, or recalls a wrong, does not say that all is well', () => {
  expect(opinion('neutral', 'fair')).toMatch(/^Our account with you is about level/);
  expect(opinion('neutral', 'none')).toMatch(/^We can still do business, with care/);
  expect(opinion('neutral', 'fair', 'voted-against')).toMatch(/^We can still do business, with care/);
});

test('trust that runs against a feeling is marked as an exception', () => {
  expect(opinion('friendly', 'none', 'gift')).toMatch(/Even so, your promises are worth nothing/);
  expect(opinion('cool', 'full')).toMatch(/Even so, your word is good/);
  expect(opinion('cool', 'none') + opinion('friendly', 'full')).not.toMatch(/Even so/);
});

test('an opinion does not repeat a wish of the same round', () => {
  const wishes = [{ type: 'peace' }];
  const view = said({ type: 'opinion', feeling: 'neutral', credit: 'fair', reason: null, wishes });
  const wants = (round) => said({ type: 'wants', wishes }, round);
  expect(wishesShown(view, [wants(2)])).toEqual([]);
  expect(wishesShown(view, [wants(1)])).toEqual(wishes);
  expect(wishesShown(wants(2), [view])).toEqual(wishes);
});

test('a force sent to a region that is already held reinforces it', () => {
  const regions = [reference.regions[0].id];
  const mission = (there) => ({ type: 'mission', regions, enemy: null, base: false, there, cost: 0 });
  const verbs = (...missions) =>
    describeIntentions(missions, 'uk', { board: game.state.board, reference, names }).map((line) => line.split(' ')[0]);
  expect(verbs(mission(true), mission(false))).toEqual(['Hold', 'Reinforce']);
  expect(verbs(mission(false))).toEqual(['Send']);
});
