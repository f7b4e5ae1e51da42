import { describe, expect, test } from 'vitest';
import { change, hall, influence, playable, standing } from '../../testing.ts';
import { cardsNeeded } from './public/votes.ts';

const RESOLUTIONS = [
  playable('relief', [change('stability', '$backers', 1)], { kind: 'humanitarian', threshold: 'quarter' }),
  playable('patrol', [], { kind: 'security', threshold: 'third' }),
  playable('treaty', [], { kind: 'sanctions', threshold: 'majority' }),
  playable('censure', [change('stability', '$nation', -2)], {
    kind: 'sanctions',
    threshold: 'quarter',
    targets: ['nation'],
  }),
];

const planning = (tabledResolutions = 3) =>
  hall({ edit: (s) => Object.assign(s, { resolutions: RESOLUTIONS, numbers: { ...s.numbers, tabledResolutions } }) });
const council = () => planning().until('play');
const vote = (to, cards = 1, from = null) => ({ type: 'vote', from, to, cards });
const censure = (nation) => ({ type: 'propose', resolution: 'censure', targets: { nation } });
const motion = (game, id) => game.view().public.council.motions.find((one) => one.id === id);
const votes = (game, nation) => game.board.standings[nation].votes;

describe('vote cards', () => {
  test('a nation gets one, one more for 3 Diplomacy, and one for each city that it holds', () => {
    const game = planning().set(influence('eu', 'kyiv'), 1).set(influence('eu', 'oslo'), 1);
    game.plan('eu', { secondVote: true, military: 9 }).plan('uk', { secondVote: true }).until('play');
    expect([...['eu', 'uk', 'usa'].map((nation) => votes(game, nation)), game.board.council.cards]).toEqual([
      4, 2, 1, 12,
    ]);
  });

  test('they expire with the round, as do the motions', () => {
    const game = planning(0)
      .affect([{ type: 'table', resolution: 'treaty' }])
      .until('play');
    game.do('uk', vote('treaty')).until('planning', 2);
    expect([votes(game, 'uk'), game.board.council.motions]).toEqual([0, []]);
  });

  test('an extra card for security resolutions counts on no other, and is spent first', () => {
    const game = planning()
      .affect([{ type: 'rule', rule: 'securityVotes', amount: 1, who: 'uk' }])
      .until('play');
    expect(() => game.do('uk', vote('treaty', 2))).toThrow('1 card there at most');
    game.do('uk', vote('patrol')).do('uk', vote('treaty')).do('eu', vote('patrol')).do('usa', vote('patrol'));
    expect(game.board.standings.uk).toMatchObject({ votes: 1, securityVotes: 0 });
    expect([motion(game, 'patrol').passed, motion(game, 'treaty').votes]).toEqual([true, { uk: 1 }]);
  });

  test('a card that is lost comes off its motion', () => {
    const game = council()
      .do('uk', vote('treaty'))
      .affect([change('votes', 'uk', -1)]);
    expect(motion(game, 'treaty').votes).toEqual({});
  });
});

describe('passing', () => {
  test.each([
    ['majority', 8, 5],
    ['majority', 9, 5],
    ['third', 9, 3],
    ['third', 10, 4],
    ['quarter', 8, 2],
    ['quarter', 9, 3],
  ])('%s of %i cards is %i', (threshold, cards, needed) => {
    expect(cardsNeeded(threshold, cards)).toBe(needed);
  });

  test('cards lie in the open and can be moved, until a motion passes and spends them', () => {
    const game = council().do('uk', vote('treaty'));
    expect(motion(game, 'treaty').votes).toEqual({ uk: 1 });
    game.do('uk', vote('relief', 1, 'treaty')).do('eu', vote('relief'));
    expect(game.board.council.passed).toEqual([
      { round: 1, title: 'relief', kind: 'humanitarian', backers: ['eu', 'uk'] },
    ]);
    expect([votes(game, 'uk'), game.stability('uk'), game.stability('eu'), game.stability('usa')]).toEqual([
      0, 1, 1, 0,
    ]);
    expect(() => game.do('uk', vote(null, 1, 'relief'))).toThrow('not open');
  });

  test('a threshold is fixed when Play starts, and takes no more cards than it needs', () => {
    const game = council().set(standing('uk', 'votes'), 20);
    expect(() => game.do('uk', vote('treaty', 6))).toThrow('5 cards there at most');
    expect(motion(game.do('uk', vote('treaty', 5)), 'treaty').passed).toBe(true);
  });

  test('only the representative votes, and only in Play', () => {
    const game = planning();
    expect(game.open('uk', 'council')).toBeUndefined();
    const { id } = game.until('play').open('uk', 'council');
    expect(() => game.act(game.seat('uk', 'commander'), vote('treaty'), id)).toThrow('not open to you');
  });
});

describe('motions', () => {
  test('they are tabled by lot as a round starts, and none twice until all have been', () => {
    const game = planning(1).until('planning', 3);
    expect(
      game
        .told('tabled')
        .map(({ title }) => title)
        .sort(),
    ).toEqual(['patrol', 'relief', 'treaty']);
  });

  test('a proposal needs more than half of the cards, and its target has no veto', () => {
    const game = council().set(standing('uk', 'votes'), 4).do('uk', censure('usa')).do('uk', vote('censure:usa', 4));
    expect(game.stability('usa')).toBe(0);
    expect(game.do('eu', vote('censure:usa')).stability('usa')).toBe(-2);
    expect(() => game.do('eu', censure('usa'))).toThrow('already passed');
  });

  test('a representative proposes once a round, from the templates', () => {
    const game = council().do('uk', censure('usa'));
    expect(() => game.do('uk', censure('eu'))).toThrow('no proposal left');
    expect(() => game.do('eu', censure('usa'))).toThrow('already before the Council');
    expect(() => game.do('eu', censure('cube'))).toThrow('Choose a nation');
    expect(() => game.do('eu', { type: 'propose', resolution: 'relief', targets: {} })).toThrow('not a resolution');
    expect(game.until('play', 2).open('uk', 'council').ask.mayPropose).toBe(true);
  });

  test('with no facilitator there is no free text', () => {
    expect(() => council().do('uk', { type: 'propose-text', title: 'Peace', text: 'Now.' })).toThrow('facilitator');
  });
});
