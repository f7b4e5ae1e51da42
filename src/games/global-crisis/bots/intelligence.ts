import { at, must, range, take } from '../../../engine/lists.ts';
import type { Rng } from '../../../engine/rng.ts';
import { type Asset, cardsIn, type Deck, type Face, isAsset, OPENING_HAND } from '../public/cards.ts';
import type { Event, PublicView, SeatView } from '../public/types.ts';

/** What an attentive player remembers of one country. */
export interface Dossier {
  /** Cards that were covered up and have not been seen since. */
  covered: Asset[];
  /** By position: whether the card there was in the last shuffle, and so could be one of those. */
  shuffled: boolean[];
  faceDown: boolean[];
  /** Cards drawn and stockpiled since the country last let a turn go by without stockpiling. */
  drawn: number;
  stockpiled: number;
  /** It has not stockpiled since its last draw. */
  awaitingStockpile: boolean;
}

/** What one seat can work out about the cards that it cannot see. */
export class Intelligence {
  readonly dossiers: readonly Dossier[];
  /** The cards that could be anywhere: in the draw pile, in a rival's hand or face down in their stockpile. */
  readonly unseen: readonly Face[];
  readonly #table: PublicView;
  readonly #own: SeatView;

  constructor(table: PublicView, own: SeatView, events: readonly Event[], deck: Deck) {
    this.#table = table;
    this.#own = own;
    this.dossiers = compileDossiers(table, events);
    const left = { ...deck, war: deck.war - table.warLine };
    const rivals = table.countries.flatMap(({ stockpile }, seat) =>
      seat === own.seat ? [] : [...stockpile, ...(table.result ? [] : at(this.dossiers, seat).covered)],
    );
    for (const card of [...table.discards, ...own.hand, ...own.stockpile, ...rivals]) if (card) left[card]--;
    this.unseen = cardsIn(left);
  }

  /** One way that every stockpile could lie, and the unseen assets that this leaves over. */
  guessStockpiles(rng: Rng): { stockpiles: Asset[][]; spare: Asset[] } {
    const spare = this.unseen.filter(isAsset);
    const anyAsset = (): Asset => take(spare, rng.int(spare.length));
    const stockpiles = this.#table.countries.map(({ stockpile }, seat) => {
      if (seat === this.#own.seat) return [...this.#own.stockpile];
      const { covered, shuffled } = at(this.dossiers, seat);
      const mixed = stockpile.filter((card, position) => !card && shuffled[position]);
      const pile = rng.shuffle(mixed.map((_, index) => covered[index] ?? anyAsset()));
      return stockpile.map((card, position) => card ?? (shuffled[position] ? must(pile.pop()) : anyAsset()));
    });
    return { stockpiles, spare };
  }
}

function compileDossiers(table: PublicView, events: readonly Event[]): Dossier[] {
  const dossiers = range(table.countries.length).map(
    (): Dossier => ({ covered: [], shuffled: [], faceDown: [], drawn: 0, stockpiled: 0, awaitingStockpile: false }),
  );
  for (const event of events) if (event.type !== 'ended') file(event, dossiers);
  return dossiers;
}

function file(event: Exclude<Event, { type: 'ended' }>, dossiers: readonly Dossier[]): void {
  const dossier = at(dossiers, event.seat);
  switch (event.type) {
    case 'dealt':
      dossier.drawn = OPENING_HAND;
      break;
    case 'drew':
      if (dossier.awaitingStockpile) dossier.drawn = dossier.stockpiled = 0;
      dossier.drawn += event.count;
      dossier.awaitingStockpile = true;
      break;
    case 'stockpiled':
      dossier.stockpiled++;
      dossier.awaitingStockpile = false;
      addCard(dossier, true);
      break;
    case 'seized':
      if (isAsset(event.card)) addCard(dossier, false);
      break;
    case 'incited':
      at(dossiers, event.target).awaitingStockpile = true;
      break;
    case 'flipped':
      for (const { seat, position, card } of event.cards) {
        const { covered, shuffled, faceDown } = at(dossiers, seat);
        if (shuffled[position] && covered.includes(card)) take(covered, covered.indexOf(card));
        shuffled[position] = faceDown[position] = false;
      }
      break;
    case 'destroyed':
      for (const { seat, position } of event.cards.toReversed()) {
        const { shuffled, faceDown } = at(dossiers, seat);
        for (const row of [shuffled, faceDown]) row.splice(position, 1);
      }
      break;
    case 'covered':
      for (const { position, card } of event.cards) {
        dossier.covered.push(card);
        dossier.faceDown[position] = true;
      }
      dossier.shuffled = [...dossier.faceDown];
      break;
  }
}

function addCard(dossier: Dossier, faceDown: boolean): void {
  dossier.faceDown.push(faceDown);
  dossier.shuffled.push(false);
}
