import type { Ruleset } from '../../engine/ruleset.ts';

/** The round under way, from 1. A briefing belongs to the first, and an epilogue to the last. */
export function roundIn({ game, content }: Ruleset, state: unknown): number {
  const { hall } = game;
  if (hall) return Math.max(1, hall.roundsDone(state) + (hall.isEnding(state) ? 0 : 1));
  return Math.max(1, game.standing?.(state, content).round ?? 1);
}
