import { describe, expect, test } from 'vitest';
import { choice, contract, fly, wanting } from '../../../bots/testing.ts';
import { byDegrees, contracts, gain } from '../../../scenario/shorthand.ts';
import { playable } from '../../../testing.ts';
import { termsOf } from '../public/terms.ts';
import { promising, put, sound } from './testing.ts';

const ACCEPT = { type: 'answer', accept: true };
const PEACE = promising({ type: 'peace' });
const against = (team) => promising({ type: 'target', team });
const MODEST = byDegrees(1, { type: 'round' });
const tempered = (game, team, id) => {
  game.state.offices[team].temperament.id = id;
  return game;
};

describe('counter-offers', () => {
  test.each([
    ['cube', 'uk', termsOf({ capital: 1 }), contract('military')],
    ['uk', 'cube', contract('military'), termsOf({ capital: 5 })],
    ['uk', 'cube', contract('military'), termsOf({ supportCards: 2 })],
  ])('%s’s near miss is countered with terms that %s takes if they are sent back: %#', (from, to, give, want) => {
    const game = wanting({});
    const { accept, reason, counter } = sound(game, from, to, give, want);
    expect([accept, reason]).toEqual([false, { id: expect.any(String) }]);
    expect(sound(game, from, to, counter.want, counter.give)).toEqual(ACCEPT);
  });

  test('an offer that is far off gets none, and nor does an autopilot’s', () => {
    const game = wanting({});
    expect(sound(game, 'uk', 'cube', contract('military'), termsOf({ capital: 12 })).counter).toBeUndefined();
    put(game, 'uk', 'cube', contract('military'), termsOf({ capital: 5 }));
    put(game, 'cube', 'eu', termsOf(), contract('military'));
    for (const team of ['uk', 'cube']) expect(choice(game, team, 'offer').counter).toBeUndefined();
  });

  test('none holds a corporation’s Capital in Play until it has been to the markets', () => {
    const game = wanting({}, { phase: 'play' });
    const counter = () => sound(game, 'uk', 'cube', contract('military'), termsOf({ capital: 5 })).counter;
    expect(counter()).toBeUndefined();
    fly(game, { types: ['bid', 'place', 'buy'] });
    game.state.offices.cube.goods.capital = 5;
    expect(counter().give.goods.capital).toBeGreaterThan(0);
  });

  test('one that is ignored keeps no contract from other buyers', () => {
    const game = wanting({});
    expect(put(game, 'cube', 'uk', termsOf({ capital: 1 }), contract('military')).counter).toBeDefined();
    game.state.offices.star.goods.supportCards = 2;
    expect(sound(game, 'star', 'uk', termsOf({ supportCards: 2 }), contract('military'))).toEqual(ACCEPT);
  });

  test('one is the same whether or not a secret objective counts the contract', () => {
    const [plain, secret] = [MODEST, byDegrees(4, contracts('military'))].map(
      (goal) =>
        sound(wanting({ cube: [MODEST, goal] }), 'uk', 'cube', contract('military'), termsOf({ capital: 7 })).counter,
    );
    expect(plain.give.goods.capital).toBeLessThanOrEqual(3);
    expect(secret).toEqual(plain);
  });
});

describe('refusals', () => {
  test('a sworn rival is told so, and a secret one is not', () => {
    const rivalry = { ...MODEST, rival: 'cube' };
    const [sworn, secret] = [[rivalry], [MODEST, rivalry]].map(
      (uk) => sound(wanting({ uk }), 'cube', 'uk', termsOf({ capital: 1 }), contract('military')).reason.id,
    );
    expect(sworn).toBe('sworn-rival');
    expect(['too-cheap', 'own-reasons']).toContain(secret);
  });

  test('one does not tell how much Capital a team has', () => {
    const [poor, rich] = [0, 40].map((capital) => {
      const game = wanting({});
      game.state.offices.star.goods.capital = capital;
      return sound(game, 'cube', 'star', termsOf(), termsOf({ capital: 20 }));
    });
    expect(poor).toEqual(rich);
  });

  test('one does not tell whether a team holds an event card', () => {
    const edit = (content) => content.events.push(playable('windfall', [gain('$self', 1, 'capital')]));
    const [without, holding] = [[], ['windfall']].map((events) => {
      const game = wanting({}, { edit });
      game.state.offices.star.goods.events = events;
      return sound(game, 'cube', 'star', termsOf({ capital: 1 }), termsOf({ events: ['windfall'] }));
    });
    expect(without).toEqual(holding);
  });

  test('one does not tell whom a team secretly favours', () => {
    const [plain, sparing] = [null, 'japan'].map((spare) => {
      const game = wanting({}).do('eu', { type: 'guide', guidance: { spare } });
      return sound(game, 'china', 'eu', termsOf(), against('japan')).reason;
    });
    expect(plain).toEqual({ id: 'too-cheap' });
    expect(sparing).toEqual(plain);
  });

  test.each([
    ['opportunist', true],
    ['idealist', false],
  ])('a nation that is %s sells a promised contract for three cards: %s, but never for one', (temperament, sells) => {
    const game = tempered(wanting({}), 'uk', temperament);
    put(game, 'star', 'uk', termsOf({ supportCards: 1 }), contract('military'));
    const outbid = (supportCards) =>
      sound(game, 'cube', 'uk', termsOf({ supportCards, capital: 4 }), contract('military')).accept;
    expect([outbid(1), outbid(3)]).toEqual([false, sells]);
  });
});

