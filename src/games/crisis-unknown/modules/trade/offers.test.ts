import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { PROMISED_CONTRACTS } from '../../migrations/promised.ts';
import { goods, hall, playable } from '../../testing.ts';
import { MOST_OFFERS } from './offers.ts';
import { wordedPromises } from './public/pledges.ts';
import { stillPossible, termsOf } from './public/terms.ts';

const offer = (to, give, want = termsOf()) => ({ type: 'offer', to, give, want });
const [ACCEPT, DECLINE] = [true, false].map((accept) => ({ type: 'answer', accept }));
const cardsForCapital = offer('uk', termsOf({ supportCards: 2 }), termsOf({ capital: 2 }));

describe('trades', () => {
  test.each(['planning', 'play'])('in %s both sides’ goods change hands together', (phase) => {
    const game = hall({ phase }).affect([{ type: 'backing', who: 'cube', backing: 'media' }]);
    const { events, backing } = structuredClone(game.team('cube').goods);
    game.do('cube', offer('uk', termsOf({ supportCards: 2, events, backing }), termsOf({ capital: 2 })));
    game.do('uk', ACCEPT);
    expect(game.team('uk').goods).toEqual({ capital: 0, supportCards: 2, events, backing });
    expect(game.team('cube').goods).toEqual(termsOf({ capital: 14, supportCards: 1 }).goods);
  });

  test('what is offered is held in escrow, so it cannot be given twice', () => {
    const game = hall().do('cube', cardsForCapital);
    expect(() => game.do('cube', offer('eu', termsOf({ supportCards: 2 })))).toThrow('do not have all of that');
  });

  test('a trade that one side can no longer afford does not happen at all', () => {
    const game = hall().do('cube', cardsForCapital).set(goods('uk', 'capital'), 1);
    expect(() => game.do('uk', ACCEPT)).toThrow('do not have all that they ask');
    expect(game.team('uk').goods).toMatchObject({ capital: 1, supportCards: 0 });
  });

  test.each([
    ['declined', (game) => game.do('uk', DECLINE)],
    ['withdrawn', (game) => game.do('cube', { type: 'withdraw', offer: game.team('cube').offers[0].id })],
    ['left until the phase ends', (game) => game.until('play')],
  ])('an offer that is %s comes back whole, and is closed', (_how, end) => {
    const game = end(hall().do('cube', cardsForCapital));
    expect(game.team('cube').goods.supportCards).toBe(3);
    expect(game.open('uk', 'offer')).toBeUndefined();
  });

  test('nobody else hears of it, nor learns of it from the ids of their own', () => {
    const idAfter = (game) => game.do('cube', offer('eu', termsOf({ capital: 1 }))).open('eu', 'offer').id;
    const game = hall().do('cube', cardsForCapital);
    expect([game.team('eu').offers, game.told('offer', 'eu'), game.told('offer')]).toEqual([[], [], []]);
    expect(idAfter(game)).toBe(idAfter(hall()));
  });

  test.each([
    [offer('cube', termsOf({ capital: 1 })), 'another team'],
    [offer('uk', termsOf()), 'Put something'],
    [offer('uk', termsOf(), termsOf({ events: ['joker'] })), 'no such event card'],
    [offer('uk', termsOf({}, [{ type: 'contract', area: 'military' }])), 'Only a nation'],
    [offer('uk', termsOf(), termsOf({}, [{ type: 'vote', motion: 'nothing' }])), 'not before the Council'],
    [offer('uk', termsOf({}, [{ type: 'target', team: 'uk' }])), 'a third team'],
    [offer('uk', termsOf({}, [{ type: 'target', team: 'atlantis' }])), 'a third team'],
    [offer('uk', termsOf({ capital: -1 })), 'Too small'],
  ])('a bad offer is refused: %#', (action, reason) => {
    expect(() => hall().do('cube', action)).toThrow(reason);
  });

  test('a counter-offer declines and offers in one step, and is checked like any offer', () => {
    const game = hall().do('cube', cardsForCapital);
    const answer = (capital) => ({
      ...DECLINE,
      reason: { id: 'too-cheap' },
      counter: { give: termsOf({ capital }), want: termsOf({ supportCards: 2 }) },
    });
    expect(() => game.do('uk', answer(3))).toThrow('do not have all of that');
    expect(() => game.do('uk', { ...answer(1), accept: true })).toThrow('Either accept');
    const [first, second] = game.do('uk', answer(1)).team('cube').offers;
    expect(first).toMatchObject({ status: 'declined', reason: { id: 'too-cheap' } });
    expect(second).toMatchObject({ from: 'uk', status: 'open', counters: first.id });
    expect(game.do('cube', ACCEPT).team('uk').goods).toMatchObject({ capital: 1, supportCards: 2 });
  });

  test('half an offer loses what has gone since it was written', () => {
    const written = termsOf({ capital: 5, events: ['a', 'a', 'b'] }, [{ type: 'vote', motion: 'passed' }]);
    const held = termsOf({ capital: 2, events: ['a'] }).goods;
    expect(stillPossible(written, [], held)).toEqual(termsOf(held));
  });

  test('a team’s offers in one phase are limited', () => {
    const game = hall();
    const beg = () => game.do('cube', offer('uk', termsOf(), termsOf({ capital: 1 })));
    range(MOST_OFFERS).forEach(beg);
    expect(beg).toThrow('all the offers');
    expect(game.until('play').open('cube', 'lobby').ask.offersLeft).toBe(MOST_OFFERS);
  });
});

