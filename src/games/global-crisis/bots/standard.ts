import type { Bot } from '../../../engine/bot.ts';
import { at, best, count, must, range, sum } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import type { Seat } from '../../../engine/types.ts';
import { ASSETS, type Asset, DRAW_AFTER_UNREST, isAsset, sizeOf } from '../public/cards.ts';
import { candidates } from '../public/moves.ts';
import { faceValue, holdingOf, scoresOf } from '../public/score.ts';
import { cardAt } from '../public/targets.ts';
import type { Action, Content, GlobalCrisisPublic, Holding, PlayAsk, PublicView, Spot } from '../public/types.ts';
import { Intelligence } from './intelligence.ts';

/** How many ways the hidden stockpiles are guessed for each move. */
const GUESSES = 12;

/** In points, unless it is a share. */
const WORTH = {
  flip: 15,
  flipWithStrikeInHand: 70,
  shareOfCoveredValue: 0.25,
  shareOfRivalLosses: 0.2,
  escalation: 40,
  peace: 100,
  victory: 2000,
};

/** The chances of leading at which the bot ends the game, hurries its end, and puts its end off. */
const ODDS = { declare: 0.8, escalate: 0.6, calm: 0.4 };

/** A War Line with more places left than this is not worth a Peace card yet. */
const NEARLY_FULL = 3;

/** Stockpiles first, so that the card counts if its order ends the game, and then plays its best order, if any. */
export const standardBot: Bot<GlobalCrisisPublic> = {
  choose(sight, rng): Action {
    const { ask, reference } = sight;
    const options = rng.shuffle(candidates(ask, rng, reference));
    if (ask.type === 'name' || options.length === 1) return at(options, 0);
    const stockpiling = ask.type === 'turn' ? options.filter((action) => action.type === 'stockpile') : [];
    if (stockpiling.length === 1) return at(stockpiling, 0);
    const intelligence = new Intelligence(sight.view.public, must(sight.view.seat), sight.events, reference.deck);
    const briefing = new Briefing(ask, sight.view.public, intelligence, reference, rng);
    return must(best(stockpiling.length > 0 ? stockpiling : options, (action) => briefing.worthOf(action)));
  },
};

/** What each move is worth, averaged over guesses at the hidden stockpiles. Passing is worth nothing. */
class Briefing {
  readonly #ask: PlayAsk;
  readonly #table: PublicView;
  readonly #intelligence: Intelligence;
  readonly #house: Content;
  readonly #guesses: Holding[][];
  readonly #standingNow: number;

  constructor(ask: PlayAsk, table: PublicView, intelligence: Intelligence, house: Content, rng: Rng) {
    this.#ask = ask;
    this.#table = table;
    this.#intelligence = intelligence;
    this.#house = house;
    this.#guesses = range(GUESSES).map(() => intelligence.guessStockpiles(rng).stockpiles.map(holdingOf));
    this.#standingNow = this.#standing(this.#guesses);
  }

  worthOf(action: Action): number {
    const { seat, warLine } = this.#ask;
    switch (action.type) {
      case 'name':
      case 'pass':
        return 0;
      case 'stockpile':
        return this.#changing(seat, [action.card], 1);
      case 'sanctions':
      case 'economic-failure':
        return this.#changing(at(action.spots, 0).seat, this.#cardsAt(action.spots), -1);
      case 'spy':
      case 'inspection':
        return this.#flipping(action.spots);
      case 'cover-up':
        return WORTH.shareOfCoveredValue * faceValue(holdingOf(this.#cardsAt(action.spots)), this.#house);
      case 'war':
        if (warLine + 1 >= this.#house.warLine) return this.#ending(seat);
        return this.#chanceOfLeading(null) > ODDS.escalate ? WORTH.escalation : -1;
      case 'peace':
        return this.#house.warLine - warLine <= NEARLY_FULL && this.#chanceOfLeading(null) < ODDS.calm
          ? WORTH.peace
          : -1;
      case 'civil-unrest':
        return this.#inciting(action.target);
    }
  }

  #cardsAt(spots: readonly Spot[]): Asset[] {
    return spots.map((spot) => must(cardAt(this.#ask, spot)));
  }

  /** The gain from adding cards to a stockpile or taking them away, bonuses included. */
  #changing(owner: Seat, cards: readonly Asset[], sign: 1 | -1): number {
    const { nukes, millions } = holdingOf(cards);
    const changed = this.#guesses.map((holdings) => {
      const before = at(holdings, owner);
      return holdings.with(owner, { nukes: before.nukes + sign * nukes, millions: before.millions + sign * millions });
    });
    return this.#standing(changed) - this.#standingNow;
  }

  /** A larger stockpile is the better one to look into. */
  #flipping(spots: readonly Spot[]): number {
    const { cards, countries } = this.#ask;
    const canStrike = cards.includes('sanctions') || cards.includes('economic-failure');
    const each = canStrike ? WORTH.flipWithStrikeInHand : WORTH.flip;
    return spots.length === 0 ? -1 : sum(spots.map(({ seat }) => each + at(countries, seat).stockpile.length));
  }

  /** The victim loses their unplayed assets, one of them to us, but their new hand brings them more. */
  #inciting(target: Seat): number {
    const { seat, warLine, countries } = this.#ask;
    const { unseen, dossiers } = this.#intelligence;
    if (this.#table.drawPile < DRAW_AFTER_UNREST) return this.#ending(null);
    const wars = (at(countries, target).handSize * count(unseen, (card) => card === 'war')) / unseen.length;
    if (warLine + Math.ceil(wars) >= this.#house.warLine) return this.#ending(seat);
    const { drawn, stockpiled, awaitingStockpile } = at(dossiers, target);
    const shareOfAssets = sizeOf(this.#house.deck, ASSETS) / sizeOf(this.#house.deck);
    const held = awaitingStockpile ? 0 : Math.max(0, drawn * shareOfAssets - stockpiled);
    const replaced = ((DRAW_AFTER_UNREST - 1) * count(unseen, isAsset)) / unseen.length;
    const assets = Math.min(held, 1) + (held - replaced) / (countries.length - 1);
    return assets * this.#changing(seat, ['money-250'], 1);
  }

  #ending(declarer: Seat | null): number {
    return WORTH.victory * (this.#chanceOfLeading(declarer) - ODDS.declare);
  }

  #chanceOfLeading(declarer: Seat | null): number {
    const leads = (holdings: readonly Holding[]): boolean => {
      const { own, rivals } = this.#totals(holdings, declarer);
      return own >= Math.max(...rivals);
    };
    return count(this.#guesses, leads) / GUESSES;
  }

  /** The lead over the strongest rival, with some regard for the others. */
  #standing(guesses: readonly Holding[][]): number {
    const standings = guesses.map((holdings) => {
      const { own, rivals } = this.#totals(holdings, null);
      return own - Math.max(...rivals) - WORTH.shareOfRivalLosses * sum(rivals);
    });
    return sum(standings) / GUESSES;
  }

  #totals(holdings: readonly Holding[], declarer: Seat | null): { own: number; rivals: number[] } {
    const totals = scoresOf(holdings, declarer, this.#table, this.#house).map((score) => score.total);
    return { own: at(totals, this.#ask.seat), rivals: totals.toSpliced(this.#ask.seat, 1) };
  }
}
