import { copy, isObject } from '../../engine/json.ts';
import type { Path } from '../kit/studio.ts';
import { type Guide, type Item, itemsAt, NAMING, nameOf } from './guide.ts';
import { freshId } from './ids.ts';
import { isPlain, partsOf, type Shape, valueAt, withValue } from './shape.ts';

/** The content with a new value at a path, which keeps whatever is `given` and has all else that its schema asks for. */
export function withBlank(guide: Guide, content: unknown, path: Path, given?: unknown): unknown {
  const { shape, usual } = guide.spot(content, path);
  const hinted = guide.hints(content, path).blank?.() ?? copy(usual);
  const isSameType = isObject(hinted) && isObject(given) && (given.type ?? hinted.type) === hinted.type;
  const start = isSameType ? { ...hinted, ...given } : (given ?? hinted);
  if (shape.kind === 'list') {
    const items = Array.isArray(start) ? start : Array.from({ length: shape.fewest });
    const add = (sofar: unknown, item: unknown, index: number): unknown =>
      withBlank(guide, sofar, [...path, index], item);
    return items.reduce(add, withValue(content, path, []));
  }
  if (shape.kind !== 'record' && shape.kind !== 'term')
    return withValue(content, path, start ?? plainBlank(guide, content, path, shape));

  const own: Item = isObject(start) ? start : {};
  const head = shape.kind === 'term' ? { type: own.type ?? [...shape.types.keys()][0] } : {};
  let made = withValue(content, path, head);
  for (const { key, optional } of partsOf(shape, head))
    if (!optional || own[key] !== undefined) made = withBlank(guide, made, [...path, key], own[key]);
  const item = valueAt(made, path) as Item;
  return item.id === '' ? withValue(made, [...path, 'id'], freshId(guide, made, path) ?? 'new') : made;
}

function plainBlank(guide: Guide, content: unknown, path: Path, shape: Shape): unknown {
  if (shape.kind === 'number') return Math.min(shape.max, Math.max(shape.min, 1));
  if (shape.kind === 'flag') return false;
  if (shape.kind === 'choice') return shape.choices[0];
  return shape.kind === 'text' ? (guide.choices(content, path)?.[0]?.[0] ?? '') : undefined;
}

/**
 * The content with one value changed. A text beside it that is still what the game would suggest, as a plural is for
 * its singular, becomes what the game suggests now.
 */
export function withEdit(guide: Guide, content: unknown, path: Path, value: unknown): unknown {
  const holder = guide.spot(content, path.slice(0, -1));
  const suggested = (within: unknown, field: Path): unknown => guide.hints(within, field).blank?.();
  const afresh = (within: unknown, field: Path): unknown => suggested(withValue(within, field, ''), field);
  const changed = withValue(content, path, value);
  const followers = partsOf(holder.shape, holder.value)
    .filter(({ key, shape }) => shape.kind === 'text' && key !== path.at(-1))
    .map(({ key }) => [...holder.path, key])
    .filter((field) => (suggested(content, field) ?? null) === valueAt(content, field))
    .filter((field) => afresh(content, field) !== afresh(changed, field));
  return followers.reduce((sofar, field) => withValue(sofar, field, afresh(sofar, field)), changed);
}

/** The content with a new item at the end of a list, and whatever must come with it. */
export function withNewItem(guide: Guide, content: unknown, list: Path, fields: object = {}): unknown {
  const items = itemsAt(content, list);
  const path = [...list, items.length];
  const { shape } = guide.spot(content, path);
  const naming = partsOf(shape, {}).find(({ key }) => NAMING.includes(key));
  const name = naming && { [naming.key]: unusedName(`New ${guide.noun(content, list)}`, items) };
  const [id] = guide.vacancies(content, list) ?? [];
  const given = { ...(id && { id }), ...name, ...fields };
  const made = withBlank(guide, content, path, shape.kind === 'record' ? given : undefined);
  return guide.studio.complete?.(made) ?? made;
}

/** The same for a copy of an item, which gets a name and ids of its own. */
export function withCopy(guide: Guide, content: unknown, original: Path): unknown {
  const list = original.slice(0, -1);
  const items = itemsAt(content, list);
  const path = [...list, items.length];
  const item = valueAt(content, original) as Item;
  let made = withValue(content, path, item);
  for (const { key, shape } of partsOf(guide.spot(content, original).shape, item)) {
    if (!NAMING.includes(key) || shape.kind !== 'text') continue;
    made = withValue(made, [...path, key], unusedName(nameOf(item).slice(0, shape.most - 4), items));
  }
  const renumber = (at: Path): void => {
    const { shape, value } = guide.spot(made, at);
    const id = freshId(guide, made, at, true);
    if (id) made = withValue(made, [...at, 'id'], id);
    if (Array.isArray(value)) for (const index of value.keys()) renumber([...at, index]);
    for (const part of partsOf(shape, value)) if (!isPlain(part.shape)) renumber([...at, part.key]);
  };
  renumber(path);
  return guide.studio.complete?.(made) ?? made;
}

function unusedName(name: string, items: readonly Item[]): string {
  const taken = new Set(items.map(nameOf));
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
  return unused;
}

/**
 * Gives what was read from a file the shape that forms need. A wrong or missing value is left empty, for its problem to
 * show beside it. What no form could show is left out, and `lost` is told where it was.
 */
export function mended(shape: Shape, value: unknown, lost: (path: Path) => void, path: Path = []): unknown {
  const lose = (instead: unknown): unknown => {
    if (value !== undefined && value !== null) lost(path);
    return instead;
  };
  const isWord = typeof value === 'string' || typeof value === 'number';
  switch (shape.kind) {
    case 'text':
    case 'picture':
      return isWord ? `${value}` : lose('');
    case 'choice':
      return isWord ? value : lose('');
    case 'number':
      if (isWord && `${value}`.trim() && Number.isFinite(Number(value))) return Number(value);
      return lose(null);
    case 'flag':
      return typeof value === 'boolean' ? value : lose(false);
    case 'list':
      if (!Array.isArray(value)) return lose([]);
      return value.map((item, index) => mended(shape.item, item, lost, [...path, index]) ?? null);
    case 'other':
      return value;
    default: {
      const own = isObject(value) ? value : (lose({}) as Item);
      const head = shape.kind === 'term' ? { type: typeof own.type === 'string' ? own.type : '' } : {};
      const parts = partsOf(shape, own);
      const strays = Object.keys(own).filter(
        (key) => !Object.hasOwn(head, key) && !parts.some((part) => part.key === key),
      );
      for (const key of strays) lost([...path, key]);
      const kept = parts.flatMap(({ key, shape: inner, optional, usual }) => {
        const part = own[key] === undefined ? usual : own[key];
        return optional && (part ?? null) === null ? [] : [[key, mended(inner, part, lost, [...path, key])]];
      });
      return { ...head, ...Object.fromEntries(kept) };
    }
  }
}
