import { at, must } from '../../engine/lists.ts';
import { getOrMake } from '../../engine/memo.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Place } from '../../engine/types.ts';
import { idOf } from '../cast.ts';
import type { MatchState } from '../match.ts';
import type { MatchRecord, PlannedPlace, StoredPlan } from '../record.ts';

const placesByPlan = new WeakMap<StoredPlan, Place[]>();

export function planOf({ plan }: MatchRecord): StoredPlan {
  if (!plan) throw new Refusal('conflict', 'This table was made with a number of seats, and has no plan.');
  return plan;
}

/** By seat. */
export function plannedPlaces({ config, places }: Ruleset): PlannedPlace[] {
  return must(config.cast).map((planned, seat) => ({ ...planned, id: idOf(at(places, seat), seat) }));
}

/** In today's cast or an earlier one. */
export function plannedPlace({ record, ruleset }: MatchState, id: string | undefined): PlannedPlace | undefined {
  return [...plannedPlaces(ruleset), ...(planOf(record).former ?? [])].find((place) => place.id === id);
}

/** Today's places, and then those that only earlier plans had. */
export function placesEverPlanned({ record, ruleset: { game, content, places } }: MatchState): readonly Place[] {
  const plan = planOf(record);
  const { cast, former = [] } = plan;
  return getOrMake(placesByPlan, plan, () => {
    const named = must(game.places)(cast.length + former.length, content, [...cast, ...former]);
    if (typeof named === 'string') throw new Refusal('conflict', named);
    return [...places, ...former.map(({ id }, index) => ({ ...at(named, cast.length + index), id }))];
  });
}
