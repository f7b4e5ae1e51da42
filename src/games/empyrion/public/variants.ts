import { type Content, deckSize, RULEBOOK } from './cards.ts';

/** Each way in which a table departs from the rulebook, which gives the size of each deck but not its mix. */
export function variantsOf(content: Content): string[] {
  const { influenceToWin } = content;
  const [resources, citizens] = [deckSize(content.resources), deckSize(content.citizens)];
  return [
    influenceToWin !== RULEBOOK.influenceToWin &&
      `It takes ${influenceToWin} Influence to win, not ${RULEBOOK.influenceToWin}.`,
    resources !== RULEBOOK.resources && `The resource deck has ${resources} cards, not ${RULEBOOK.resources}.`,
    citizens !== RULEBOOK.citizens && `The Citizen deck has ${citizens} cards, not ${RULEBOOK.citizens}.`,
  ].filter((variant) => variant !== false);
}
