import { must } from '../../../../engine/lists.ts';
import { post, roomFor } from '../../ledger.ts';
import { allows } from '../../phases.ts';
import { isNation } from '../../public/board.ts';
import type { TeamId } from '../../public/terms.ts';
import { officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { profiteeringThreat, windfallOf } from './public/stake.ts';

/** Once in a game, and only in Planning, so that the others have a round's Play in which to answer it. */
export function mayProfiteer({ state, board }: Situation, team: TeamId): boolean {
  if (!board.crisis || !allows(board, 'sheet')) return false;
  return !officeOf(state, team).profiteered && windfallOf(board, board.crisis, team) > 0;
}

export function profiteer(turn: Turn, team: TeamId): void {
  const { state, board } = turn;
  const office = officeOf(state, team);
  const field = isNation(board, team) ? 'supportCards' : 'capital';
  const threat = roomFor(turn, { type: 'threat' }, profiteeringThreat(board));
  office.profiteered = true;
  post(turn, { type: 'goods', team, field }, windfallOf(board, must(board.crisis), team), { id: 'profiteering' });
  // A facilitator's name on what follows would tell that the team plays on paper.
  turn.by = undefined;
  turn.emit({ type: 'profiteered', threat });
  post(turn, { type: 'threat' }, threat, { id: 'profiteering' });
}
