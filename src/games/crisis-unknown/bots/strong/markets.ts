import { at, count, range, sum } from '../../../../engine/lists.ts';
import type { Rng } from '../../../../engine/rng.ts';
import { RIVAL_SURCHARGE, sharePrice, TAKEOVER_SURCHARGE } from '../../modules/markets/public/prices.ts';
import { sharesIn } from '../../public/board.ts';
import { everyoneMeant } from '../../public/conditions.ts';
import { measuresOf } from '../../public/goals.ts';
import { total } from '../../public/numbers.ts';
import type { Market } from '../../public/reference.ts';
import { sayIn } from '../../public/say.ts';
import type { Measure } from '../../public/vocabulary.ts';
import { gather } from '../gather.ts';
import { covers } from '../wants.ts';
import { measuresIn, type Pursuit } from './aims.ts';
import type { StrongMind } from './mind.ts';
import type { Line } from './programme.ts';
import { BIDS, type Buyer, isAfter } from './queue.ts';

const MOST_BOUGHT = 6;
/** A market that counts for no objective only pays income, which a few worlds are enough to tell. */
const WORLDS_FOR_INCOME = 4;
/** The place in `Holdings` of the shares that nobody holds. */
const EMPTY = 0;
/** The odds that a rival with no aim in a market of this base cost buys there in a round, if it has shares there or not. */
const BROWSING = { holder: 0.7, stranger: 0.3 };
/** The shares that a rival has bought in a market when it is as likely as not to have an aim there. */
const TELLING = 3;
/** The least of its Capital that a rival will spend in one market. */
const LEAST_PURSE = 0.35;
/** What a Capital of later income is worth. */
const LATER = 1.1;

/** A market's shares: those that are empty, and then each corporation's. */
type Holdings = number[];

/** A rival's turn in a market. It buys until it has `shares` more, `least` in all and a lead of `margin`, or cannot pay. */
interface Visit {
  buyer: Buyer;
  seat: number;
  purse: number;
  shares: number;
  least: number;
  margin: number;
  /** From 0 up to 1: whose share it takes, when it does not mind. */
  whim: number;
}

interface Gauge {
  type: Measure['type'];
  shares: number;
}

export interface MarketLine extends Line {
  /** The shares that buying this many now would take. */
  basket(amount: number): number[];
}

