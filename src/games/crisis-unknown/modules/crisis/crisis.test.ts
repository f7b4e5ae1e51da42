import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { get } from '../../public/lookup.ts';
import { FRONTS } from '../../public/terms.ts';
import { change, hall, influence } from '../../testing.ts';
import { attack, pulse } from '../map/testing.ts';
import { atReckoning, chanceOf, isBeaten } from './public/response.ts';

const facing = (plan = {}, { settings = {}, ...options } = {}) =>
  hall({ edit: (s) => Object.assign(get(Object.assign(s, settings).crises, 'asteroid'), plan), ...options });
const broken = (plan, options) => facing(plan, options).until('planning', 4);
const progress = (game, front) => game.board.crisis.fronts[front].progress;
/** Brings each front to a percentage of its need. */
function helped(game, percents) {
  for (const front of FRONTS) game.board.crisis.fronts[front].need = 100;
  return game.affect(FRONTS.map((front, index) => ({ type: 'aid', front, amount: percents[index] })));
}

describe('its coming', () => {
  test('it is drawn in secret, unless the organiser picks one', () => {
    const drawn = (seed) =>
      facing({}, { seed, phase: 'briefing', settings: { crisis: 'random' } }).state.looming.crisis;
    expect(new Set(range(30).map(drawn)).size).toBe(6);
    const game = facing().until('play', 3);
    expect(JSON.stringify([game.view(0), game.events(0), game.ruleset.reference])).not.toMatch(/asteroid/i);
  });

  test.each([
    [3, 2],
    [4, 3],
    [5, 3],
    [6, 4],
    [7, 4],
    [8, 5],
  ])('in %i rounds it breaks as round %i starts, after any omens of its own', (rounds, round) => {
    const game = facing({ omens: ['One', 'Two', 'Three'] }, { settings: { rounds, omens: [] } });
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

  test('its needs scale with what the cast has, and with the rounds that are left', () => {
    const needs = (options, round = 4) => {
      const fronts = FRONTS.map((id) => ({ id, title: id, text: id, need: 120 }));
      const game = facing({ fronts }, options);
      for (const _ of range(9)) game.place('usa', 'army', 'england');
      return Object.values(game.until('planning', round).board.crisis.fronts).map(({ need }) => need);
    };
    // 96 of the standard 120 Support, 24 of 32 cards, the root of 9 units against 6, and 96 of 120 Capital.
    expect(needs({})).toEqual([96, 90, 60, 96, 120, 120]);
    expect(needs({ players: 28 })).toEqual([48, 45, 60, 48, 60, 60]);
    expect(needs({ settings: { rounds: 7 } })).toEqual([128, 120, 80, 128, 160, 160]);
    // Two rounds of it, with one pulse, and one game that is won 6 times in 10.
    expect(needs({ people: 56, minutes: 60 }, 2)).toEqual([64, 60, 36, 64, 57, 80]);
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
    expect(progress(game.until('planning', 6), 'map')).toBe(game.board.crisis.fronts.map.need);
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

  test('a flood is held back from the coast or offshore, costs the coast’s nation otherwise, and moves on', () => {
    const regions = ['england', 'japan', 'iberia', 'norway', 'texas'];
    const game = broken({ hazard: 'floods', regions: regions.slice(0, 3), spread: 3, power: 2 });
    game.place('uk', 'army', 'england');
    game.place('uk', 'cruiser', 'mediterranean');
    game.until('planning', 5);
    expect([progress(game, 'map'), ...['uk', 'eu', 'japan'].map((nation) => game.stability(nation))]).toEqual([
      2, 0, 0, -2,
    ]);
    const moving = broken({ hazard: 'floods', regions, spread: 2 }).until('over');
    const forecasts = moving.told('flood').filter(({ status }) => status === 'forecast');
    expect(forecasts.map((forecast) => forecast.regions.length)).toEqual([2, 2, 2]);
    expect(new Set(forecasts.flatMap((forecast) => forecast.regions)).size).toBeGreaterThan(2);
  });

  test('a landing site adds 1 with one nation there, and 3 with two', () => {
    const game = broken({ hazard: 'landings', regions: ['iberia', 'japan', 'mexico'] });
    for (const [nation, region] of [
      ['uk', 'iberia'],
      ['eu', 'iberia'],
      ['uk', 'japan'],
      ['uk', 'japan'],
    ])
      game.place(nation, 'army', region);
    expect(progress(game.until('planning', 5), 'map')).toBe(3 + 1);
  });

  test('a sea lane adds 1 and pays the nation that controls it, and a contested one does neither', () => {
    const game = broken({ hazard: 'convoys', regions: ['red-sea', 'black-sea'], power: 2 });
    for (const [nation, sea] of [
      ['uk', 'red-sea'],
      ['uk', 'black-sea'],
      ['eu', 'black-sea'],
    ])
      game.place(nation, 'cruiser', sea);
    game.until('planning', 5);
    expect([progress(game, 'map'), game.team('uk').goods.capital - game.team('eu').goods.capital]).toEqual([1, 2]);
  });
});

describe('its end', () => {
  test.each([
    [[50, 50, 50, 50, 50, 50], 0, true],
    [[50, 50, 50, 50, 50, 49], 0, false],
    [[100, 100, 100, 0, 0, 0], 0, true],
    [[140, 100, 80, 0, 0, 0], 0, true],
    [[138, 100, 80, 0, 0, 0], 0, false],
    [[999, 149, 0, 0, 0, 0], 0, false],
    [[100, 100, 100, 100, 100, 24], 25, false],
  ])(
    'with %j percent against a threat of 50, and %i needed on every front, beaten is %s',
    (percents, leastPercent, beaten) => {
      expect(isBeaten(helped(broken({ leastPercent }), percents).board.crisis)).toBe(beaten);
    },
  );

  test.each([
    [100, 0, 'asteroid-clean-miss'],
    [0, -4, 'asteroid-impact'],
  ])('with %i percent on every front, stability ends at %i and the ending is %s', (percent, stability, ending) => {
    const game = helped(broken({ stakes: [change('stability', '$nations', -4)] }), Array(6).fill(percent));
    expect(game.until('play', 6).stability('uk')).toBe(0);
    expect([game.until('over').stability('uk'), game.outcome().ending]).toEqual([stability, ending]);
  });

  test('a threat of 50 with a doubt of 2 proves to be from 48 to 52, so a response of 51 has 4 chances in 5', () => {
    const ends = range(20).map((seed) => {
      const options = { seed, players: 28, settings: { rounds: 3 } };
      const game = helped(facing({ doubt: 2 }, options).until('play', 3), Array(6).fill(51));
      expect([game.board.crisis.threat, chanceOf(game.board.crisis)]).toEqual([50, 4 / 5]);
      const { crisis } = game.until('over').board;
      return `${crisis.threat} ${chanceOf(crisis)}`;
    });
    expect(new Set(ends)).toEqual(new Set(['48 1', '49 1', '50 1', '51 1', '52 0']));
  });

  test('a threat of 50 that grows by 5 a round is forecast at 60 for its two rounds, and ends there', () => {
    const terms = { doubt: 0, eachRound: [{ type: 'threat', amount: 5 }] };
    const game = facing(terms, { players: 28, settings: { rounds: 3 } });
    const forecast = ({ board }) => [board.crisis.threat, atReckoning(board.crisis, board).threat];
    expect(forecast(game.until('planning', 2))).toEqual([50, 60]);
    expect(forecast(game.until('play', 3))).toEqual([55, 60]);
    expect(forecast(game.until('over'))).toEqual([60, 60]);
  });

  test('meeting every need beats it, however the threat has grown', () => {
    const game = helped(broken({ doubt: 20, eachRound: [{ type: 'threat', amount: 40 }] }), Array(6).fill(100));
    expect(game.until('play', 6).board.crisis.threat).toBe(100);
    expect(isBeaten(game.until('over').board.crisis)).toBe(true);
  });
});
