import { describe, expect, test } from 'vitest';
import { hall } from '../../testing.ts';
import { termsOf } from './public/terms.ts';

const PEACE = { type: 'peace' };
const agree = (game, one, other, pledge) =>
  game
    .do(one, { type: 'offer', to: other, give: termsOf({}, [pledge]), want: termsOf({}, [pledge]) })
    .do(other, { type: 'answer', accept: true });
const verdicts = (game, who) =>
  Object.fromEntries(game.told('promise', who).map(({ promise }) => [promise.by, promise.kept]));

/** Things that the United Kingdom can do to Japan, from the first Planning. */
const HOSTILE_ACTS = {
  'a battle'(game) {
    game.place('uk', 'cruiser', 'north-sea', 3);
    game.place('japan', 'cruiser', 'north-sea');
    game.until('play').order('uk', { attacks: [{ region: 'north-sea', enemy: 'japan', air: 0 }] });
    for (const nation of [...game.board.map.waiting]) game.order(nation, {});
  },
  'a warhead'(game) {
    game.place('japan', 'army', 'siberia');
    game.do('uk', { type: 'arm', region: 'siberia' });
  },
  sanctions: (game) =>
    game.until('play').do('uk', { type: 'propose', resolution: 'sanction-nation', targets: { nation: 'japan' } }),
  'Media backing': (game) =>
    game
      .affect([{ type: 'backing', who: 'uk', backing: 'media' }])
      .do('uk', { type: 'play-backing', use: { backing: 'media', nation: 'japan', direction: 'down' } }),
};

describe('peace and a common target', () => {
  test.each(Object.entries(HOSTILE_ACTS))('%s breaks the one, freeing the victim, and keeps the other', (_, act) => {
    const game = agree(agree(hall(), 'uk', 'japan', PEACE), 'uk', 'eu', { type: 'target', team: 'japan' });
    act(game);
    expect(verdicts(game, 'japan')).toEqual({ uk: false, japan: null });
    expect(verdicts(game, 'eu')).toEqual({ uk: true });
  });

  test('spying counts for neither, and both are judged as the next round’s Play ends', () => {
    const game = agree(agree(hall(), 'uk', 'japan', PEACE), 'uk', 'eu', { type: 'target', team: 'japan' });
    game.plan('uk', { espionage: 5, target: 'japan' }).until('play', 2);
    expect(verdicts(game, 'uk')).toEqual({});
    game.until('planning', 3);
    expect(verdicts(game, 'japan')).toEqual({ uk: true, japan: true });
    expect(verdicts(game, 'eu')).toEqual({ uk: false, eu: false });
  });

  test('one made in the last round is judged with it', () => {
    const game = agree(hall().until('planning', 6), 'cube', 'star', PEACE).until('over');
    expect(verdicts(game, 'cube')).toEqual({ cube: true, star: true });
  });
});
