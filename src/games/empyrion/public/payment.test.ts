import { expect, test } from 'vitest';
import { BUILDINGS } from '../content.ts';
import { cards } from '../testing.ts';
import { proposePayment, RECRUIT_COSTS } from './payment.ts';
import { stockOf } from './resources.ts';

const [, eric, propaganda] = BUILDINGS;
const propose = (hand, costs, planned = []) => proposePayment(stockOf(cards(hand)), costs, planned)?.join(' ');

test('a proposed payment keeps what a later building names', () => {
  expect(propose('information culture culture power power currency', [eric.cost], [propaganda])).toBe(
    'information power power currency',
  );
});

test('it recruits for two cards rather than three, and keeps Food if it can', () => {
  expect(propose('food food power power power', RECRUIT_COSTS)).toBe('food power');
  expect(propose('power power power', RECRUIT_COSTS)).toBe('power power power');
});

test('there is none for a hand that cannot pay', () => {
  expect(propose('food power culture currency', [eric.cost])).toBeUndefined();
});
