import { listed } from '../../../engine/words.ts';
import { positionName } from './cards.ts';
import { title } from './narrate.ts';
import type { Action, Ask } from './types.ts';

export function advise(action: Action, ask: Ask): string {
  switch (action.type) {
    case 'keep':
      return ask.type === 'replace' ? `Leave ${positionName(ask.position)} where it is.` : 'Put the cards back.';
    case 'replace':
      return 'Discard that card, and replace it from the deck.';
    case 'look':
      return `Play ${title(action.card)} and look at ${listed(action.positions.map(positionName))}.`;
    case 'inspect':
      return `Play ${title(action.card)} and look at ${positionName(action.position)}.`;
    case 'swap': {
      const target = action.target === 'deck' ? 'the top of the deck' : positionName(action.target);
      return `Play ${title(action.card)} and swap your other card with ${target}.`;
    }
    case 'exchange': {
      const isOwn = ask.type === 'play' && action.discard === ask.discards;
      const taken = isOwn ? 'that same card' : `discard ${action.discard + 1}, counting from the left`;
      return `Play ${title(action.card)} and trade ${positionName(action.position)} for ${taken}.`;
    }
  }
}
