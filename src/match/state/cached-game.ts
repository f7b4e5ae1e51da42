import type { Game } from '../../engine/game.ts';
import { type Memo, uncached } from '../../engine/memo.ts';
import { withinBudget } from '../../engine/work.ts';
import { QUOTA } from '../quota.ts';
import { ReadCache } from './read-cache.ts';

export interface CachedGame {
  game: Game;
  /** For what is made of that game's answers about a state. */
  memoAt(state: unknown): Memo;
}

/**
 * The game for one content, and for states that are never changed in place. If it has `branches`, each view, ask and list
 * of decisions is kept until a move changes something that it read.
 */
export function cachedGame(game: Game): CachedGame {
  const { branches, views, asksAlike } = game;
  if (!branches) return { game, memoAt: () => uncached };
  const cache = new ReadCache(branches);
  // A part may be built again with no call into the game under way, and then needs a budget of its own.
  const memo: Memo = (name, keys, build) => cache.memo(name, keys, () => withinBudget(QUOTA.work, build));
  const { team, facilitator } = views;
  const cached: Game = {
    ...game,
    decisions: (state, content) => cache.read(state, 'decisions', (seen) => game.decisions(seen, content, memo)),
    ask: (state, decision, actor, content) =>
      cache.read(state, asksAlike ? decision : `${actor} ${decision}`, (seen) =>
        game.ask(seen, decision, actor, content, memo),
      ),
    views: {
      ...views,
      seat: (state, seat, content) =>
        cache.read(state, `seat ${seat}`, (seen) => views.seat(seen, seat, content, memo)),
      team: team && ((state, id, content) => cache.read(state, `team ${id}`, (seen) => team(seen, id, content, memo))),
      facilitator:
        facilitator &&
        ((state, content) => cache.read(state, 'facilitator', (seen) => facilitator(seen, content, memo))),
    },
  };
  return {
    game: cached,
    memoAt(state): Memo {
      cache.show(state);
      return cache.memo;
    },
  };
}
