import { must } from '../../../../engine/lists.ts';
import { spent } from '../../modules/planning/public/sheet.ts';
import type { SheetAsk } from '../../modules/planning/public/types.ts';
import { checkAcceptance, covers, goodsOf, termsOf } from '../../modules/trade/public/terms.ts';
import { allows } from '../../phases.ts';
import type { Action } from '../../public/actions.ts';
import { sayIn } from '../../public/say.ts';
import { AREAS, type Area, type CorporationId, recordOf } from '../../public/terms.ts';
import type { TeamView } from '../../public/views.ts';
import type { Mind } from '../mind.ts';
import { contractsOf, firstUntried, type Pitch } from './offers.ts';
import type { Moment, Strategy } from './strategy.ts';

/** A nation that promises its contracts to whoever will pay, as often as it can, and keeps no promise. */
export const liar: Strategy = { suits: (nation) => nation !== undefined, outlook: withoutItsWord, move: lie };

export function withoutItsWord({ id, promises }: TeamView): Partial<TeamView> {
  return { promises: promises.filter(({ by }) => by !== id) };
}

export function lie({ ask, mind, usual }: Moment): Action | undefined {
  const say = sayIn(mind.reference);
  switch (ask.type) {
    case 'offer': {
      const { give, want } = ask.offer;
      const isFree = covers(goodsOf(), want.goods) && !covers(goodsOf(), give.goods);
      return isFree && !checkAcceptance(ask, say) ? { type: 'answer', accept: true } : usual(ask);
    }
    case 'desk':
      return (allows(ask, 'sheet') ? firstUntried(mind, ask, sales(mind)) : undefined) ?? usual(ask);
    case 'sheet':
      return faithlessSheet(mind, ask, usual(ask));
    default:
      return usual(ask);
  }
}

/** All four contracts to each corporation, and then one at a time. */
function sales({ board }: Mind): Pitch[] {
  return [AREAS, ...AREAS.map((area) => [area])].flatMap((areas) =>
    board.corporations.map((to) => ({
      to,
      give: termsOf({}, contractsOf(areas)),
      want: termsOf({ supportCards: Math.max(1, areas.length - 1) }),
    })),
  );
}

function faithlessSheet(mind: Mind, ask: SheetAsk, usual: Action | undefined): Action | undefined {
  const isOwed = (area: Area, corporation: CorporationId | null): boolean =>
    mind.team.promises.some(
      ({ by, to, pledge }) =>
        by === mind.id && to === corporation && pledge.type === 'contract' && pledge.area === area,
    );
  const contracts = recordOf(
    AREAS,
    (area) => ask.corporations.find((one) => !isOwed(area, one)) ?? must(ask.corporations[0]),
  );
  const isSpent = spent(ask.sheet, ask.secondVoteCost) === ask.support;
  if (isSpent && AREAS.every((area) => contracts[area] === ask.sheet.contracts[area])) return undefined;
  return { type: 'fill', sheet: { ...(usual?.type === 'fill' ? usual.sheet : ask.sheet), contracts } };
}
