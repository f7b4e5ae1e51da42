import { describe, expect, test } from 'vitest';
import { fly, playRound, wanting } from '../../bots/testing.ts';
import { byDegrees, cities } from '../../scenario/shorthand.ts';
import { budget, change, hall, influence } from '../../testing.ts';
import { brink, military, pulse, theatre } from './testing.ts';

const arm = (region) => ({ type: 'arm', region });
const launch = (confirm) => ({ type: 'launch', confirm });
const ordered = (region, options = {}) => pulse(brink([region], options), { russia: { strikes: [region] } });
const fire = (game, ...strikes) => pulse(game, { russia: { strikes } }).do('russia', launch(true));
const operate = (game, team, area, operation) =>
  game.set({ type: 'operations', team, area }, 9).do(team, { type: 'operate', operation, targets: {} });

describe('the warning', () => {
  test('arming is public, costs 1 stability, and puts a motion before the Council', () => {
    const game = hall().do('russia', arm('england'));
    expect(game.told('warhead')).toMatchObject([{ nation: 'russia', region: 'england', status: 'armed' }]);
    expect([game.stability('russia'), game.board.council.motions.map(({ targets }) => targets)]).toEqual([
      -1,
      [{ nation: 'russia' }],
    ]);
  });

  test('a warhead can be fired only where it was aimed, and only in the next round', () => {
    const game = hall().do('russia', arm('england'));
    const targets = (round) => game.until('play', round).open('russia', 'orders').ask.targets;
    expect([1, 2, 3].map(targets)).toEqual([[], ['england'], []]);
    expect(game.board.standings.russia.warheads).toBe(2);
    expect(() => theatre().order('russia', { strikes: ['england'] })).toThrow('aimed there in the last round');
    expect(() => brink(['england']).order('russia', { strikes: ['japan'] })).toThrow('aimed there');
    expect(() => brink(['england']).order('russia', { strikes: ['england', 'england'] })).toThrow('only once');
  });

  test.each([
    ['a third warhead', () => hall().do('russia', arm('japan')).do('russia', arm('iberia')), 'All your warheads'],
    ['the same region twice', () => hall().do('russia', arm('england')), 'already have'],
    ['in Play', () => hall({ phase: 'play' }), 'armed in Planning'],
    ['in the last round', () => hall().until('planning', 6), 'this is the last'],
    [
      'again after standing down',
      () => hall().do('russia', arm('japan')).do('russia', { type: 'stand-down', region: 'japan' }),
      'stood down for this round',
    ],
  ])('a nation cannot arm %s', (_what, position, reason) => {
    expect(() => position().do('russia', arm('england'))).toThrow(reason);
  });

  test('a nation that loses a warhead loses its latest aim', () => {
    const game = brink(['england', 'japan']).affect([change('warheads', 'russia', -1)]);
    expect(game.open('russia', 'orders').ask.targets).toEqual(['england']);
  });
});

describe('the answers', () => {
  test('a majority of the Council disarms it, even once the strike is confirmed, and the Military comes back', () => {
    const game = brink(['england'])
      .order('russia', { strikes: ['england'] })
      .do('russia', launch(true));
    for (const nation of ['uk', 'eu', 'usa', 'japan', 'china']) {
      game.do(nation, { type: 'vote', from: null, to: 'warheads:of:russia', cards: 1 });
    }
    game.timeOut('uk', 'orders');
    expect([game.told('strike'), military(game, 'russia'), game.board.standings.russia.warheads]).toEqual([[], 20, 2]);
  });

  test.each([
    [34, []],
    [35, ['england']],
  ])('sabotage has a 35%% chance: a roll of %i leaves %j', (roll, targets) => {
    const game = brink(['england']);
    game.rng('operations').int = () => roll;
    expect(operate(game, 'uk', 'espionage', 'sabotage:russia').open('russia', 'orders').ask.targets).toEqual(targets);
  });

  test('the nation that is threatened may arm in reply during Play, and is ready as soon', () => {
    const game = hall().do('russia', arm('england')).until('play').do('uk', arm('siberia'));
    expect(() => game.do('china', arm('japan'))).toThrow('armed in Planning');
    expect(game.until('play', 2).open('uk', 'orders').ask.targets).toEqual(['siberia']);
  });
});

