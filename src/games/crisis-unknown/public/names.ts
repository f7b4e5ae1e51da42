import { must } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { capitalised, isolated } from '../../../engine/words.ts';
import { isPressId, PRESS_NAME } from '../modules/press/public/papers.ts';
import { withArticle } from './articles.ts';
import type { Board } from './board.ts';
import type { Event } from './events.ts';
import { find } from './lookup.ts';
import { profileOf, type Reference } from './reference.ts';
import { type Say, sayIn } from './say.ts';
import { CRISIS, GARRISON, REBELS, ROGUE } from './terms.ts';
import { theaterName } from './theaters.ts';

/** Turns ids into what players call things. */
export interface Names {
  reference: Reference;
  say: Say;
  /** Also the owners that are not teams. Null is the stand-in at a Partnerships table. */
  team(id: string | null): string;
  city(id: string): string;
  region(id: string): string;
  market(id: string): string;
  theater(id: string): string;
  card(id: string): string;
  project(id: string): string;
  /** As they stand in a sentence: "the United States", "the Black Sea". */
  the: Pick<Names, 'team' | 'region' | 'market' | 'project'>;
}

const OTHER_OWNERS = new Map<string | null, string>([
  [REBELS, 'the rebels'],
  [ROGUE, 'the rogue forces'],
  [GARRISON, 'the garrison'],
  [null, 'a stand-in'],
]);

export function namesOf(reference: Reference, renamed: (team: string) => string | undefined = () => undefined): Names {
  const { nations, cities, regions, markets, events, projects } = reference;
  const team = (id: string): string =>
    renamed(id) ?? profileOf(reference, id)?.name ?? (isPressId(id) ? PRESS_NAME : id);
  const names: Names = {
    reference,
    say: sayIn(reference),
    team: (id) => (id === null || OTHER_OWNERS.has(id) ? capitalised(names.the.team(id)) : team(id)),
    city: (id) => (find(cities, id) ?? find(reference.absentCities ?? cities, id))?.name ?? id,
    region: (id) => find(regions, id)?.name ?? id,
    market: (id) => find(markets, id)?.name ?? id,
    theater: (id) => theaterName(reference, id),
    card: (id) => find(events, id)?.title ?? id,
    project: (id) => (id === CRISIS ? 'The crisis' : (find(projects, id)?.title ?? id)),
    the: {
      // A corporation's name is its own to choose, article and all.
      team: (id) => OTHER_OWNERS.get(id) ?? (find(nations, must(id)) ? withArticle(names.team(id)) : names.team(id)),
      region: (id) => withArticle(names.region(id)),
      market: (id) => withArticle(names.market(id)),
      project: (id) => (id === CRISIS ? 'the crisis' : `“${names.project(id)}”`),
    },
  };
  return names;
}

/** With the names that corporations have given themselves. */
export function namesOn(board: Board, reference: Reference): Names {
  return namesOf(reference, (team) => board.teams[team]?.name);
}

/** A log is told afresh after every move, and few of its events mention a renamed corporation. */
const usualNames = new WeakMap<Reference, Names>();

export function namesIn(event: Event, reference: Reference): Names {
  if (event.names) return namesOf(reference, (team) => event.names?.[team] && isolated(event.names[team]));
  return getOrMake(usualNames, reference, () => namesOf(reference));
}
