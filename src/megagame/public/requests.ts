import type { Seat } from '../../engine/types.ts';
/** Something that a team has asked of a facilitator, in its own words. */
export interface HallRequest<Kind extends string = string> {
  id: string;
  kind: Kind;
  team: string;
  seat: Seat;
  text: string;
  /** The facilitator who has taken it on. */
  owner: string | null;
}

/** A game adds its own `grant`. No owner puts the request back in the queue. */
export type HearingAction = { type: 'claim'; owner: string | null } | { type: 'refuse'; reason: string };

/** Anyone may take a request over, but only the facilitator who has it may rule on it or put it back. */
export function checkOwner(
  { owner }: HallRequest,
  action: HearingAction | { type: 'grant' },
  by: string | undefined,
): string | undefined {
  if (action.type === 'claim' && action.owner !== null) return undefined;
  if (by === undefined || owner === null || owner === by) return undefined;
  return `${owner} has this request now. Take it over to rule on it.`;
}

/** Of a request, a reason or an announcement. */
export const LONGEST_TEXT = 500;
