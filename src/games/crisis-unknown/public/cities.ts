import { best, count, must } from '../../../engine/lists.ts';
import { getOrMake } from '../../../engine/memo.ts';
import { find, get } from './lookup.ts';
import { mentionsIn } from './mentions.ts';
import type { City, Playable, Reference } from './reference.ts';
import type { NationId } from './terms.ts';

const byCast = new WeakMap<Reference, Map<string, Reference>>();

/** The reference, or the whole scenario, with only the cities that are in play among these nations. */
export function withCitiesFor<Root extends Reference>(root: Root, nations: readonly NationId[]): Root {
  if (!root.scales || root.absentCities || nations.length >= root.nations.length) return root;
  return getOrMake(
    getOrMake(byCast, root, () => new Map()),
    nations.join(),
    () => {
      const chosen = chooseCities(root, nations);
      const cities = root.cities.filter((city) => chosen.includes(city));
      return { ...root, cities, absentCities: root.cities.filter((city) => !chosen.includes(city)) };
    },
  ) as Root;
}

/** The same for whatever an ask is checked against. One that names no cast has nothing to do with cities. */
export function referenceFor(ask: object, reference: Reference): Reference {
  return 'nations' in ask && 'corporations' in ask ? withCitiesFor(reference, ask.nations as NationId[]) : reference;
}

/** Whether a card, a resolution or an operation names no city, or one that is in play. */
export function suitsMap({ cities }: Reference, { effects }: Playable): boolean {
  const named = mentionsIn(effects).filter(({ kind, word }) => kind === 'city' && !word.startsWith('$'));
  return named.length === 0 || named.some(({ word }) => find(cities, word));
}

/** Those that matter to a playing nation, and then more from the emptiest theaters, until each has its usual share. */
function chooseCities({ cities, regions, nations: all }: Reference, nations: readonly NationId[]): City[] {
  const chosen = cities.filter((city) => city.nations.some((nation) => nations.includes(nation)));
  const beside = (city: City, among: City[]): number =>
    count(among, ({ region }) => get(regions, region).theater === get(regions, city.region).theater);
  while (chosen.length < Math.round((cities.length * nations.length) / all.length)) {
    const rest = cities.filter((city) => !chosen.includes(city));
    chosen.push(must(best(rest, (city) => -beside(city, chosen) / beside(city, cities))));
  }
  return chosen;
}