/** Purchases in one market, against rivals whose aims are guessed from what they have bought. */
export function marketLine(
  mind: StrongMind,
  market: Market,
  pursuits: readonly Pursuit[],
  buyers: Buyer[][][],
  rng: Rng,
): MarketLine {
  const say = sayIn(mind.reference);
  const { board, roundsLeft: rounds } = mind;
  const seatOf = (holder: string | null): number => board.corporations.indexOf(holder ?? '') + 1;
  const me = seatOf(mind.id);
  const holders = sharesIn(board, market.id).map(seatOf);
  const start = range(board.corporations.length + 1).map((seat) => count(holders, (holder) => holder === seat));
  const ownerOf = (what: Measure): number =>
    'of' in what ? seatOf(everyoneMeant(board, what.of, { self: mind.id })[0] ?? null) : EMPTY;
  const measures = gather(pursuits, ({ goal }) => measuresIn(goal)).filter((what) =>
    what.type === 'feats'
      ? what.feat === 'takeovers' && ownerOf(what) === me
      : isOfMarket(what, market) && ownerOf(what) !== EMPTY,
  );
  const owners = measures.map(ownerOf);
  const foe = owners.find((owner) => owner !== me);
  const isRaiding = measures.some(({ type }) => type === 'feats');
  const isLeading = measures.some(({ type }) => type === 'leads');
  const isContest = pursuits.some(
    ({ contest, goal }) => contest && measuresOf(goal).some((what) => isOfMarket(what, market)),
  );
  const worlds = measures.length > 0 ? buyers : buyers.slice(0, WORLDS_FOR_INCOME);
  const visits = imagineVisits(mind, market, start, worlds, { foe, isContest }, rng);

  /** From whoever is in its way, or else an empty share, or else from the holder who is least likely to mind. */
  const victim = (held: Holdings): number => {
    const top = largest(held, me);
    if (foe && (held[foe] ?? 0) > 0) return foe;
    if (isLeading && top !== EMPTY) return top;
    if ((held[EMPTY] ?? 0) > 0 && !(isRaiding && top !== EMPTY)) return EMPTY;
    let least = top;
    for (let seat = 1; seat < held.length; seat++)
      if (seat !== me && held[seat] && (held[seat] ?? 0) < (held[least] ?? 0)) least = seat;
    return least;
  };
  const victims = (amount: number): number[] => {
    const held = [...start];
    return gather(range(amount), () => {
      const from = victim(held);
      return move(held, from, me) ? [from] : [];
    });
  };
  const price = total(sharePrice(board, market, mind.id, say));
  const now = range(victims(MOST_BOUGHT).length + 1).map((amount) =>
    sum(victims(amount).map((from) => price + (from === EMPTY ? 0 : TAKEOVER_SURCHARGE))),
  );
  const laterPrice = Math.max(price, market.baseCost + 2 * RIVAL_SURCHARGE) + TAKEOVER_SURCHARGE;
  const later = range(MOST_BOUGHT + 1).map((amount) => amount * laterPrice);
  const dividend = LATER / mind.number('sharesPerCapital');
  const raided = mind.board.teams[mind.id]?.feats.takeovers ?? 0;
  const earlier = market.id === mind.reference.markets[0]?.id ? raided : 0;
  const held = [...start];

  return {
    measures,
    costs: range(rounds).map((round) => (round === 0 ? now : later)),
    ...((isLeading || foe !== undefined || rounds === 1) && { follows: 0 }),
    play(row, bids) {
      const readings = measures.map((what) => ({ levels: [] as number[], gauge: gaugeOf(what), owner: ownerOf(what) }));
      let paid = 0;
      for (const world of visits) {
        let takeovers = earlier;
        for (let seat = 0; seat < held.length; seat++) held[seat] = start[seat] ?? 0;
        for (let round = 0; round < rounds; round++) {
          const turns = world[round] ?? [];
          const bid = BIDS[bids[round] ?? 0] ?? 0;
          for (const visit of turns) if (!isAfter(visit.buyer, bid)) shop(held, visit, market);
          for (let left = row[round] ?? 0; left > 0; left--) {
            const from = victim(held);
            if (move(held, from, me) && from !== EMPTY) takeovers++;
          }
          for (const visit of turns) if (isAfter(visit.buyer, bid)) shop(held, visit, market);
          if (round < rounds - 1) paid += held[me] ?? 0;
          for (const { levels, gauge, owner } of readings) levels.push(levelOf(gauge, held, owner, takeovers));
        }
      }
      return { levels: readings.map(({ levels }) => levels), worth: (dividend * paid) / worlds.length };
    },
    basket(amount) {
      const places: number[] = [];
      for (const from of victims(amount))
        places.push(holders.findIndex((holder, place) => holder === from && !places.includes(place)));
      return places;
    },
  };
}

function isOfMarket(what: Measure, { id }: Market): boolean {
  return (what.type === 'shares' || what.type === 'leads' || what.type === 'stakes') && covers(what.markets, id);
}

function gaugeOf(what: Measure): Gauge {
  return { type: what.type, shares: what.type === 'stakes' ? what.shares : 0 };
}

function levelOf(what: Gauge, held: Holdings, owner: number, takeovers: number): number {
  const shares = held[owner] ?? 0;
  if (what.type === 'leads') return leadOf(held, owner) > 0 ? 1 : 0;
  if (what.type === 'stakes') return shares >= what.shares ? 1 : 0;
  return what.type === 'shares' ? shares : takeovers;
}

/** The largest holder but one, or `EMPTY` if there is none. */
function largest(held: Holdings, except: number): number {
  let top = EMPTY;
  let most = 0;
  for (let seat = 1; seat < held.length; seat++) {
    const shares = held[seat] ?? 0;
    if (seat === except || shares <= most) continue;
    top = seat;
    most = shares;
  }
  return top;
}

