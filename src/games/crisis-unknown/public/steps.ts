import { sum } from '../../../engine/lists.ts';
import { USUAL_OF_A_KIND } from './terms.ts';
import type { Condition, Effect, Measure, Who } from './vocabulary.ts';

const STEPS_FOR_EVERY_UNIT = 10;

/** How much work effects can be, with the full cast and whichever way they branch. */
export function stepsInEffects(effects: readonly Effect[]): number {
  return sum(effects.map(stepsInEffect));
}

export function stepsInCondition(condition: Condition): number {
  if ('conditions' in condition) return sum(condition.conditions.map(stepsInCondition));
  return stepsInMeasure(condition.measure) + (condition.type === 'more' ? stepsInMeasure(condition.than) : 0);
}

export function stepsInMeasure(measure: Measure): number {
  const teams = 'of' in measure ? sum(measure.of.map(mostTeams)) : 1;
  const listed = sum(
    Object.entries(measure).map(([key, list]) => (key !== 'of' && Array.isArray(list) ? list.length : 0)),
  );
  // Each team's shares are counted in each market.
  return 'markets' in measure && measure.markets ? teams * listed : teams + listed;
}

/** The teams that a word stands for in the full cast. A larger cast is half as much work again at most. */
export function mostTeams(who: Who | undefined): number {
  return who === '$nations' || who === '$corporations' || who === '$backers' ? USUAL_OF_A_KIND : 1;
}

/** A step for each team that it can reach: so many for each card or share, ten times for power, and by pairs for a pact. */
function stepsInEffect(effect: Effect): number {
  switch (effect.type) {
    case 'chance':
    case 'if': {
      const choosing = effect.type === 'if' ? stepsInCondition(effect.condition) : 1;
      return choosing + stepsInEffects(effect.effects) + stepsInEffects(effect.otherwise);
    }
    case 'pact':
      return mostTeams(effect.who) * mostTeams(effect.with);
    case 'power':
      return mostTeams(effect.who) * STEPS_FOR_EVERY_UNIT;
    case 'unit':
      return mostTeams(effect.owner);
    case 'draw':
    case 'shares':
      return mostTeams(effect.who) * Math.max(1, Math.abs(effect.amount));
    default:
      return 'who' in effect ? mostTeams(effect.who) : 1;
  }
}
