import { count } from '../../../../engine/lists.ts';
import { checkTrade } from '../../modules/trade/public/terms.ts';
import type { Offer, Pledge, Terms, Trading } from '../../modules/trade/public/types.ts';
import type { Action } from '../../public/actions.ts';
import type { Area, TeamId } from '../../public/terms.ts';
import type { Mind } from '../mind.ts';

export interface Pitch {
  to: TeamId;
  give: Terms;
  want: Terms;
}

export function contractsOf(areas: readonly Area[]): Pledge[] {
  return areas.map((area) => ({ type: 'contract', area }));
}

/** This phase's. */
export function offersBy({ team, id }: Mind): Offer[] {
  return team.offers.filter(({ from }) => from === id);
}

/** The first of these that is legal and has not been made in this phase. It waits for each team's answer before its next. */
export function firstUntried(mind: Mind, ask: Trading, pitches: readonly Pitch[], times = 1): Action | undefined {
  const made = offersBy(mind);
  const keyOf = ({ to, give, want }: Pitch): string => JSON.stringify([to, give, want]);
  const tried = made.map(keyOf);
  const isAwaited = ({ to }: Pitch): boolean => made.some((offer) => offer.to === to && offer.status === 'open');
  return pitches
    .filter((pitch) => !isAwaited(pitch))
    .map((pitch) => ({ type: 'offer' as const, ...pitch }))
    .find((offer) => count(tried, (key) => key === keyOf(offer)) < times && !checkTrade(ask, offer, mind.reference));
}
