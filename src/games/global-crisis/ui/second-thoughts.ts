import { CARD_NAMES, FULL_WAR_LINE, isAsset } from '../public/cards.ts';
import { whyUnplayable } from '../public/moves.ts';
import { WAR_PENALTY } from '../public/score.ts';
import type { Action, PlayAsk } from '../public/types.ts';

export interface Doubt {
  title: string;
  words: string;
  /** What the button that goes ahead says. */
  verb: string;
}

/** Why a move asks once more: it ends the game, leaves points in hand, or spends a card on nothing. */
export function doubtAbout(action: Action, ask: PlayAsk): Doubt | undefined {
  if (action.type === 'war' && ask.warLine === FULL_WAR_LINE - 1) {
    const words = `This fills the War Line and ends the game. You lose ${WAR_PENALTY} points unless you have the most Nukes, alone or in a tie.`;
    return { title: 'Declare war?', words, verb: 'Declare war' };
  }
  if ('spots' in action && action.spots.length === 0) {
    const words = 'No rival has a card that it can touch, so it would be discarded and do nothing.';
    return { title: `Waste your ${CARD_NAMES[action.type]}?`, words, verb: 'Play it anyway' };
  }
  if (action.type !== 'pass' || !ask.cards.some((card) => isAsset(card) && !whyUnplayable(ask, card))) return undefined;
  return ask.type === 'free-play'
    ? { title: 'Play none?', words: 'You could stockpile one of the discards for free.', verb: 'Leave them' }
    : {
        title: 'End your turn?',
        words: 'You have not stockpiled a card this turn, and cards in hand score nothing.',
        verb: 'End it anyway',
      };
}
