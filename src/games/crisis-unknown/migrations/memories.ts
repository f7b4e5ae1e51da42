import type { Migration } from '../../../engine/game.ts';
import type { JsonObject } from '../../../engine/json.ts';
import { at } from '../../../engine/lists.ts';
import { withSighting } from '../modules/relations/public/memories.ts';
import { TEMPERAMENT_IDS } from '../modules/relations/public/temperaments.ts';
import type { Memory } from '../modules/relations/public/types.ts';

interface Before {
  offices: Record<string, { temperament: { quirk: number } }>;
  judged: { round: number; by: string; to: string; kept: boolean }[];
}

/** In a match from before teams had memories, each recalls the promises made to it, and its quirk picks its temperament. */
export const MEMORIES: Migration = {
  state(state) {
    const { offices, judged } = state as unknown as Before;
    const lifted = Object.entries(offices).map(([team, office]) => {
      const { temperament } = office;
      const id = at(TEMPERAMENT_IDS, temperament.quirk % TEMPERAMENT_IDS.length);
      let memories: Memory[] = [];
      for (const { round, by, to, kept } of judged) {
        if (to === team)
          memories = withSighting(memories, { team: by, deed: kept ? 'kept-promise' : 'broke-promise' }, round);
      }
      return [team, { ...office, temperament: { ...temperament, id }, memories }];
    });
    return { ...(state as JsonObject), offices: Object.fromEntries(lifted) };
  },
};
