import { expect } from 'vitest';
import { copyUnfixed } from '../../src/engine/json.ts';
import { MemoCache } from '../../src/engine/memo.ts';
import { applyPatch, makePatch } from '../../src/protocol/patch.ts';

/**
 * Makes a move, keeping the states round it as a server does. What a game then recalls from before the move must be
 * what it builds afresh.
 */
export function expectTrueRecall(playout, move) {
  const { game, content, places } = playout.ruleset;
  const teams = [...new Set(places.map(({ team }) => team.id))];
  const everything = (state, memo?) => [
    game.views.facilitator(state, content, memo),
    teams.map((team) => game.views.team(state, team, content, memo)),
    places.map((_, seat) => game.views.seat(state, seat, content, memo)),
    game.decisions(state, content).map(({ id, actors }) => game.ask(state, id, actors[0], content, memo)),
  ];
  const memory = new MemoCache();
  const before = copyUnfixed(playout.state);
  everything(before, memory.memoFor(before));
  move();
  const after = applyPatch(before, copyUnfixed(makePatch(before, playout.state) ?? []));
  expect(makePatch(everything(after, memory.memoFor(after)), everything(playout.state))).toBeUndefined();
}
