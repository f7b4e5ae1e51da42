import { best, must } from '../../../../../engine/lists.ts';
import type { Mind } from '../../../bots/mind.ts';
import { standingOf, venturesOf } from '../../../public/board.ts';
import { AREAS, type CorporationId, recordOf } from '../../../public/terms.ts';
import { mayBetray, shareOfContracts } from '../../trade/bot/index.ts';
import type { Commitment } from '../../trade/public/types.ts';
import type { Contracts } from '../public/types.ts';

/** The multiple of an even share of the contracts beyond which a corporation keeps none for nothing. */
const MOST_FOR_NOTHING = 1.5;
/** How much more it must care for another corporation than for the one that it promised. */
const TEMPTATION = 0.2;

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
      (promised && (betrayalOf(mind, promised) ?? promised.to)) ??
      [standingOf(board, id).contracts[area], partner].find(deserves) ??
      must(best(board.corporations, appeal))
    );
  });
}

/** With no round left in which to be distrusted, it may hand the first contract that it sold to a team that it would rather help. */
function betrayalOf(mind: Mind, promise: Commitment): CorporationId | undefined {
  const first = mind.team.promises.find(({ by, pledge }) => by === mind.id && pledge.type === 'contract');
  if (mind.incomesLeft > 0 || promise !== first || !mayBetray(mind, promise.to)) return undefined;
  const favourite = best(mind.board.corporations, (corporation) => mind.regard(corporation));
  return favourite && mind.regard(favourite) - mind.regard(promise.to) >= TEMPTATION ? favourite : undefined;
}
