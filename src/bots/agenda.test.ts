import { expect, test } from 'vitest';
import { Agenda, botSeatFor, MOST_OPTIONAL_ACTIONS } from './agenda.ts';

const READY = { id: 'ready', actors: [0] };
const TRADE = { id: 'trade', actors: [0], optional: true, cue: 1 };
const game = { ask: () => ({}), check: (_ask, action) => (action === 'cheat' ? 'No cheating.' : undefined) };

const consult = (agenda, decision, action) =>
  agenda.consult({ ruleset: { game }, log: [] }, decision, { seat: 0, people: [], bot: { choose: () => action } });

test('a decision goes to the bot in its first seat, unless a person could answer it', () => {
  const shared = { actors: ['facilitator', 2, 3] };
  expect([botSeatFor(shared, [1]), botSeatFor(shared, [3])]).toEqual([2, undefined]);
  expect(botSeatFor({ actors: ['facilitator'] }, [])).toBeUndefined();
});

test('an optional decision comes first until the bot passes, and again when its cue changes', () => {
  const agenda = new Agenda();
  expect(consult(agenda, TRADE, 'offer')).toEqual({ type: 'act', decision: 'trade', actor: 0, action: 'offer' });
  expect(agenda.next([READY, TRADE])).toBe(TRADE);
  expect(consult(agenda, TRADE, undefined)).toBeUndefined();
  expect([agenda.next([READY, TRADE]), agenda.next([TRADE])]).toEqual([READY, undefined]);
  expect(agenda.next([READY, { ...TRADE, cue: 2 }]).id).toBe('trade');
});

test('a bot that never passes is moved on all the same, whatever the cue', () => {
  const agenda = new Agenda();
  for (let cue = 0; cue < MOST_OPTIONAL_ACTIONS; cue++)
    consult(agenda, agenda.next([READY, { ...TRADE, cue }]), 'offer');
  expect(agenda.next([READY, { ...TRADE, cue: 'new' }])).toBe(READY);
});

test('the search for a decision starts where it is told to, and wraps round', () => {
  const other = { id: 'other', actors: [1] };
  expect([0, 1, 2].map((from) => new Agenda().next([READY, other], from))).toEqual([READY, other, READY]);
});

test('a bot that breaks a rule or ignores a required decision throws, and counts as having passed', () => {
  const agenda = new Agenda();
  expect(() => consult(agenda, READY, undefined)).toThrow('gave no answer to ready');
  expect(() => consult(agenda, TRADE, 'cheat')).toThrow('No cheating.');
  expect(agenda.next([READY, TRADE])).toBe(READY);
});
