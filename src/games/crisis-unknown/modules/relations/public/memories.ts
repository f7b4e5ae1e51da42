import { best } from '../../../../../engine/lists.ts';
import type { TeamId } from '../../../public/terms.ts';
import { DEEDS, type Deed } from './deeds.ts';
import type { Memory } from './types.ts';

export const MOST_MEMORIES = 60;
/** What any deed matters, so that a fresh one is not forgotten before a stale one. */
const NOTEWORTHY = 0.05;

/** One deed, as it is seen. It is of this round and of full weight unless it says otherwise. */
export interface Sighting {
  team: TeamId;
  deed: Deed;
  weight?: number;
  round?: number;
}

/** What is left of a memory's weight by a round. */
export function weightOf({ deed, round, weight, earlier }: Memory, now: number): number {
  return faded(deed, weight + earlier, now - round);
}

/** How much a memory matters by a round, for good or ill. */
export function importanceOf(memory: Memory, now: number): number {
  const { trust, goodwill } = DEEDS[memory.deed];
  return weightOf(memory, now) * (NOTEWORTHY + Math.abs(trust) / 4 + Math.abs(goodwill));
}

export function memoryOf(memories: readonly Memory[], team: TeamId, deed: Deed): Memory | undefined {
  return memories.find((memory) => memory.team === team && memory.deed === deed);
}

/** The memories with one more deed. Each keeps its place, so that a browser is sent only the one that changed. */
export function withSighting(memories: readonly Memory[], sighting: Sighting, now: number): Memory[] {
  const { team, deed, round = now } = sighting;
  const isOutweighed = deed === 'kept-promise' && memories.some((one) => isLieBy(one, team) && one.round >= round);
  const weight = isOutweighed ? 0 : Math.min(1, sighting.weight ?? 1);
  const old = memoryOf(memories, team, deed);
  if (old && DEEDS[deed].retold && round <= old.round) return [...memories];
  const memory = old
    ? repeated(old, round, weight)
    : { team, deed, round, times: 1, weight: rounded(weight), earlier: 0 };
  const all = DEEDS[deed].isLie ? memories.map((one) => discredited(one, team, round)) : [...memories];
  if (old) all[memories.indexOf(old)] = memory;
  else if (all.length < MOST_MEMORIES) all.push(memory);
  else all[all.indexOf(best(all, (one) => -importanceOf(one, now)) ?? memory)] = memory;
  return all;
}

/** The teams that broke a promise to this one in this round or the last, and that it has not denounced for it. */
export function denounceable(memories: readonly Memory[], now: number): TeamId[] {
  return memories
    .filter(({ deed, round }) => deed === 'broke-promise' && round >= now - 1)
    .filter(({ team, round }) => memoryOf(memories, team, 'we-denounced')?.round !== round)
    .map(({ team }) => team);
}

function isLieBy(memory: Memory, team: TeamId): boolean {
  return memory.team === team && DEEDS[memory.deed].isLie === true;
}

function repeated(old: Memory, round: number, weight: number): Memory {
  const memory = { ...old, times: old.times + 1 };
  if (round > old.round) return { ...memory, round, weight: rounded(weight), earlier: rounded(weightOf(old, round)) };
  // Word of an older deed may come after that of a newer one, and adds nothing to it.
  if (round < old.round) return memory;
  const together = DEEDS[old.deed].once ? Math.max(old.weight, weight) : Math.min(1, old.weight + weight);
  return { ...memory, weight: rounded(together) };
}

function discredited(memory: Memory, liar: TeamId, round: number): Memory {
  if (memory.team !== liar || memory.deed !== 'kept-promise') return memory;
  return { ...memory, weight: memory.round > round ? memory.weight : 0, earlier: 0 };
}

/** Multiplied out, since engines differ in the last digit of a power. */
function faded(deed: Deed, weight: number, rounds: number): number {
  return rounds > 0 ? faded(deed, weight * DEEDS[deed].lasts, rounds - 1) : weight;
}

function rounded(weight: number): number {
  return Math.round(100 * weight) / 100;
}
