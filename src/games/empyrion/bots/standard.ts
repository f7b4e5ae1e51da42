import type { Bot, Sight } from '../../../engine/bot.ts';
import { at, best, must } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { RESOURCES } from '../public/resources.ts';
import type { Action, EmpyrionPublic, ReactAsk, Reaction } from '../public/types.ts';
import { type Leanings, THRIFTY } from './leanings.ts';
import { BuildingPlan } from './plan.ts';
import { choosePlay } from './play-phase.ts';
import { chooseResources } from './resource-phase.ts';

export const standardBot: Bot<EmpyrionPublic> = { choose: (sight, rng) => habitualMove(sight, rng, THRIFTY) };

export function habitualMove(sight: Sight<EmpyrionPublic>, rng: Rng, leanings: Leanings): Action | undefined {
  const { ask, reference } = sight;
  switch (ask.type) {
    case 'resource':
      return chooseResources(ask, sight, planOf(sight, leanings), rng);
    case 'play':
      return choosePlay(ask, rng, reference, leanings);
    case 'react':
      return chooseReaction(ask, sight);
    case 'inspect': {
      const plan = planOf(sight, leanings);
      const held = RESOURCES.filter((resource) => ask.resources[resource] > 0);
      return { type: 'take', resource: must(best(held, (resource) => plan.worthOfAnother(resource))) };
    }
    case 'standing':
      return undefined;
  }
}

/** Blocks whatever would cost it something. */
function chooseReaction({ threat, blocker }: ReactAsk, { view }: Sight<EmpyrionPublic>): Reaction {
  if (!blocker) return { type: 'allow' };
  const harmless = threat.type === 'commandeer' && must(view.seat).resources[threat.resource] === 0;
  return harmless ? { type: 'allow' } : { type: 'block', citizen: blocker };
}

function planOf({ seat, view, reference }: Sight<EmpyrionPublic>, leanings: Leanings): BuildingPlan {
  const { buildings, influence } = at(view.public.factions, seat);
  return new BuildingPlan({ ...must(view.seat), buildings, influence, discount: 0 }, reference, leanings);
}
