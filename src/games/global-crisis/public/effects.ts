import { dollars, ECONOMIC_FAILURE_LIMIT, type Face, millionsOf } from './cards.ts';
import type { Content } from './types.ts';

/** The text printed on a card. */
export function effectOf(face: Face, house: Content): string {
  switch (face) {
    case 'nuke':
      return `Stockpile it for ${house.nukePoints} points.`;
    case 'money-100':
    case 'money-250':
    case 'money-500':
      return `Stockpile it for ${millionsOf(face)} points.`;
    case 'spy':
      return `Flip up to ${house.spyFlips} of one rival’s secret cards.`;
    case 'inspection':
      return 'Flip 1 secret card of every rival.';
    case 'sanctions':
      return 'A rival loses 1 flipped Nuke.';
    case 'economic-failure':
      return `A rival loses up to ${dollars(ECONOMIC_FAILURE_LIMIT)} of flipped Money.`;
    case 'cover-up':
      return `Hide up to ${house.coverUpCards} of your flipped cards.`;
    case 'civil-unrest':
      return 'A rival’s hand is lost. You may play 1 card.';
    case 'peace':
      return `Take ${house.peaceCards} War off the War Line.`;
    case 'war':
      return `Joins the War Line. ${house.warLine} end the game.`;
  }
}
