import type { Migration } from '../../../engine/game.ts';
import type { Json } from '../../../engine/json.ts';
import { CAUSES, type Cause, UNDISCLOSED } from '../public/causes.ts';
import { RULE_KEYS, RULES } from '../public/numbers.ts';
import { plainly } from '../public/say.ts';
import type { Scenario } from '../scenario/types.ts';

/** How version 1 worded the causes that have parameters, and the one that must never be taken for another. */
const PATTERNS: [RegExp, (part: string) => Cause][] = [
  [/^Cause unknown()$/, () => UNDISCLOSED],
  [/^Ruling: (.*)$/s, (text) => ({ id: 'ruling', text })],
  [/^Correction: (.*)$/s, (text) => ({ id: 'correction', text })],
  [/^Correction, held at the limit: (.*)$/s, (text) => ({ id: 'limited-correction', text })],
  [/^Orders for pulse (\d+)$/, (pulse) => ({ id: 'pulse', number: Number(pulse) })],
  [
    /^War in (Africa|Asia|Europe|\w+th America)$/,
    (name) => ({ id: 'war', theater: name.toLowerCase().replace(' ', '-') }),
  ],
  // A team's name stands in for its id, which was not kept. An id that is no team's is shown as it is.
  [/^Offered to (.*)$/s, (team) => ({ id: 'offered', team })],
  [/^Trade with (.*)$/s, (team) => ({ id: 'trade', team })],
  [/^Stability of ([+−]?\d+)$/, (level) => ({ id: 'stability', number: Number(level.replace('−', '-')) })],
  [/^(\d+) units?$/, (units) => ({ id: 'units', number: Number(units) })],
  [/^(\d+) contracts?$/, (contracts) => ({ id: 'contracts', number: Number(contracts) })],
  [/^(\d+) shares?$/, (shares) => ({ id: 'shares', number: Number(shares) })],
];

const FIXED = new Map<unknown, Cause>([
  ...Object.entries(CAUSES).map(
    ([id, words]) => [typeof words === 'function' ? words : plainly(words), { id } as Cause] as const,
  ),
  ...RULE_KEYS.map((rule) => [plainly(RULES[rule].label), { id: 'standard', rule }] as const),
]);

/** An operation is known first, since it is secret whatever its title. Other titles are kept as they are. */
function causeOf(words: string, scenario: Scenario): Cause {
  const operations = [scenario, ...scenario.crises].flatMap((owner) => owner.operations);
  if (operations.some(({ title }) => title === words)) return { id: 'operation', text: words };
  for (const [pattern, make] of PATTERNS) {
    const part = pattern.exec(words)?.[1];
    if (part !== undefined) return make(part);
  }
  if (words.endsWith(' ran out')) return { ...causeOf(words.slice(0, -' ran out'.length), scenario), ranOut: true };
  return FIXED.get(words) ?? { id: 'unsorted', text: words };
}

/** Version 2 stores ids where version 1 stored sentences. Each is known by the fields beside it, wherever it lies. */
function withIds(value: Json, scenario: Scenario): Json {
  if (Array.isArray(value)) return value.map((part) => withIds(part, scenario));
  if (typeof value !== 'object' || value === null) return value;
  const old = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withIds(part, scenario)]));
  const { cause, label, ...rest } = old;
  if (typeof cause === 'string' && ('account' in old || 'until' in old))
    return { ...old, cause: { ...causeOf(cause, scenario) } };
  if (typeof label === 'string' && typeof old.amount === 'number')
    return { cause: { ...causeOf(label, scenario) }, ...rest };
  if ('stake' in old && old.kind !== 'resolution') return { ...old, title: null };
  if (old.type === 'income') return { ...old, resource: String(old.resource).toLowerCase() };
  if (old.type === 'answered' && old.reason === 'The game ended before it was heard.') return { ...old, reason: null };
  if (old.type === 'launch' && old.reason === 'Nobody confirmed it in time.')
    return { ...old, reason: null, timedOut: true };
  return old;
}

export const IDS: Migration = { state: withIds, event: withIds };
