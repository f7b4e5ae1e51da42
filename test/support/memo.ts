import { expect } from 'vitest';
import { copy, copyUnfixed } from '../../src/engine/json.ts';
import { cachedGame } from '../../src/match/state/cached-game.ts';
import { applyPatch, makePatch } from '../../src/protocol/patch.ts';

/** Every view, ask and list that a server may keep, by name. */
function everything(game, { content, places }, state) {
  const { views } = game;
  const decisions = game.decisions(state, content);
  const built = { decisions, facilitator: views.facilitator?.(state, content) };
  for (const [seat, { team }] of places.entries()) {
    built[`seat ${seat}`] = views.seat(state, seat, content);
    if (team) built[`team ${team.id}`] ??= views.team?.(state, team.id, content);
  }
  for (const { id, actors } of decisions) {
    for (const actor of game.asksAlike ? actors.slice(0, 1) : actors)
      built[`ask ${id} of ${actor}`] = game.ask(state, id, actor, content);
  }
  return built;
}

/**
 * Makes a move, keeping the states round it as a server does. Names each view and ask in which a screen that was sent the
 * patch between the cached ones would differ from what is built afresh.
 */
export function staleAfter(playout, move) {
  const { ruleset } = playout;
  const { game } = cachedGame(ruleset.game);
  const state = copyUnfixed(playout.state);
  const before = everything(game, ruleset, state);
  const onScreen = copy(before);
  move();
  const after = everything(game, ruleset, applyPatch(state, copyUnfixed(makePatch(state, playout.state) ?? [])));
  return Object.entries(everything(ruleset.game, ruleset, playout.state)).flatMap(([name, fresh]) =>
    makePatch(applyPatch(onScreen[name], makePatch(before[name], after[name]) ?? []), fresh) ? name : [],
  );
}

export function expectFreshCache(playout, move) {
  expect(staleAfter(playout, move)).toEqual([]);
}
