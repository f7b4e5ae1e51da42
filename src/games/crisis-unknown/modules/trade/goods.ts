import { BACKINGS } from '../../../partnerships/public/cards.ts';
import { post } from '../../ledger.ts';
import { allows } from '../../phases.ts';
import type { Cause } from '../../public/causes.ts';
import { GOODS_FIELDS } from '../../public/events.ts';
import { remove } from '../../public/lookup.ts';
import { inForce } from '../../public/numbers.ts';
import type { TeamId } from '../../public/terms.ts';
import type { Goods } from '../../public/views.ts';
import { officeOf } from '../../state.ts';
import type { Situation, Turn } from '../../turn.ts';
import { spent } from '../planning/public/sheet.ts';

/** What a team can give away: all that it holds, but for the Support cards that its draft spends. */
export function freeGoods({ state, board }: Situation, team: TeamId): Goods {
  const { goods } = officeOf(state, team);
  const ministry = state.ministries[team];
  if (!allows(board, 'sheet') || !ministry?.sheet || goods.supportCards === 0) return goods;
  const onSheet = spent(ministry.sheet, inForce(board, 'secondVoteCost', team)) - ministry.support;
  return onSheet > 0 ? { ...goods, supportCards: Math.max(0, goods.supportCards - onSheet) } : goods;
}

export function moveGoods(turn: Turn, team: TeamId, way: 'in' | 'out', goods: Goods, cause: Cause): void {
  const sign = way === 'in' ? 1 : -1;
  for (const field of GOODS_FIELDS) post(turn, { type: 'goods', team, field }, sign * goods[field], cause);
  for (const backing of BACKINGS) post(turn, { type: 'backing', team, backing }, sign * goods.backing[backing], cause);
  const { events } = officeOf(turn.state, team).goods;
  for (const card of goods.events) {
    if (way === 'in') events.push(card);
    else remove(events, card);
  }
}
