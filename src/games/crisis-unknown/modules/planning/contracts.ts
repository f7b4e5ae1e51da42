import { count } from '../../../../engine/lists.ts';
import { standingOf } from '../../public/board.ts';
import { AREAS, type CorporationId, type NationId, recordOf } from '../../public/terms.ts';
import type { Situation, Turn } from '../../turn.ts';
import { withPromised } from '../trade/module.ts';
import type { Contracts } from './public/types.ts';

/** A contract that a draft leaves blank goes to whoever was promised it, or else stays with its holder. */
export function contractsOn({ state, board }: Situation, nation: NationId, draft?: Contracts): Contracts {
  const carried = withPromised(standingOf(board, nation).contracts, nation, state.promises);
  return recordOf(AREAS, (area) => draft?.[area] ?? carried[area]);
}

/** Every contract must be awarded, so each that is still blank goes by lot to a corporation with fewest of the nation's. */
export function awardContracts(turn: Turn, nation: NationId, chosen: Contracts): Contracts {
  const { board } = turn;
  const contracts = { ...chosen };
  const byLot = AREAS.filter((area) => chosen[area] === null);
  for (const area of byLot) {
    const holders = Object.values(contracts);
    const held = (corporation: CorporationId): number => count(holders, (holder) => holder === corporation);
    const fewest = Math.min(...board.corporations.map(held));
    contracts[area] = turn.rng('contracts').pick(board.corporations.filter((one) => held(one) === fewest));
  }
  standingOf(board, nation).contracts = { ...contracts };
  turn.emit({ type: 'contracts', nation, contracts, ...(byLot.length > 0 && { byLot }) });
  return contracts;
}
