import { type Bot, type Sight, searchBot } from '../../../../engine/bot.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { mayRaid, sealShopping } from '../../modules/markets/bot/index.ts';
import { spent } from '../../modules/planning/public/sheet.ts';
import { stateIntentions } from '../../modules/talk/bot/index.ts';
import { phaseOf } from '../../phases.ts';
import type { Action, Ask } from '../../public/actions.ts';
import type { Event } from '../../public/events.ts';
import { isSame } from '../../public/lookup.ts';
import type { CrisisUnknownPublic } from '../../public/types.ts';
import type { Autopilot } from '../index.ts';
import { bet, declare } from './commitments.ts';
import { isWasteful, marketInitiative } from './initiatives.ts';
import { StrongMind } from './mind.ts';
import { bestPick } from './partners.ts';
import { choosePlace, plannedBid, plannedPurchase } from './purchases.ts';
import { plannedSheet } from './sheet.ts';

const ITERATIONS = 600;
/** All that a search reads of what has happened. */
const HISTORY: readonly Event['type'][] = ['phase', 'report', 'sheet', 'city', 'bought'];

/** Searches for its sheets, bids and purchases, and plays most of the rest as the autopilot does, with a keener mind. */
export function strongBot(autopilot: Autopilot): Bot<CrisisUnknownPublic> {
  const choose = (sight: Sight<CrisisUnknownPublic>, rng: Rng, iterations: number): Action | undefined => {
    const { ask } = sight;
    let made: StrongMind | undefined;
    const mind = (): StrongMind => (made ??= new StrongMind(sight));
    const usual = (): Action | undefined => autopilot(mind).choose(sight, rng);
    switch (ask.type) {
      case 'sheet':
        return needsSearch(ask) && !mind().isLed
          ? { type: 'fill', sheet: plannedSheet(mind(), ask, iterations) }
          : usual();
      case 'bid':
        return plannedBid(mind(), ask, iterations);
      case 'place':
        return choosePlace(mind(), ask);
      case 'buy':
        return plannedPurchase(mind(), ask, iterations);
      case 'shopping':
        if (ask.isCurrent) return undefined;
        return sealShopping(ask, {
          bid: (bidding) => plannedBid(mind(), bidding, iterations),
          place: (placing) => choosePlace(mind(), placing),
          buy: (buying) => plannedPurchase(mind(), buying, iterations),
          raids: mayRaid(mind()),
        });
      case 'intentions':
        return stateIntentions(mind(), ask, rng, (_mind, buying) => plannedPurchase(mind(), buying, iterations));
      case 'partner': {
        const pick = bestPick(mind(), ask);
        if (!pick) return usual();
        return ask.pick && isSame(pick, ask.pick) ? undefined : { type: 'pick', pick };
      }
      case 'initiative': {
        if (ask.menu.length === 0 || mind().isLed) return usual();
        const move = marketInitiative(mind(), ask) ?? usual();
        return move && isWasteful(mind(), ask, move) ? undefined : move;
      }
      case 'desk': {
        const mayCommit = phaseOf(ask).inPlay && ask.choices.length + ask.bets.length > 0 && !mind().isLed;
        if (!mayCommit) return usual();
        const { seat, optional, view, reference, people } = sight;
        // The autopilot's mind is already made, so it reads no events here.
        const rest = { seat, ask: { ...ask, choices: [], bets: [] }, optional, view, events: [], reference, people };
        return declare(mind(), ask) ?? bet(mind(), ask) ?? autopilot(mind).choose(rest, rng);
      }
      default:
        return usual();
    }
  };
  return {
    ...autopilot((sight) => new StrongMind(sight)),
    ...searchBot(ITERATIONS, choose),
    search: { needs: needsSearch, events: ({ events }) => events.filter(({ type }) => HISTORY.includes(type)) },
  };
}

/** A sheet is planned again only when trading has changed the Support. */
function needsSearch(ask: Ask): boolean {
  if (ask.type === 'shopping') return !ask.isCurrent;
  return ask.type === 'sheet'
    ? spent(ask.sheet, ask.secondVoteCost) !== ask.support
    : ask.type === 'bid' || ask.type === 'buy' || ask.type === 'intentions';
}
