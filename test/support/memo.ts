import { expect } from 'vitest';
import { copyUnfixed } from '../../src/engine/json.ts';
import { MemoCache } from '../../src/engine/memo.ts';
import { applyPatch, makePatch } from '../../src/protocol/patch.ts';

/** Every view and ask that a server hands a memo to, by name. */
function everything({ game, content, places }, state, memo?) {
  const { views } = game;
  const built = new Map([['facilitator', views.facilitator?.(state, content, memo)]]);
  for (const [seat, { team }] of places.entries()) {
    built.set(`seat ${seat}`, views.seat(state, seat, content, memo));
    if (team && !built.has(`team ${team.id}`))
      built.set(`team ${team.id}`, views.team?.(state, team.id, content, memo));
  }
  for (const { id, actors } of game.decisions(state, content)) {
    for (const actor of game.asksAlike ? actors.slice(0, 1) : actors)
      built.set(`ask ${id} of ${actor}`, game.ask(state, id, actor, content, memo));
  }
  return built;
}

/**
 * Makes a move, keeping the states round it as a server does. Names each view and ask that then differs, for having
 * been cached before the move, from what is built afresh.
 */
export function staleAfter(playout, move) {
  const { ruleset } = playout;
  const cache = new MemoCache();
  const cached = (state) => everything(ruleset, state, cache.memoFor(state));
  const before = copyUnfixed(playout.state);
  cached(before);
  move();
  const after = cached(applyPatch(before, copyUnfixed(makePatch(before, playout.state) ?? [])));
  const fresh = [...everything(ruleset, playout.state)];
  return fresh.flatMap(([name, value]) => (makePatch(after.get(name), value) ? name : []));
}

export function expectFreshCache(playout, move) {
  expect(staleAfter(playout, move)).toEqual([]);
}
