import { groupBy, sum } from '../../../../../engine/lists.ts';
import type { TeamId } from '../../../public/terms.ts';
import { importanceOf } from './memories.ts';
import { opinionOf } from './opinions.ts';
import type { Traits } from './temperaments.ts';
import type { Memory, Opinion } from './types.ts';

/** All that a team remembers of another, what matters most first, and what that adds up to. */
export interface Dossier extends Opinion {
  team: TeamId;
  memories: Memory[];
}

/** Those that matter most come first. */
export function dossiersOf(all: readonly Memory[], now: number, traits: Traits): Dossier[] {
  const importance = ({ memories }: Dossier): number => sum(memories.map((memory) => importanceOf(memory, now)));
  const sorted = all.toSorted((one, other) => importanceOf(other, now) - importanceOf(one, now));
  return [...groupBy(sorted, ({ team }) => team)]
    .map(([team, memories]) => ({ team, memories, ...opinionOf(memories, now, traits) }))
    .sort((one, other) => importance(other) - importance(one));
}
