import { describe, expect, test } from 'vitest';
import { SeatSight } from '../../../../bots/sight.ts';
import { seededRng } from '../../../../engine/rng.ts';
import { fly, sheetOf, wanting } from '../../bots/testing.ts';
import { crisisUnknown } from '../../game.ts';
import { namesOn } from '../../public/names.ts';
import { atLeast, bases, byDegrees, forRounds, presence, seas, shares } from '../../scenario/shorthand.ts';
import { budget, change, influence, playable } from '../../testing.ts';
import { sentTo } from '../press/testing.ts';
import { describeIntentions, militaryNeeded } from './public/intention-words.ts';

const guide = (game, team, guidance = {}) => game.do(team, { type: 'guide', guidance });

/** What a team's autopilots tell the person in one seat. */
function intentions(game, team, person) {
  fly(game, { people: [person], teams: [team], types: ['intentions'] });
  return Object.values(game.view(person).seat.intentions ?? {}).flat();
}

const ofType = (all, type) => all.filter((intention) => intention.type === type);

/** The autopilot Commander gives every pulse's orders, while the other nations hold still. */
function campaign(game, nation, person) {
  game.until('play');
  while (game.board.map.pulse > 0) {
    fly(game, { people: [person], teams: [nation], types: ['orders'] });
    for (const other of game.board.map.waiting.filter((one) => one !== nation)) game.order(other, {});
  }
}

describe('guidance', () => {
  test('changes only what it names, lasts from round to round, and is secret', () => {
    const game = guide(guide(wanting({}), 'uk', { oppose: 'eu', crisis: 'none' }), 'uk', {
      spare: 'eu',
      first: 'uk-0',
    });
    expect(sentTo(game, game.seat('eu'))).toBe(sentTo(wanting({}), game.seat('eu')));
    expect(game.until('planning', 3).team('uk').guidance).toEqual({
      first: 'uk-0',
      oppose: null,
      spare: 'eu',
      crisis: 'none',
    });
  });

  test.each([
    [{ first: 'eu-0' }, 'no such objective'],
    [{ oppose: 'uk' }, 'another team'],
    [{ spare: 'atlantis' }, 'another team'],
    [{ oppose: 'eu', spare: 'eu' }, 'cannot both'],
  ])('is refused as %j', (guidance, reason) => {
    expect(() => guide(wanting({}), 'uk', guidance)).toThrow(reason);
  });

  test.each([
    ['uk-0', 'mediterranean'],
    ['uk-1', 'baltic-sea'],
  ])('sends the only ship after objective %s, as the Commander said that it would', (first, sea) => {
    const game = wanting({ uk: ['mediterranean', 'baltic-sea'].map((one) => byDegrees(1, presence([one]))) });
    const [ship, person] = [game.place('uk', 'cruiser', 'north-sea'), game.seat('uk', 'representative')];
    const plan = intentions(guide(game, 'uk', { first }), 'uk', person);
    expect(ofType(plan, 'mission')).toMatchObject([{ regions: [sea], enemy: null }]);
    campaign(game.plan('uk', { military: militaryNeeded(plan) }), 'uk', person);
    expect(game.unit(ship).region).toBe(sea);
  });

  test.each([
    [{}, null, 0],
    [{ oppose: 'eu' }, null, 1],
    [{}, 'eu', 1],
    [{ spare: 'eu' }, 'eu', 0],
  ])(
    'of %j, with the sheet’s target %s, starts %i battles, and the Commander says so first',
    (guidance, target, battles) => {
      const game = wanting({ uk: [forRounds(2, atLeast(1, seas(['north-sea'])))] });
      game.place('eu', 'cruiser', 'north-sea');
      game.place('uk', 'cruiser', 'baltic-sea', 5);
      game.until('planning', 2);
      const person = game.seat('uk', 'representative');
      guide(game.plan('uk', { target, military: 6 }), 'uk', guidance);
      expect(intentions(game, 'uk', person).filter(({ enemy }) => enemy === 'eu')).toHaveLength(battles);
      campaign(game.roll(6, 1), 'uk', person);
      expect(game.told('battle')).toHaveLength(battles);
    },
  );

  test('sets how much goes to the crisis', () => {
    const game = wanting({}).until('planning', 4).set(budget('uk', 'support'), 100);
    const [none, usual, utmost] = ['none', 'usual', 'utmost'].map(
      (crisis) => sheetOf(guide(game, 'uk', { crisis }), 'uk').relief,
    );
    expect([none, usual > 0, utmost > usual]).toEqual([0, true, true]);
  });

  test('rewrites a sheet that is left to the autopilot, and no other', () => {
    const reliefAfter = (isLeft) => {
      const game = wanting({}, { people: 1, minutes: 60 });
      const { team } = game.state.seating[0];
      game.until('planning', game.board.rounds).plan(team, { relief: 3 });
      if (isLeft) game.do(team, { type: 'delegate', duty: 'sheet' });
      return guide(game, team, { crisis: 'none' }).team(team).nation.sheet.relief;
    };
    expect([reliefAfter(true), reliefAfter(false)]).toEqual([0, 3]);
  });
});

