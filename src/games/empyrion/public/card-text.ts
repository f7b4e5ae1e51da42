import { plural } from '../../../engine/words.ts';
import { type BuildingId, CITIZENS_RECYCLED, type Content, type Effect, FIREWALL_CHARGES } from './cards.ts';
import { namesOf } from './obstacles.ts';

const DOUBLE_COMMANDEER = 'Commandeer twice at once. Lost if neither attempt gains a card.';

export function abilityText(id: BuildingId, content: Content): string {
  switch (id) {
    case 'firewall':
      return `Denies the next ${FIREWALL_CHARGES} attempts to commandeer from you, then burns out.`;
    case 'eric':
      return DOUBLE_COMMANDEER;
    case 'propaganda':
      return content.propaganda === 'gather' ? 'Gather two cards, but never two turns running.' : DOUBLE_COMMANDEER;
    case 'marketplace':
      return 'Once a turn, give a rival a resource and take one of theirs at random.';
    case 'villa':
      return `Discard ${CITIZENS_RECYCLED} Citizens to draw a new one, as often as you like.`;
  }
}

export function effectText(effect: Effect, content: Content): string {
  switch (effect.type) {
    case 'influence':
      return `${effect.onlyBehind ? 'While a rival is ahead of you: gain' : 'Gain'} ${effect.amount} Influence for good.`;
    case 'block':
      return 'Reaction: stop one attempt or Citizen aimed at you.';
    case 'draw':
      return `Draw ${plural(effect.cards, 'resource')}.`;
    case 'salvage':
      return `Choose ${plural(effect.cards, 'resource')} from the discard pile.`;
    case 'discount':
      return `Your next building this turn needs up to ${effect.cards} fewer Misc.`;
    case 'seize':
      return `Take ${plural(effect.cards, 'resource')} at random from one rival.`;
    case 'inspect':
      return 'See a rival’s resources and take one.';
    case 'destroy':
      return `Destroy a rival’s ${namesOf(effect.buildings, content)}.`;
    case 'betray':
      return `Plant on a rival: ${content.traitor.penalty} less Influence while it stays.`;
  }
}
