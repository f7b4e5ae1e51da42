import type { Ruleset } from '../../engine/ruleset.ts';

/** The round under way, from 1. A briefing belongs to the first, and an epilogue to the last. */
export function roundIn({ game, content }: Ruleset, state: unknown): number {
  const rounds = game.hall?.rounds?.(state);
  if (rounds) return Math.min(rounds.done + 1, rounds.of);
  return Math.max(1, game.standing?.(state, content).round ?? 1);
}
