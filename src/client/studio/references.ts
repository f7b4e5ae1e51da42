import type { Path } from '../kit/studio.ts';
import { type Guide, itemsAt } from './guide.ts';
import { freshId } from './ids.ts';
import { partsOf, pathOf, type Shape, startsWith, valueAt, withValue } from './shape.ts';

/** Every field that names an item. */
export function referencesTo(guide: Guide, content: unknown, item: Path): Path[] {
  const [id, list] = [valueAt(content, [...item, 'id']), item.slice(0, -1).join('.')];
  const found: Path[] = [];
  const visit = (shape: Shape, value: unknown, path: Path): void => {
    if (value === id && guide.hints(content, path).refers?.includes(list)) found.push(path);
    if (shape.kind === 'list' && Array.isArray(value))
      for (const [index, inner] of value.entries()) visit(shape.item, inner, [...path, index]);
    for (const part of value ? partsOf(shape, value) : [])
      visit(part.shape, valueAt(value, [part.key]), [...path, part.key]);
  };
  // With two of one id, as a file may have, those that name it stay with the other.
  const isOnly = itemsAt(content, pathOf(list)).filter((one) => one?.id === id).length === 1;
  if (typeof id === 'string' && id !== '' && isOnly) visit(guide.shape, content, []);
  return found;
}

/** Gives an item the id that suits its name, wherever it is named, so that a saved file reads as the studio does. */
export function withIdFromName(guide: Guide, content: unknown, item: Path): unknown {
  const follows = guide.studio.reservedIds !== undefined || `${valueAt(content, [...item, 'id'])}`.startsWith('new');
  const id = follows ? freshId(guide, content, item) : undefined;
  if (id === undefined) return content;
  const places = [...referencesTo(guide, content, item), [...item, 'id']];
  return places.reduce((changed, path) => withValue(changed, path, id), content);
}

/** What comes of removing an item. Paths are into the content as it was. */
export interface Removal {
  content: unknown;
  /** What cannot be without it. */
  going: Path[];
  /** Fields that only lose a mention of it. */
  trimmed: Path[];
  /** Fields that are left empty, and need something else in its place. */
  emptied: Path[];
}

export function removalOf(guide: Guide, content: unknown, item: Path): Removal {
  const cuts: Path[] = [];
  const [going, trimmed, emptied]: [Path[], Path[], Path[]] = [[], [], []];
  const resets: [Path, unknown][] = [];
  const isCut = (path: Path): boolean => cuts.some((cut) => startsWith(path, cut));
  const isEmptied = (list: Path): boolean => itemsAt(content, list).every((_, index) => isCut([...list, index]));
  const isInTerm = (path: Path): boolean => guide.spot(content, path.slice(0, -1)).shape.kind === 'term';

  const cut = (path: Path): void => {
    if (isCut(path)) return;
    cuts.push(path);
    for (const reference of referencesTo(guide, content, path)) lose(reference);
  };
  /** The value at a path can no longer stand, so it goes, and with it whatever cannot do without it. */
  const lose = (path: Path): void => {
    if (isCut(path)) return;
    const { optional, shape } = guide.spot(content, path);
    const holder = path.slice(0, -1);
    if (typeof path.at(-1) === 'number') {
      (shape.kind === 'record' ? going : trimmed).push(shape.kind === 'record' ? path : holder);
      cut(path);
      const list = guide.spot(content, holder).shape;
      if (list.kind !== 'list' || list.fewest === 0 || !isEmptied(holder)) return;
      if (shape.kind === 'text' || isInTerm(holder)) lose(holder);
      else emptied.push(holder);
      return;
    }
    // An effect or a condition that loses a limit would say something else, as would what loses its condition.
    if (optional && !isInTerm(path) && shape.kind !== 'term' && shape.kind !== 'list') {
      trimmed.push(path);
      cuts.push(path);
    } else if (holder.length > 0 && !guide.hints(content, holder).lasting) lose(holder);
    else {
      const instead = guide.hints(content, path).extras?.[0]?.[0];
      if (shape.kind === 'text') resets.push([path, instead ?? '']);
      (instead ? trimmed : emptied).push(path);
    }
  };
  cut(item);

  const reset = resets.reduce((changed, [path, value]) => withValue(changed, path, value), content);
  const outermost = cuts.filter((path) => !cuts.some((other) => other !== path && startsWith(path, other)));
  const isShown = (path: Path): boolean => !cuts.some((other) => other.length < path.length && startsWith(path, other));
  return {
    content: outermost.toSorted(lastFirst).reduce((changed, path) => withValue(changed, path, undefined), reset),
    going: going.filter(isShown),
    trimmed: trimmed.filter((path) => isShown(path) && !going.some((other) => startsWith(path, other))),
    emptied: emptied.filter((path) => !isCut(path)),
  };
}

/** In this order, no cut moves what a later one is to take out. */
function lastFirst(one: Path, other: Path): number {
  const at = one.findIndex((step, index) => step !== other[index]);
  return (one[at] ?? 0) < (other[at] ?? 0) ? 1 : -1;
}
