import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../../../engine/ruleset.ts';
import { BotGame } from '../../../sim/play.ts';
import { crisisUnknown } from '../game.ts';
import { scenario } from '../scenario/index.ts';

describe('a whole game of the house scenario', () => {
  const ruleset = rulesetOf(crisisUnknown, { players: 28, facilitator: 'auto' }, scenario);

  test('an autopilot team does far better than the same team left idle, and never launches a warhead', () => {
    const played = (bot) =>
      new BotGame(
        ruleset,
        ruleset.places.map(({ team }) => (['eu', 'star'].includes(team.id) ? bot : crisisUnknown.bots.standard)),
        1,
      ).playOut().playout;
    const [flown, idle] = [played(crisisUnknown.bots.standard), played(crisisUnknown.bots.idle)];
    for (const team of ['eu', 'star']) {
      const seat = ruleset.places.findIndex((place) => place.team.id === team);
      expect(flown.outcome().shares[seat] - idle.outcome().shares[seat]).toBeGreaterThan(0.25);
    }
    expect(flown.events().filter(({ type }) => type === 'strike' || type === 'launch')).toEqual([]);
  }, 60_000);
});