describe('favours', () => {
  const edit = (content) => {
    content.resolutions = [
      playable('gift', [gain('$nations', 8, 'support')], { kind: 'humanitarian', threshold: 'majority' }),
    ];
  };
  const VOTE = promising({ type: 'vote', motion: 'gift' });

  test('a vote buys a vote, but no goods, and nothing once it is cast', () => {
    const game = wanting({}, { edit, phase: 'play' }).affect([{ type: 'table', resolution: 'gift' }]);
    expect(sound(game, 'uk', 'eu', VOTE, VOTE).accept).toBe(true);
    expect(sound(game, 'uk', 'eu', VOTE, termsOf({ capital: 1 })).accept).toBe(false);
    game.do('uk', { type: 'vote', from: null, to: 'gift', cards: 1 });
    expect(sound(game, 'uk', 'eu', VOTE, VOTE).accept).toBe(false);
  });

  test('peace is given for peace, and asked for in return', () => {
    const game = tempered(wanting({}), 'eu', 'idealist');
    expect(sound(game, 'uk', 'eu', PEACE, PEACE)).toEqual(ACCEPT);
    expect(sound(game, 'uk', 'eu', termsOf(), PEACE).counter).toMatchObject({ give: PEACE, want: PEACE });
  });

  test('a team does not promise a move that it cannot make, or against one with which it is at peace', () => {
    const game = wanting({});
    const dear = termsOf({ capital: 12 });
    expect(sound(game, 'cube', 'star', dear, against('uk')).reason).toEqual({ id: 'cannot' });
    game.do('eu', { type: 'offer', to: 'uk', give: PEACE, want: PEACE }).do('uk', ACCEPT);
    expect(sound(game, 'cube', 'eu', dear, against('uk')).reason).toEqual({ id: 'promised' });
  });

  const kept = (game, by) =>
    game
      .told('promise', by)
      .filter(({ promise }) => promise.by === by)
      .map(({ promise }) => promise.kept);

  test.each([1, 6])('a nation that agrees on a target in round %i moves against it', (round) => {
    const game = wanting({ eu: [{ ...MODEST, rival: 'japan' }] }).until('planning', round);
    expect(
      put(game, 'uk', 'eu', { ...against('japan'), goods: termsOf({ capital: 2 }).goods }, against('japan')),
    ).toEqual(ACCEPT);
    fly(game.until('play'), { teams: ['eu'], types: ['council'] });
    expect(kept(game, 'eu')).toEqual([true]);
  });

  test('a corporation that agrees on a target takes over one of its shares, and one at peace takes none', () => {
    const game = wanting({});
    const [market] = Object.keys(game.board.markets);
    game.affect([{ type: 'shares', who: 'leaf', market, amount: 3 }]);
    expect(put(game, 'cube', 'star', termsOf({ capital: 6 }), against('leaf'))).toEqual(ACCEPT);
    expect(put(game, 'leaf', 'flame', termsOf({ capital: 6 }), PEACE)).toEqual(ACCEPT);
    fly(game.until('play'), { types: ['bid', 'place', 'buy'] });
    expect([kept(game, 'star'), kept(game, 'flame')]).toEqual([[true], []]);
  });
});

describe('offers to people', () => {
  const received = (game, team) => game.team(team).offers.filter(({ to }) => to === team);

  test.each([1, 2, 3])('in round %i a person’s nation gets two bids, and its first refusal ends them', (round) => {
    const game = wanting({}).until('planning', round);
    const people = [game.seat('uk', 'commander')];
    fly(game, { people, types: ['lobby', 'offer', 'desk'] });
    while (game.open('uk', 'offer')) game.do('uk', { type: 'answer', accept: false });
    fly(game, { people, types: ['lobby', 'offer', 'desk'] });
    expect(received(game, 'uk').map(({ want }) => want.pledges[0].type)).toEqual(['contract', 'contract']);
  });

  test('a person’s corporation is offered contracts in Planning, and at most two pacts in Play', () => {
    const game = wanting({});
    const people = [game.seat('cube', 'lobbyist')];
    fly(game, { people, types: ['lobby', 'offer', 'desk'] });
    expect(received(game, 'cube').map(({ give }) => give.pledges[0].type)).toEqual(['contract', 'contract']);
    const pacts = [1, 2, 3, 4].map((round) => {
      fly(game.until('play', round), { people, types: ['desk'] });
      return received(game, 'cube').length;
    });
    expect(Math.max(...pacts)).toBeGreaterThan(0);
    expect(Math.max(...pacts)).toBeLessThanOrEqual(2);
  });
});
