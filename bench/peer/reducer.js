// Plays random games through the peer's reducer, and prints what `brink sim --json` would.
import { createRequire } from 'node:module';
import { partnerships, randomMove } from './partnerships.js';

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

const games = Number(process.argv[2]);
const game = ProcessGameConfig(partnerships);
const reducer = CreateGameReducer({ game });
const started = performance.now();
let moves = 0;
let wins = 0;
for (let played = 0; played < games; played++) {
  let state = InitializeGame({ game, numPlayers: 2 });
  for (; !state.ctx.gameover; moves++) {
    const { G, ctx } = state;
    const hand = G.players[ctx.currentPlayer].hand.map((card) => card.face);
    state = reducer(
      state,
      randomMove({ hand, discards: G.discards.length, inspecting: G.inspecting }, ctx.currentPlayer),
    );
    if (state.transients?.error) throw new Error(`The peer refused a move: ${state.transients.error.type}`);
  }
  if (state.ctx.gameover.won) wins++;
}
const seconds = (performance.now() - started) / 1000;
console.log(JSON.stringify({ games, moves, seconds, seats: [{ winRate: wins / games }] }));
