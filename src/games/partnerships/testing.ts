import { showTo, unseen } from '../../engine/cards.ts';
import { Playout } from '../../engine/playout.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { partnerships } from './game.ts';
import { FACES } from './public/cards.ts';

/**
 * The corporation's first turn, with the cards named in their places and the rest in order. The corporation needs
 * Political backing and the nation Media. `deck` lists the top card first.
 */
export function position({ hand = [], partner = [], negotiation = [], deck = [], deckSize = 9, settings = {} } = {}) {
  const rest = FACES.filter((face) => ![...hand, ...partner, ...negotiation, ...deck].includes(face));
  const fill = (named, size) => [...named, ...rest.splice(0, size - named.length)].map(unseen);
  const state = {
    requirements: ['political', 'media'],
    hands: [fill(hand, 2).map((card) => showTo(card, 0)), fill(partner, 1).map((card) => showTo(card, 1))],
    negotiation: fill(negotiation, 4),
    deck: fill(deck, deckSize).reverse(),
    discards: [],
    faceUp: [],
    turn: 1,
    step: { type: 'play' },
  };
  return new Playout(makeRuleset(partnerships, { settings }), 1, state);
}

export const faces = (cards) => cards.map((card) => card.face);
