import type { Mind } from '../../../bots/mind.ts';
import { isNation } from '../../../public/board.ts';
import type { Resolution } from '../../../public/reference.ts';
import type { TeamId } from '../../../public/terms.ts';

/** The sanctions that a Representative can propose on a team. */
export function sanctionsOn({ board, reference }: Mind, team: TeamId): Resolution[] {
  const aim = isNation(board, team) ? 'nation' : 'corporation';
  return reference.resolutions.filter(({ kind, targets }) => kind === 'sanctions' && targets.join() === aim);
}
