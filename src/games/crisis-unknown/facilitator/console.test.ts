import { describe, expect, test } from 'vitest';
import { crisisUnknown } from '../game.ts';
import { march, theatre } from '../modules/map/testing.ts';
import { amended } from '../public/amendments.ts';
import { ledgerOf } from '../public/ledger.ts';
import { get } from '../public/lookup.ts';
import { narrate } from '../public/modules.ts';
import { inForce } from '../public/numbers.ts';
import { change, goods, hall, influence, standing } from '../testing.ts';

const hosted = (options = {}) => hall({ facilitator: 'human', ...options });
const ledger = (game) => ledgerOf(game.events('facilitator'));
const amend = (game, path, value) => game.rule({ type: 'amend', path, value });

describe('the console', () => {
  test('only a human facilitator has one, and no player can use it', () => {
    expect(
      hall()
        .decisions()
        .filter(({ actors }) => actors.includes('facilitator')),
    ).toEqual([]);
    const game = hosted();
    const action = { type: 'end-phase', reason: 'I am bored.' };
    expect(() => game.act(0, action, game.open('facilitator', 'console').id)).toThrow('not open to you');
    expect(() => game.act(0, action, game.open('usa', 'desk').id)).toThrow('does not answer');
  });

  test('a ruling needs a reason, and the ledger has before, after, who and why', () => {
    const game = hosted();
    const action = { type: 'rule', effects: [change('stability', 'uk', -2)], reason: 'A riot.' };
    expect(() => game.rule({ ...action, reason: ' ' })).toThrow('reason');
    game.apply({
      type: 'act',
      decision: game.open('facilitator', 'console').id,
      actor: 'facilitator',
      action,
      by: 'Ada',
    });
    expect(game.told('ledger').at(-1)).toMatchObject({
      before: 0,
      after: -2,
      by: 'Ada',
      cause: { id: 'ruling', text: 'A riot.' },
    });
    expect([game.told('ruling', 'facilitator'), game.told('ruling', 'uk')]).toMatchObject([[{ by: 'Ada' }], []]);
  });

  test.each([
    [{ type: 'rule', effects: [change('stability', 'narnia', 1)] }, 'no team "narnia"'],
    [{ type: 'rule', effects: [change('stability', '$self', 1)] }, 'stands for nothing'],
    [{ type: 'rule', effects: [{ type: 'unit', owner: 'uk', kind: 'army', power: 0, region: 'red-sea' }] }, 'on land'],
    [{ type: 'adjust', account: standing('cube', 'stability'), value: 1 }, 'no such number'],
    [{ type: 'adjust', account: influence('uk', '__proto__'), value: 1 }, 'no such number'],
    [{ type: 'adjust', account: { type: 'threat' }, value: 1 }, 'no such number'],
    [{ type: 'move-unit', unit: 'uk:army:9', region: 'england' }, 'no such unit'],
    [{ type: 'announce', to: { type: 'team', team: 'narnia' }, text: 'Hello' }, 'not in the game'],
    [{ type: 'enter-result', pair: 0, won: null }, 'no result to enter'],
    [{ type: 'unseal' }, 'already open'],
    [{ type: 'amend', path: 'numbers.moveCost', value: 11 }, 'from 0 to 10'],
    [{ type: 'amend', path: 'title', value: 1 }, 'no such number'],
    [{ type: 'amend', path: 'crises.pandemic.threat', value: 1 }, 'no such number'],
  ])('a bad ruling is refused: %#', (action, reason) => {
    expect(() => hosted().rule(action)).toThrow(reason);
  });

  test('any team value can be set, and what follows from it follows', () => {
    const game = hosted().rule({ type: 'adjust', account: influence('uk', 'oslo'), value: 5 });
    game.rule({ type: 'adjust', account: standing('uk', 'stability'), value: -40 });
    game.rule({ type: 'adjust', account: { type: 'rule', rule: 'moveCost', team: 'uk', place: null }, value: 4 });
    expect([game.board.cities.oslo.holder, game.stability('uk'), game.told('unrest').length]).toEqual(['uk', -12, 1]);
    expect(['uk', 'eu'].map((nation) => inForce(game.board, 'moveCost', nation))).toEqual([4, 1]);
  });

  test('a correction is a new entry that keeps later play, told to the team affected', () => {
    const game = hosted().affect([change('capital', 'cube', -5)]);
    const entry = game.told('ledger', 'cube').at(-1);
    game.affect([change('capital', 'cube', -4)]);
    expect(() => game.rule({ type: 'correct', entry, amount: -5 })).toThrow('already says');
    game.rule({ type: 'correct', entry, amount: -2 });
    expect(
      game
        .told('ledger', 'cube')
        .slice(-3)
        .map(({ before, after }) => [before, after]),
    ).toEqual([
      [12, 7],
      [7, 3],
      [3, 6],
    ]);
    expect([game.told('corrected', 'cube').length, game.told('corrected', 'star')]).toEqual([1, []]);
    expect(game.balance(goods('cube', 'capital'))).toBe(6);
  });

  test('a second correction is measured from the first', () => {
    const game = hosted().affect([change('capital', 'cube', -5)]);
    const entry = game.told('ledger', 'cube').at(-1);
    const was = ledger(game.rule({ type: 'correct', entry, amount: -2 })).at(-2).corrected;
    expect(() => game.rule({ type: 'correct', entry, amount: -2, was })).toThrow('already says');
    expect(game.rule({ type: 'correct', entry, amount: -5, was }).balance(goods('cube', 'capital'))).toBe(12 - 5);
  });

  test.each([0, 1])('correcting twin %i does not mark the other, or tell the team its number', (twin) => {
    const game = hosted().affect([-2, 2, -2].map((amount) => change('capital', 'cube', amount)));
    const twins = [ledger(game).at(-3), ledger(game).at(-1)];
    expect({ ...twins[0], number: 0 }).toEqual({ ...twins[1], number: 0 });
    game.rule({ type: 'correct', entry: twins[twin], amount: -1 });
    expect(ledger(game).filter((entry) => 'corrected' in entry)).toEqual([{ ...twins[twin], corrected: -1 }]);
    expect(game.told('corrected', 'cube')[0].entry).not.toHaveProperty('number');
    expect(game.rule({ type: 'correct', entry: twins[1 - twin], amount: -1 }).balance(goods('cube', 'capital'))).toBe(
      12,
    );
  });

  test('two facilitators who both correct an entry correct it once', () => {
    const game = hosted().affect([change('capital', 'cube', -5)]);
    const correction = { type: 'correct', entry: ledger(game).at(-1), amount: -2 };
    expect(() => game.rule(correction).rule(correction)).toThrow('has been corrected since');
    expect(game.rule({ ...correction, was: -2, amount: 0 }).balance(goods('cube', 'capital'))).toBe(12);
  });

  test('the epilogue goes back a chapter, once for each time that it is asked', () => {
    const game = hosted({ phase: 'briefing' });
    const back = () => game.do('facilitator', { type: 'go-back' });
    expect(back).toThrow('No chapter has been told');
    game.until('epilogue');
    expect(back).toThrow('No chapter has been told');
    const told = game.do('facilitator', { type: 'proceed' }).do('facilitator', { type: 'proceed' }).view()
      .public.epilogue;
    const { id } = game.open('facilitator', 'proceed');
    expect(back().view().public.epilogue).toEqual(told.slice(0, 1));
    expect(() => game.act('facilitator', { type: 'go-back' }, id)).toThrow('not open');
    expect(game.do('facilitator', { type: 'proceed' }).view().public.epilogue).toEqual(told);
    expect(() => game.act('facilitator', { type: 'go-back' }, id)).toThrow('not open');
  });

  test('a correction that meets a limit says how much was held back', () => {
    const game = hosted().affect([change('stability', 'uk', 5)]);
    const entry = game.told('ledger').at(-1);
    const corrections = game.rule({ type: 'correct', entry, amount: 11 }).told('corrected');
    expect([game.stability('uk'), ledger(game).at(-2).corrected]).toEqual([8, 8]);
    expect(narrate(corrections[0], game.ruleset)).toContain('by +11, though its limit holds back 3');
  });

  test('the correction of a passing change to a rule passes with it', () => {
    const game = hosted().affect([{ type: 'rule', rule: 'moveCost', amount: 3, rounds: 0 }]);
    const entry = game.told('ledger').at(-1);
    const cost = () => inForce(game.board, 'moveCost');
    expect([game.rule({ type: 'correct', entry, amount: 1 }) && cost(), game.until('planning', 2) && cost()]).toEqual([
      2, 1,
    ]);
  });

  test('a change to a rule that has run out cannot be corrected, and nor can its running out', () => {
    const game = hosted().affect([{ type: 'rule', rule: 'moveCost', amount: 3, rounds: 0 }]);
    const entries = game
      .until('planning', 2)
      .told('ledger')
      .filter(({ account }) => account.rule === 'moveCost');
    expect(entries.map(({ after }) => after)).toEqual([4, 1]);
    for (const entry of entries) expect(() => game.rule({ type: 'correct', entry, amount: 5 })).toThrow('has run out');
  });

  test('a unit that is moved loses the orders that it was given', () => {
    const game = theatre({ facilitator: 'human' });
    const unit = game.place('uk', 'army', 'england');
    game.order('uk', march(unit, 'scotland')).rule({ type: 'move-unit', unit, region: 'egypt' });
    expect(game.timeOut('eu', 'orders').unit(unit).region).toBe('egypt');
  });

  test('a motion is tabled with its own threshold and effects', () => {
    const effects = [change('stability', '$backers', 1)];
    const game = hosted().rule({
      type: 'table-motion',
      title: 'Tea',
      text: 'For all.',
      kind: 'humanitarian',
      threshold: 'quarter',
      effects,
    });
    const [{ id }] = game.until('play').board.council.motions;
    for (const nation of ['uk', 'japan']) game.do(nation, { type: 'vote', from: null, to: id, cards: 1 });
    expect(game.stability('japan')).toBe(1);
  });

  test('the crisis can be brought forward, once', () => {
    const game = hosted().rule({ type: 'break-crisis' });
    expect(game.board).toMatchObject({
      crisis: { brokeIn: 1, fronts: { operations: { need: 48 } } },
      council: { motions: [{ id: 'crisis' }] },
    });
    expect(() => game.rule({ type: 'break-crisis' })).toThrow('already broken');
    expect(game.until('planning', 5).told('crisis')).toHaveLength(1);
  });

  test('it cannot break in a round that has ended, whose needs nobody could meet', () => {
    expect(() => hosted().until('results').rule({ type: 'break-crisis' })).toThrow('This round is over');
  });

  test('rounds can be added or dropped, up to 8, and the crisis’s needs follow', () => {
    const game = hosted().until('planning', 4).rule({ type: 'set-rounds', rounds: 8 });
    expect(game.board.crisis.fronts.operations.need).toBe(40);
    expect(() => game.rule({ type: 'set-rounds', rounds: 9 })).toThrow('Too big');
    expect(() => game.until('play', 7).rule({ type: 'set-rounds', rounds: 6 })).toThrow('7 to 8 rounds');
    expect(game.rule({ type: 'set-rounds', rounds: 7 }).until('over').outcome().rounds).toBe(7);
  });

  test('a round is always left for a crisis that has yet to break', () => {
    const game = hosted().until('planning', 3);
    expect(() => game.rule({ type: 'set-rounds', rounds: 3 })).toThrow('4 to 8 rounds');
    expect(game.rule({ type: 'set-rounds', rounds: 4 }).until('over').told('crisis')).toHaveLength(1);
  });

  test('an announcement reaches everyone, a team or a role', () => {
    const hearers = (to) => {
      const game = hosted({ players: 28 }).rule({ type: 'announce', to, text: 'Tea is served.' });
      return game.board.ready.flatMap((_, seat) => (game.events(seat).at(-1).type === 'announcement' ? [seat] : []));
    };
    expect(hearers({ type: 'everyone' })).toHaveLength(28);
    expect(hearers({ type: 'team', team: 'china' })).toEqual([4, 5, 6, 7]);
    expect(hearers({ type: 'role', role: 'commander' })).toEqual([2, 6, 10, 14]);
  });

  test('two facilitators who both end a phase end only one', () => {
    const game = hosted({ phase: 'briefing' });
    const { id } = game.open('facilitator', 'console');
    const end = () => game.act('facilitator', { type: 'end-phase', reason: 'Time.' }, id);
    end();
    expect(end).toThrow('not open');
    expect(game.board.phase).toBe('planning');
  });

  test('objectives stay sealed from players until the facilitator opens them', () => {
    const game = hosted({ phase: 'briefing' });
    const sight = () => [
      game.view().public.objectives,
      game.team('cube').objectives,
      game.team('cube').tips,
      game.open('cube', 'desk').ask.bets,
    ];
    expect(sight()).toEqual([[], [], [], []]);
    expect(game.view('facilitator').facilitator.teams.cube.objectives).not.toEqual([]);
    expect(game.rule({ type: 'unseal' }) && sight().filter(({ length }) => length === 0)).toEqual([]);
  });
});

