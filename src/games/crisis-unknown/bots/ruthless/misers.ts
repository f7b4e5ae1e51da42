import { areasIn, isPromised } from '../../modules/trade/public/pledges.ts';
import { checkAcceptance, termsOf } from '../../modules/trade/public/terms.ts';
import { allows } from '../../phases.ts';
import { sayIn } from '../../public/say.ts';
import { AREAS } from '../../public/terms.ts';
import type { Mind } from '../mind.ts';
import { contractsOf, firstUntried, type Pitch } from './offers.ts';
import type { Strategy } from './strategy.ts';

/** The most Capital that the broker pays for a contract, in rounds of that contract's pay. */
const MOST_PAID = 1.5;

/** A corporation that plays no card and spends only the Capital that it could not keep, until the last round. */
export const hoarder: Strategy = {
  suits: (nation) => !nation,
  move({ ask, mind, usual }) {
    if (mind.incomesLeft === 0) return usual(ask);
    if (ask.type === 'bid') return { type: 'bid', amount: 0 };
    if (ask.type === 'buy') return usual({ ...ask, capital: Math.max(0, ask.capital - mind.number('capitalCarried')) });
    const move = usual(ask);
    return move?.type === 'play-card' || move?.type === 'play-backing' ? undefined : move;
  },
};

/** A corporation that bids for every contract with all that it has, and meets counter-offers, to corner them. */
export const broker: Strategy = {
  suits: (nation) => !nation,
  move({ ask, mind, usual }) {
    const say = sayIn(mind.reference);
    const isPaying = allows(mind.board, 'sheet') && mind.incomesLeft > 0;
    if (isPaying && ask.type === 'lobby') return firstUntried(mind, ask, bids(mind));
    if (!isPaying || ask.type !== 'offer') return usual(ask);
    const { give, want } = ask.offer;
    const isWorthIt = want.goods.capital <= MOST_PAID * mind.number('contractCapital') * areasIn(give.pledges).length;
    const takes = areasIn(give.pledges).length > 0 && isWorthIt && !checkAcceptance(ask, say);
    return takes ? { type: 'answer', accept: true } : usual(ask);
  },
};

/** Two contracts for a card, then one for a card, and then one for the Capital that it brings. */
function bids(mind: Mind): Pitch[] {
  const { board, team } = mind;
  const cards = [{ supportCards: 1 }, ...team.goods.events.map((card) => ({ events: [card] }))];
  const prices = [
    { goods: { supportCards: 1 }, contracts: 2 },
    ...[...cards, { capital: mind.number('contractCapital') }].map((goods) => ({ goods, contracts: 1 })),
  ];
  return prices.flatMap(({ goods, contracts }) =>
    board.nations.flatMap((to) => {
      const free = AREAS.filter((area) => !isPromised(board, to, area));
      const pitch = { to, give: termsOf(goods), want: termsOf({}, contractsOf(free.slice(0, contracts))) };
      return free.length >= contracts ? pitch : [];
    }),
  );
}
