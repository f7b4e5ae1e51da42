import { expect } from 'vitest';
import { copyUnfixed } from '../../src/engine/json.ts';
import { Memory } from '../../src/engine/recall.ts';
import { applyPatch, makePatch } from '../../src/protocol/patch.ts';

/**
 * Makes a move, keeping the states round it as a server does. What a game then recalls from before the move must be
 * what it builds afresh.
 */
export function expectTrueRecall(playout, move) {
  const { game, content, places } = playout.edition;
  const teams = [...new Set(places.map(({ team }) => team.id))];
  const everything = (state, recall?) => [
    game.views.facilitator(state, content, recall),
    teams.map((team) => game.views.team(state, team, content, recall)),
    places.map((_, seat) => game.views.seat(state, seat, content, recall)),
    game.decisions(state, content).map(({ id, actors }) => game.ask(state, id, actors[0], content, recall)),
  ];
  const memory = new Memory();
  const before = copyUnfixed(playout.state);
  everything(before, memory.recallFor(before));
  move();
  const after = applyPatch(before, copyUnfixed(makePatch(before, playout.state) ?? []));
  expect(makePatch(everything(after, memory.recallFor(after)), everything(playout.state))).toBeUndefined();
}
