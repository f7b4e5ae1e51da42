import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { candidates } from '../../../partnerships/public/moves.ts';
import { crisisUnknown } from '../../game.ts';
import { get } from '../../public/lookup.ts';
import { change, hall, playable } from '../../testing.ts';

const PROJECTS = [
  playable('dam', [change('base-support', '$nation', 2), change('capital', '$corporation', -1)], { field: 'energy' }),
  playable('chip', [], { field: 'computing' }),
  playable('cure', [], { field: 'health' }),
];
const pick = (partner, project = null) => ({ type: 'pick', pick: { partner, project } });
const pairOf = (game, nation = 'uk') => game.board.pairs.find((pair) => pair.nation === nation);
const steps = (game) => game.board.ventures.find(({ nation }) => nation === 'uk')?.steps;

function planning({ bonuses = [[]], ...options } = {}) {
  return hall({ facilitator: 'human', edit: (s) => Object.assign(s, { projects: PROJECTS, bonuses }), ...options });
}

/** The United Kingdom and Cube pick each other, and sit down to work on the dam. */
function seated(game = planning()) {
  game.do('uk', pick('cube')).do('cube', pick('uk')).until('play');
  return game.open('uk', 'project') ? game.do('uk', { type: 'project', project: 'dam' }) : game;
}

function enter(game, won) {
  return game.rule({ type: 'enter-result', pair: game.board.pairs.indexOf(pairOf(game)), won });
}

const useRealCards = (game) => game.rule({ type: 'use-real-cards', pair: game.board.pairs.indexOf(pairOf(game)) });
const win = (game) => enter(game, ['business', 'media']);

/** Plays the pair's game to its end with looks alone, over a negotiation that meets both needs, or neither. */
function playOut(game, matching) {
  const { table } = game.state.sittings[game.board.pairs.indexOf(pairOf(game))];
  const card = 'political-look';
  table.requirements = ['expert', 'media'];
  for (const held of [...table.deck, ...table.hands.flat(), ...table.negotiation]) held.face = card;
  if (matching)
    for (const [index, laid] of table.negotiation.entries()) laid.face = `${table.requirements[index % 2]}-look`;
  while (table.step.type !== 'over') {
    game.do(game.open('cube', 'table') ? 'cube' : 'uk', {
      type: 'table',
      move: { type: 'look', card, positions: [0, 1] },
    });
  }
}

describe('pairs', () => {
  test('those who pick each other are paired, then last round’s pairs, and the rest by lot', () => {
    const game = seated();
    const before = structuredClone(game.board.pairs);
    const jilted = before[1];
    game.until('planning', 2).do('uk', pick(jilted.corporation)).do(jilted.corporation, pick('uk'));
    game.do(before[2].nation, pick('cube')).until('play');
    const partners = (pairs) => pairs.map(({ nation, corporation }) => [nation, corporation]);
    expect(partners(game.board.pairs)).toEqual([
      ['uk', jilted.corporation],
      ...partners(before.slice(2)),
      [jilted.nation, 'cube'],
    ]);
    expect(planning({ seed: 2 }).until('play').board.pairs).not.toEqual(planning().until('play').board.pairs);
  });

  test('a pick is known only to the team that was picked', () => {
    const game = planning().do('uk', pick('cube', 'dam'));
    expect([game.team('cube').suitors, game.team('star').suitors]).toEqual([[{ partner: 'uk', project: 'dam' }], []]);
    expect(() => game.do('uk', pick('eu'))).toThrow('pairs with a corporation');
  });

  test('an odd team out plays with a stand-in, who moves by itself', () => {
    const game = planning({ players: 32 }).until('play');
    const { nation } = game.board.pairs.find(({ corporation }) => corporation === null);
    game.do(nation, { type: 'project', project: 'dam' });
    const rng = seededRng(1);
    for (let open = game.open(nation, 'table'); open; open = game.open(nation, 'table')) {
      expect(game.view(open.actor).seat.table.public.turn % 2).toBe(0);
      game.do(nation, { type: 'table', move: rng.pick(candidates(open.ask.ask)) });
    }
    expect(pairOf(game, nation).results.length).toBeGreaterThan(0);
    expect(['won', 'lost']).toContain(pairOf(game, nation).stage);
  });
});

