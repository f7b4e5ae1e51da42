import { plural, signed } from '../../../../../engine/words.ts';
import { type Board, standingOf } from '../../../public/board.ts';
import { type Facts, measure } from '../../../public/conditions.ts';
import { explain, inForce, type Line, limited, total } from '../../../public/numbers.ts';
import type { CorporationId, NationId } from '../../../public/terms.ts';

/** What a nation's next income would be as things stand. `won` is the Support that waits for it. */
export function supportIncome(board: Board, nation: NationId, won: number): Line[] {
  const { baseSupport, stability } = standingOf(board, nation);
  const step = inForce(board, 'stabilityPerSupport', nation);
  const lines = [
    { label: 'Base Support', amount: baseSupport },
    { label: `Stability of ${signed(stability)}`, amount: Math.trunc(stability / step) || 0 },
    ...explain(board, 'supportIncome', nation),
    ...(won === 0 ? [] : [{ label: won > 0 ? 'Won last round' : 'Lost last round', amount: won }]),
  ];
  return limited(lines, Math.max(1, total(lines)));
}

/** What a corporation's next income would be as things stand. */
export function capitalIncome(facts: Facts, corporation: CorporationId): Line[] {
  const { board } = facts;
  const contracts = measure(facts, { type: 'contracts', of: [corporation] }, {});
  const shares = measure(facts, { type: 'shares', of: [corporation] }, {});
  const lines = [
    { label: plural(contracts, 'contract'), amount: contracts * inForce(board, 'contractCapital', corporation) },
    { label: plural(shares, 'share'), amount: Math.floor(shares / inForce(board, 'sharesPerCapital', corporation)) },
    ...explain(board, 'capitalIncome', corporation),
  ];
  return limited(lines, Math.max(0, total(lines)));
}