describe('amendments', () => {
  test('a house number changes at once, on the board and in every ask', () => {
    const game = amend(hosted(), 'numbers.secondVoteCost', 5);
    expect([game.view().public.numbers.secondVoteCost, game.open('uk', 'sheet').ask.secondVoteCost]).toEqual([5, 5]);
    expect([game.told('amended'), game.content.numbers.secondVoteCost]).toMatchObject([[{ before: 3, after: 5 }], 3]);
  });

  test('so does any other number of the reference, clocks included', () => {
    const game = amend(amend(hosted(), 'markets.africa.baseCost', 6), 'clocks.bid', 5).until('play');
    expect(get(amended(game.ruleset.reference, game.view().public.amendments).markets, 'africa').baseCost).toBe(6);
    expect(crisisUnknown.clockSeconds(game.state, game.open('cube', 'bid').clock, game.content)).toBe(5);
  });

  test('a secret objective’s number is told to its team alone', () => {
    const game = hosted();
    const { id } = game.team('cube').objectives.find((objective) => !objective.public && objective.goal.target);
    amend(game, `objectives.${id}.goal.target`, 17);
    expect(get(game.team('cube').objectives, id).goal.target).toBe(17);
    expect(narrate(game.told('amended', 'cube')[0], game.ruleset)).toMatch(
      /^Cube Corp, objective “.+ full marks changes/,
    );
    expect([game.told('amended', 'cube').length, game.told('amended', 'star'), game.view().public.amendments]).toEqual([
      1,
      [],
      {},
    ]);
  });

  test('the crisis can be changed in secret before it breaks, and openly afterwards', () => {
    const game = amend(hosted(), 'crises.asteroid.threat', 60)
      .until('planning', 4)
      .affect([{ type: 'threat', amount: 3 }]);
    expect([game.told('amended'), game.board.crisis.threat]).toEqual([[], 63]);
    amend(amend(game, 'crises.asteroid.threat', 55), 'crises.asteroid.fronts.operations.need', 9);
    expect(game.board.crisis).toMatchObject({ threat: 58, fronts: { operations: { need: 9 } } });
  });
});