function leadOf(held: Holdings, seat: number): number {
  const top = largest(held, seat);
  return (held[seat] ?? 0) - (top === EMPTY ? 0 : (held[top] ?? 0));
}

function move(held: Holdings, from: number, to: number): boolean {
  if (from === to || !held[from]) return false;
  held[from] = (held[from] ?? 0) - 1;
  held[to] = (held[to] ?? 0) + 1;
  return true;
}

function shop(held: Holdings, { seat, purse, shares, least, margin, whim }: Visit, market: Market): void {
  let price = market.baseCost;
  let others = 0;
  for (let other = 1; other < held.length; other++) {
    if (other === seat || !held[other]) continue;
    price += RIVAL_SURCHARGE;
    others += held[other] ?? 0;
  }
  const wanted = Math.max(least, (held[seat] ?? 0) + shares);
  for (let left = purse; ; ) {
    const isBehind = margin > 0 && leadOf(held, seat) < margin;
    if (!isBehind && (held[seat] ?? 0) >= wanted) return;
    let from = isBehind ? largest(held, seat) : EMPTY;
    for (let other = 1, passed = 0; !held[from] && other < held.length; other++) {
      passed += other === seat ? 0 : (held[other] ?? 0);
      if (other !== seat && passed > whim * others) from = other;
    }
    left -= price + (from === EMPTY ? 0 : TAKEOVER_SURCHARGE);
    if (left < 0 || !move(held, from, seat)) return;
    if (from !== EMPTY) others--;
  }
}

/** By world and round. In a contest one rival surely wants the lead, and it is likely to be whoever has bought most. */
function imagineVisits(
  mind: StrongMind,
  market: Market,
  start: Holdings,
  buyers: Buyer[][][],
  { foe, isContest }: { foe: number | undefined; isContest: boolean },
  rng: Rng,
): Visit[][][] {
  const { corporations } = mind.board;
  const bought = corporations.map((corporation) =>
    sum(
      mind.events.map((event) =>
        event.type === 'bought' && event.corporation === corporation && event.market === market.id ? event.shares : 0,
      ),
    ),
  );
  const weights = corporations.map((corporation, index) =>
    corporation === mind.id ? 0 : 0.3 + at(bought, index) ** 3,
  );
  const isPublic = corporations.map((corporation) =>
    gather(mind.goalsOf(corporation), measuresOf).some((what) => 'markets' in what && isOfMarket(what, market)),
  );
  return buyers.map((world) => {
    const lot = rng.fraction() * sum(weights);
    const contender = isContest ? weights.findIndex((_, index) => sum(weights.slice(0, index + 1)) > lot) : -1;
    const aims = bought.map((shares, index) => {
      if (index === contender) return 'lead';
      if (rng.chance(index + 1 === foe ? 0.6 : 0)) return 'lead';
      if (rng.chance(shares ** 2 / (shares ** 2 + TELLING ** 2)))
        return rng.chance(isContest ? 0.2 : 0.45) ? 'lead' : 'stake';
      return isPublic[index] ? 'stake' : 'none';
    });
    return world.map((round, ahead) =>
      gather(round, (buyer): Visit[] => {
        const seat = buyer.index + 1;
        const aim = at(aims, buyer.index);
        const isLast = ahead === mind.incomesLeft;
        const browsing = BROWSING[start[seat] ? 'holder' : 'stranger'] / market.baseCost;
        const shares = rng.chance(browsing) ? 1 + rng.int(2) : 0;
        if (aim === 'none' && shares === 0) return [];
        const purse = buyer.capital * (isLast ? 1 : Math.min(1, LEAST_PURSE + rng.fraction()));
        const margin = aim === 'lead' ? 1 + Math.max(rng.int(3), isLast ? rng.int(3) : 0) : 0;
        const least = aim === 'stake' ? Math.max(2, at(start, seat)) : 0;
        return [{ buyer, seat, purse, shares, least, margin, whim: rng.fraction() }];
      }),
    );
  });
}
