import { describe, expect, test } from 'vitest';
import { copy } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { crisisUnknown } from '../../game.ts';
import { headlineOf } from '../../public/modules.ts';
import { as, decisionFor, deskOf, exposed, reply, reporter, sentTo, withPress, write } from './testing.ts';

const RUDE = 'Something unprintable';
const REPORT = { type: 'report-story', story: 0 };

const headlines = (game) =>
  game.events().flatMap((event) => headlineOf(event, game.ruleset.reference, game.board) ?? []);
const marks = (game) => headlines(game).flatMap(({ desk }) => (/verified|reply/.test(desk) ? desk : []));
const isAnywhere = (game) =>
  [undefined, 'facilitator', game.seat('uk'), reporter(game)].some((viewer) => sentTo(game, viewer).includes(RUDE));
const isValid = (action) => crisisUnknown.schemas.action.safeParse(action).success;

describe('stories', () => {
  test('a reporter runs two a phase, and a pulled one has used its room', () => {
    const game = write(write(withPress({ facilitator: 'human' }), 'One'), 'Two').rule({ type: 'pull', story: 0 });
    expect(() => write(game, 'Three')).toThrow('2 stories');
    write(game, 'Another paper’s', 1);
    expect(write(game.until('play'), 'Three').board.press.stories).toHaveLength(4);
  });

  test('have 1 to 160 characters', () => {
    const texts = [' ', 'x', 'x'.repeat(160), 'x'.repeat(161)];
    expect(texts.map((text) => isValid({ type: 'run-story', text }))).toEqual([false, true, true, false]);
  });

  test('only an exposé is verified, and it takes no words from its reporter', () => {
    const game = reply(exposed(write(withPress(), 'Verified: the UK spies'), 'uk'), 'uk', 'deny', 'Verified');
    expect(marks(game)).toEqual(['unverified', 'verified', 'reply']);
    expect(isValid({ type: 'expose', leak: 0, text: 'And worse' })).toBe(false);
    expect(isValid({ type: 'run-story', text: 'True', kind: 'expose' })).toBe(false);
  });
});

describe('tips', () => {
  const tip = { type: 'tip', paper: 0, about: 'eu', text: 'Ask about Kyiv', signed: true };

  test('a player sends two a phase, signed or not', () => {
    const game = withPress();
    const seat = game.seat('uk', 'commander');
    as(as(game, seat, tip), seat, { ...tip, signed: false });
    expect(deskOf(game).tips.map(({ from }) => from)).toEqual([{ seat, team: 'uk' }, null]);
    expect(() => as(game, seat, tip)).toThrow('2 tips');
    expect(deskOf(as(game.until('play'), seat, tip)).tips).toHaveLength(3);
  });

  test.each([
    [{ paper: 2 }, 'Choose a reporter'],
    [{ about: 'atlantis' }, 'not in the game'],
    [{ about: null, text: ' ' }, 'write something'],
  ])('%j is refused', (change, reason) => {
    expect(() => as(withPress(), 0, { ...tip, ...change })).toThrow(reason);
  });

  test('only signed ones from different teams count as sources', () => {
    const game = withPress();
    game.state.newsrooms.desks[0].aims = [{ kind: 'sources', team: null }];
    for (const seat of [game.seat('uk'), game.seat('uk', 'commander'), reporter(game, 1)]) as(game, seat, tip);
    as(game, game.seat('cube'), { ...tip, signed: false });
    expect(deskOf(game).aims[0].value).toBe(1);
  });
});

describe('pulling', () => {
  test('a pulled story is in nothing that anyone is sent, and all are told why', () => {
    const game = write(withPress({ facilitator: 'human' }), RUDE);
    expect(isAnywhere(game)).toBe(true);
    game.rule({ type: 'pull', story: 0, reason: 'Keep it civil.' });
    expect([isAnywhere(game), marks(game)]).toEqual([false, []]);
    expect(crisisUnknown.narrate(game.told('pulled')[0], game.ruleset)).toBe(
      'A facilitator pulls a story printed by The Courier: Keep it civil.',
    );
    expect(() => game.rule({ type: 'pull', story: 0 })).toThrow('not in print');
  });

  test('a pulled exposé costs no more, and counts for nothing', () => {
    const game = exposed(withPress({ facilitator: 'human' }), 'uk').rule({ type: 'pull', story: 0 });
    expect([game.until('play', 2).stability('uk'), deskOf(game).aims[0].value]).toEqual([-1, 0]);
  });

  test('a reply’s words can go and leave the exposé, even in the epilogue, and a replay shows neither', () => {
    const game = reply(exposed(withPress({ facilitator: 'human', rounds: 5 }), 'uk'), 'uk', 'deny', RUDE);
    const earlier = copy(write(game, RUDE).state);
    game.until('epilogue').rule({ type: 'pull', story: 0, replyOnly: true }).rule({ type: 'pull', story: 1 });
    expect(game.board.press.stories).toMatchObject([{ kind: 'expose', answer: 'deny', words: '' }, { kind: 'pulled' }]);
    expect(JSON.stringify(crisisUnknown.views.hindsight(earlier, game.state))).not.toContain(RUDE);
  });

  test('with a facilitator, reports wait for them', () => {
    const game = write(withPress({ facilitator: 'human' }), RUDE);
    const seats = ['uk', 'eu', 'cube'].map((team) => game.seat(team));
    for (const seat of seats) as(game, seat, REPORT);
    expect(isAnywhere(game)).toBe(true);
    expect(game.view('facilitator').facilitator.press.reports).toEqual([{ story: 0, seats }]);
  });

  test('with none, it takes three teams, however many members report it', () => {
    const game = write(withPress(), RUDE);
    for (const seat of range(8)) as(game, seat, REPORT);
    expect(isAnywhere(game)).toBe(true);
    expect(() => as(game, 0, REPORT)).toThrow('reported that already');
    expect(isAnywhere(as(game, game.seat('cube'), REPORT))).toBe(false);
  });

  test('or the host, or its author', () => {
    const [byHost, byAuthor] = [write(withPress(), RUDE), write(withPress(), RUDE)];
    byHost.apply({ type: 'act', decision: decisionFor(byHost, 0, REPORT), actor: 0, action: REPORT, host: true });
    as(byAuthor, reporter(byAuthor), REPORT);
    expect([byHost, byAuthor].map(isAnywhere)).toEqual([false, false]);
  });

  test('no report takes down an exposé', () => {
    const game = exposed(withPress(), 'uk');
    expect(() => as(game, game.seat('uk'), REPORT)).toThrow('reported that already, or it has gone');
    as(reply(game, 'uk', 'deny', RUDE), game.seat('uk'), REPORT);
    expect(game.board.press.stories).toMatchObject([{ kind: 'expose', words: '' }]);
  });
});
