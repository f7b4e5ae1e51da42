import { best, range, sum } from '../../../engine/lists.ts';
import { LIMITS } from '../public/limits.ts';
import { idsOf } from '../public/lookup.ts';
import { mostTeams } from '../public/steps.ts';
import type { Effect } from '../public/vocabulary.ts';
import type { Scenario } from './types.ts';

/**
 * The event card whose play leads to the most plays, if that is too many: through the cards that it gives or draws,
 * those that they give or draw, and so on. A chance counts at its odds, and a condition as its worse branch.
 */
export function endlessCard({ events }: Scenario): string | undefined {
  const deck = sum(events.map(({ copies }) => copies));
  let plays = new Map(events.map(({ id }) => [id, 1]));
  // Each pass follows the chains one card further, and a chain that never dies out adds a play or more.
  for (const _ of range(LIMITS.playsFromACard)) {
    const known = plays;
    const drawn = sum(events.map(({ id, copies }) => copies * (known.get(id) ?? 0))) / deck;
    const following = (effects: readonly Effect[]): number => sum(effects.map(after));
    const after = (effect: Effect): number => {
      if (effect.type === 'card') return mostTeams(effect.who) * (known.get(effect.card) ?? 0);
      if (effect.type === 'draw') return mostTeams(effect.who) * Math.max(0, effect.amount) * drawn;
      if (effect.type === 'if') return Math.max(following(effect.effects), following(effect.otherwise));
      if (effect.type !== 'chance') return 0;
      return (effect.percent * following(effect.effects) + (100 - effect.percent) * following(effect.otherwise)) / 100;
    };
    plays = new Map(events.map(({ id, effects }) => [id, 1 + following(effects)]));
  }
  const excessive = idsOf(events).filter((id) => (plays.get(id) ?? 0) > LIMITS.playsFromACard);
  return best(excessive, (id) => plays.get(id) ?? 0);
}
