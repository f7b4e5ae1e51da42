import type { Ask } from './actions.ts';
import type { Board } from './board.ts';

/** It names the round and phase, so that an answer that comes late is stale and never counts for the next. */
export function decisionId(
  board: Board,
  type: Ask['type'],
  subject: string | number = '',
  step?: string | number,
): string {
  return `${type}/${subject}/${board.round}/${step ?? board.phase}`;
}
