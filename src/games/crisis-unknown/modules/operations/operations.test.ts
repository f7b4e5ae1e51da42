import { describe, expect, test } from 'vitest';
import { get } from '../../public/lookup.ts';
import { atLeast, change, hall, influence, playable } from '../../testing.ts';

const operation = (id, effects, rest = {}) =>
  playable(id, effects, { area: 'espionage', cost: 2, percent: 60, otherwise: [], ...rest });
const reveal = (secret, who) => ({ type: 'reveal', secret, who });

const OPERATIONS = [
  operation('incite', [change('stability', '$nation', -3)], {
    targets: ['nation'],
    otherwise: [change('stability', '$self', -1)],
  }),
  operation('guard', [{ type: 'guard', who: '$self' }]),
  operation('omens', [reveal('omens', '$self')]),
  operation('visit', [], {
    targets: ['city'],
    condition: atLeast(1, { type: 'cities', of: ['$self'], cities: ['$city'] }),
  }),
];
const STEP = operation('talks', [{ type: 'track', storyline: 'korea', amount: 1 }], { nations: ['korea'] });

function office() {
  const edit = (s) => {
    s.operations = OPERATIONS;
    get(s.storylines, 'korea').steps = [STEP];
  };
  return funded(hall({ phase: 'play', edit }));
}

function funded(game) {
  for (const team of game.board.nations) game.set({ type: 'operations', team, area: 'espionage' }, 5);
  return game;
}

/** An operation succeeds on a roll, from 0 to 99, below its odds. */
function run(game, nation, id, targets = {}, roll = 0) {
  game.rng('operations').int = () => roll;
  return game.do(nation, { type: 'operate', operation: id, targets });
}

const incite = (game, roll) => run(game, 'russia', 'incite', { nation: 'uk' }, roll);
const listing = (game, nation, id) =>
  game.open(nation, 'operations').ask.operations.find((one) => one.operation.id === id);

describe('special operations', () => {
  test('they are the Intelligence Officer’s alone, in Play', () => {
    const game = office();
    const { id, actor } = game.open('uk', 'operations');
    expect(game.decisions().find((decision) => decision.id === id).actors).toEqual([actor]);
    expect([actor, hall().open('uk', 'operations')]).toEqual([game.seat('uk', 'intelligence'), undefined]);
  });

  test('one succeeds at its stated odds, and is paid for either way', () => {
    const outcome = (game) => [
      game.stability('uk'),
      game.stability('russia'),
      game.team('russia').nation.operations.espionage,
    ];
    expect([outcome(incite(office(), 59)), outcome(incite(office(), 60))]).toEqual([
      [-3, 0, 3],
      [0, -1, 3],
    ]);
  });

  test('only its team hears of it, until the debrief', () => {
    const game = incite(office(), 0);
    expect([game.told('operation', 'russia').length, game.told('operation', 'uk')]).toEqual([1, []]);
    expect(game.until('over').view().public.debrief.spying).toEqual([
      { round: 1, by: 'russia', on: 'uk', operation: 'incite', amount: 2, success: true },
    ]);
  });

  test('it is refused a second time in a round, without the funds, or against its own nation', () => {
    const game = incite(office(), 0);
    expect(() => incite(game, 0)).toThrow('already tried');
    expect(() => run(run(game, 'russia', 'guard'), 'russia', 'omens')).toThrow('It costs 2 Espionage, and you have 1');
    expect(() => run(game, 'uk', 'incite', { nation: 'uk' })).toThrow('cannot be aimed there');
    expect(listing(funded(game.until('play', 2)), 'russia', 'incite').barred).toBeNull();
  });

  test('its condition is read for each target', () => {
    const game = office();
    expect(listing(game, 'uk', 'visit').barred).toBe('Its conditions are not met.');
    expect(listing(game.set(influence('uk', 'oslo'), 1), 'uk', 'visit').aims).toEqual([{ city: 'oslo' }]);
  });

  test('cost and odds are those in force', () => {
    const rules = Object.entries({ operationOdds: 15, operationCost: 1 }).map(([rule, amount]) => ({
      type: 'rule',
      rule,
      amount,
    }));
    expect(listing(office().affect(rules), 'uk', 'incite').operation).toMatchObject({ cost: 3, percent: 75 });
  });

  test('a guard secretly takes 30 from the odds, in this round and the next', () => {
    const succeeds = (round, roll) => {
      const game = funded(run(office(), 'uk', 'guard').until('play', round));
      expect(listing(game, 'russia', 'incite').operation.percent).toBe(60);
      return incite(game, roll).told('operation', 'russia')[0].success;
    };
    expect([succeeds(1, 29), succeeds(1, 30), succeeds(2, 30), succeeds(3, 30)]).toEqual([true, false, false, true]);
  });

  test('a storyline’s step is public, and open only to the nations named', () => {
    const game = run(office(), 'korea', 'talks');
    expect([game.board.tracks.korea, game.told('operation').length, listing(game, 'uk', 'talks')]).toEqual([
      1,
      1,
      undefined,
    ]);
  });

  test('reading the omens tells one nation what is coming, and gives the world a start', () => {
    const game = run(office(), 'uk', 'omens');
    expect(game.told('report', 'uk')[0].report.text).toBe(get(game.content.crises, 'asteroid').meaning);
    expect(listing(funded(game.until('play', 2)), 'uk', 'omens').barred).toMatch('already read');
    expect(game.until('play', 4).board.crisis.fronts.operations.progress).toBe(1);
    expect(listing(funded(game), 'eu', 'omens').barred).toMatch('come true');
  });

  test('with no facilitator there is no free text', () => {
    const action = { type: 'operate-text', text: 'Steal the Moon', area: 'espionage', amount: 1 };
    expect(() => office().do('uk', action)).toThrow('No facilitator');
  });
});

