import { must } from '../../../engine/lists.ts';
import { plural } from '../../../engine/words.ts';
import { buildingOf, type Content, citizenOf } from '../public/cards.ts';
import { RESOURCE_NAMES, type Stock } from '../public/resources.ts';
import type { Threat } from '../public/types.ts';

/** What a threat would cost, told to its target. A card's own text speaks to whoever plays it. */
export function stakeOf(threat: Threat, hand: Stock, content: Content): string {
  if (threat.type === 'commandeer') {
    const held = `You hold ${hand[threat.resource] || 'none'}.`;
    const { next } = threat;
    return next?.rival === threat.rival ? `${held} A demand for your ${RESOURCE_NAMES[next.resource]} follows.` : held;
  }
  const { effect } = citizenOf(content, threat.citizen);
  if (threat.type === 'passed-traitor' || effect.type === 'betray') {
    return `You would have ${content.traitor.penalty} less Influence until you paid to be rid of it.`;
  }
  if (effect.type === 'seize') return `You would lose ${plural(effect.cards, 'resource')} at random.`;
  if (effect.type === 'inspect') return 'They would see your resources and take one.';
  const { name, influence } = buildingOf(content, must(threat.building));
  return `You would lose your ${name}${influence > 0 ? ` and its ${influence} Influence` : ''}.`;
}
