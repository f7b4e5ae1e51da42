import type { Facts } from '../../../public/conditions.ts';
import type { Event } from '../../../public/events.ts';
import type { TeamId } from '../../../public/terms.ts';
import { exposesIn } from '../../press/public/stories.ts';
import type { Deed } from './deeds.ts';
import { type Sighting, withSighting } from './memories.ts';
import { SIGHTINGS, shownBy } from './sightings.ts';
import type { Memory } from './types.ts';

const FROM_THE_PRESS: Deed[] = ['exposed', 'exposed-spy', 'exposed-liar', 'false-denial'];

export const MEMORABLE = [...Object.keys(SIGHTINGS), 'pulled'] as Event['type'][];

/** A team's memories once it has seen an event: the very same list, if it has made nothing of it. */
export function afterSeeing(memories: Memory[], us: TeamId, event: Event, facts: Facts): Memory[] {
  const { board } = facts;
  const withAll = (start: Memory[], sightings: Sighting[]): Memory[] =>
    sightings
      .filter(({ team }) => team !== us && team in board.teams)
      .reduce((all, sighting) => withSighting(all, sighting, board.round), start);
  if (event.type === 'pulled') {
    const rest = memories.filter(({ deed }) => !FROM_THE_PRESS.includes(deed));
    const inPrint = exposesIn(board).flatMap((story) => shownBy(story, us));
    return withAll(rest, inPrint);
  }
  const see = SIGHTINGS[event.type] as ((event: Event, us: TeamId, facts: Facts) => Sighting[]) | undefined;
  return see ? withAll(memories, see(event, us, facts)) : memories;
}
