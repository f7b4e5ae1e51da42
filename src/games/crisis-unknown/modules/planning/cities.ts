import { setBalance } from '../../ledger.ts';
import { cityOf } from '../../public/board.ts';
import type { Cause } from '../../public/causes.ts';
import { soleLeader } from '../../public/lookup.ts';
import type { CityId, NationId } from '../../public/terms.ts';
import { ministryOf } from '../../state.ts';
import type { Turn } from '../../turn.ts';

/** The holder keeps a city until it is surpassed. Among the rest, a tie leaves the city free. */
export function settleCity(turn: Turn, id: CityId): void {
  const { state, board } = turn;
  const city = cityOf(board, id);
  const from = city.holder;
  const influence = (nation: NationId): number => ministryOf(state, nation).influence[id] ?? 0;
  const own = from === null ? 0 : influence(from);
  if (own > 0 && board.nations.every((nation) => influence(nation) <= own)) return;
  city.holder = soleLeader(board.nations, influence);
  if (city.holder !== from) turn.emit({ type: 'city', city: id, holder: city.holder, from });
}

export function unalign(turn: Turn, city: CityId, cause: Cause): void {
  for (const team of turn.board.nations) setBalance(turn, { type: 'influence', team, city }, 0, cause);
  settleCity(turn, city);
}
