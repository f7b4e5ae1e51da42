import { at, range } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Cast } from './board.ts';
import { idsOf } from './lookup.ts';
import type { Reference } from './reference.ts';
import { sayIn } from './say.ts';
import { TARGET_KINDS, TARGET_NAMES, type TargetKind, type Targets } from './vocabulary.ts';

export function targetOptions(kind: TargetKind, cast: Cast, reference: Reference): string[] {
  if (kind === 'nation') return cast.nations;
  return kind === 'corporation' ? cast.corporations : idsOf(kind === 'city' ? reference.cities : reference.markets);
}

/** Every way to choose them from these options or, of more than `most`, that many at even intervals. */
export function aimsAmong(
  kinds: readonly TargetKind[],
  options: (kind: TargetKind) => string[],
  most = Number.POSITIVE_INFINITY,
): Targets[] {
  const lists = kinds.map(options);
  const ways = lists.reduce((product, { length }) => product * length, 1);
  const taken = Math.min(ways, most);
  return range(taken).map((index) => {
    const aim: Targets = {};
    let way = Math.floor((index * ways) / taken);
    lists.forEach((list, place) => {
      aim[at(kinds, place)] = at(list, way % list.length);
      way = Math.floor(way / list.length);
    });
    return aim;
  });
}

export function randomAim(kinds: readonly TargetKind[], cast: Cast, reference: Reference, rng: Rng): Targets {
  return Object.fromEntries(kinds.map((kind) => [kind, rng.pick(targetOptions(kind, cast, reference))]));
}

export function checkTargets(
  kinds: readonly TargetKind[],
  targets: Targets,
  cast: Cast,
  reference: Reference,
): string | undefined {
  const say = sayIn(reference);
  for (const kind of TARGET_KINDS) {
    const chosen = targets[kind];
    if (!kinds.includes(kind)) {
      if (chosen !== undefined) return say`This is not aimed at a ${TARGET_NAMES[kind]}.`;
    } else if (chosen === undefined) return say`Choose a ${TARGET_NAMES[kind]}.`;
    else if (!targetOptions(kind, cast, reference).includes(chosen)) {
      return say`Choose a ${TARGET_NAMES[kind]} that is in the game.`;
    }
  }
  return undefined;
}
