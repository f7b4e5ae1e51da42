import { range } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { capitalIncome } from '../../modules/planning/public/income.ts';
import { total } from '../../public/numbers.ts';
import { AREAS } from '../../public/terms.ts';
import { gather } from '../gather.ts';
import type { StrongMind } from './mind.ts';
import { type Line, WORLDS } from './programme.ts';

/** The bids that it chooses among. */
export const BIDS = [0, 1, 2, 4, 6, 8, 11, 14];
/** The most of its Capital that a rival bids for the last word. */
const NERVE = { usual: 0.16, last: 0.44 };
/** The part of its Capital that a rival keeps from the crisis. */
const KEPT_FROM_CRISIS = 0.75;
/** What deals, backing and cards add to an income. */
const WINDFALLS = 4;

/** A rival with a turn to come in one round of one world. */
export interface Buyer {
  /** Among the corporations. */
  index: number;
  capital: number;
  /** It is a little more or less than a whole number, which settles a tie. */
  bid: number;
}

/** Whoever bids more chooses later, and so can go behind. */
export function isAfter(buyer: Buyer, ownBid: number): boolean {
  return buyer.bid > ownBid;
}

/** Bids for the queue. Of later rounds, only the last is planned for. */
export function queueLine({ board, roundsLeft }: StrongMind): Line {
  const bidsIn = (round: number): number[] => {
    const isOpen = round === 0 ? board.auction.stage !== 'buying' : round === roundsLeft - 1;
    return isOpen ? BIDS : [0];
  };
  return {
    measures: [],
    costs: range(roundsLeft).map(bidsIn),
    play: () => ({ levels: [], worth: 0 }),
  };
}

/** What a corporation may expect at each later income: halfway from what it has now to its share of the contracts. */
export function laterIncome(mind: StrongMind, corporation: string): number {
  const { nations, corporations } = mind.board;
  const usual = (nations.length * AREAS.length * mind.number('contractCapital')) / corporations.length;
  return (total(capitalIncome(mind, corporation)) + usual) / 2 + WINDFALLS;
}

/** By world and round. */
export function imagineBuyers(mind: StrongMind, rng: Rng): Buyer[][][] {
  const { board, roundsLeft } = mind;
  const { stage, waiting } = board.auction;
  const carried = mind.number('capitalCarried');
  const incomes = board.corporations.map((corporation) => laterIncome(mind, corporation));
  return range(WORLDS).map(() =>
    range(roundsLeft).map((round) =>
      gather([...board.corporations.entries()], ([index, corporation]): Buyer[] => {
        const isQueued = round === 0 && stage === 'buying';
        if (corporation === mind.id || (isQueued && !waiting.includes(corporation))) return [];
        const means =
          board.round + round === 1
            ? mind.number('startingCapital')
            : (incomes[index] ?? 0) + Math.min(carried, rng.int(1.5 * carried + 1));
        const nerve = round === roundsLeft - 1 ? NERVE.last : rng.chance(0.5) ? NERVE.usual : 0;
        const bid = Math.floor(nerve * means * rng.fraction());
        const capital = (means - bid) * (board.round + round > board.rounds / 2 ? KEPT_FROM_CRISIS : 1);
        return [{ index, capital, bid: isQueued ? 1 : bid + rng.fraction() - 0.5 }];
      }),
    ),
  );
}
