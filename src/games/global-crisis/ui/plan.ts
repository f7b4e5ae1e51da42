import type { Seat } from '../../../engine/types.ts';
import { type Face, FULL_WAR_LINE, isAsset } from '../public/cards.ts';
import { effectOf } from '../public/effects.ts';
import { isSameSpot, reachOf } from '../public/targets.ts';
import type { Action, HouseValues, Play, PlayAsk, Spot } from '../public/types.ts';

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
export function instruction({ card }: TargetPlan, ask: PlayAsk, house: HouseValues): string {
  return `${effectOf(card, house)} ${whatToTap(card, ask)}`;
}

function whatToTap(card: Face, ask: PlayAsk): string {
  if (isAsset(card)) return 'Tap your folder.';
  if (card === 'war' || card === 'peace') return 'Tap the line.';
  if (card === 'civil-unrest') return `Tap a rival. ${FULL_WAR_LINE - ask.warLine} War there would end the game.`;
  return reachOf(card, ask).length > 0 ? 'Pick from the lit cards.' : 'Nobody has one, so tap the discards.';
}
