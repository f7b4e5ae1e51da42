import { isObject } from '../../engine/json.ts';
import type { Path } from '../kit/studio.ts';
import { type Guide, nameOf } from './guide.ts';
import { valueAt } from './shape.ts';

/** It leaves room for a suffix, and for the ids that a game makes by joining two. */
const LONGEST_STEM = 20;
const LETTERS = 'bcdefghijklmnopqrstuvwxyz';

/**
 * An id for an item, made from its name, that nothing else in the content has. Nothing if its id is not the studio's to
 * choose or, unless it `mustDiffer`, if the one that it has will do.
 */
export function freshId(guide: Guide, content: unknown, path: Path, mustDiffer = false): string | undefined {
  const { shape, value: own } = guide.spot(content, [...path, 'id']);
  if (shape.kind !== 'text' || guide.hints(content, [...path, 'id']).refers) return undefined;
  const item = valueAt(content, path);
  if (!isObject(item)) return undefined;
  const named = stemOf(nameOf(item));
  if (own && !mustDiffer && (!named || named === own)) return undefined;
  const taken = new Set([...idsIn(content), ...(guide.studio.reservedIds ?? [])]);
  if (!mustDiffer) taken.delete(own);
  const isFree = (id: string): boolean =>
    !taken.has(id) && !(id in Object.prototype) && id.length <= shape.most && (shape.pattern?.test(id) ?? true);
  for (const stem of [named, stemOf(`new ${guide.noun(content, path.slice(0, -1))}`)].filter(Boolean)) {
    const numbered = Array.from({ length: taken.size }, (_, index) => `${stem}-${index + 2}`);
    const id = [stem, ...numbered, ...[...LETTERS].map((letter) => `${stem}-${letter}`)].find(isFree);
    if (id) return id === own ? undefined : id;
  }
  return undefined;
}

/** "São Paulo" is `sao-paulo`. A name with no Latin letter has none. */
export function stemOf(name: string): string {
  const plain = name.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  const words = plain.toLowerCase().replace(/[^a-z\d]+/g, '-');
  return words
    .replace(/^[^a-z]+/, '')
    .slice(0, LONGEST_STEM)
    .replace(/-$/, '');
}

function idsIn(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isObject(value) && 'id' in value ? [value.id] : []), ...Object.values(value).flatMap(idsIn)];
}
