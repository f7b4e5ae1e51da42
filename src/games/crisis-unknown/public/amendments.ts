import { copy, isObject } from '../../../engine/json.ts';
import { RULES, type Rule } from './numbers.ts';
import type { Amendments } from './views.ts';

/** Numbers that only shape the set-up or the drawing of the map. */
const FIXED = ['start', 'anchor', 'edge', 'copies'];
const LIMITS: Record<string, [number, number]> = {
  percent: [0, 100],
  leastPercent: [0, 100],
  amount: [-99, 99],
  target: [1, 99],
  baseCost: [1, 20],
  threat: [0, 100],
  need: [1, 999],
};

/** Every number under a value that can be changed in play, by dotted path. An item of a list goes by its id. */
export function numbersIn(value: unknown, path = '', found: Amendments = {}): Amendments {
  if (typeof value === 'number' && path !== 'rounds') found[path] = value;
  for (const [key, item] of partsOf(value)) {
    if (!FIXED.includes(key)) numbersIn(item, path ? `${path}.${key}` : key, found);
  }
  return found;
}

/** The least and the most that the number at a path may be. */
export function limitsOf(path: string): [number, number] {
  const [root, ...rest] = path.split('.');
  const key = rest.at(-1) ?? '';
  if (root === 'numbers') return [RULES[key as Rule].min, RULES[key as Rule].max];
  return root === 'clocks' ? [0, 3600] : (LIMITS[key] ?? [0, 99]);
}

const latest = new WeakMap<object, { key: string; amended: object }>();

/** The reference, or the whole scenario, with the facilitator's changes. The same changes give the same object. */
export function amended<Root extends object>(root: Root, amendments: Amendments): Root {
  const changes = Object.entries(amendments);
  if (changes.length === 0) return root;
  const key = JSON.stringify(changes);
  const known = latest.get(root);
  if (known?.key === key) return known.amended as Root;
  const result = copy(root);
  for (const [path, value] of changes) {
    const steps = path.split('.');
    const last = steps.pop() ?? '';
    const holder = steps.reduce<unknown>((part, step) => partsOf(part).find(([name]) => name === step)?.[1], result);
    if (isObject(holder)) holder[last] = value;
  }
  latest.set(root, { key, amended: result });
  return result;
}

function partsOf(value: unknown): [string, unknown][] {
  if (!Array.isArray(value)) return isObject(value) ? Object.entries(value) : [];
  return value.map((item, index) => [isObject(item) && typeof item.id === 'string' ? item.id : String(index), item]);
}
