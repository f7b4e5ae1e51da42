import type { FieldAt, Hints, Studio } from '../../../../client/kit/studio.ts';
import { find } from '../../public/lookup.ts';
import { profileOf } from '../../public/reference.ts';
import { sayIn } from '../../public/say.ts';
import { CRISIS, FRONTS, type FrontId, GARRISON, MODULE_NAMES, REBELS, ROGUE } from '../../public/terms.ts';
import { ROLES, type Role } from '../../roles.ts';
import { blankFor, withTeamsComplete } from './blanks.ts';
import { wordHints } from './labels.ts';
import { referenceHints, wordNames } from './references.ts';
import { valuesAlong, type World } from './world.ts';

const EMBLEM_SIDE = 256;
/** These names are the atlas's, and only the map's page offers them. */
const ATLAS = 'regions.*.countries';
const LASTING = ['nations.*', 'corporations.*', 'regions.*', 'markets.*', 'storylines.*', 'crises.*'];

/** All of the game's part in the studio that draws nothing. */
export const plainStudio: Studio<World> = {
  hints,
  complete: withTeamsComplete,
  reservedIds: [REBELS, ROGUE, GARRISON, CRISIS, 'random', 'press'],
  words: wordNames,
};

export function hints(field: FieldAt<World>): Hints<World> {
  const { content, path, pattern, key } = field;
  const fronts = pattern === 'crises.*.fronts.*.id' && (valuesAlong(content, path)[2] as unknown as { id: string }[]);
  return {
    ...wordHints(field),
    ...referenceHints(field),
    blank: () => blankFor(field),
    caption: captionOf(field),
    // There is one for each module, so it is only asked when a file has got that wrong.
    hidden: fronts ? FRONTS.every((id) => find(fronts, id)) : pattern.startsWith(ATLAS) || undefined,
    lasting: LASTING.includes(pattern),
    side: key === 'emblem' ? EMBLEM_SIDE : undefined,
  };
}

function captionOf({ content, path, pattern }: FieldAt<World>): string | undefined {
  if (typeof path.at(-1) !== 'number') return undefined;
  const say = sayIn(content);
  const item = valuesAlong(content, path).at(-1) ?? {};
  switch (pattern) {
    case 'objectives.*':
      return `${profileOf(content, `${item.team}`)?.name ?? 'No team'}, ${item.public ? 'public' : 'secret'}`;
    case 'initiatives.*':
      return say(ROLES[item.role as Role]?.name ?? '');
    case 'crises.*.fronts.*':
      return say(MODULE_NAMES[item.id as FrontId] ?? '');
    case 'nations.*.start.units.*':
      return `${item.kind} in ${find(content.regions, `${item.region}`)?.name ?? 'no region'}`;
    default:
      return undefined;
  }
}
