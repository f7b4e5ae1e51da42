import { type Board, standingOf } from '../../../public/board.ts';
import { type Facts, measure } from '../../../public/conditions.ts';
import { explain, inForce, limited, type Rule, type Term, total } from '../../../public/numbers.ts';
import type { CorporationId, NationId } from '../../../public/terms.ts';

/** What a nation's next income would be as things stand. `won` is the Support that waits for it. */
export function supportIncome(board: Board, nation: NationId, won: number): Term[] {
  const { baseSupport, stability } = standingOf(board, nation);
  const step = inForce(board, 'stabilityPerSupport', nation);
  const lines: Term[] = [
    { cause: { id: 'base-support' }, amount: baseSupport },
    { cause: { id: 'stability', number: stability }, amount: Math.trunc(stability / step) || 0 },
    ...explain(board, 'supportIncome', nation),
    ...(won === 0 ? [] : [{ cause: { id: won > 0 ? 'won' : 'lost' }, amount: won } as const]),
  ];
  return limited(lines, Math.max(1, total(lines)));
}

/** What a corporation's next income would be as things stand. */
export function capitalIncome(facts: Facts, corporation: CorporationId): Term[] {
  const { board } = facts;
  const contracts = measure(facts, { type: 'contracts', of: [corporation] }, {});
  const shares = measure(facts, { type: 'shares', of: [corporation] }, {});
  const rate = (rule: Rule): number => inForce(board, rule, corporation);
  const lines: Term[] = [
    { cause: { id: 'contracts', number: contracts }, amount: contracts * rate('contractCapital') },
    { cause: { id: 'shares', number: shares }, amount: Math.floor(shares / rate('sharesPerCapital')) },
    ...explain(board, 'capitalIncome', corporation),
  ];
  return limited(lines, Math.max(0, total(lines)));
}
