import type { Mind } from '../../../bots/mind.ts';
import type { ModuleBot } from '../../../module.ts';
import type { TeamId } from '../../../public/terms.ts';
import { memoryOf } from '../public/memories.ts';

export const relationsBot: ModuleBot = {
  desk: {
    candidates: ({ denounceable }) => denounceable.map((team) => ({ type: 'denounce', team })),
    choose(mind, { denounceable }) {
      const team = denounceable.find((liar) => !isKnown(mind, liar));
      return team === undefined ? undefined : { type: 'denounce', team };
    },
    isIdle: ({ denounceable }) => denounceable.length === 0,
    shared: true,
  },
};

/** Whether another victim of the same round has told the world already. */
function isKnown({ team: { memories } }: Mind, liar: TeamId): boolean {
  return memoryOf(memories, liar, 'denounced')?.round === memoryOf(memories, liar, 'broke-promise')?.round;
}
