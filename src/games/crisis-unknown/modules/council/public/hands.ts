import { sum } from '../../../../../engine/lists.ts';
import { type Board, standingOf } from '../../../public/board.ts';
import type { NationId } from '../../../public/terms.ts';

/** The cards that a nation has yet to place. Its security cards are the first to go on security resolutions. */
export function handOf(board: Board, nation: NationId): { ordinary: number; security: number } {
  const { votes, securityVotes } = standingOf(board, nation);
  const open = board.council.motions.filter(({ passed }) => !passed);
  const placed = (motions: typeof open): number => sum(motions.map((motion) => motion.votes[nation] ?? 0));
  const security = Math.max(0, securityVotes - placed(open.filter(({ kind }) => kind === 'security')));
  return { ordinary: Math.max(0, votes + securityVotes - placed(open) - security), security };
}