describe('games', () => {
  test('the corporation goes first, and a hand is seen by its officer alone', () => {
    const game = seated();
    const officer = game.seat('cube', 'government-partnerships');
    expect([game.open('cube', 'table').actor, game.open('uk', 'table')]).toEqual([officer, undefined]);
    const dealt = (seat) => game.events(seat).flatMap(({ event }) => (event?.requirement ? [event.side] : []));
    expect([officer, game.seat('uk', 'corporate-partnerships'), game.seat('cube')].map(dealt)).toEqual([[0], [1], []]);
    expect(game.view(game.seat('cube', 'lobbyist')).seat.table).toBeNull();
  });

  test('a win gives each side the backing of its own requirement, a step and the round’s bonus, and ends play', () => {
    const game = seated(planning({ bonuses: [[change('support', '$nation', 2)]] }));
    playOut(game, true);
    expect([game.team('cube').goods.backing.expert, game.team('uk').goods.backing.media]).toEqual([1, 1]);
    expect([steps(game), game.team('uk').nation.nextSupport, game.board.teams.cube.feats.deals]).toEqual([1, 2, 1]);
    expect([pairOf(game).stage, game.open('cube', 'table')]).toEqual(['won', undefined]);
  });

  test('a pair has two games at most', () => {
    const game = seated();
    playOut(game, false);
    expect(game.view(game.seat('uk', 'corporate-partnerships')).seat.table.game).toBe(2);
    playOut(game, false);
    expect([pairOf(game), steps(game)]).toMatchObject([
      { stage: 'lost', results: [{ won: false }, { won: false }] },
      0,
    ]);
  });

  test('a turn that runs out of time passes to the partner', () => {
    expect(seated().timeOut('cube', 'table').open('uk', 'table')).toBeDefined();
  });

  test('a game that Play ends in the middle of is judged as it lies, and no other is dealt', () => {
    const game = seated().until('results');
    expect(pairOf(game).results).toHaveLength(1);
    expect(game.board.pairs.filter(({ stage }) => stage === 'playing' || stage === 'choosing')).toEqual([]);
  });

  test('the result of a game with real cards is entered in its place, even after the screens have timed out', () => {
    const game = enter(enter(seated(), null), null);
    expect(pairOf(game)).toMatchObject({ stage: 'lost', results: [null, null] });
    expect(() => enter(game, ['media', 'media'])).toThrow('always differ');
    win(game);
    expect([game.team('cube').goods.backing.business, game.team('uk').goods.backing.media, steps(game)]).toEqual([
      1, 1, 1,
    ]);
    expect(() => win(game)).toThrow('no result to enter');
  });

  test('a pair that takes to real cards has no table or clock on screen, in either game, and the others play on', () => {
    const game = useRealCards(seated().do('eu', { type: 'project', project: 'chip' }));
    const screens = () => [
      game.open('cube', 'table'),
      game.open('uk', 'table'),
      game.view(game.seat('uk', 'corporate-partnerships')).seat.table,
    ];
    expect(screens()).toEqual([undefined, undefined, null]);
    expect(game.open(pairOf(game, 'eu').corporation, 'table').clock).toMatch(/^partnershipTurn/);
    expect(() => useRealCards(game)).toThrow('no game on screen');
    expect([pairOf(enter(game, null)).stage, ...screens()]).toEqual(['paper', undefined, undefined, null]);
    expect([pairOf(win(game)).stage, steps(game)]).toEqual(['won', 1]);
  });

  test('Play waits for the facilitator to enter that result', () => {
    const game = useRealCards(seated());
    const required = () => game.decisions().filter(({ optional }) => !optional);
    const players = () => required().find(({ actors }) => actors[0] !== 'facilitator');
    const answer = ({ id, actors: [actor] }) =>
      game.act(actor, crisisUnknown.candidates(game.ask(id, actor), seededRng(1), game.ruleset.reference)[0], id);
    while (players()) answer(players());
    expect([game.board.phase, required().length]).toEqual(['play', 1]);
    for (const _ of range(2)) answer(required()[0]);
    expect(game.board.phase).toBe('results');
  });

  test('a result that comes after Play has ended counts until the round is published', () => {
    const game = enter(useRealCards(seated()).until('results'), null);
    expect([pairOf(game).stage, game.open('cube', 'table')]).toEqual(['lost', undefined]);
    expect(steps(win(game))).toBe(1);
    expect(() => game.until('planning', 2).rule({ type: 'enter-result', pair: 1, won: null })).toThrow('no result');
  });
});

