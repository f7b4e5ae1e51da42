import { expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { referenceOf, scenario } from '../../scenario/index.ts';
import { newsIn, nextItem, urgentItem } from './news.ts';

const phase = (name) => ({ type: 'phase', phase: name });
const headline = (text) => ({ type: 'headline', text });
const announcement = (text, to = { type: 'everyone' }) => ({ type: 'announcement', to, text });
const news = (...events) => newsIn(events, referenceOf(scenario));

test('news outlasts the phase that made it, and what is said to one team is none', () => {
  const items = news(
    ...[phase('planning'), headline('Stale'), phase('sheets'), phase('play'), announcement('Lunch'), headline('War')],
    ...[phase('results'), phase('planning'), headline('Peace'), announcement('Psst', { type: 'team', team: 'uk' })],
  );
  expect(items.map(({ text }) => text)).toEqual(['Lunch', 'Peace', 'War']);
});

test('in a flood the ticker shows every announcement first, then a strike, and in the end everything', () => {
  const strike = { type: 'strike', nation: 'uk', region: 'sahara' };
  const items = news(strike, ...range(30).map((n) => (n % 6 === 0 ? announcement : headline)(`Item ${n}`)));
  let shown = [];
  const run = range(2 * items.length).map(() => {
    const item = urgentItem(items, shown) ?? nextItem(items, shown);
    shown = [...shown.filter((key) => key !== item.key), item.key];
    return item;
  });
  expect(run.slice(0, 6)).toMatchObject([...range(5).map(() => ({ announced: true })), { weight: 3 }]);
  expect(new Set(run).size).toBe(items.length);
});

test('a warhead that has been fired is no longer told as a threat, and another still is', () => {
  const ready = (nation) => ({ type: 'warhead', nation, region: 'sahara', status: 'ready' });
  const items = news(ready('uk'), ready('china'), { type: 'strike', nation: 'uk', region: 'sahara' });
  expect(items.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Nuclear strike/),
    expect.stringMatching(/^China can fire/),
  ]);
});
