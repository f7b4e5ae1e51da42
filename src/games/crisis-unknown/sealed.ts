import { count } from '../../engine/lists.ts';
import { alliesOf } from './public/board.ts';
import type { TeamId } from './public/terms.ts';
import type { Situation } from './turn.ts';

/** An order that waits for the end of Play, and can be changed until then. */
export interface Sealed<Order> {
  order: Order;
  /** The team's footing when it was given. */
  footing: string;
}

/** Changes with a team's means, promises and allies, which is when an autopilot writes its order again. */
export function footingOf({ state, board }: Situation, team: TeamId, means: number): string {
  return [means, count(state.promises, ({ by }) => by === team), ...alliesOf(board, team)].join();
}
