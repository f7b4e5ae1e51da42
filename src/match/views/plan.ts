import { count, must } from '../../engine/lists.ts';
import { valueAt } from '../../engine/paths.ts';
import type { PlanRequest } from '../../engine/plan.ts';
import { limitsOf, outlineOf } from '../../engine/planning.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { PlaceInfo, PlanInfo, PlanPreview } from '../../protocol/messages.ts';
import { teamsFor } from '../hall/teams.ts';

/** For a ruleset that was planned for this request. */
export function planInfo(ruleset: Ruleset, { teams, ...request }: PlanRequest): PlanInfo {
  const [, most] = limitsOf(ruleset.game, ruleset.content).people;
  return {
    request: { ...request, ...(teams && { teams: [...teams] }) },
    ...must(outlineOf(ruleset)),
    canGrow: request.people < most,
  };
}

export function previewOf(ruleset: Ruleset, request: PlanRequest): PlanPreview {
  const [seats, teams] = [placesInfo(ruleset), teamsFor(ruleset.game, ruleset.content)];
  const press = count(seats, ({ team }) => !teams.some(({ id }) => id === team?.id));
  const settings = ruleset.game.settings.flatMap(({ key }) => {
    const value = valueAt(ruleset.content, key);
    return typeof value === 'number' ? [[key, value]] : [];
  });
  return { ...planInfo(ruleset, request), seats, press, teams, settings: Object.fromEntries(settings) };
}

export function placesInfo({ places, config }: Ruleset): PlaceInfo[] {
  return places.map(({ roles: _, ...place }, seat) => ({
    ...place,
    ...(config.cast?.[seat]?.autopilot && { autopilot: true }),
  }));
}
