import { BACKINGS } from '../../../partnerships/public/cards.ts';
import { goodsWorth } from '../../modules/trade/bot/index.ts';
import { isPromised } from '../../modules/trade/public/pledges.ts';
import { goodsOf, termsOf } from '../../modules/trade/public/terms.ts';
import type { Terms, Trading } from '../../modules/trade/public/types.ts';
import { allows } from '../../phases.ts';
import type { Action } from '../../public/actions.ts';
import { AREAS } from '../../public/terms.ts';
import type { Mind } from '../mind.ts';
import { contractsOf, firstUntried, offersBy, type Pitch } from './offers.ts';
import type { Moment, Strategy } from './strategy.ts';

/** The offers of each phase that it leaves to its autopilot. */
const SPARED = 8;
const AMOUNTS = { capital: [1, 2, 4, 8], supportCards: [1, 2] };

/** Tries one swap after another that would leave it better off, and makes again any that is taken. */
export const bargainHunter: Strategy = {
  move(moment) {
    const { ask, usual } = moment;
    const isHunting = ask.type === 'desk' && allows(ask, 'offer') && ask.offersLeft > SPARED;
    return (isHunting ? hunt(moment, ask) : undefined) ?? usual(ask);
  },
};

function hunt({ mind, rng }: Moment, ask: Trading): Action | undefined {
  const made = offersBy(mind);
  if (made.some(({ status }) => status === 'open')) return undefined;
  const others = [...ask.nations, ...ask.corporations].filter((team) => team !== mind.id);
  const priced = (terms: Terms, way: 'in' | 'out'): { terms: Terms; worth: number } => ({
    terms,
    worth: goodsWorth(mind, terms.goods, way),
  });
  const gives = [...lots(), ...ownLots(mind, ask)].map((terms) => priced(terms, 'out'));
  const wants = lots().map((terms) => priced(terms, 'in'));
  const swaps = gives.flatMap((give) =>
    wants.flatMap((want) => (want.worth > give.worth ? { give: give.terms, want: want.terms } : [])),
  );
  const isSame = (one: Omit<Pitch, 'to'>, other: Pitch): boolean =>
    JSON.stringify([one.give, one.want]) === JSON.stringify([other.give, other.want]);
  const last = made.at(-1);
  const again = last?.status === 'accepted' ? swaps.filter((swap) => isSame(swap, last)) : [];
  const fresh = rng.shuffle(swaps).map((swap) => ({ ...swap, to: rng.pick(others) }));
  return (
    firstUntried(
      mind,
      ask,
      again.map((swap) => ({ ...swap, to: last?.to ?? '' })),
      Number.POSITIVE_INFINITY,
    ) ?? firstUntried(mind, ask, fresh)
  );
}

function lots(): Terms[] {
  return [
    ...AMOUNTS.capital.map((capital) => termsOf({ capital })),
    ...AMOUNTS.supportCards.map((supportCards) => termsOf({ supportCards })),
    ...BACKINGS.map((kind) => termsOf({ backing: { ...goodsOf().backing, [kind]: 1 } })),
  ];
}

/** Its cards, and promises that cost it next to nothing. */
function ownLots({ board, id, isNation }: Mind, ask: Trading): Terms[] {
  const contracts = isNation ? AREAS.filter((area) => !isPromised(board, id, area)) : [];
  return [
    ...ask.goods.events.map((card) => termsOf({ events: [card] })),
    ...contracts.map((area) => termsOf({}, contractsOf([area]))),
    ...ask.motions.map((motion) => termsOf({}, [{ type: 'vote', motion }])),
    termsOf({}, [{ type: 'peace' }]),
  ];
}
