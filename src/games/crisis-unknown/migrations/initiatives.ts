import type { Migration } from '../../../engine/game.ts';

/** A match from before there were initiatives plays on without them. */
export const NO_INITIATIVES: Migration = {
  content: (content) => ({ ...(content as object), initiatives: [] }),
  state: (state) => ({ ...(state as object), undertakings: [] }),
};
