import { describe, expect, test } from 'vitest';
import { unseen } from '../../engine/cards.ts';
import { range } from '../../engine/lists.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { partnerships } from './game.ts';
import { FACES } from './public/cards.ts';
import { isWon } from './table.ts';
import { faces, position } from './testing.ts';

const newGame = (seed) => new Playout(makeRuleset(partnerships), seed);
const known = (game, seat) => game.view(seat).seat.known;
const ROW = ['business-look', 'business-swap', 'expert-look', 'expert-swap'];

/** Plays to the end, taking the first candidate of the most preferred type. */
function playPreferring(game, types) {
  while (!game.outcome()) {
    const [{ id, actors }] = game.decisions();
    const candidates = partnerships.candidates(game.ask(id, actors[0]));
    game.act(
      actors[0],
      types.flatMap((type) => candidates.filter((action) => action.type === type))[0] ?? candidates[0],
    );
  }
  return game.outcome();
}

describe('set-up', () => {
  test('sixteen different cards: four in the negotiation, one in each hand, and ten left to draw', () => {
    const { state } = newGame(1);
    expect(new Set(FACES).size).toBe(16);
    expect(state.negotiation).toHaveLength(4);
    // The corporation has already made the first turn's draw.
    expect([state.hands[0].length, state.hands[1].length, state.deck.length]).toEqual([2, 1, 10 - 1]);
  });

  test('the corporation starts', () => {
    const game = newGame(1);
    expect(game.ruleset.places[game.decisions()[0].actors[0]].role).toBe('Corporation');
  });

  test('the two requirements always differ, and all twelve pairs occur', () => {
    const pairs = range(300).map((seed) => newGame(seed).state.requirements);
    expect(pairs.filter(([first, second]) => first === second)).toEqual([]);
    expect(new Set(pairs.map(String)).size).toBe(12);
  });

  test('nobody has seen the negotiation or the other hand', () => {
    const { negotiation, hands } = known(newGame(1), 1);
    expect(negotiation).toEqual([null, null, null, null]);
    expect(hands[0]).toEqual([null, null]);
  });
});

describe('a turn', () => {
  test('the played card is discarded face up, and the partner draws to two', () => {
    const game = position({ hand: ['media-look'], deck: ['expert-exchange'] });
    game.act(0, { type: 'look', card: 'media-look', positions: [0, 1] });
    expect(game.view().public).toMatchObject({ active: 1, faceUp: [true], known: { discards: ['media-look'] } });
    expect(game.state.hands.map((hand) => hand.length)).toEqual([1, 2]);
    expect(known(game, 1).hands[1]).toContain('expert-exchange');
  });

  test.each([
    [{ type: 'look', card: 'expert-look', positions: [0, 1] }, /not in your hand/],
    [{ type: 'swap', card: 'media-look', target: 0 }, /Inside & Out/],
    [{ type: 'look', card: 'media-look', positions: [2, 2] }, /two different/],
    [{ type: 'exchange', card: 'media-exchange', position: 0, discard: 1 }, /no such card/],
    [{ type: 'keep' }, /Play a card/],
  ])('%j is refused', (action, reason) => {
    expect(() => position({ hand: ['media-look', 'media-exchange'] }).act(0, action)).toThrow(reason);
  });

  test('the partner cannot tell whether the played card was the one just drawn', () => {
    const seen = [
      ['media-look', 'media-swap'],
      ['media-swap', 'media-look'],
    ].map((hand) => {
      const game = position({ hand });
      game.act(0, { type: 'look', card: 'media-look', positions: [0, 1] });
      return [game.view(1), game.events(1)];
    });
    expect(seen[0]).toEqual(seen[1]);
  });

  test('partners may not talk until the end', () => {
    const game = newGame(1);
    expect(partnerships.silence(game.state)).toMatch(/may not talk/);
    playPreferring(game, []);
    expect(partnerships.silence(game.state)).toBeUndefined();
  });

  test('a player who runs out of time leaves the negotiation alone where they can', () => {
    const game = position({ hand: ['media-exchange', 'media-inspect'], negotiation: ROW });
    game.apply({ type: 'expire', clock: 'turn:1' });
    expect([game.state.turn, faces(game.state.negotiation)]).toEqual([2, ROW]);
  });
});

