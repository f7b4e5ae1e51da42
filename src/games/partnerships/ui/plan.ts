import { type Face, positionName, tacticOf } from '../public/cards.ts';
import type { Play } from '../public/types.ts';

/** A play in the making: the card, and for the actions that take two targets the first of them. */
export interface PlayPlan {
  card: Face;
  position?: number;
}

export type Target = { on: 'negotiation' | 'discards'; index: number } | { on: 'deck' };

/** What tapping a target makes of a plan: a whole play, a longer plan, or nothing when it is no target. */
export function extend({ card, position }: PlayPlan, target: Target): Play | PlayPlan | undefined {
  const type = tacticOf(card);
  if (target.on === 'deck') return type === 'swap' ? { type, card, target: 'deck' } : undefined;
  const { index } = target;
  if (target.on === 'discards') {
    return type === 'exchange' && position !== undefined ? { type, card, position, discard: index } : undefined;
  }
  if (type === 'swap') return { type, card, target: index };
  if (type === 'inspect') return { type, card, position: index };
  if (position === index) return { card };
  if (type === 'exchange' || position === undefined) return { card, position: index };
  return { type, card, positions: [position, index] };
}

export function instruction(plan: PlayPlan | undefined): string {
  if (!plan) return 'Tap the card that you want to play.';
  const first = plan.position === undefined ? undefined : positionName(plan.position);
  switch (tacticOf(plan.card)) {
    case 'look':
      return first ? `Tap a second card to look at, with ${first}.` : 'Tap two negotiation cards to look at.';
    case 'swap':
      return 'Tap a negotiation card or the deck, to swap your other card with it.';
    case 'inspect':
      return 'Tap a negotiation card to look at.';
    case 'exchange':
      return first ? `Tap the discard that takes the place of ${first}.` : 'Tap the negotiation card to trade away.';
  }
}
