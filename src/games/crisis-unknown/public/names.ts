import type { Board } from './board.ts';
import { find } from './lookup.ts';
import type { Reference } from './reference.ts';
import { CRISIS, GARRISON, REBELS, ROGUE } from './terms.ts';

/** Turns ids into what players call things. */
export interface Names {
  reference: Reference;
  /** Also the owners that are not teams. Null is the stand-in at a Partnerships table. */
  team(id: string | null): string;
  city(id: string): string;
  region(id: string): string;
  market(id: string): string;
  card(id: string): string;
  project(id: string): string;
}

const OTHER_OWNERS = new Map([
  [REBELS, 'Rebels'],
  [ROGUE, 'Rogue forces'],
  [GARRISON, 'The garrison'],
]);

export function namesOf(reference: Reference, renamed: (team: string) => string | undefined = () => undefined): Names {
  const { nations, corporations, cities, regions, markets, events, projects } = reference;
  return {
    reference,
    team: (id) =>
      id === null
        ? 'A stand-in'
        : (renamed(id) ?? (find(nations, id) ?? find(corporations, id))?.name ?? OTHER_OWNERS.get(id) ?? id),
    city: (id) => find(cities, id)?.name ?? id,
    region: (id) => find(regions, id)?.name ?? id,
    market: (id) => find(markets, id)?.name ?? id,
    card: (id) => find(events, id)?.title ?? id,
    project: (id) => (id === CRISIS ? 'the crisis' : (find(projects, id)?.title ?? id)),
  };
}

/** With the names that corporations have given themselves. */
export function namesOn(board: Board, reference: Reference): Names {
  return namesOf(reference, (team) => board.teams[team]?.name);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
