import type { Migration } from '../../../engine/game.ts';
import type { JsonObject } from '../../../engine/json.ts';

/** A match from before objectives were dealt keeps its fixed ones, and all of its cities. */
export const DEAL: Migration = {
  content(content) {
    const old = content as JsonObject & { cities: JsonObject[] };
    const cities = old.cities.map((city) => ({ ...city, nations: [] }));
    return { ...old, cities, scales: false, banked: 0, hand: { long: 0, short: 0 }, pool: [] };
  },
  state: (state) => ({ ...(state as JsonObject), deal: [] }),
};
