import type { Migration } from '../../../engine/game.ts';
import type { JsonObject } from '../../../engine/json.ts';

interface Before {
  board: JsonObject & { standings: Record<string, JsonObject> };
  promises: { by: string; pledge: { area?: string } }[];
}

/** The contracts that stand promised get their public mark. */
export const PROMISED_CONTRACTS: Migration = {
  state(state) {
    const { board, promises } = state as unknown as Before;
    const standings = Object.entries(board.standings).map(([nation, standing]) => {
      const promised = [...new Set(promises.flatMap(({ by, pledge }) => (by === nation && pledge.area) || []))];
      return [nation, promised.length > 0 ? { ...standing, promised } : standing];
    });
    return { ...(state as JsonObject), board: { ...board, standings: Object.fromEntries(standings) } };
  },
};
