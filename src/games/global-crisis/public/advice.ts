import { at, must } from '../../../engine/lists.ts';
import type { Seat } from '../../../engine/types.ts';
import { listed } from '../../../engine/words.ts';
import { CARD_NAMES } from './cards.ts';
import { cardAt } from './targets.ts';
import type { Action, Ask, PlayAsk, Spot } from './types.ts';

export function advise(action: Action, ask: Ask): string {
  if (action.type === 'name') return `Call your country ${action.country}.`;
  const turn = ask as PlayAsk;
  const country = (seat: Seat): string => must(at(turn.countries, seat).name);
  const faces = (spots: readonly Spot[]): string => listed(spots.map((spot) => CARD_NAMES[must(cardAt(turn, spot))]));
  switch (action.type) {
    case 'pass':
      return turn.type === 'free-play' ? 'Turn down the free play.' : 'End your turn, and keep your cards.';
    case 'stockpile':
      return `Stockpile ${action.card === 'nuke' ? 'a Nuke' : CARD_NAMES[action.card]}.`;
    case 'war':
      return `Play War, which takes the War Line to ${turn.warLine + 1}.`;
    case 'peace':
      return 'Play Peace, to shorten the War Line.';
    case 'civil-unrest':
      return `Play Civil Unrest on ${country(action.target)}.`;
    case 'cover-up':
      return `Play ${CARD_NAMES['cover-up']} on your ${faces(action.spots)}.`;
    case 'sanctions':
    case 'economic-failure':
      return `Play ${CARD_NAMES[action.type]} on ${country(at(action.spots, 0).seat)}’s ${faces(action.spots)}.`;
    case 'spy':
    case 'inspection': {
      const flips = [...new Set(action.spots.map(({ seat }) => seat))].map((seat) => {
        const places = action.spots.filter((spot) => spot.seat === seat).map(({ position }) => String(position + 1));
        return `${country(seat)}’s ${places.length > 1 ? 'cards' : 'card'} ${listed(places)}`;
      });
      const effect = flips.length > 0 ? `flip ${listed(flips)}, counting from the left` : 'flip nothing';
      return `Play ${CARD_NAMES[action.type]} and ${effect}.`;
    }
  }
}
