import { phaseOf } from '../phases.ts';
import { type Board, isNation } from '../public/board.ts';
import type { TeamId } from '../public/terms.ts';

/**
 * The two teams whose turn it is to approach a listener in this phase. Everyone can work it out, so none need know what
 * the others have sent. Planning is for contracts, so both are then of the other kind, and in Play one is of each.
 */
export function callersOn(board: Board, listener: TeamId, isAutopilot: (team: TeamId) => boolean): TeamId[] {
  const { nations, corporations, round } = board;
  const [peers, others] = isNation(board, listener) ? [nations, corporations] : [corporations, nations];
  const inTurn = (teams: TeamId[], turn: number): TeamId[] => {
    const callers = teams.filter((team) => team !== listener && isAutopilot(team));
    return callers.splice((peers.indexOf(listener) + turn) % callers.length, 1);
  };
  return phaseOf(board).inPlay
    ? [...inTurn(peers, round), ...inTurn(others, round)]
    : [...inTurn(others, 2 * round), ...inTurn(others, 2 * round + 1)];
}