describe('what an autopilot says that it means to do is what it does', () => {
  test('the Commander builds its base with just the Military that it asked for', () => {
    const game = wanting({ uk: [byDegrees(1, bases(['egypt']))] }).set(influence('uk', 'cairo'), 5);
    game.place('uk', 'cruiser', 'north-sea');
    const person = game.seat('uk', 'representative');
    const plan = ofType(intentions(guide(game, 'uk'), 'uk', person), 'mission');
    const [{ board }, { reference }] = [game, game.ruleset];
    expect(describeIntentions(plan, 'uk', { board, reference, names: namesOn(board, reference) })).toEqual([
      expect.stringMatching(/^Build a base in Egypt and Libya \(\d Military\)\.$/),
    ]);
    campaign(game.plan('uk', { military: militaryNeeded(plan) }), 'uk', person);
    expect(game.board.map.bases).toEqual([{ nation: 'uk', region: 'egypt' }]);
  });

  test.each([
    [{ oppose: 'eu', spare: 'usa' }, 'eu'],
    [{ oppose: 'usa', spare: 'eu' }, 'usa'],
  ])('the Representative, told %j, votes against %s alone', (guidance, victim) => {
    const edit = (content) => {
      const text = { kind: 'sanctions', threshold: 'majority' };
      content.resolutions = ['eu', 'usa'].map((team) => playable(team, [change('stability', team, -3)], text));
      content.numbers.tabledResolutions = 2;
    };
    const game = guide(wanting({}, { edit }), 'uk', guidance);
    const person = game.seat('uk', 'commander');
    expect(ofType(intentions(game, 'uk', person), 'motion')).toEqual([{ type: 'motion', motion: victim }]);
    expect(fly(game.until('play'), { people: [person], teams: ['uk'], types: ['council'] })).toMatchObject([
      { to: victim },
    ]);
  });

  test('the Intelligence Officer asks the sheet for an operation, and runs it once that is paid for', () => {
    const game = guide(wanting({}), 'uk', { oppose: 'eu' });
    const person = game.seat('uk', 'commander');
    const [request] = ofType(intentions(game, 'uk', person), 'operation');
    expect(request.funded).toBe(false);
    const { area, cost } = game.ruleset.reference.operations.find(({ id }) => id === request.operation);
    game.do('uk', { type: 'edit', edit: { field: 'operations', area, amount: cost } });
    expect(intentions(game, 'uk', person).filter(({ funded }) => funded)).toEqual([{ ...request, funded: true }]);
    expect(fly(game.until('play'), { people: [person], teams: ['uk'], types: ['operations'] })).toEqual([
      { team: 'uk', type: 'operate', operation: request.operation, targets: request.targets },
    ]);
  });

  test.each([
    ['leaf-0', 'gulf'],
    ['leaf-1', 'europe'],
  ])('the Markets Officer, with %s first, buys most in %s', (first, market) => {
    const game = wanting({ leaf: ['gulf', 'europe'].map((one) => byDegrees(8, shares([one]))) });
    const person = game.seat('leaf', 'lobbyist');
    const plan = ofType(intentions(guide(game, 'leaf', { first }), 'leaf', person), 'shares');
    const { board } = game.until('play');
    while (!game.open('leaf', 'buy'))
      game.timeOut(board.auction.waiting[0], { bidding: 'bid', placing: 'place', buying: 'buy' }[board.auction.stage]);
    fly(game, { people: [person], teams: ['leaf'], types: ['buy'] });
    expect(
      game.told('bought').map((bought) => ({ type: 'shares', market: bought.market, shares: bought.shares })),
    ).toEqual(plan);
    expect(plan.toSorted((a, b) => b.shares - a.shares)[0].market).toBe(market);
  });
});

test('what a player has left to the autopilot is told to them alone, and to the team once a bot has their seat', () => {
  const game = wanting({}, { people: 16, minutes: 120 });
  const seat = game.state.seating.findIndex(({ roles }) => roles.length > 1 && roles.includes('intelligence'));
  const { team } = game.state.seating[seat];
  const mate = game.state.offices[team].seats.find((other) => other !== seat);
  game.act(seat, { type: 'delegate', duty: 'intelligence' }, `delegate/${seat}/1/planning`);
  const stated = (people) => {
    fly(game, { people, teams: [team], types: ['intentions'] });
    return [seat, mate].map((viewer) => game.view(viewer).seat.intentions?.[seat] !== undefined);
  };
  expect([stated([seat, mate]), stated([mate]), stated([seat, mate])]).toEqual([
    [true, false],
    [true, true],
    [true, false],
  ]);
});

test('a strong Markets Officer foresees the basket that its own search will choose', () => {
  const game = wanting({ leaf: [byDegrees(3, shares(['gulf']))] });
  const people = [guide(game, 'leaf').seat('leaf', 'lobbyist')];
  const seat = game.seat('leaf', 'markets');
  const { board } = game.until('play');
  while (!game.open('leaf', 'buy'))
    game.timeOut(board.auction.waiting[0], { bidding: 'bid', placing: 'place', buying: 'buy' }[board.auction.stage]);
  const [plan, move] = [`intentions/${seat}/`, 'buy/'].map((id) => {
    const decision = game.decisions().find((open) => open.id.startsWith(id));
    return crisisUnknown.bots.strong.choose(new SeatSight(game, decision, seat, people), seededRng(1));
  });
  expect(move.basket).not.toEqual([]);
  expect(plan.intentions).toEqual(
    move.basket.map(({ market, shares: lot }) => ({ type: 'shares', market, shares: lot.length })),
  );
});
