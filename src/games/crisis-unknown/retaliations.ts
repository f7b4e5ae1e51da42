import type { Event } from './public/events.ts';
import { find } from './public/lookup.ts';
import type { TeamId } from './public/terms.ts';
import type { Scenario } from './scenario/types.ts';

interface Blow {
  by: TeamId;
  on: TeamId;
  round: number;
}

/** The times that a team hit one that had wronged it earlier in that round or in the last. A pair counts once a round. */
export function retaliationsIn(events: readonly Event[], content: Scenario): number {
  const wronged = new Map<string, number>();
  const answers = new Set<string>();
  for (const event of events) {
    for (const { by, on, round } of blowsIn(event, content)) {
      if ((wronged.get(`${on} ${by}`) ?? -1) >= round - 1) answers.add(`${by} ${on} ${round}`);
      wronged.set(`${by} ${on}`, round);
    }
    if (event.type === 'promise' && event.promise.kept === false)
      wronged.set(`${event.promise.by} ${event.promise.to}`, event.round);
  }
  return answers.size;
}

/** Battles, Espionage and proposals of sanctions. Takeovers are everyday business. */
function blowsIn(event: Event, { resolutions }: Scenario): Blow[] {
  const blow = (by: TeamId | null | undefined, on: TeamId | null | undefined): Blow[] =>
    by && on ? [{ by, on, round: event.round }] : [];
  if (event.type === 'battle') return blow(event.attacker.owners[0], event.defender.owners[0]);
  if (event.type === 'sheet' && event.sheet.espionage > 0) return blow(event.nation, event.sheet.target);
  if (event.type === 'tabled' && find(resolutions, event.resolution ?? '')?.kind === 'sanctions')
    return blow(event.proposer, event.targets.nation ?? event.targets.corporation);
  return [];
}
