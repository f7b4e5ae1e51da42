import { describe, expect, test } from 'vitest';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { crisisUnknown } from '../game.ts';
import { withCitiesFor } from '../public/cities.ts';
import { futilityOf } from '../public/futility.ts';
import { get } from '../public/lookup.ts';
import { atLeast, HallPlayout, hall, influence } from '../testing.ts';

const scaling = (scenario) => {
  scenario.scales = true;
};
const contestOf = (objectives) => objectives.find(({ contest }) => contest);

describe('a dealt hand', () => {
  test('differs from game to game, and is kept in the state', () => {
    const [one, other] = [1, 2].map((seed) => hall({ seed }));
    expect(one.state.deal).not.toEqual(other.state.deal);
    const restored = crisisUnknown.views.team(JSON.parse(JSON.stringify(one.state)), 'eu', other.content);
    expect(restored.objectives).toEqual(one.team('eu').objectives);
  });

  test('is not dealt from a scenario of the release, which keeps its targets and all of its cities', () => {
    const { pool, hand, scales, banked, ...rest } = crisisUnknown.content;
    const scenario = { ...rest, cities: rest.cities.map(({ nations, ...city }) => city) };
    const game = new HallPlayout(makeRuleset(crisisUnknown, { players: 28, scenario, settings: { rounds: 5 } }), 1);
    expect(game.team('usa').objectives.map(({ goal }) => goal)).toEqual([get(rest.objectives, 'usa-hemisphere').goal]);
    expect(Object.keys(game.board.cities)).toHaveLength(34);
  });

  test('has a contest whose rival only the facilitator knows, until the epilogue', () => {
    const game = hall({ facilitator: 'human' });
    const { teams } = game.view('facilitator').facilitator;
    const { rival } = contestOf(teams.eu.objectives);
    expect([contestOf(game.team('eu').objectives).rival, contestOf(teams[rival].objectives).rival]).toEqual([
      null,
      'eu',
    ]);
    const chapter = game
      .until('over')
      .view()
      .public.epilogue.find(({ subject }) => subject === 'eu');
    expect(contestOf(chapter.objectives).rival).toBe(rival);
  });

  test('is the same in a facilitator’s preview as in the result', () => {
    const edit = (scenario) => {
      const otherwise = ['eu', 'uk', 'china'].map((who) => ({ type: 'reveal', secret: 'objective', who }));
      const condition = atLeast(99, { type: 'stability', of: ['$self'] });
      get(scenario.nations, 'usa').obligations = [{ title: 'Curiosity', condition, otherwise }];
    };
    const game = hall({ facilitator: 'human', edit }).until('results');
    const previewed = game.open('facilitator', 'publish').ask.preview.filter(({ type }) => type === 'report');
    expect(previewed).toHaveLength(3);
    expect(game.until('planning', 2).told('report', 'usa')).toEqual(previewed);
  });

  test('has its targets follow a change to the rounds, but for one that the facilitator has set', () => {
    const game = hall({ facilitator: 'human', edit: scaling });
    const targets = () => [
      get(game.view().public.objectives, 'flame-raider').goal.target,
      get(game.view().public.objectives, 'uk-peace').goal.target,
      get(game.view().public.objectives, 'korea-unification').goal.target,
    ];
    expect(targets()).toEqual([14, 3, 4]);
    game.rule({ type: 'amend', path: 'objectives.uk-peace.goal.target', value: 9 });
    game.rule({ type: 'set-rounds', rounds: 3 });
    expect(targets()).toEqual([7, 9, 2]);
  });
});