describe('projects', () => {
  test('three wins complete one, for both sides', () => {
    const game = planning();
    for (const round of [1, 2, 3]) win(seated(game.until('planning', round)));
    expect([game.board.teams.uk.projects, game.board.teams.cube.projects, steps(game)]).toEqual([
      ['dam'],
      ['dam'],
      undefined,
    ]);
    expect([game.board.standings.uk.baseSupport, game.team('cube').goods.capital]).toEqual([14, 11]);
  });

  test('it belongs to its pair, and waits while they are apart', () => {
    const game = win(seated()).until('planning', 2).do('uk', pick('star')).do('star', pick('uk')).until('play');
    expect(game.open('uk', 'project').ask.projects).toEqual(['chip', 'cure']);
    expect(steps(win(seated(game.until('planning', 3))))).toBe(2);
  });

  test('at the deadline a pair takes the project that was pitched', () => {
    const game = planning().do('uk', pick('cube', 'cure')).do('cube', pick('uk')).until('play');
    expect(pairOf(game.timeOut('uk', 'project'))).toMatchObject({ project: 'cure', stage: 'playing' });
  });

  test('a head start in its field, and a step fewer, shorten it', () => {
    const game = planning().affect([
      { type: 'rule', rule: 'headStart', amount: 1, who: 'uk', place: get(PROJECTS, 'dam').field },
      { type: 'rule', rule: 'projectSteps', amount: -1, who: 'uk' },
    ]);
    expect(steps(seated(game))).toBe(1);
    expect(win(game).board.teams.uk.projects).toEqual(['dam']);
  });

  test('a head start leaves a game to be won', () => {
    const game = planning().affect([
      { type: 'rule', rule: 'headStart', amount: 1, who: 'uk' },
      { type: 'rule', rule: 'projectSteps', amount: -2, who: 'uk' },
    ]);
    expect(steps(seated(game))).toBe(0);
    expect(win(game).board.teams.uk.projects).toEqual(['dam']);
  });

  test('Expert backing and effects add steps', () => {
    const game = seated().affect([{ type: 'backing', who: 'cube', backing: 'expert' }]);
    const use = (nation) => ({
      type: 'play-backing',
      use: { backing: 'expert', venture: { nation, corporation: 'cube' } },
    });
    expect(() => game.do('cube', use('eu'))).toThrow('not one of your projects');
    expect(steps(game.do('cube', use('uk')))).toBe(1);
    expect(steps(game.affect([change('project-steps', 'uk', 1)]))).toBe(2);
  });

  test('a win on the crisis helps the world in place of the project', () => {
    const game = win(seated()).rule({ type: 'break-crisis' }).until('play', 2);
    expect(game.open('uk', 'project').ask.projects).toEqual(['dam', 'crisis']);
    win(game.do('cube', { type: 'project', project: 'crisis' }));
    expect([game.board.crisis.fronts.partnerships.progress, steps(game)]).toEqual([1, 1]);
  });
});
