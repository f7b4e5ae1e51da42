import { describe, expect, test } from 'vitest';
import { botOf } from '../../../bots/levels.ts';
import { range } from '../../../engine/lists.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown } from '../game.ts';
import { describeCause } from '../public/causes.ts';
import { narrate } from '../public/modules.ts';
import { namesOf } from '../public/names.ts';
import { scenario } from '../scenario/index.ts';
import { hall } from '../testing.ts';
import { MIGRATIONS } from './index.ts';

const [migration] = MIGRATIONS;
const lift = (event) => migration.event(event, scenario);
const liftState = (state) => migration.state(state, scenario);
const names = namesOf(scenario);
const account = { type: 'standing', team: 'uk', field: 'stability' };
const entry = (cause) => ({ type: 'ledger', account, before: 1, after: -2, cause, round: 2 });

describe('a cause that version 1 stored as words', () => {
  test.each([
    ['Cause unknown', { id: 'undisclosed' }],
    ['The Council rose', { id: 'council-rose' }],
    ['A special operation', { id: 'special-operation' }],
    ['Orders for pulse 2', { id: 'pulse', number: 2 }],
    ['War in North America', { id: 'war', theater: 'north-america' }],
    ['War in Asia ran out', { id: 'war', theater: 'asia', ranOut: true }],
    ['Trade with the United States', { id: 'trade', team: 'the United States' }],
    ['Ruling: Their luck\nran out', { id: 'ruling', text: 'Their luck\nran out' }],
    ['Correction, held at the limit: Miscounted', { id: 'limited-correction', text: 'Miscounted' }],
    ['Stability of −3', { id: 'stability', number: -3 }],
    ['1 unit', { id: 'units', number: 1 }],
    ['Bonus in battle', { id: 'standard', rule: 'combatBonus' }],
    ['War in the boardroom', { id: 'unsorted', text: 'War in the boardroom' }],
    ['constructor', { id: 'unsorted', text: 'constructor' }],
  ])('%j has its id, and reads as it did', (words, cause) => {
    expect(lift(entry(words))).toEqual(entry(cause));
    expect(describeCause(cause, names)).toBe(words);
  });

  test('is found in a correction, in its ruling, in a sum and on the board', () => {
    const cause = { id: 'fallout' };
    const shapes = (stored, line) => [
      { type: 'corrected', entry: entry(stored) },
      { type: 'ruling', ruling: { type: 'correct', entry: entry(stored) } },
      { type: 'battle', attacker: { lines: [{ ...line, amount: 2 }] } },
      { board: { modifiers: [{ rule: 'moveCost', amount: 1, until: null, cause: stored }] } },
    ];
    expect(shapes('Fallout', { label: 'Fallout' }).map(liftState)).toEqual(shapes(cause, { cause }));
  });

  test.each([
    ['Relief', 'Cause unknown'],
    ['A bumper harvest', 'A bumper harvest'],
  ])('is repeated to everyone by a correction, unless an operation has that title: %s', (title, told) => {
    const game = hall({ facilitator: 'human', edit: ({ operations }) => (operations[0].title = 'Relief') });
    game.rule({ type: 'correct', entry: migration.event(entry(title), game.content), amount: 0 });
    expect(describeCause(game.told('corrected')[0].entry.cause, names)).toBe(told);
  });
});

test.each([
  [
    { type: 'income', team: 'uk', resource: 'Support', lines: [{ label: 'Base Support', amount: 9 }] },
    'The United Kingdom receives 9 Support.',
  ],
  [
    { type: 'launch', nation: 'uk', confirmed: false, reason: 'Nobody confirmed it in time.' },
    'The nuclear order of the United Kingdom is cancelled: Nobody confirmed it in time.',
  ],
  [
    {
      type: 'answered',
      request: { kind: 'help', team: 'uk', title: 'A call for help', stake: null },
      reason: 'The game ended before it was heard.',
    },
    'The facilitator refuses the request of the United Kingdom: The game ended before it was heard.',
  ],
])('the rest of its English leaves an event, which is told as it was: %j', (old, sentence) => {
  expect(JSON.stringify(lift(old))).not.toMatch(/"[A-Z]| /);
  expect(narrate(lift(old), { reference: scenario })).toBe(sentence);
});

test('a whole game stores no words but the scenario’s', () => {
  const ruleset = makeRuleset(crisisUnknown, { players: 28, settings: { rounds: 5 } });
  const bots = range(28).map((seat) => botOf(crisisUnknown, seat % 4 === 2 ? 'random' : 'standard'));
  const run = new BotGame(ruleset, bots, 1);
  run.playOut();
  const { log, state } = run.playout;
  const stringsIn = (value) => JSON.stringify(value).match(/"(\\.|[^"])*"/g);
  const written = new Set(stringsIn(scenario));
  // A team's chapter and the future's are the scenario's sentences with names filled in.
  const isFilledIn = ({ kind }) => kind === 'team' || kind === 'future';
  for (const { chapter } of log.map(({ event }) => event))
    if (chapter && isFilledIn(chapter)) for (const text of stringsIn(chapter.paragraphs)) written.add(text);

  expect(log.length).toBeGreaterThan(1000);
  expect(stringsIn([log, state]).filter((text) => /^"[A-Z]| /.test(text) && !written.has(text))).toEqual([]);
});
