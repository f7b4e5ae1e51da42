import { at, sum } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { type Content, citizenOf, type Effect } from '../public/cards.ts';
import { influenceOf } from '../public/influence.ts';
import { cardsNeeded } from '../public/payment.ts';
import { lacking, type Resource, sizeOf } from '../public/resources.ts';
import type { Faction, State } from '../table.ts';

/** In resource cards. */
const WORTH = {
  /** About what it costs in recruits to come by. */
  renown: 6,
  /** A card that a building names is harder to come by than any card. */
  named: 0.6,
  /** Influence on the table cannot be commandeered. */
  influence: 0.4,
  /** The extra draws of Propaganda Control, over a whole game. */
  propaganda: 7,
  charge: 0.5,
  citizen: 2.2,
};
/** A lead of this many cards multiplies the odds of winning by e. */
const TELLING_LEAD = 6;

export function chanceOfWinning({ step, factions }: State, seat: Seat, content: Content): number {
  if (step.type === 'over') return step.winners.includes(seat) ? 1 / step.winners.length : 0;
  const odds = factions.map((faction) => Math.exp(progressOf(faction, content) / TELLING_LEAD));
  return at(odds, seat) / sum(odds);
}

/** How many cards' worth of the way to a win a faction has come. */
function progressOf(faction: Faction, content: Content): number {
  const { buildings, resources, renown, traitors, charges, citizens, recruits } = faction;
  const influence = influenceOf(faction, content);
  let progress = sizeOf(resources) + WORTH.renown * renown + WORTH.influence * influence + WORTH.charge * charges;
  const wanted: Resource[] = [];
  for (const { id, cost, influence: gives } of content.buildings) {
    if (gives === 0) continue;
    if (buildings.includes(id)) progress += cardsNeeded(cost);
    else wanted.push(...cost.named);
  }
  if (buildings.includes('propaganda') && content.propaganda === 'gather') {
    progress += WORTH.propaganda * (1 - influence / content.influenceToWin);
  }
  for (const id of [...citizens, ...recruits]) progress += worthOf(citizenOf(content, id).effect);
  return progress - WORTH.named * lacking(resources, wanted).length - content.traitor.expelCost * traitors.length;
}

function worthOf(effect: Effect): number {
  return effect.type === 'influence' ? WORTH.renown * effect.amount * (effect.onlyBehind ? 0.5 : 1) : WORTH.citizen;
}
