import { knows } from '../../../../engine/cards.ts';
import { at, best, must, sum } from '../../../../engine/lists.ts';
import { getOrMake } from '../../../../engine/memo.ts';
import type { Seat } from '../../../../engine/types.ts';
import {
  ASSETS,
  type Asset,
  type Deck,
  DRAW_AFTER_UNREST,
  ECONOMIC_FAILURE_LIMIT,
  type Face,
  isAsset,
  millionsOf,
  sizeOf,
} from '../../public/cards.ts';
import { MOST_MONEY_BONUS, MOST_NUKES_BONUS, pointsForGoingSecond } from '../../public/score.ts';
import type { Action, Content, Holding, Spot } from '../../public/types.ts';
import type { Country, State } from '../../table.ts';

/** The leads, in points, at which a player hurries the end, brings it about, and puts it off. */
const LEAD = { escalate: 400, declare: 300, calm: -150 };
/** What an order must destroy or hide to be worth playing, until the end is near. */
const WORTH_A_CARD = { strike: 450, cover: 350 };
const SHORT_DRAW_PILE = 8;
/** In places left on the War Line. */
const NEARLY_FULL = 3;
/** A hand this large is taken to hold two Wars. */
const LARGE_HAND = 4;

const PASS: Action = { type: 'pass' };

const averages = new WeakMap<Deck, Holding>();

/**
 * Habits about as good as the standard bot's, without its guesswork and many times as fast: how everyone plays in a rollout. It reads
 * the true table, but only what the active player could see of it.
 */
export function routineMove(table: State, house: Content): Action {
  const { step, played, active, countries } = table;
  const free = step.type === 'free-play';
  const cards = free ? step.cards : at(countries, active).hand;
  if (free || !played.faceDown) {
    const card = best(cards.filter(isAsset), (asset) => worthOf(asset, house));
    if (card) return { type: 'stockpile', card };
  }
  return (free || !played.faceUp ? routineOrder(table, cards, house) : undefined) ?? PASS;
}

function routineOrder(table: State, cards: readonly Face[], house: Content): Action | undefined {
  const { active, countries, warLine } = table;
  const { rival, lead } = standing(table, house);
  const { hand } = at(countries, rival);
  const spotsOf = (seat: Seat, wanted: (card: Country['stockpile'][number]) => boolean): Spot[] => {
    const spots: Spot[] = [];
    for (const [position, card] of at(countries, seat).stockpile.entries())
      if (wanted(card)) spots.push({ seat, position });
    return spots;
  };
  const lastWar = warLine + 1 >= house.warLine;
  const worth = ({ seat, position }: Spot): number => worthOf(at(at(countries, seat).stockpile, position).face, house);
  const worthPlaying = (spots: Spot[], least: number): boolean =>
    spots.length > 0 && (lastWar || table.drawPile.length < SHORT_DRAW_PILE || sum(spots.map(worth)) >= least);
  if (lastWar && cards.includes('war') && lead > LEAD.declare) return { type: 'war' };
  if (cards.includes('economic-failure')) {
    const money = spotsOf(rival, (card) => knows(card) && card.face !== 'nuke');
    const spots = richest(money, worth);
    if (worthPlaying(spots, WORTH_A_CARD.strike)) return { type: 'economic-failure', spots };
  }
  if (cards.includes('sanctions')) {
    const [nuke] = spotsOf(rival, (card) => knows(card) && card.face === 'nuke');
    if (nuke) return { type: 'sanctions', spots: [nuke] };
  }
  if (cards.includes('cover-up')) {
    const exposed = spotsOf(active, (card) => knows(card)).sort((a, b) => worth(b) - worth(a));
    const spots = exposed.slice(0, house.coverUpCards);
    if (worthPlaying(spots, WORTH_A_CARD.cover)) return { type: 'cover-up', spots };
  }
  if (cards.includes('peace') && warLine > 0 && house.warLine - warLine <= NEARLY_FULL && lead < LEAD.calm)
    return { type: 'peace' };
  if (cards.includes('spy') || cards.includes('inspection')) {
    const hidden = spotsOf(rival, (card) => !knows(card));
    const type = cards.includes('spy') ? 'spy' : 'inspection';
    const others = (): Spot[] =>
      countries.flatMap((_, seat) => (seat === active ? [] : spotsOf(seat, (card) => !knows(card)).slice(0, 1)));
    if (hidden.length > 0) return { type, spots: type === 'spy' ? hidden.slice(0, house.spyFlips) : others() };
  }
  if (cards.includes('war') && !lastWar && lead > LEAD.escalate) return { type: 'war' };
  const wouldEnd =
    table.drawPile.length < DRAW_AFTER_UNREST || (hand.length >= LARGE_HAND && warLine + 2 >= house.warLine);
  if (cards.includes('civil-unrest') && hand.length > 0 && wouldEnd && lead > LEAD.declare) {
    return { type: 'civil-unrest', target: rival };
  }
  return undefined;
}

/** The rival who seems strongest, and the active player's lead over them. */
function standing(table: State, house: Content): { rival: Seat; lead: number } {
  const { countries, active } = table;
  const unseen = getOrMake(averages, house.deck, () => averageAsset(house.deck));
  const holdings = countries.map(({ stockpile }, seat) => {
    const holding = { seat, nukes: 0, millions: 0 };
    for (const card of stockpile) {
      const seen = seat === active || knows(card);
      holding.nukes += seen ? Number(card.face === 'nuke') : unseen.nukes;
      holding.millions += seen ? millionsOf(card.face) : unseen.millions;
    }
    return holding;
  });
  const own = at(holdings, active);
  const rival = must(
    best(holdings, ({ seat, nukes, millions }) => (seat === active ? -1 : nukes * house.nukePoints + millions)),
  );
  const [nukes, millions] = [own.nukes - rival.nukes, own.millions - rival.millions];
  const bonuses = MOST_NUKES_BONUS * within(nukes / 1.5) + MOST_MONEY_BONUS * within(millions / 500);
  const start = pointsForGoingSecond(active, table, house) - pointsForGoingSecond(rival.seat, table, house);
  return { rival: rival.seat, lead: nukes * house.nukePoints + millions + bonuses + start };
}

/** What a face-down card is taken to be, from the deck list. */
function averageAsset(deck: Deck): Holding {
  const assets = sizeOf(deck, ASSETS);
  return { nukes: deck.nuke / assets, millions: sum(ASSETS.map((asset) => deck[asset] * millionsOf(asset))) / assets };
}

/** The largest cards first, for as long as they fit. */
function richest(money: Spot[], size: (spot: Spot) => number): Spot[] {
  let room = ECONOMIC_FAILURE_LIMIT;
  return money
    .sort((a, b) => size(b) - size(a))
    .filter((spot) => {
      if (size(spot) > room) return false;
      room -= size(spot);
      return true;
    });
}

function worthOf(asset: Asset, house: Content): number {
  return asset === 'nuke' ? house.nukePoints : millionsOf(asset);
}

function within(share: number): number {
  return Math.max(-1, Math.min(1, share));
}
