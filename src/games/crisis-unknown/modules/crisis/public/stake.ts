import { percent } from '../../../../../engine/words.ts';
import { type Board, teamOf, teamsOf } from '../../../public/board.ts';
import { inForce } from '../../../public/numbers.ts';
import type { TeamId } from '../../../public/terms.ts';
import { isBeaten } from './response.ts';
import type { CrisisStatus } from './types.ts';

/** What the threat would rise by if every team profiteered, whatever their number. */
const THREAT_OF_ALL = 32;

/** What a team's share of its objectives comes to if the world fails. */
export function afterFailure(board: Board, share: number): number {
  return (share * (100 - inForce(board, 'crisisForfeit'))) / 100;
}

/** A team's result, from its share of its objectives, once the last round is over. */
export function resultOf(board: Board, share: number): number {
  return board.crisis && !isBeaten(board.crisis) ? afterFailure(board, share) : share;
}

export function describeResult(board: Board, share: number): string {
  const [met, result] = [percent(share), percent(resultOf(board, share))];
  return `${met} of its objectives${met === result ? '' : `, cut to ${result} by the crisis`}`;
}

export function roundsOf(board: Board, { brokeIn }: Pick<CrisisStatus, 'brokeIn'>): number {
  return board.rounds - brokeIn + 1;
}

/** What profiteering would bring a team. */
export function windfallOf(board: Board, crisis: CrisisStatus, team: TeamId): number {
  return crisis.temptations[teamOf(board, team).kind].windfall * roundsOf(board, crisis);
}

/** It is the same for every team, so that it does not tell who did it. */
export function profiteeringThreat(board: Board): number {
  return Math.round(THREAT_OF_ALL / teamsOf(board).length);
}