describe('a strike', () => {
  test('it destroys the units and bases in a region, ruins its city, and costs everyone', () => {
    const game = brink(['ukraine']);
    const army = game.place('eu', 'army', 'ukraine', 5);
    fire(game.set(influence('eu', 'kyiv'), 4).affect([{ type: 'base', who: 'eu', city: 'kyiv' }]), 'ukraine');
    expect([game.unit(army).region, game.board.map.bases, military(game, 'russia')]).toEqual([null, [], 15]);
    expect(game.board.cities.kyiv).toMatchObject({ ruined: true, holder: null });
    expect(game.board.standings.russia).toMatchObject({ stability: -1 - 5 - 1, baseSupport: 9, warheads: 1 });
    expect([game.stability('eu'), game.stability('japan'), game.board.map.armed]).toEqual([-1, -1, []]);
    expect(game.until('planning', 4).board.crisis.threat).toBe(50 + 10);
    expect(() => game.plan('eu', { bids: [{ city: 'kyiv', amount: 1 }] })).toThrow('in ruins');
  });

  test('a nation whose homeland is hit loses 8 more', () => {
    expect(ordered('england').do('russia', launch(true)).stability('uk')).toBe(-9);
  });

  test('the UNSC Representative confirms it, unless there is a facilitator', () => {
    const game = ordered('england');
    expect(game.open('russia', 'launch').actor).toBe(game.seat('russia', 'representative'));
    const hosted = ordered('england', { facilitator: 'human' });
    expect(hosted.open('russia', 'launch')).toBeUndefined();
    expect(hosted.view('facilitator').facilitator.launches).toEqual([{ nation: 'russia', regions: ['england'] }]);
    expect(hosted.do('facilitator', launch(true)).told('strike')).toHaveLength(1);
  });

  test.each([
    ['refused', (game) => game.do('russia', launch(false))],
    ['not confirmed in time', (game) => game.timeOut('russia', 'launch')],
  ])('one that is %s is cancelled and refunded, and nobody else hears of it', (_how, cancel) => {
    const game = ordered('england');
    expect(game.board.map).toMatchObject({ pulse: 1, waiting: ['russia'] });
    cancel(game);
    expect([game.board.standings.russia.warheads, military(game, 'russia'), game.board.map.pulse]).toEqual([2, 20, 2]);
    expect([game.told('strike'), game.told('launch', 'uk')]).toEqual([[], []]);
  });
});

describe('recovery', () => {
  test('in a game of three rounds, a ruined city is rebuilt and returns to its holder', () => {
    const game = brink(['ukraine'], { edit: (s) => Object.assign(s, { rounds: 3 }) });
    fire(game.set(influence('eu', 'kyiv'), 9), 'ukraine').until('play', 3);
    operate(game, 'usa', 'government', 'rebuild:kyiv');
    expect([game.board.rounds, game.board.cities.kyiv]).toEqual([
      3,
      { ruined: false, holder: 'eu', occupier: null, garrison: 3 },
    ]);
    expect(game.team('eu').nation.influence.kyiv).toBe(3);
  });

  test('the threat that a strike added is worked off 3 at a time, and no more than that', () => {
    const game = fire(brink(['sahara']), 'sahara').until('play', 4);
    const clear = (nation) => operate(game, nation, 'government', 'clean-up:fallout').board.crisis.threat;
    expect(['uk', 'eu', 'usa', 'japan'].map(clear)).toEqual([57, 54, 51, 50]);
    expect(() => clear('china')).toThrow();
  });

  test('strikes never take the threat past 100', () => {
    const edit = (scenario) => Object.assign(scenario.crises[0], { threat: 95 });
    const game = fire(brink(['sahara', 'siberia'], { edit }), 'sahara', 'siberia').until('planning', 4);
    expect([game.board.crisis.threat, game.board.map.fallout]).toEqual([100, 5]);
    expect(game.affect([{ type: 'threat', amount: 9 }]).board.crisis.threat).toBe(100);
  });
});

describe('the autopilot', () => {
  test('it votes to disarm a warhead aimed at its homeland, and pays for sabotage', () => {
    const game = wanting({}).do('russia', arm('england'));
    fly(game, { teams: ['uk'], types: ['sheet'] });
    const moves = fly(game.until('play'), { teams: ['uk'], types: ['council', 'operations'] });
    expect(moves).toContainEqual(expect.objectContaining({ type: 'vote', to: 'warheads:of:russia' }));
    expect(moves).toContainEqual(expect.objectContaining({ operation: 'sabotage:russia' }));
  });

  test('it marches out of the way', () => {
    const game = wanting({}).do('russia', arm('ukraine')).until('planning', 2);
    const army = game.place('eu', 'army', 'ukraine', 2);
    fly(game, { teams: ['eu'], types: ['sheet'] });
    fly(game.until('play'), { teams: ['eu'], types: ['orders'] });
    game
      .set(budget('russia', 'military'), 5)
      .order('russia', { strikes: ['ukraine'] })
      .do('russia', launch(true));
    game.timeOut('uk', 'orders');
    expect(game.told('strike')).toMatchObject([{ destroyed: [] }]);
    expect(game.unit(army).region).not.toBeNull();
  });

  test('it rebuilds a city that it needs, and clears fallout', () => {
    const game = wanting({ eu: [byDegrees(1, cities(['kyiv']))] })
      .do('russia', arm('ukraine'))
      .until('play', 2);
    fire(game.set(influence('eu', 'kyiv'), 4).set(budget('russia', 'military'), 5), 'ukraine');
    playRound(game.until('planning', 3), 'eu');
    expect([game.board.cities.kyiv.holder, game.board.map.fallout]).toEqual(['eu', 7]);
  });
});
