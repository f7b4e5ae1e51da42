import { must } from '../../engine/lists.ts';
import type { PlanRequest } from '../../engine/plan.ts';
import { outlineOf } from '../../engine/planning.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { PlaceInfo, PlanInfo, PlanPreview } from '../../protocol/messages.ts';

/** For a ruleset that was planned for this request. */
export function planInfo(ruleset: Ruleset, { teams, ...request }: PlanRequest): PlanInfo {
  return { request: { ...request, ...(teams && { teams: [...teams] }) }, ...must(outlineOf(ruleset)) };
}

export function previewOf(ruleset: Ruleset, request: PlanRequest): PlanPreview {
  return { ...planInfo(ruleset, request), seats: placesInfo(ruleset) };
}

export function placesInfo({ places, config }: Ruleset): PlaceInfo[] {
  return places.map(({ roles: _, ...place }, seat) => ({
    ...place,
    ...(config.cast?.[seat]?.autopilot && { autopilot: true }),
  }));
}
