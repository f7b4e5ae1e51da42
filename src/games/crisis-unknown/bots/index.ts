import type { Bot, Sight } from '../../../engine/bot.ts';
import { must } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { hasBusiness, manage } from '../modules/cards/bot/index.ts';
import { vote } from '../modules/council/bot/index.ts';
import { command, negotiatePacts } from '../modules/map/bot/index.ts';
import { bid, buy, choosePlace } from '../modules/markets/bot/index.ts';
import { operate } from '../modules/operations/bot/index.ts';
import { choosePartner, chooseProject, playTable } from '../modules/partnerships/bot/index.ts';
import { draftSheet, plan } from '../modules/planning/bot/index.ts';
import { answer, lobby } from '../modules/trade/bot/index.ts';
import type { Action, Ask, SheetAsk } from '../public/actions.ts';
import { teamOf } from '../public/board.ts';
import type { Reference } from '../public/reference.ts';
import type { CrisisUnknownPublic } from '../public/types.ts';
import type { Sheet, View } from '../public/views.ts';
import { idleBot } from './idle.ts';
import { Mind } from './mind.ts';

export { idleBot };

/** The autopilot for every role. */
export const standardBot: Bot<CrisisUnknownPublic> = {
  choose: (sight, rng) => decide(sight, rng) ?? idleBot.choose(sight, rng),
};

/** The sheet that the autopilot would write, for a person who asks for a start. */
export function suggestSheet(ask: SheetAsk, view: View, reference: Reference): Sheet {
  return draftSheet(new Mind({ view, reference, events: [], people: [] }), ask);
}

/** Whether there is plainly nothing to do, which saves building a view. */
function isEmpty(ask: Ask): boolean {
  switch (ask.type) {
    case 'council':
      return ask.votes + ask.securityVotes === 0 || ask.motions.length === 0;
    case 'operations':
      return ask.operations.every(({ barred }) => barred);
    case 'lobby':
      return ask.goods.supportCards + ask.goods.events.length === 0;
    case 'desk':
      return !hasBusiness(ask);
    default:
      return false;
  }
}

function decide(sight: Sight<CrisisUnknownPublic>, rng: Rng): Action | undefined {
  const { ask } = sight;
  if (ask.type === 'ready') return { type: 'ready' };
  if (ask.type === 'table') return playTable(must(sight.view.seat?.table, 'table'), ask, rng);
  if (isEmpty(ask)) return undefined;
  const mind = new Mind(sight);
  switch (ask.type) {
    // What a team shares is left to any person on it.
    case 'sheet':
      return mind.isLed ? undefined : plan(mind, ask);
    case 'desk':
      return mind.isLed ? undefined : manage(mind, ask);
    case 'offer':
      return mind.isLed ? undefined : answer(mind, ask);
    case 'launch':
      return { type: 'launch', confirm: mind.people.includes(teamOf(mind.board, mind.id).seats.commander ?? -1) };
    case 'lobby':
      return lobby(mind, ask);
    case 'partner':
      return choosePartner(mind, ask);
    case 'project':
      return chooseProject(mind, ask, rng);
    case 'council':
      return vote(mind, ask);
    case 'orders':
      return command(mind, ask);
    case 'pacts':
      return negotiatePacts(mind, ask);
    case 'operations':
      return operate(mind, ask);
    case 'bid':
      return bid(mind, ask);
    case 'place':
      return choosePlace(mind, ask);
    case 'buy':
      return buy(mind, ask);
    default:
      return undefined;
  }
}
