import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { get } from '../../public/lookup.ts';
import { FRONTS } from '../../public/terms.ts';
import { change, hall, influence } from '../../testing.ts';
import { attack, pulse } from '../map/testing.ts';
import { isBeaten } from './public/response.ts';

const facing = (plan = {}, { settings = {}, ...options } = {}) =>
  hall({ edit: (s) => Object.assign(get(Object.assign(s, settings).crises, 'asteroid'), plan), ...options });
const broken = (plan, options) => facing(plan, options).until('planning', 4);
const progress = (game, front) => game.board.crisis.fronts[front].progress;
const help = (amounts) => FRONTS.map((front, index) => ({ type: 'aid', front, amount: amounts[index] }));

describe('its coming', () => {
  test('it is drawn in secret, unless the organiser picks one', () => {
    const drawn = (seed) =>
      facing({}, { seed, phase: 'briefing', settings: { crisis: 'random' } }).state.looming.crisis;
    expect(new Set(range(12).map(drawn))).toEqual(new Set(['asteroid', 'pandemic', 'machine']));
    const game = facing().until('play', 3);
    expect(JSON.stringify([game.view(0), game.events(0), game.ruleset.reference])).not.toMatch(/asteroid/i);
  });

  test.each([
    [5, 3],
    [6, 4],
    [7, 4],
    [8, 5],
  ])('in %i rounds it breaks as round %i starts, after its omens', (rounds, round) => {
    const game = facing({ omens: ['One', 'Two', 'Three'] }, { settings: { rounds } });
    expect(game.board.omens).toEqual(['One']);
    expect(game.until('play', round - 1).board.crisis).toBeNull();
    expect(game.until('planning', round).board).toMatchObject({
      omens: ['One', 'Two', 'Three'],
      crisis: { brokeIn: round },
    });
  });

  test('it changes the rules before that round’s income, and takes its toll at the end of each', () => {
    const effects = [{ type: 'rule', rule: 'supportIncome', amount: -2 }];
    const game = broken({ effects, eachRound: [change('stability', '$nations', -1)] });
    expect([game.team('uk').nation.support, game.until('over').stability('uk')]).toEqual([10, -3]);
  });

  test('its needs scale with the cast and with the rounds that are left', () => {
    const needs = (options) => Object.values(broken({}, options).board.crisis.fronts).map(({ need }) => need);
    expect(needs({ players: 32 })).toEqual([15, 15, 15, 12, 15, 15]);
    expect(needs({ settings: { rounds: 7 } })).toEqual(Array(6).fill(32));
  });
});

describe('help', () => {
  test('relief on a sheet is Support that the nation does not have for itself', () => {
    const game = broken();
    expect(() => game.plan('uk', { relief: 5, military: 8 })).toThrow('13 Support');
    expect([progress(game.plan('uk', { relief: 5 }).until('play'), 'planning'), game.board.teams.uk.feats.aid]).toEqual(
      [5, 5],
    );
  });

  test('cards on its motion count once, whether or not it passes', () => {
    const vote = { type: 'vote', from: null, to: 'crisis', cards: 1 };
    const game = broken().until('play').do('uk', vote);
    expect([progress(game, 'council'), progress(game.until('play', 5), 'council')]).toEqual([0, 1]);
    for (const nation of ['uk', 'eu', 'usa']) game.do(nation, vote);
    expect([progress(game, 'council'), progress(game.until('play', 6), 'council')]).toEqual([4, 4]);
  });

  test('Capital is given with a purchase', () => {
    const game = broken().until('play').timeOut('cube', 'bid');
    while (game.board.auction.stage === 'placing') game.timeOut(game.board.auction.waiting[0], 'place');
    const [buyer] = game.board.auction.queue;
    game.do(buyer, { type: 'buy', basket: [], donation: 7 });
    expect([progress(game, 'markets'), game.team(buyer).goods.capital]).toEqual([7, 5]);
  });

  test('its operations open when it breaks', () => {
    const game = facing();
    const [{ id }] = get(game.content.crises, 'asteroid').operations;
    const isOpen = (round) =>
      game
        .until('play', round)
        .open('uk', 'operations')
        .ask.operations.some(({ operation }) => operation.id === id);
    expect([3, 4].map(isOpen)).toEqual([false, true]);
  });
});

describe('hazards', () => {
  test('each station with a unit in it adds 1 a round', () => {
    const game = broken({ hazard: 'stations', regions: ['iberia', 'red-sea', 'japan'] });
    for (const nation of ['uk', 'eu']) game.place(nation, 'army', 'iberia');
    game.place('uk', 'cruiser', 'red-sea');
    game.until('planning', 6);
    expect([progress(game, 'map'), game.board.teams.uk.feats.aid, game.board.teams.eu.feats.aid]).toEqual([4, 4, 2]);
  });

  test('an outbreak silences its city, is cleared by an army, and spreads over land from the rest', () => {
    const game = broken({ hazard: 'contagion', regions: ['norway', 'england'], spread: 3 }).set(
      influence('uk', 'oslo'),
      1,
    );
    game.place('uk', 'army', 'norway');
    expect(game.until('play').board.standings.uk.votes).toBe(1);
    expect([game.until('play', 5).board.crisis.regions, progress(game, 'map')]).toEqual([['england', 'scotland'], 1]);
    expect(game.board.standings.uk.votes).toBe(2);
  });

  test('an outbreak that is stamped out meets the front’s need', () => {
    const game = broken({ hazard: 'contagion', regions: ['norway'], spread: 3 });
    game.place('uk', 'army', 'norway');
    expect(progress(game.until('planning', 6), 'map')).toBe(24);
  });

  test('rogue units attack whoever shares their region, are reinforced, and add 1 when destroyed', () => {
    const game = broken({ hazard: 'uprising', regions: ['taiwan'], spread: 2, power: 1 }).until('play');
    const army = game.place('uk', 'army', 'taiwan');
    expect(pulse(game.roll(1, 1)).unit(army).region).toBeNull();
    game.place('eu', 'army', 'taiwan', 3);
    expect(progress(pulse(game.roll(1, 1), { eu: attack('taiwan', 'rogue') }), 'map')).toBe(1);
    expect(
      game.until('planning', 5).board.map.units.filter(({ region, owner }) => region && owner === 'rogue'),
    ).toHaveLength(2);
  });
});

describe('its end', () => {
  test.each([
    [[12, 12, 12, 12, 12, 12], 0, true],
    [[12, 12, 12, 12, 12, 11], 0, false],
    [[24, 24, 24, 0, 0, 0], 0, true],
    [[99, 99, 0, 0, 0, 0], 0, false],
    [[24, 24, 24, 24, 24, 5], 25, false],
  ])(
    'with %j of 24 against a threat of 50, and %i%% needed on every front, beaten is %s',
    (amounts, leastPercent, beaten) => {
      expect(isBeaten(broken({ leastPercent }).affect(help(amounts)).board.crisis)).toBe(beaten);
    },
  );

  test.each([
    [24, 0, 'asteroid-clean-miss'],
    [0, -4, 'asteroid-impact'],
  ])('with %i on every front, stability ends at %i and the ending is %s', (amount, stability, ending) => {
    const game = broken({ stakes: [change('stability', '$nations', -4)] }).affect(help(Array(6).fill(amount)));
    expect(game.until('play', 6).stability('uk')).toBe(0);
    expect([game.until('over').stability('uk'), game.outcome().ending]).toEqual([stability, ending]);
  });
});
