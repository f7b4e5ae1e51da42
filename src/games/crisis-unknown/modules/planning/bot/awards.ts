import { best, must } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { standingOf, venturesOf } from '../../../public/board.ts';
import { AREAS, type CorporationId, recordOf } from '../../../public/terms.ts';
import { shareOfContracts } from '../../trade/bot/index.ts';
import type { Contracts } from '../public/types.ts';

/** The multiple of an even share of the contracts beyond which a corporation keeps none for nothing. */
const MOST_FOR_NOTHING = 1.5;

/** To whoever was promised it last. Otherwise it stays, or goes to a partner, or to one that it likes and that has few. */
export function awards(mind: Mind): Contracts {
  const { board, id } = mind;
  const partner = venturesOf(board, id).find(({ corporation }) => corporation !== null)?.corporation;
  const deserves = (corporation: CorporationId | null | undefined): boolean =>
    !!corporation &&
    !mind.grudge(corporation) &&
    !mind.isSwornRival(corporation) &&
    !mind.isRunaway(corporation) &&
    shareOfContracts(board, corporation) <= MOST_FOR_NOTHING;
  return recordOf(AREAS, (area) => {
    const promised = mind.team.promises.findLast(
      ({ by, pledge }) => by === id && pledge.type === 'contract' && pledge.area === area,
    );
    const appeal = (corporation: CorporationId): number =>
      mind.leaning(`${area} ${corporation}`) - shareOfContracts(board, corporation) + (deserves(corporation) ? 2 : 0);
    return (
      promised?.to ??
      [standingOf(board, id).contracts[area], partner].find(deserves) ??
      must(best(board.corporations, appeal))
    );
  });
}
