import { describe, expect, test } from 'vitest';
import { ofTwenty, tempered, wronged } from '../../../bots/conduct.testing.ts';
import { whyPact } from '../../../bots/reasons.ts';
import { choice, wanting } from '../../../bots/testing.ts';
import { byDegrees, cities } from '../../../scenario/shorthand.ts';
import { influence } from '../../../testing.ts';
import { mindOf } from '../../relations/testing.ts';
import { allied } from '../testing.ts';

const world = (goals = {}) => tempered(wanting(goals), 'uk', 'hawk');
const offered = (game) => game.do('eu', { type: 'pact', step: 'offer', nation: 'uk' });
const move = (game, people = []) => choice(game, 'uk', 'pacts', people);

describe('a pact', () => {
  test('is accepted from a person, and refused to a proven liar, who is told why', () => {
    const game = offered(world());
    expect(move(game, [game.seat('eu')])).toEqual({ type: 'pact', step: 'accept', nation: 'eu' });
    const wary = wronged(offered(world()), 'uk', 'eu', 'exposed-liar');
    expect(move(wary)).toBeUndefined();
    expect(whyPact(mindOf(wary, 'uk'), 'eu')).toMatchObject({ id: 'memory', memory: { deed: 'exposed-liar' } });
  });

  test('is refused to a secret rival without saying so', () => {
    const game = offered(world({ uk: [byDegrees(1, cities()), { ...byDegrees(2, cities()), rival: 'eu' }] }));
    expect(move(game)).toBeUndefined();
    expect(whyPact(mindOf(game, 'uk'), 'eu')).toEqual({ id: 'own-reasons' });
  });

  test('is offered only against a common threat', () => {
    const offers = (game) => ofTwenty(game, 'uk', 'hawk', () => move(game)?.nation === 'japan');
    const angry = () => wronged(world(), 'uk', 'russia', 'attacked');
    expect(offers(angry())).toBe(0);
    expect(offers(angry().do('russia', { type: 'arm', region: 'japan' }))).toBeGreaterThan(5);
  });

  test('is left when the ally betrays it or runs away with the game', () => {
    const leaving = { type: 'pact', step: 'end', nation: 'eu' };
    expect(move(allied(world(), 'uk', 'eu'))).toBeUndefined();
    expect(move(wronged(allied(world(), 'uk', 'eu'), 'uk', 'eu', 'broke-promise'))).toEqual(leaving);
    const game = allied(world(), 'uk', 'eu');
    for (const { id } of game.content.cities.slice(0, 15)) game.set(influence('eu', id), 5);
    expect(move(game)).toEqual(leaving);
    expect(move(game, [game.seat('uk')])).toBeUndefined();
  });
});
