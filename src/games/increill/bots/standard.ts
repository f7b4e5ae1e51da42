import type { Bot } from '../../../engine/bot.ts';
import { at } from '../../../engine/lists.ts';
import { atlasOf } from '../public/atlas.ts';
import type { IncreillPublic } from '../public/types.ts';
import { Outlook, rivalsOf, STANDARD } from './outlook.ts';
import { planJourney } from './planner.ts';

export const standardBot: Bot<IncreillPublic> = {
  choose({ ask, view, seat, reference }, rng) {
    const outlook = new Outlook(ask, rivalsOf(view.public, seat), reference, STANDARD);
    const legs = planJourney(atlasOf(reference).tile(ask.party.tile), outlook.worths(rng), outlook.prospects());
    return { steps: at(legs, 0).steps };
  },
};
