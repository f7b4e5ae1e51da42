import { type Bot, type Sight, searchBot } from '../../../../engine/bot.ts';
import { spent } from '../../modules/planning/public/sheet.ts';
import { phaseOf } from '../../phases.ts';
import type { Action, Ask } from '../../public/actions.ts';
import type { Event } from '../../public/events.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Autopilot } from '../index.ts';
import { bet, declare } from './commitments.ts';
import { StrongMind } from './mind.ts';
import { choosePlace, plannedBid, plannedPurchase } from './purchases.ts';
import { plannedSheet } from './sheet.ts';

const ITERATIONS = 1000;
/** All that a search reads of what has happened. */
const HISTORY: readonly Event['type'][] = ['phase', 'report', 'sheet', 'city', 'bought'];

/** Searches for its sheets, bids and purchases, and plays the rest as the autopilot does, with a keener mind. */
export function strongBot(autopilot: Autopilot): Bot<CrisisUnknownPublic> {
  const rest = autopilot((sight) => new StrongMind(sight));
  return {
    ...rest,
    ...searchBot(ITERATIONS, (sight, rng, iterations) => ownMove(sight, iterations) ?? rest.choose(sight, rng)),
    search: { needs: needsSearch, events: ({ events }) => events.filter(({ type }) => HISTORY.includes(type)) },
  };
}

/** A sheet is planned again only when trading has changed the Support. */
function needsSearch(ask: Ask): boolean {
  return ask.type === 'sheet' ? spent(ask.sheet, ask.secondVoteCost) !== ask.support : ask.type === 'bid' || ask.type === 'buy';
}

function ownMove(sight: Sight<CrisisUnknownPublic>, iterations: number): Action | undefined {
  const { ask } = sight;
  /** What the whole team shares is left to the autopilot's manners when a person plays on it. */
  const unlessLed = (move: (mind: StrongMind) => Action | undefined): Action | undefined => {
    const mind = new StrongMind(sight);
    return mind.isLed ? undefined : move(mind);
  };
  switch (ask.type) {
    case 'sheet':
      return needsSearch(ask) ? unlessLed((mind) => ({ type: 'fill', sheet: plannedSheet(mind, ask, iterations) })) : undefined;
    case 'bid':
      return plannedBid(new StrongMind(sight), ask, iterations);
    case 'place':
      return choosePlace(new StrongMind(sight), ask);
    case 'buy':
      return plannedPurchase(new StrongMind(sight), ask, iterations);
    case 'desk':
      if (!phaseOf(ask).inPlay || ask.choices.length + ask.bets.length === 0) return undefined;
      return unlessLed((mind) => declare(mind, ask) ?? bet(mind, ask));
    default:
      return undefined;
  }
}
