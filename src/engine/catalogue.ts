import type { Game } from './game.ts';
import { Refusal } from './refusal.ts';
import { listed } from './words.ts';

export function findGame(games: readonly Game[], id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = games.map((known) => known.id);
  throw new Refusal('malformed', `There is no game "${id.slice(0, 80)}". Choose ${listed(ids, 'or')}.`);
}
