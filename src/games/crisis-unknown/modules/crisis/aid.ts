import { post } from '../../ledger.ts';
import { teamOf } from '../../public/board.ts';
import type { FrontId, TeamId } from '../../public/terms.ts';
import type { Turn } from '../../turn.ts';

/** Help that comes before the crisis breaks is kept for it, and nobody is told. */
export function aid(turn: Turn, team: TeamId | null, front: FrontId, amount: number, cause: string): void {
  const { board } = turn;
  post(turn, { type: 'front', front }, amount, cause);
  if (!board.crisis || amount <= 0) return;
  if (team !== null) teamOf(board, team).feats.aid += amount;
  turn.emit({ type: 'aid', team, front: board.crisis.fronts[front].title, amount });
}
