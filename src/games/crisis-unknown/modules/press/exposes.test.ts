import { describe, expect, test } from 'vitest';
import { copy } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { Playout } from '../../../../engine/playout.ts';
import { phaseClock } from '../../../../megagame/public/phases.ts';
import { total } from '../../public/numbers.ts';
import { termsOf } from '../trade/public/terms.ts';
import { as, deskOf, dig, expose, exposed, reply, reporter, withPress } from './testing.ts';

describe('leaks', () => {
  test('one comes to each reporter as each Play begins, from the beat chosen in that round', () => {
    const game = dig(dig(withPress(), 'uk'), 'star', 1);
    expect(deskOf(game).leaks).toEqual([]);
    game.until('play');
    expect([0, 1].map((paper) => deskOf(game, paper).leaks.map(({ secret }) => secret.team))).toEqual([
      ['uk'],
      ['star'],
    ]);
    expect(() => dig(game, 'eu')).toThrow('chosen in Planning');
    expect(deskOf(game.until('play', 2))).toMatchObject({ beat: null, leaks: [{ round: 1 }, { round: 2 }] });
  });

  test('each is true: the sheet, the spying, the broken promise or a secret objective', () => {
    const game = dig(withPress(), 'uk');
    game.do('uk', {
      type: 'offer',
      to: 'cube',
      give: termsOf({}, [{ type: 'contract', area: 'military' }]),
      want: termsOf(),
    });
    game.do('cube', { type: 'answer', accept: true });
    const contracts = { military: 'star', diplomacy: 'star', government: 'star', espionage: 'star' };
    game.plan('uk', { espionage: 3, target: 'eu', contracts });
    const leaks = range(24).map((luck) => {
      const twin = new Playout(game.ruleset, luck, copy(game.state));
      twin.apply({ type: 'expire', clock: phaseClock(game.board) });
      return deskOf({ board: game.board, view: (seat) => twin.view(seat) }).leaks[0].secret;
    });
    const first = (kind) => leaks.find((secret) => secret.kind === kind);
    const secretTitles = game.team('uk').objectives.flatMap((one) => (one.public ? [] : one.title));
    expect(first('sheet').sheet).toMatchObject({ espionage: 3, target: 'eu' });
    expect(first('spying')).toMatchObject({ team: 'uk', on: 'eu', amount: 3, round: 1 });
    expect(first('promise')).toMatchObject({ to: 'cube', pledge: { type: 'contract', area: 'military' } });
    for (const { title } of leaks.filter(({ kind }) => kind === 'objective')) expect(secretTitles).toContain(title);
    expect(new Set(leaks.map(({ kind }) => kind)).size).toBe(4);
  });

  test('a reporter never gets the same one twice, however long they dig in one place', () => {
    const game = withPress({ press: 1 });
    for (const round of [1, 2, 3, 4, 5, 6]) dig(game.until('planning', round), 'cube').until('play');
    expect(new Set(deskOf(game).leaks.map(({ secret }) => JSON.stringify(secret))).size).toBe(6);
  });

  test('one keeps for the next round, and no longer', () => {
    const game = withPress().until('play', 3);
    const print = (leak) => as(game, reporter(game), { type: 'expose', leak });
    expect(() => print(0)).toThrow('no such leak');
    expect(() => print(3)).toThrow('no such leak');
    expect(print(1).board.press.stories).toMatchObject([{ kind: 'expose', secret: deskOf(game).leaks[1].secret }]);
    expect(() => print(2)).toThrow('made this round’s exposé');
  });
});

describe('an exposé', () => {
  test.each([
    ['owns up', (game) => reply(game, 'uk', 'own-up'), -2],
    ['denies it', (game) => reply(game, 'uk', 'deny'), -1],
    ['says nothing', (game) => game, -3],
  ])('costs a nation 1 stability at once, and more or less when it %s', (_how, answer, stability) => {
    const game = exposed(withPress(), 'uk');
    expect(game.stability('uk')).toBe(-1);
    answer(game).until('play', 2);
    expect(game.stability('uk')).toBe(stability);
    expect(game.open('uk', 'reply')).toBeUndefined();
  });

  test('may be answered for the whole of the next phase, by any member, once', () => {
    const game = exposed(withPress(), 'uk').until('planning', 2);
    expect(game.stability('uk')).toBe(-1);
    expect(game.open('eu', 'reply')).toBeUndefined();
    as(game, game.seat('uk', 'commander'), { type: 'reply', stance: 'deny', words: ' Nonsense. ' });
    expect(game.view().public.press.stories).toMatchObject([{ answer: 'deny', words: 'Nonsense.' }]);
    expect(game.open('uk', 'reply')).toBeUndefined();
  });

  test('a denial costs 3 more when any paper exposes the team again, and only once', () => {
    const game = reply(exposed(withPress(), 'uk'), 'uk', 'deny').until('planning', 2);
    expect(exposed(game, 'uk', 1).stability('uk')).toBe(-1 - 1 - 3);
    reply(game, 'uk', 'own-up').affect([{ type: 'stability', who: 'uk', amount: 6 }]);
    expect(exposed(game.until('planning', 3), 'uk').stability('uk')).toBe(-1);
  });

  test('a corporation pays 2 Capital a blow from its next income, and from no other', () => {
    const [quiet, game] = [withPress(), reply(exposed(withPress(), 'cube'), 'cube', 'own-up')];
    for (const one of [quiet, game]) one.affect([{ type: 'rule', rule: 'capitalIncome', amount: 10, who: 'cube' }]);
    const lost = (round) =>
      total(quiet.until('planning', round).team('cube').income) -
      total(game.until('planning', round).team('cube').income);
    expect([lost(2), lost(3)]).toEqual([4, 0]);
  });

  test('in the last Play a corporation pays from what it holds, and silence costs nothing', () => {
    const game = dig(withPress().until('planning', 6), 'cube').until('play');
    const before = game.team('cube').goods.capital;
    expect(expose(game).team('cube').goods.capital).toBe(before - 2);
    expect(game.until('over').board.press.stories).toMatchObject([{ answer: 'awaited' }]);
  });

  test('reporters cannot gang up: a team faces one a round, and one at a time', () => {
    const game = exposed(dig(withPress(), 'uk', 1), 'uk');
    game.state.newsrooms.desks[1].leaks[0].secret = {
      kind: 'spying',
      team: 'uk',
      round: 1,
      on: 'eu',
      operation: null,
      amount: 1,
    };
    expect(() => expose(game, 1)).toThrow('exposed once this round');
    expect(() => expose(game.until('planning', 2), 1)).toThrow('yet to reply');
    expect(expose(reply(game, 'uk', 'own-up'), 1).board.press.stories).toHaveLength(2);
  });
});
