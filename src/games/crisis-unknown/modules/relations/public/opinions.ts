import { groupBy } from '../../../../../engine/lists.ts';
import { clamp } from '../../../public/lookup.ts';
import type { TeamId } from '../../../public/terms.ts';
import { DEEDS } from './deeds.ts';
import { weightOf } from './memories.ts';
import type { Traits } from './temperaments.ts';
import type { Memory, Opinion } from './types.ts';

/** The trust in a stranger, from the least trusting team's to the most trusting one's. */
const BENEFIT = { least: 0.65, most: 0.85 };
/** The ill will at which a memory is a grudge. */
const RANKLES = 0.15;

/** What a team with these traits makes of one whose deeds these memories are. */
export function opinionOf(memories: readonly Memory[], now: number, { trusting, vengeful }: Traits): Opinion {
  let [credit, doubt, lies, amends, goodwill, sorest] = [0, 0, 0, 0, 0, RANKLES];
  let grudge: Memory | undefined;
  for (const memory of memories) {
    const rules = DEEDS[memory.deed];
    const weight = weightOf(memory, now);
    if (rules.trust > 0) credit += rules.trust * weight;
    else if (rules.isLie) lies -= rules.trust * weight;
    else doubt -= rules.trust * weight;
    if (memory.deed === 'kept-promise') amends = weight;
    const felt = rules.goodwill * weight * (rules.goodwill < 0 ? 0.5 + vengeful : 1);
    goodwill += felt;
    // A fresh lie is held against a team even by those whom it did not hurt.
    const soreness = Math.max(-felt, rules.isLie ? weight / 4 : 0);
    if (soreness >= sorest) [grudge, sorest] = [memory, soreness];
  }
  const benefit = BENEFIT.least + (BENEFIT.most - BENEFIT.least) * trusting;
  // Nothing but promises kept since a lie makes up for it.
  const unforgiven = lies / (1 + amends + (amends * amends) / 2);
  const earned = amends + (credit - amends) / (1 + unforgiven);
  const trust = (benefit + earned) / (1 + earned + doubt + unforgiven);
  return { trust, goodwill: clamp(goodwill, -1, 1), grudge };
}

/** A list of memories is never changed, and an autopilot consults the same one for many moves running. */
const weighed = new WeakMap<readonly Memory[], { now: number; traits: Traits; opinions: Map<TeamId, Opinion> }>();

/** By team, of each that is remembered at all. */
export function opinionsOf(memories: readonly Memory[], now: number, traits: Traits): ReadonlyMap<TeamId, Opinion> {
  const last = weighed.get(memories);
  if (last?.now === now && last.traits === traits) return last.opinions;
  const opinions = new Map<TeamId, Opinion>();
  for (const [team, own] of groupBy(memories, ({ team }) => team)) opinions.set(team, opinionOf(own, now, traits));
  weighed.set(memories, { now, traits, opinions });
  return opinions;
}
