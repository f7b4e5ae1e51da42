import { expect, test } from 'vitest';
import { walk } from '../testing.ts';
import { fortunesOf, tagsOf, tellFortunes } from './fortunes.ts';

const turn = (seat, from, ...tiles) => ({ type: 'travelled', seat, from, steps: walk(...tiles) });
const death = { type: 'members-lost', seat: 0, cause: 'rondono', lost: 1, left: 4 };
const injury = { type: 'injured', seat: 0, cause: 'ebon' };
const away = [
  turn(0, 'I7', 'J8'),
  death,
  turn(1, 'I7', 'H7'),
  { type: 'timed-out', seat: 0 },
  turn(0, 'J8', 'K9'),
  injury,
];

test('a player who has been away is told all that befell their party, through turns that ran out of time', () => {
  const fortunes = fortunesOf(0, away);
  expect(fortunes.walk).toEqual(['I7', 'J8', 'K9']);
  expect(tagsOf(fortunes)).toEqual(['Out of time', '1 lost', 'Injured']);
  expect(tellFortunes(fortunes)).toMatch(
    /^Your party ran out of time, .*lost 1 member \(Rondono\).* injured \(Ebon fault\)\.$/,
  );
  expect(tellFortunes(fortunesOf(1, away))).toBeUndefined();
});

test('a turn of their own choosing clears it', () => {
  const fortunes = fortunesOf(0, [...away, turn(0, 'K9', 'K8')]);
  expect([fortunes.walk, tagsOf(fortunes)]).toEqual([['K9', 'K8'], []]);
});
