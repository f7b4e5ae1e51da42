import { describe, expect, test } from 'vitest';
import { Agenda } from '../../../bots/agenda.ts';
import { seededRng } from '../../../engine/rng.ts';
import { makeRuleset } from '../../../engine/ruleset.ts';
import { batchPlayer } from '../../../sim/batch.ts';
import { medianRounds, statsOf, sumOf } from '../../../sim/totals.ts';
import { empyrion } from '../game.ts';
import { admitLack, showHand } from '../hands.ts';
import { ALLOW, BLOCK, demand, END, GATHER, play, position } from '../testing.ts';

function moveOf(game) {
  const [decision] = game.decisions();
  const player = { seat: decision.actors[0], bot: empyrion.bots.standard, rng: seededRng(1), people: [] };
  return new Agenda().consult(game, decision, player).action;
}

function simulate(bots, games) {
  const { config, content } = makeRuleset(empyrion, { players: bots.length });
  return batchPlayer(empyrion, { game: empyrion.id, variants: [{ config, content }], bots, seed: 1 })({
    first: 0,
    games,
  })[0];
}

const NEARLY_A_VILLA = 'food power culture currency';

describe('the standard bot', () => {
  test('saves toward a building, though it could recruit or build a Firewall', () => {
    expect(moveOf(position([{ hand: NEARLY_A_VILLA }, { buildings: 'eric' }]))).toEqual(END);
  });

  test('recruits once there is nothing left to save for', () => {
    const game = position([{ hand: NEARLY_A_VILLA, buildings: 'eric propaganda marketplace villa' }, {}]);
    expect(moveOf(game).type).toBe('recruit');
  });

  test('plays an Engineer when that finishes a building, and not before', () => {
    expect(moveOf(position([{ hand: 'culture culture power', citizens: 'engineer' }, {}]))).toEqual(play('engineer'));
    expect(moveOf(position([{ hand: 'culture', citizens: 'engineer' }, {}]))).toEqual(END);
  });

  test('commandeers the card that it needs from the rival in whose hand it has seen it', () => {
    const game = position([{ hand: NEARLY_A_VILLA }, { hand: 'information' }, { hand: 'information' }], {
      phase: 'resource',
    });
    expect(moveOf(game)).toEqual(GATHER);
    showHand(game.state.factions[2], 0);
    expect(moveOf(game)).toEqual(demand(2, 'information'));
  });

  test('tries a large hand, but not for a card that it is known to lack', () => {
    const game = position([{ hand: NEARLY_A_VILLA }, { hand: 'food '.repeat(9) }], { phase: 'resource' });
    expect(moveOf(game)).toEqual(demand(1, 'information'));
    admitLack(game.state.factions[1], 'information');
    expect(moveOf(game)).toEqual(GATHER);
  });

  test.each([1, 2, 3])('goes after the leader in seat %i', (leader) => {
    const rivals = [1, 2, 3].map((seat) => ({
      hand: 'information information',
      buildings: 'eric propaganda',
      renown: seat === leader ? 4 : 1,
    }));
    for (const citizens of ['traitor', 'enforcer', 'informant', 'hacker', 'saboteur']) {
      expect(moveOf(position([{ citizens }, ...rivals]))).toMatchObject({ citizen: citizens, rival: leader });
    }
    const game = position([{ hand: NEARLY_A_VILLA }, ...rivals], { phase: 'resource' });
    for (const faction of game.state.factions) showHand(faction, 0);
    expect(moveOf(game)).toEqual(demand(leader, 'information'));
  });

  test('takes a card back once, but leaves a tug of war', () => {
    const game = position([{ hand: 'culture', buildings: 'villa eric' }, { renown: 6 }]);
    game.act(0, END);
    const moves = [1, 2].map(() => {
      game.act(1, demand(0, 'culture'));
      game.act(1, END);
      const move = moveOf(game);
      for (const action of [move, END]) game.act(0, action);
      return move.type;
    });
    expect(moves).toEqual(['commandeer', 'gather']);
  });

  test.each([
    ['food', BLOCK],
    ['power', ALLOW],
  ])('spends a Sentinel only on a card that it holds: %s', (resource, answer) => {
    const game = position([{}, { hand: 'food', citizens: 'sentinel' }], { phase: 'resource' });
    game.act(0, demand(1, resource));
    expect(moveOf(game)).toEqual(answer);
  });

  test('beats the random bot in at least 85% of two-player games', () => {
    expect(sumOf(simulate(['standard', 'random'], 200).shares, 0) / 200).toBeGreaterThanOrEqual(0.85);
  });
});

test.each([2, 3, 4, 5, 6])(
  '%i standard bots end on 10 Influence, in 10 to 25 rounds, and use every card',
  (players) => {
    const totals = simulate(Array(players).fill('standard'), 200);
    const { endings, built, abilities, citizens } = statsOf(totals);
    expect(endings.influence / 200).toBeGreaterThanOrEqual(0.99);
    expect(medianRounds(totals)).toBeGreaterThanOrEqual(10);
    expect(medianRounds(totals)).toBeLessThanOrEqual(25);
    const uses = [built, abilities, citizens].flatMap(Object.entries);
    expect(uses).toHaveLength(5 + 5 + 11);
    expect(uses.filter(([, times]) => times === 0)).toEqual([]);
  },
);
