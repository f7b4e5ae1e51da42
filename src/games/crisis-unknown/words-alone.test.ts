import { describe, expect, test } from 'vitest';
import { makeRuleset } from '../../engine/ruleset.ts';
import { BotGame } from '../../sim/play.ts';
import { crisisUnknown } from './game.ts';
import { shareOf } from './modules/objectives/public/progress.ts';
import { change, hall, playable } from './testing.ts';
import { worldOf } from './world.testing.ts';

const TEXT = 'Show this to a facilitator.';
const goal = { type: 'words', text: 'Be remembered.' };
const aim = { title: 'Fame', goal, met: 'It is remembered.', missed: 'It is forgotten.' };

function edit(world) {
  world.events = [playable('favour', [], { text: TEXT, targets: ['nation'], copies: 20 })];
  world.rounds = 3;
  world.banked = 60;
  world.pool = [{ id: 'rumour', teams: ['china'], ...aim }];
  const [own] = world.objectives.filter(({ team }) => team === 'usa');
  Object.assign(own, { id: 'fame', ...aim });
  const easy = { type: 'all-or-nothing', condition: { type: 'at-least', measure: { type: 'round' }, amount: 1 } };
  world.objectives.push({ id: 'easy', team: 'usa', public: false, ...aim, goal: easy });
}

const table = (facilitator) => hall({ facilitator, edit, players: 28 });
const scores = (game, team) => game.team(team).objectives.map(({ completion }) => completion);

describe('a card of words alone', () => {
  const played = () => table('human').do('cube', { type: 'play-card', card: 'favour', targets: { nation: 'china' } });

  test('reaches the queue with its text and its target, and does what the facilitator grants', () => {
    const game = played();
    expect(game.view('facilitator').facilitator.queue).toMatchObject([
      { kind: 'card', team: 'cube', title: 'favour', text: TEXT, card: { targets: { nation: 'china' } } },
    ]);
    expect(game.told('request', 'china')).toEqual([]);
    game.rule({ type: 'grant', effects: [change('stability', 'china', -2)] });
    expect([game.stability('china'), game.team('cube').goods.events, game.state.requests]).toEqual([-2, [], []]);
  });

  test('goes back to the hand if it is refused', () => {
    expect(played().rule({ type: 'refuse' }).team('cube').goods.events).toEqual(['favour']);
  });

  test('is neither drawn nor given when there is no facilitator', () => {
    const game = table('auto').affect([{ type: 'card', who: 'cube', card: 'favour' }]);
    expect(game.team('cube').goods.events).toEqual([]);
  });
});

describe('an objective of words alone', () => {
  const judge = (game, objective, percent) => game.rule({ type: 'judge', objective, percent });

  test('scores its latest ruling, which only its team is told', () => {
    const game = judge(table('human'), 'china-rumour', 100).until('planning', 2);
    expect(scores(judge(game, 'china-rumour', 25), 'china').at(-1)).toBe(0.25);
    expect(['china', 'usa'].map((team) => game.told('objective-ruled', team).length)).toEqual([2, 0]);
    expect(() => judge(game, 'easy', 0)).toThrow('Only an objective of words alone');
  });

  test('holds back the last round, and no other, until it has a ruling', () => {
    const game = judge(table('human').until('results', 3), 'china-rumour', 0);
    expect(() => game.do('facilitator', { type: 'publish' })).toThrow('First rule on every objective');
    judge(game, 'fame', 100).do('facilitator', { type: 'publish' });
    const told = (team) => game.state.epilogue.chapters.find(({ subject }) => subject === team).paragraphs.join(' ');
    expect(told('usa')).toContain('It is remembered.');
    expect(told('china')).toContain('It is forgotten.');
  });

  test('with no facilitator is not dealt, and one that is fixed counts neither way', () => {
    const game = table('auto');
    expect(game.team('china').objectives.map(({ id }) => id)).not.toContain('china-rumour');
    expect([scores(game, 'usa'), shareOf(game.team('usa').objectives)]).toEqual([[0, 1], 1]);
  });
});

test('the lab finishes a world of words alone, and counts none of it', () => {
  const scenario = worldOf(2, 2);
  for (const card of scenario.events) card.effects = [];
  for (const objective of scenario.objectives) objective.goal = goal;
  const ruleset = makeRuleset(crisisUnknown, { scenario, settings: { rounds: 3 } });
  const bots = ruleset.places.map(() => crisisUnknown.bots.standard);
  const { playout } = new BotGame(ruleset, bots, 1).playOut();
  expect(playout.state.board.phase).toBe('over');
  const counted = [];
  crisisUnknown.tally({ state: playout.state, events: [], content: ruleset.content }, (key) => counted.push(key));
  expect(counted).toContain('objectivesDealt.argyre-calm');
  expect(counted.filter((key) => /^events\.|-aim$/.test(key))).toEqual([]);
});
