import { isObject } from '../../../engine/json.ts';
import { find } from './lookup.ts';
import type { Reference } from './reference.ts';
import { FIELDS, REBELS, ROGUE } from './terms.ts';
import { GROUPS } from './vocabulary.ts';

type Kind = 'team' | 'owner' | 'place' | 'city' | 'region' | 'market' | 'card' | 'resolution' | 'storyline' | 'mark';

/** An id or a `$` word, somewhere inside an effect, a condition or anything that holds them. */
export interface Mention {
  kind: Kind;
  word: string;
  path: (string | number)[];
}

const KINDS = new Map<string, Kind>([
  ['who', 'team'],
  ['of', 'team'],
  ['with', 'team'],
  ['nations', 'team'],
  ['owner', 'owner'],
  ['place', 'place'],
  ['city', 'city'],
  ['cities', 'city'],
  ['region', 'region'],
  ['regions', 'region'],
  ['homeland', 'region'],
  ['bases', 'region'],
  ['neighbours', 'region'],
  ['market', 'market'],
  ['markets', 'market'],
  ['card', 'card'],
  ['resolution', 'resolution'],
  ['storyline', 'storyline'],
  ['mark', 'mark'],
]);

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
