import { describe, expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { MOST_WAITING } from '../../../megagame/requests.ts';
import { narrate } from '../public/modules.ts';
import { change, hall } from '../testing.ts';

const CALL = { type: 'call', text: 'Our phone died.' };
const PROPOSAL = { type: 'propose-text', title: 'Free tea', text: 'For everyone.' };
const hosted = () => hall({ phase: 'play', facilitator: 'human' });
const queue = (game) => game.view('facilitator').facilitator.queue;

function plotted() {
  const game = hosted().set({ type: 'operations', team: 'russia', area: 'espionage' }, 3);
  return game.do('russia', { type: 'operate-text', text: 'Steal the Moon', area: 'espionage', amount: 2 });
}

describe('the queue', () => {
  test('a request waits, with its owner, seen only by its team and the facilitators', () => {
    const game = plotted().do('facilitator', { type: 'claim', owner: 'Ada' });
    const request = {
      kind: 'operation',
      seat: game.seat('russia', 'intelligence'),
      owner: 'Ada',
      stake: { amount: 2 },
    };
    expect([queue(game), game.team('russia').requests]).toMatchObject([[request], [request]]);
    expect([game.team('uk').requests, game.told('request', 'uk')]).toEqual([[], []]);
  });

  test('a granted operation has the effects that the facilitator composes, and gives nobody away', () => {
    const game = plotted().rule({
      type: 'grant',
      effects: [change('stability', 'uk', -2), change('draw', '$self', 1)],
    });
    expect(game.told('ledger', 'uk').at(-1)).toMatchObject({ after: -2, cause: { id: 'undisclosed' } });
    expect(game.team('russia')).toMatchObject({
      goods: { events: { length: 1 } },
      nation: { operations: { espionage: 1 } },
    });
    expect([queue(game), game.told('answered', 'russia').length, game.told('answered', 'uk')]).toEqual([[], 1, []]);
  });

  test.each([
    [40, 'succeeded', -2],
    [41, 'failed', 1],
  ])('a gamble at 40 in 100 that rolls %i tells its team that it %s', (roll, fate, stability) => {
    const game = plotted();
    const [effects, otherwise] = [[change('stability', 'uk', -2)], [change('stability', 'uk', 1)]];
    game.rng('chance').int = () => roll - 1;
    game.rule({ type: 'grant', effects: [{ type: 'chance', percent: 40, effects, otherwise }] });
    const [answer] = game.told('answered', 'russia');
    expect([game.stability('uk'), answer.gamble.effects]).toEqual([stability, [change('stability', 'uk', stability)]]);
    expect(narrate(answer, game.ruleset)).toContain(`${fate}. It needed 40 or less out of 100, and rolled ${roll}.`);
  });

  test('a refusal returns the stake, with the next income if Play is over', () => {
    expect(plotted().rule({ type: 'refuse' }).team('russia').nation.operations.espionage).toBe(3);
    expect(plotted().until('results').rule({ type: 'refuse' }).until('planning', 2).team('russia').nation.support).toBe(
      14,
    );
  });

  test('a free-text resolution is tabled with its ruling’s effects, and needs a majority', () => {
    const effects = [change('stability', '$self', 2)];
    const game = hosted().do('uk', PROPOSAL).rule({ type: 'grant', effects, kind: 'sanctions' });
    const [motion] = game.board.council.motions;
    expect(motion).toMatchObject({ title: 'Free tea', proposer: 'uk', kind: 'sanctions', threshold: 'majority' });
    for (const nation of game.board.nations.slice(0, 5))
      game.do(nation, { type: 'vote', from: null, to: motion.id, cards: 1 });
    expect(game.stability('uk')).toBe(2);
  });

  test('a refused resolution does not use up the round’s proposal', () => {
    const game = hosted().do('uk', PROPOSAL);
    expect(() => game.do('uk', PROPOSAL)).toThrow('no proposal left');
    expect(queue(game.rule({ type: 'refuse' }).do('uk', PROPOSAL))).toHaveLength(1);
  });

  test('calls for help are limited, wait across rounds, and are dismissed at the end', () => {
    const game = hosted();
    for (const _ of range(MOST_WAITING)) game.do('cube', CALL);
    expect(() => game.do('cube', CALL)).toThrow('No facilitator can take');
    expect(queue(game.until('play', 2))).toHaveLength(MOST_WAITING);
    expect(queue(game.until('epilogue'))).toEqual([]);
    expect(() => hall().do('cube', CALL)).toThrow('No facilitator can take');
  });
});
