import { expect, test } from 'vitest';
import { latestResults } from './dispatches.ts';

const phase = (name) => ({ type: 'phase', phase: name });
const city = (holder, from) => ({ type: 'city', city: 'hanoi', holder, from });
const omen = { type: 'omen', text: 'The birds have gone quiet.' };

test('a team is told of the cities that it won and lost, and of nobody else’s', () => {
  const events = [phase('sheets'), city('japan', 'china'), city('eu', null), phase('play'), city('china', 'japan')];
  expect(latestResults(events, 'china')).toEqual([city('japan', 'china')]);
  expect(latestResults(events, 'usa')).toEqual([]);
});

test('the end of a round replaces the sheets, and brings the next round’s omen', () => {
  const events = [phase('sheets'), city('eu', null), phase('play'), phase('results'), phase('planning'), omen];
  expect(latestResults(events, 'eu')).toEqual([omen]);
});

test('nothing is told while a result is held, or once it has been read', () => {
  const events = [phase('sheets'), city('eu', null), phase('play')];
  expect(latestResults(events, 'eu', events.length)).toEqual([]);
  expect(latestResults([...events, phase('results')], 'eu')).toEqual([]);
});
