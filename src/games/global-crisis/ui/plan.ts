import type { Doubt } from '../../../client/kit/sheet.tsx';
import type { Seat } from '../../../engine/types.ts';
import { CARD_NAMES, type Face, isAsset } from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import { whyUnplayable } from '../public/moves.ts';
import { WAR_PENALTY } from '../public/score.ts';
import { isSameSpot, reachOf } from '../public/targets.ts';
import type { Action, Content, Play, PlayAsk, Spot } from '../public/types.ts';

/** A card that has been picked up, and the cards that it has been aimed at so far. */
export interface TargetPlan {
  card: Face;
  spots: Spot[];
}

/** A turn in the making: the card in hand, and the move that waits for a second yes. */
export interface HalfMade {
  plan?: TargetPlan | undefined;
  unconfirmed?: Action;
}

export type Target =
  { on: 'stockpile' | 'war-line' | 'discards' } | { on: 'country'; seat: Seat } | { on: 'card'; spot: Spot };

/** What a tap on the target would do, if it is a legal one. */
export type AimAt = (target: Target) => (() => void) | undefined;

export function isPicked({ spots }: Pick<TargetPlan, 'spots'>, spot: Spot): boolean {
  return spots.some((other) => isSameSpot(spot, other));
}

/** The play that a tap settles, or else the plan that it leads to. `ways` are the legal plays of the plan's card. */
export function extend(plan: TargetPlan, target: Target, ways: readonly Play[]): TargetPlan | Play | undefined {
  if (target.on !== 'card') return ways.find((way) => landsOn(way, target));
  if (isPicked(plan, target.spot))
    return { ...plan, spots: plan.spots.filter((spot) => !isSameSpot(spot, target.spot)) };
  const spots = [...plan.spots, target.spot];
  const left = ways.filter((way) => 'spots' in way && spots.every((spot) => isPicked(way, spot)));
  return left.length > 1 ? { ...plan, spots } : left[0];
}

function landsOn(play: Play, target: Target): boolean {
  if ('spots' in play) return target.on === 'discards' && play.spots.length === 0;
  if (play.type === 'civil-unrest') return target.on === 'country' && target.seat === play.target;
  return target.on === (play.type === 'stockpile' ? 'stockpile' : 'war-line');
}

/** The card's text, which a small card has no room for, and what to tap. */
export function instruction({ card }: TargetPlan, ask: PlayAsk, house: Content): string {
  return `${effectOf(card, house)} ${whatToTap(card, ask, house)}`;
}

function whatToTap(card: Face, ask: PlayAsk, house: Content): string {
  if (isAsset(card)) return 'Tap your folder.';
  if (card === 'war' || card === 'peace') return 'Tap the line.';
  if (card === 'civil-unrest') return `Tap a rival. ${house.warLine - ask.warLine} War there would end the game.`;
  return reachOf(card, ask).length > 0 ? 'Pick from the lit cards.' : 'Nobody has one, so tap the discards.';
}

/** Why a move asks once more: it ends the game, leaves points in hand, or spends a card on nothing. */
export function doubtAbout(action: Action, ask: PlayAsk, house: Content): Doubt | undefined {
  if (action.type === 'war' && ask.warLine === house.warLine - 1) {
    const children = `This fills the War Line and ends the game. You lose ${WAR_PENALTY} points unless you have the most Nukes, alone or in a tie.`;
    return { title: 'Declare war?', children, verb: 'Declare war' };
  }
  if ('spots' in action && action.spots.length === 0) {
    const children = 'No rival has a card that it can touch, so it would be discarded and do nothing.';
    return { title: `Waste your ${CARD_NAMES[action.type]}?`, children, verb: 'Play it anyway' };
  }
  if (action.type !== 'pass' || !ask.cards.some((card) => isAsset(card) && !whyUnplayable(ask, card))) return undefined;
  return ask.type === 'free-play'
    ? { title: 'Play none?', children: 'You could stockpile one of the discards for free.', verb: 'Leave them' }
    : {
        title: 'End your turn?',
        children: 'You have not stockpiled a card this turn, and cards in hand score nothing.',
        verb: 'End it anyway',
      };
}
