import type { HallBoard } from './phases.ts';
/** It names the round and phase, so that an answer that comes late is stale and never counts for the next. */
export function decisionId(
  board: HallBoard,
  type: string,
  subject: string | number = '',
  step?: string | number,
): string {
  return `${type}/${subject}/${board.round}/${step ?? board.phase}`;
}

export function parseDecisionId(id: string): { type: string; subject: string } {
  const [type = '', subject = ''] = id.split('/', 2);
  return { type, subject };
}