describe('promises', () => {
  const promised = (game, ...pledges) =>
    game.do('cube', offer('uk', termsOf({ capital: 1 }), termsOf({}, pledges))).do('uk', ACCEPT);
  const verdicts = (game, who) => game.told('promise', who).map(({ promise }) => promise.kept);

  test('a contract is judged when the sheets resolve, and can be broken', () => {
    const game = promised(hall(), { type: 'contract', area: 'military' }, { type: 'contract', area: 'espionage' });
    expect(game.team('uk').promises).toMatchObject([{ by: 'uk', to: 'cube', price: { capital: 1 } }, {}]);
    game.plan('uk', { contracts: { military: 'cube', diplomacy: null, government: null, espionage: 'star' } });
    game.until('play');
    expect([verdicts(game, 'cube'), verdicts(game, 'star'), game.team('uk').promises]).toEqual([[true, false], [], []]);
  });

  test.each([true, false])('a vote is judged by where the cards lie when Play ends: %s', (kept) => {
    const resolutions = [playable('aid', [], { kind: 'humanitarian', threshold: 'majority' })];
    const game = hall({ edit: (s) => Object.assign(s, { resolutions }) }).affect([
      { type: 'table', resolution: 'aid' },
    ]);
    promised(game, { type: 'vote', motion: 'aid' }).until('play');
    game.do('uk', { type: 'vote', from: null, to: 'aid', cards: 1 });
    if (!kept) game.do('uk', { type: 'vote', from: 'aid', to: null, cards: 1 });
    expect(verdicts(game.until('planning', 2), 'cube')).toEqual([kept]);
  });

  const MILITARY = { type: 'contract', area: 'military' };
  const VOTE = { type: 'vote', motion: 'aid' };
  const withMotion = () => {
    const resolutions = [playable('aid', [], { kind: 'humanitarian', threshold: 'majority' })];
    return hall({ edit: (s) => Object.assign(s, { resolutions }) }).affect([{ type: 'table', resolution: 'aid' }]);
  };

  test.each([MILITARY, VOTE, { type: 'words', text: 'Peace' }])('an offer holds a promise once: $type', (pledge) => {
    const twice = termsOf({}, [pledge, pledge]);
    expect(() => withMotion().do('uk', offer('cube', twice))).toThrow('only once');
    expect(() => withMotion().do('cube', offer('uk', termsOf(), twice))).toThrow('only once');
  });

  test('a promised contract is marked for all to see, other offers for it lapse, and it can still be sold again', () => {
    const bid = offer('uk', termsOf({ capital: 2 }), termsOf({}, [MILITARY]));
    const game = hall().do('cube', bid).do('star', bid).do('uk', ACCEPT);
    expect(game.view().public.standings.uk.promised).toEqual(['military']);
    expect(game.team('star')).toMatchObject({ offers: [{ overtaken: true }], goods: { capital: 12 } });
    game.do('star', bid).do('uk', ACCEPT);
    expect(game.team('uk').promises.map(({ to }) => to)).toEqual(['cube', 'star']);
    expect(game.until('play').view().public.standings.uk.promised).toBeUndefined();
  });

  test('a match saved before there were marks gets them', () => {
    const { state } = promised(hall(), MILITARY);
    const old = structuredClone(state);
    delete old.board.standings.uk.promised;
    expect(PROMISED_CONTRACTS.state(old)).toEqual(state);
  });

  test('a nation is released from a vote that the motion passed without', () => {
    const game = promised(withMotion(), VOTE).until('play');
    for (const nation of ['usa', 'eu', 'china', 'russia', 'japan'])
      game.do(nation, { type: 'vote', from: null, to: 'aid', cards: 1 });
    expect(verdicts(game.until('planning', 2), 'cube')).toEqual([null]);
  });

  test.each([VOTE, { type: 'peace' }])('a $type is not sold twice to one team, even by offers that cross', (pledge) => {
    const sale = offer('cube', termsOf({}, [pledge]), termsOf({ capital: 1 }));
    const game = withMotion().do('uk', sale).do('uk', sale).do('cube', ACCEPT);
    expect(() => game.do('cube', ACCEPT)).toThrow('already promised');
    expect(() => game.do('uk', sale)).toThrow('already promised');
    game
      .do('cube', DECLINE)
      .do('uk', { ...sale, to: 'star' })
      .do('star', ACCEPT);
    expect(game.team('uk').promises.map(({ to }) => to)).toEqual(['cube', 'star']);
  });

  test('a contract cannot be promised once the last sheets are in', () => {
    expect(() => promised(hall().until('play', 6), MILITARY)).toThrow('last sheets are in');
  });

  test('words are read from the two teams’ events, and weigh on no view once their phase is over', () => {
    const pledge = { type: 'words', text: 'Friends for life' };
    const game = promised(hall(), pledge).until('play');
    const [uk, cube, usa] = ['uk', 'cube', 'usa'].map((team) => game.state.offices[team].seats[0]);
    const made = [{ round: 1, by: 'uk', to: 'cube', pledge, kept: null }];
    expect([wordedPromises(game.events(uk), 'uk'), wordedPromises(game.events(cube), 'cube')]).toEqual([made, made]);
    expect(wordedPromises(game.events(usa), 'uk')).toEqual([]);
    expect(JSON.stringify([game.view(uk), game.view('facilitator')])).not.toContain(pledge.text);
  });

  test('words are only recorded, and come out in the debrief without their price', () => {
    const pledge = { type: 'words', text: 'Friends for life' };
    const { debrief } = promised(hall(), pledge).until('over').view().public;
    expect(debrief.promises).toEqual([{ round: 1, by: 'uk', to: 'cube', pledge, kept: null }]);
  });
});
