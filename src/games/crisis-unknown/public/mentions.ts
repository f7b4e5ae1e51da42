import { isObject } from '../../../engine/json.ts';
import { find } from './lookup.ts';
import type { Reference } from './reference.ts';
import { FIELDS, REBELS, ROGUE } from './terms.ts';
import { GROUPS } from './vocabulary.ts';

type Kind = keyof typeof FIELDS_BY_KIND;

/** An id or a `$` word, somewhere inside an effect, a condition or anything that holds them. */
export interface Mention {
  kind: Kind;
  word: string;
  path: (string | number)[];
}

const FIELDS_BY_KIND = {
  team: ['who', 'of', 'with', 'nations'],
  owner: ['owner'],
  place: ['place'],
  city: ['city', 'cities'],
  region: ['region', 'regions', 'homeland', 'bases', 'neighbours'],
  market: ['market', 'markets'],
  card: ['card'],
  resolution: ['resolution'],
  storyline: ['storyline'],
  mark: ['mark'],
};
const KINDS = new Map(Object.entries(FIELDS_BY_KIND).flatMap(([kind, keys]) => keys.map((key) => [key, kind as Kind])));

export function mentionsIn(value: unknown, path: Mention['path'] = [], kind?: Kind): Mention[] {
  if (typeof value === 'string') return kind ? [{ kind, word: value, path }] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => mentionsIn(item, [...path, index], kind));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => mentionsIn(item, [...path, key], KINDS.get(key)));
}

/** Why a mention means nothing. `bound` lists the `$` words for choices that will have been made. */
export function checkMention(
  { kind, word }: Mention,
  reference: Reference,
  bound: readonly string[],
): string | undefined {
  if (word.startsWith('$')) {
    const forTeams = (kind === 'team' || kind === 'owner') && GROUPS.some((group) => group === word);
    const fits = forTeams || word === `$${kind}` || (kind === 'place' && (word === '$city' || word === '$market'));
    const isBound = word === '$nations' || word === '$corporations' || bound.includes(word);
    return fits && isBound ? undefined : `"${word}" stands for nothing here`;
  }
  const { nations, corporations, cities, regions, markets, events, resolutions, storylines, marks } = reference;
  const lists: Record<Kind, readonly { id: string }[][]> = {
    team: [nations, corporations],
    owner: [nations, [{ id: REBELS }, { id: ROGUE }]],
    place: [cities, markets, FIELDS.map((id) => ({ id }))],
    city: [cities],
    region: [regions],
    market: [markets],
    card: [events],
    resolution: [resolutions],
    storyline: [storylines],
    mark: [marks],
  };
  return lists[kind].some((list) => find(list, word)) ? undefined : `There is no ${kind} "${word}"`;
}