describe('the four actions', () => {
  test('Inside & Out shows two cards to its player, and their positions to the partner', () => {
    const game = position({ hand: ['media-look'], negotiation: ROW });
    game.act(0, { type: 'look', card: 'media-look', positions: [1, 3] });
    expect(known(game, 0).negotiation).toEqual([null, 'business-swap', null, 'expert-swap']);
    expect(known(game, 1).negotiation).toEqual([null, null, null, null]);
    expect(game.events(1)[0]).toEqual({ type: 'looked', side: 0, card: 'media-look', positions: [1, 3] });
  });

  test('Feeling Confident swaps the other card in hand with the negotiation, face down', () => {
    const game = position({ hand: ['media-swap', 'political-look'], negotiation: ROW });
    game.act(0, { type: 'swap', card: 'media-swap', target: 2 });
    expect(known(game, 0).hands[0]).toEqual(['expert-look']);
    expect(known(game, 0).negotiation[2]).toBe('political-look');
    expect(known(game, 1).negotiation[2]).toBeNull();
  });

  test('Feeling Confident with the deck leaves the partner to draw the card given up', () => {
    const game = position({ hand: ['media-swap', 'political-look'], deck: ['expert-exchange'] });
    game.act(0, { type: 'swap', card: 'media-swap', target: 'deck' });
    expect(known(game, 0).hands).toEqual([['expert-exchange'], [null, 'political-look']]);
  });

  test('Let Me Look Into That shows one card, which may be kept', () => {
    const game = position({ hand: ['media-inspect'], negotiation: ROW });
    game.act(0, { type: 'inspect', card: 'media-inspect', position: 1 });
    expect(game.ask(game.decisions()[0].id, 0)).toEqual({ type: 'replace', position: 1, face: 'business-swap' });
    game.act(0, { type: 'keep' });
    expect([game.state.turn, faces(game.state.negotiation)]).toEqual([2, ROW]);
  });

  test('or replaced, unseen, from the deck, and discarded face down', () => {
    const game = position({ hand: ['media-inspect'], negotiation: ROW, deck: ['political-swap'] });
    game.act(0, { type: 'inspect', card: 'media-inspect', position: 1 });
    game.act(0, { type: 'replace' });
    expect(game.state.negotiation[1].face).toBe('political-swap');
    expect(game.view().public.faceUp).toEqual([true, false]);
    expect(known(game, 0)).toMatchObject({ discards: ['media-inspect', 'business-swap'] });
    expect([known(game, 0).negotiation[1], known(game, 1).discards[1]]).toEqual([null, null]);
  });

  test('Won’t You Reconsider? can exchange itself in, and nobody sees the card that leaves', () => {
    const game = position({ hand: ['political-exchange'], negotiation: ROW });
    game.act(0, { type: 'exchange', card: 'political-exchange', position: 3, discard: 0 });
    expect(faces(game.state.discards)).toEqual(['expert-swap']);
    expect(game.view().public.faceUp).toEqual([false]);
    expect(known(game, 0).discards).toEqual([null]);
    expect(known(game, 1).negotiation[3]).toBe('political-exchange');
  });

  test('and can take a face-down discard without a look', () => {
    const game = position({ hand: ['political-exchange'], partner: ['media-exchange'], negotiation: ROW });
    game.act(0, { type: 'exchange', card: 'political-exchange', position: 3, discard: 0 });
    game.act(1, { type: 'exchange', card: 'media-exchange', position: 0, discard: 0 });
    expect(game.state.negotiation[0].face).toBe('expert-swap');
    expect(known(game, 1).negotiation[0]).toBeNull();
  });
});

describe('with memory off', () => {
  test('a face shows only until it is put back, and the log does not name it', () => {
    const game = position({ hand: ['media-look'], negotiation: ROW, settings: { memory: 'off' } });
    game.act(0, { type: 'look', card: 'media-look', positions: [0, 2] });
    expect(known(game, 0).negotiation).toEqual(['business-look', null, 'expert-look', null]);
    expect(() => game.act(0, { type: 'replace' })).toThrow(/back/);
    game.act(0, { type: 'keep' });
    expect(known(game, 0).negotiation).toEqual([null, null, null, null]);
    expect(partnerships.narrate(game.events(0)[0], { name: () => 'Ada', reference: game.content })).not.toMatch(
      /Business/,
    );
  });

  test('a face-up discard is turned face down as it enters the negotiation', () => {
    const game = position({ hand: ['political-exchange'], settings: { memory: 'off' } });
    game.act(0, { type: 'exchange', card: 'political-exchange', position: 3, discard: 0 });
    expect(game.view().public.known.negotiation[3]).toBeNull();
  });
});

describe('the end', () => {
  test('nine turns when nothing is replaced', () => {
    for (const seed of range(20)) expect(playPreferring(newGame(seed), ['keep']).rounds).toBe(9);
  });

  test('five at the fewest', () => {
    // Four replacements take the deck from 10 to 2, and the fifth turn's draw leaves one.
    const inspections = ['political-inspect', 'media-inspect', 'business-inspect', 'expert-inspect'];
    const game = position({
      hand: inspections.slice(0, 2),
      partner: [inspections[2]],
      deck: ['expert-look', inspections[3]],
    });
    expect(playPreferring(game, ['replace', 'inspect']).rounds).toBe(5);
  });

  test('the last turn is finished, even when its replacement empties the deck', () => {
    const negotiation = ['political-look', 'political-swap', 'media-look', 'expert-look'];
    const game = position({ hand: ['expert-inspect'], negotiation, deck: ['media-swap'], deckSize: 1 });
    game.act(0, { type: 'inspect', card: 'expert-inspect', position: 3 });
    expect(game.outcome()).toBeUndefined();
    game.act(0, { type: 'replace' });
    expect(game.outcome()).toMatchObject({ shares: [1, 1], ending: 'deal' });
  });

  test('three cards for one partner and one for the other lose', () => {
    const negotiation = ['political-look', 'political-swap', 'political-inspect', 'media-look'];
    const game = position({ hand: ['expert-look'], negotiation, deckSize: 1 });
    game.act(0, { type: 'look', card: 'expert-look', positions: [0, 1] });
    expect(game.outcome().shares).toEqual([0, 0]);
    expect(game.view().public.result).toEqual({ won: false, requirements: ['political', 'media'], negotiation });
  });

  test('an untouched negotiation wins 36 of its 1,820 deals', () => {
    const choose = (from, size) =>
      size === 0 ? [[]] : from.flatMap((face, i) => choose(from.slice(i + 1), size - 1).map((rest) => [face, ...rest]));
    const deals = choose(FACES, 4);
    const wins = deals.filter((deal) => isWon({ requirements: ['media', 'expert'], negotiation: deal.map(unseen) }));
    expect([wins.length, deals.length]).toEqual([36, 1820]);
  });
});
