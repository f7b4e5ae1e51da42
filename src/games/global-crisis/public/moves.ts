import type { Rng } from '../../../engine/rng.ts';
import { plural } from '../../../engine/words.ts';
import { type AimedOrder, dollars, ECONOMIC_FAILURE_LIMIT, type Face, isAsset, type Order } from './cards.ts';
import { checkCountry } from './countries.ts';
import { aimsOf, isSameSpot, reachOf, unrestTargets } from './targets.ts';
import type { Action, Ask, HouseValues, Play, PlayAsk, Spot } from './types.ts';

/** Past this many ways to play one card, the candidates are a sample. */
const MOST_WAYS = 24;

const NO_TARGET: Record<Exclude<Order, 'war' | 'inspection'>, string> = {
  spy: 'No rival has a face-down card to spy on.',
  sanctions: 'No rival has a flipped Nuke.',
  'economic-failure': 'No rival has flipped Money.',
  'cover-up': 'You have no flipped card to cover up.',
  'civil-unrest': 'No rival has a hand to discard.',
  peace: 'The War Line is empty.',
};

export function check(ask: Ask, action: Action, house: HouseValues): string | undefined {
  if (ask.type === 'name') {
    return action.type === 'name' ? checkCountry(action.country, ask.taken) : 'Name your country first.';
  }
  if (action.type === 'name') return 'Your country already has a name.';
  if (action.type === 'pass') return undefined;
  const reason = whyUnplayable(ask, cardOf(action));
  if (reason) return reason;
  if (action.type === 'civil-unrest') {
    return unrestTargets(ask).includes(action.target) ? undefined : 'Choose a rival who has cards in hand.';
  }
  if (!('spots' in action)) return undefined;
  const isAim = (aim: readonly Spot[]): boolean =>
    aim.length === action.spots.length && aim.every((spot) => action.spots.some((other) => isSameSpot(spot, other)));
  return aimsOf(action.type, ask, house).some(isAim) ? undefined : howToAim(action.type, house);
}

export function candidates(ask: Ask, rng: Rng, house: HouseValues): Action[] {
  if (ask.type === 'name') return ask.suggestions.map((country) => ({ type: 'name', country }));
  const plays = [...new Set(ask.cards)].flatMap((card) => {
    const ways = waysToPlay(ask, card, house);
    return ways.length > MOST_WAYS ? rng.shuffle(ways).slice(0, MOST_WAYS) : ways;
  });
  return [...plays, { type: 'pass' }];
}

export function cardOf(play: Play): Face {
  return play.type === 'stockpile' ? play.card : play.type;
}

/** Why this card cannot be played now on any target. */
export function whyUnplayable(ask: PlayAsk, card: Face): string | undefined {
  if (ask.type === 'free-play') {
    if (!ask.cards.includes(card)) return 'That card is not among those just discarded.';
  } else if (!ask.cards.includes(card)) return 'That card is not in your hand.';
  else if (isAsset(card) && ask.played.faceDown) return 'You have already played a card face down this turn.';
  else if (!isAsset(card) && ask.played.faceUp) return 'You have already played a card face up this turn.';
  if (isAsset(card) || card === 'war' || card === 'inspection') return undefined;
  const targets =
    card === 'peace' ? ask.warLine : card === 'civil-unrest' ? unrestTargets(ask).length : reachOf(card, ask).length;
  return targets > 0 ? undefined : NO_TARGET[card];
}

export function waysToPlay(ask: PlayAsk, card: Face, house: HouseValues): Play[] {
  if (whyUnplayable(ask, card)) return [];
  if (isAsset(card)) return [{ type: 'stockpile', card }];
  if (card === 'war' || card === 'peace') return [{ type: card }];
  if (card === 'civil-unrest') return unrestTargets(ask).map((target) => ({ type: card, target }));
  return aimsOf(card, ask, house).map((spots) => ({ type: card, spots }));
}

function howToAim(order: AimedOrder, house: HouseValues): string {
  switch (order) {
    case 'spy':
      return `Choose ${plural(house.spyFlips, 'face-down card')} of one rival, or as many as they have.`;
    case 'inspection':
      return 'Choose one face-down card of each rival who has any.';
    case 'sanctions':
      return 'Choose one flipped Nuke of a rival.';
    case 'economic-failure':
      return `Choose one rival’s flipped Money, as near to ${dollars(ECONOMIC_FAILURE_LIMIT)} as you can without going over.`;
    case 'cover-up':
      return `Choose ${house.coverUpCards} of your flipped cards, or as many as you have.`;
  }
}