describe('reports', () => {
  function learn(game, secret, who) {
    game.affect([reveal(secret, who)], { self: 'uk' });
    expect(game.told('report', 'eu')).toEqual([]);
    return game.told('report', 'uk').at(-1).report;
  }

  test('a sheet', () => {
    expect(learn(hall().plan('eu', { military: 7 }).until('play'), 'sheet', 'eu').sheet.military).toBe(7);
  });

  test('a different secret objective each time, until none is left', () => {
    const game = hall();
    const secret = game
      .team('eu')
      .objectives.filter((objective) => !objective.public)
      .map(({ title }) => title);
    expect(secret.map(() => learn(game, 'objective', 'eu').objective.title).sort()).toEqual(secret.sort());
    expect(learn(game, 'objective', 'eu').objective).toBeNull();
  });

  test('who spied in this round and the last', () => {
    const game = hall();
    for (const [index, nation] of ['usa', 'eu', 'china'].entries()) {
      game
        .until('planning', index + 1)
        .plan(nation, { espionage: 1, target: 'uk' })
        .plan('japan', { espionage: 1, target: 'eu' });
    }
    expect(learn(game.until('play'), 'spies', '$self').spying.map(({ by }) => by)).toEqual(['eu', 'china']);
  });

  test('forces', () => {
    const game = hall();
    const unit = game.place('eu', 'army', 'iberia', 4);
    expect(learn(game, 'forces', 'eu').units).toEqual([{ unit, kind: 'army', region: 'iberia', power: 4 }]);
  });

  test('holdings', () => {
    expect(learn(hall(), 'holdings', 'cube').goods).toMatchObject({ capital: 12, supportCards: 3 });
  });
});

test('an operation that a facilitator enters for a player on paper leaves no signature for its victim to read', () => {
  const game = office();
  const { id, actor } = game.open('uk', 'operations');
  const action = { type: 'operate', operation: 'incite', targets: { nation: 'china' } };
  game.rng('operations').int = () => 0;
  game.apply({ type: 'act', decision: id, actor, action, by: 'Ada' });
  const [cost, harm] = game.told('ledger', 'uk').slice(-2);
  expect([cost.by, harm.by, harm.after]).toEqual(['Ada', undefined, -3]);
});