describe('a city that is out of play', () => {
  const fourNations = () => hall({ players: 28, edit: scaling });

  test('is one of half of them, among four nations', () => {
    const { cities } = fourNations().board;
    expect([Object.keys(cities).length <= 19, 'kyiv' in cities, 'oslo' in cities]).toEqual([true, true, false]);
    expect(Object.keys(hall({ edit: scaling }).board.cities)).toHaveLength(34);
  });

  test('takes no bid, and no card is aimed at it', () => {
    const game = fourNations().affect([{ type: 'card', who: 'eu', card: 'state-visit' }]);
    expect(() => game.plan('eu', { bids: [{ city: 'oslo', amount: 1 }] })).toThrow('no such city');
    const visit = (city) => game.do('eu', { type: 'play-card', card: 'state-visit', targets: { nation: 'eu', city } });
    expect(() => visit('oslo')).toThrow('a city that is in the game');
    expect(visit('kyiv').balance(influence('eu', 'kyiv'))).toBe(3);
  });

  test('is passed over by an effect, and a card says so', () => {
    const effects = [{ type: 'influence', who: 'eu', city: 'oslo', amount: 2 }];
    const game = fourNations().affect(effects);
    const facts = { board: game.board, reference: withCitiesFor(game.content, game.board.nations) };
    expect([game.team('eu').nation.influence, futilityOf(facts, effects, {})]).toEqual([
      {},
      'Oslo is not in this game.',
    ]);
  });
});

describe('a storyline', () => {
  const stepsOf = (game, nation) =>
    game.open(nation, 'operations').ask.operations.filter(({ storyline, barred }) => storyline && !barred);

  /** With luck, one nation pays for and takes the next step of a storyline in each round. */
  function pursue(game, nation, storyline) {
    game.rng('operations').int = () => 0;
    for (let round = 1; round <= game.board.rounds; round++) {
      const operations = { military: 0, diplomacy: 3, government: 4, espionage: 0 };
      const bids = 'taipei' in game.board.cities ? [{ city: 'taipei', amount: 1 }] : [];
      game.until('planning', round).plan(nation, { operations, bids });
      const [step] = stepsOf(game.until('play'), nation).filter((one) => one.storyline === storyline);
      game.do(nation, { type: 'operate', operation: step.operation.id, targets: {} });
    }
    return game
      .until('over')
      .view()
      .public.epilogue.find(({ subject }) => subject === storyline).ending;
  }
  const shortest = (choices) => new HallPlayout(makeRuleset(crisisUnknown, choices), 1);

  test('is in every cast, and can be finished in three rounds', () => {
    const game = shortest({
      plan: { people: 3, minutes: 45, teams: ['eu', 'japan', 'russia', 'australia', 'cube', 'star', 'leaf', 'flame'] },
    });
    expect([game.board.rounds, Object.keys(game.board.tracks)]).toEqual([3, ['accord']]);
    expect(pursue(game, 'japan', 'accord')).toBe('kept');
  });

  test('of its own is in the cast of 28', () => {
    expect(pursue(shortest({ players: 28, settings: { rounds: 3 } }), 'china', 'strait')).toBe('confederation');
  });

  test('and Korea’s objectives can all be met in full after Pyongyang is ruined in round 1', () => {
    const edit = (scenario) => {
      Object.assign(scenario, { scales: true, pool: scenario.pool.filter(({ id }) => id === 'sunshine') });
    };
    const game = hall({ edit })
      .until('play')
      .affect([{ type: 'ruin', city: 'pyongyang' }]);
    game.rng('operations').int = () => 0;
    const steps = [['rebuild:pyongyang', 'korea-talks'], ['korea-border'], ['korea-army'], ['korea-union'], []];
    for (const [index, operations] of steps.entries()) {
      const bids = index > 0 ? [{ city: 'pyongyang', amount: 1 }] : [];
      const funds = { military: index === 2 ? 3 : 0, diplomacy: index === 0 ? 2 : 0, government: 4, espionage: 0 };
      game
        .until('planning', index + 2)
        .plan('korea', { government: 3, operations: funds, bids })
        .until('play');
      for (const operation of operations) game.do('korea', { type: 'operate', operation, targets: {} });
    }
    expect(game.until('over').team('korea').objectives).toMatchObject([
      { id: 'korea-unification', completion: 1 },
      { id: 'korea-sunshine', completion: 1 },
    ]);
  });

  test('can be taken up again after Britain has gone its own way', () => {
    const game = hall().affect([{ type: 'mark', mark: 'britain-alone' }]);
    game.plan('uk', { operations: { military: 0, diplomacy: 2, government: 0, espionage: 0 } }).until('play');
    expect(stepsOf(game, 'uk').map(({ operation }) => operation.id)).toContain('britain-talks');
  });
});
