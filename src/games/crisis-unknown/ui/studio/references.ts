import type { Choices, FieldAt, Hints, Path } from '../../../../client/kit/studio.ts';
import { capitalised } from '../../../../engine/words.ts';
import { find } from '../../public/lookup.ts';
import { sayIn } from '../../public/say.ts';
import { FIELDS, REBELS, ROGUE } from '../../public/terms.ts';
import { valuesAlong, type World } from './world.ts';

const TEAMS = ['nations', 'corporations'];

/** The lists whose items each field names. */
const LISTS: [lists: string[], ...keys: string[]][] = [
  [TEAMS, 'who', 'of', 'with', 'owner', 'nations', 'team', 'teams', 'rival', 'rivals', 'without'],
  [['cities', 'markets'], 'place'],
  [['cities'], 'city', 'cities'],
  [['regions'], 'region', 'regions', 'homeland', 'bases', 'neighbours'],
  [['markets'], 'market', 'markets'],
  [['theaters'], 'theater'],
  [['events'], 'card'],
  [['resolutions'], 'resolution'],
  [['storylines'], 'storyline'],
  [['marks'], 'mark'],
  [['crises'], 'crises'],
];
const REFERS = new Map(LISTS.flatMap(([lists, ...keys]) => keys.map((key) => [key, lists])));

/** The measures, and the fields, that mean something for only one kind of team. */
const FOR_NATIONS = ['stability', 'warheads', 'allies', 'cities', 'bases', 'seas', 'presence', 'resolutions'];
const FOR_CORPORATIONS = ['shares', 'leads', 'stakes', 'contracts', 'clients'];

export function referenceHints({ content, path, pattern, key, type }: FieldAt<World>): Hints<World> | undefined {
  if (pattern === 'crisis') return { refers: ['crises'], extras: [['random', 'Drawn in secret']] };
  if (pattern === 'briefs.*.id') return { refers: TEAMS };
  const refers = REFERS.get(key);
  // Only what is inside an item names another.
  if (!refers || path.length < 3 || (typeof path[1] === 'string' && path[0] !== 'epilogue')) return undefined;
  const forNations = ['nations', 'owner', 'with'].includes(key) || (key === 'of' && FOR_NATIONS.includes(`${type}`));
  const forCorporations = key === 'of' && FOR_CORPORATIONS.includes(`${type}`);
  const onLand = key === 'homeland' || key === 'bases' || pattern === 'cities.*.region';
  const unfit = forNations ? /^\$corporation/ : forCorporations ? /^\$(nation|backers)/ : /^$/;
  return {
    refers,
    extras: type === undefined ? [] : wordsAt(content, path, key).filter(([word]) => !unfit.test(word)),
    offers(item): boolean {
      if (forNations || forCorporations) return 'homeland' in item === forNations;
      return type === 'seas' && key === 'regions' ? item.terrain === 'sea' : !onLand || item.terrain === 'land';
    },
  };
}

/** What each `$` word is called in a menu. */
export function wordNames(world: Pick<World, 'words'>): Record<string, string> {
  const say = sayIn(world);
  return {
    $self: 'Your team',
    $nation: say`The chosen nation`,
    $corporation: say`The chosen corporation`,
    $backers: 'Its backers',
    $nations: say`Every nation`,
    $corporations: say`Every corporation`,
    $city: 'The chosen city',
    $market: 'The chosen market',
  };
}

/** The words that stand for something in a field of the effect or condition at a path. */
export function wordsAt(world: World, path: Path, key: string): Choices {
  const names = wordNames(world);
  const lists = REFERS.get(key) ?? [];
  const fits = (word: string): boolean =>
    word === '$city' ? lists.includes('cities') : word === '$market' ? lists.includes('markets') : lists === TEAMS;
  const words = [...boundAt(world, path), '$nations', '$corporations'].filter(fits);
  const others = { owner: [REBELS, ROGUE], place: FIELDS }[key] ?? [];
  return [
    ...words.map((word) => [word, names[word] ?? word] as const),
    ...others.map((id) => [id, `${capitalised(id)}${key === 'place' ? ' projects' : ''}`] as const),
  ];
}

/** The `$` words for whoever acts, and for what they have chosen. */
export function boundAt(world: World, path: Path): string[] {
  const [root, , part] = path;
  const holders = valuesAlong(world, path);
  const { targets = [] } = (holders.findLast((holder) => holder?.targets) ?? {}) as { targets?: string[] };
  const chosen = targets.map((kind) => `$${kind}`);
  if (root === 'projects' || root === 'bonuses') return ['$nation', '$corporation'];
  if (root === 'resolutions' || part === 'motion') return [...chosen, '$backers'];
  if (root === 'pool') {
    const { rivals } = (holders[1] ?? {}) as { rivals?: string[] };
    const allIn = (teams: readonly { id: string }[]): boolean => rivals?.every((id) => find(teams, id)) ?? false;
    return ['$self', ...(allIn(world.nations) ? ['$nation'] : allIn(world.corporations) ? ['$corporation'] : [])];
  }
  const isNobodys =
    ['storylines', 'crises', 'epilogue'].includes(`${root}`) && part !== 'steps' && part !== 'operations';
  return isNobodys ? [] : ['$self', ...chosen];
}
