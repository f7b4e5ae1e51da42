import { expect, test } from 'vitest';
import { staleAfter } from '../../../test/support/memo.ts';
import { termsOf } from './modules/trade/public/terms.ts';
import { hall } from './testing.ts';

const CALL = { type: 'call', text: 'Our phone died.' };
const PLOT = { type: 'operate-text', text: 'Steal the Moon', area: 'espionage', amount: 0 };
const PROPOSAL = { type: 'propose-text', title: 'Free tea', text: 'For everyone.' };
const OFFER = { type: 'offer', to: 'uk', give: termsOf({ capital: 1 }), want: termsOf() };

/** Bots never ask a facilitator for anything, so the games that conformance plays make none of these moves. */
test.each([
  ['a call that fills the team’s share of the queue', [CALL, CALL]],
  ['an operation that does', [PLOT, PLOT]],
  ['a proposal that does', [PROPOSAL, PROPOSAL]],
])('no cached view or ask outlasts %s, or its refusal', (_name, [first, second]) => {
  const game = hall({
    phase: 'play',
    facilitator: 'human',
    players: 28,
    edit: ({ numbers }) => (numbers.proposals = 3),
  });
  const [nation] = game.board.nations;
  game.do(nation, first);
  expect(staleAfter(game, () => game.do(nation, second))).toEqual([]);
  expect(staleAfter(game, () => game.rule({ type: 'refuse' }))).toEqual([]);
});

test('nor a correction, or an offer and its answer', () => {
  const game = hall({ facilitator: 'human' });
  const [entry] = game.told('ledger', 'facilitator');
  const moves = [
    () => game.rule({ type: 'correct', entry: { ...entry, number: 1 }, amount: 1 }),
    () => game.do('cube', OFFER),
    () => game.do('uk', { type: 'answer', accept: false }),
  ];
  expect(moves.flatMap((move) => staleAfter(game, move))).toEqual([]);
});
