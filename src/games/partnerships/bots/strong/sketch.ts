import { must } from '../../../../engine/lists.ts';
import { CARDS_EACH_NEEDS, POSITIONS } from '../../public/cards.ts';
import { partnerOf, type Side } from '../../public/types.ts';
import type { Habit, Manner } from './manners.ts';

/** Indexes into `TACTICS`. */
export const [LOOK, SWAP, INSPECT, EXCHANGE] = [0, 1, 2, 3] as const;
/** The target of a swap that is not a position. */
export const DECK_TOP = POSITIONS.length;

/** A physical card. */
export interface Piece {
  /** An index into `FACES`, which lists the four tactics of each backing in turn. */
  face: number;
  /** A bit for each side that has seen it. */
  seen: number;
  /** By the side that watched: how much likelier the partner's handling was, were its backing theirs or the partner's. */
  clues: [Habit, Habit];
}

export interface Move {
  /** Which card of the hand is played. Keeping or replacing plays none. */
  held: number;
  /** A position or the deck, or after a look 1 to replace and 0 to keep. */
  target: number;
  /** The second position of a look, or the discard of an exchange. */
  second: number;
}

export const NO_CARD = -1;
const BOTH = 3;
const NO_CLUE: Habit = { mine: 1, theirs: 1 };
const NO_CLUES: Piece['clues'] = [NO_CLUE, NO_CLUE];

export const backingIn = ({ face }: Piece): number => face >> 2;
export const tacticIn = ({ face }: Piece): number => face & 3;
export const hasSeen = (side: Side, { seen }: Piece): boolean => (seen & (1 << side)) !== 0;

/**
 * A game in numbers, with what each partner has noticed of it: the rules again, small enough to play ten thousand
 * times for one move. A test holds it to the real ones.
 */
export class Sketch {
  /** Every card, in the order of the deal: the deck from its bottom, and then the negotiation. */
  readonly pieces: Piece[];
  requirements: [number, number];
  manners: [Manner, Manner];
  negotiation: Piece[] = [];
  deck: Piece[] = [];
  discards: Piece[] = [];
  hands: [Piece[], Piece[]] = [[], []];
  /** Whether each side has openly placed a card of its own backing. */
  declared: [boolean, boolean] = [false, false];
  active: Side = 0;
  /** The position that the active side is about to keep or replace. */
  inspecting: number | undefined = undefined;
  over = false;

  private constructor(pieces: Piece[], requirements: [number, number], manners: [Manner, Manner]) {
    this.pieces = pieces;
    this.requirements = requirements;
    this.manners = manners;
  }

  static deal(faces: readonly number[], requirements: [number, number], manners: [Manner, Manner]): Sketch {
    const pieces = faces.map((face): Piece => ({ face, seen: 0, clues: NO_CLUES }));
    const sketch = new Sketch(pieces, requirements, manners);
    sketch.deck = pieces.slice(0, -POSITIONS.length);
    sketch.negotiation = pieces.slice(-POSITIONS.length);
    for (const side of [0, 1, 0] as const) sketch.#draw(side);
    return sketch;
  }

  copy(): Sketch {
    const twin = new Sketch([], this.requirements, this.manners);
    const copied = (pile: readonly Piece[]): Piece[] =>
      pile.map(({ face, seen, clues }) => {
        const piece: Piece = { face, seen, clues };
        twin.pieces.push(piece);
        return piece;
      });
    twin.negotiation = copied(this.negotiation);
    twin.deck = copied(this.deck);
    twin.discards = copied(this.discards);
    twin.hands = [copied(this.hands[0]), copied(this.hands[1])];
    twin.declared = [this.declared[0], this.declared[1]];
    twin.active = this.active;
    twin.inspecting = this.inspecting;
    twin.over = this.over;
    return twin;
  }

  get won(): boolean {
    let [first, second] = [0, 0];
    for (const piece of this.negotiation) {
      if (backingIn(piece) === this.requirements[0]) first++;
      else if (backingIn(piece) === this.requirements[1]) second++;
    }
    return first === CARDS_EACH_NEEDS && second === CARDS_EACH_NEEDS;
  }

  slot(position: number): Piece {
    return this.negotiation[position] as Piece;
  }

  play(move: Move): void {
    if (this.inspecting === undefined) this.#playCard(move);
    else {
      if (move.target === 1) this.discards.push(this.#displace(this.inspecting, must(this.deck.pop())));
      else this.#notice(this.slot(this.inspecting), this.#watcher.keeps);
      this.inspecting = undefined;
    }
    if (this.inspecting !== undefined) return;
    this.over = this.deck.length <= 1;
    if (this.over) return;
    this.active = partnerOf(this.active);
    this.#draw(this.active);
  }

  get #watcher(): Manner['reading'] {
    return this.manners[partnerOf(this.active)].reading;
  }

  #playCard({ held, target, second }: Move): void {
    const { active, discards } = this;
    const hand = this.hands[active];
    const played = hand[held] as Piece;
    const other = hand[1 - held] as Piece;
    hand.pop();
    hand[0] = other;
    played.seen = BOTH;
    this.#notice(played, this.#watcher.discards);
    discards.push(played);
    switch (tacticIn(played)) {
      case LOOK:
        this.#see(this.slot(target));
        this.#see(this.slot(second));
        break;
      case SWAP:
        hand[0] = this.#see(target === DECK_TOP ? must(this.deck.pop()) : this.#displace(target, other));
        if (target === DECK_TOP) this.deck.push(other);
        break;
      case INSPECT:
        this.#see(this.slot(target));
        this.inspecting = target;
        break;
      case EXCHANGE:
        discards[second] = this.#displace(target, discards[second] as Piece);
    }
  }

  #displace(position: number, piece: Piece): Piece {
    const { places, removes, spares } = this.#watcher;
    const removed = this.slot(position);
    for (const left of this.negotiation) this.#notice(left, left === removed ? removes : spares);
    this.#notice(piece, places);
    this.negotiation[position] = piece;
    if (piece.seen === BOTH && backingIn(piece) === this.requirements[this.active]) this.declared[this.active] = true;
    return removed;
  }

  #notice(piece: Piece, habit: Habit): void {
    if (!hasSeen(this.active, piece)) return;
    const { clues } = piece;
    const { mine, theirs } = clues[partnerOf(this.active)];
    const clue: Habit = { mine: mine * habit.mine, theirs: theirs * habit.theirs };
    piece.clues = this.active === 0 ? [clues[0], clue] : [clue, clues[1]];
  }

  #see(piece: Piece, side: Side = this.active): Piece {
    piece.seen |= 1 << side;
    return piece;
  }

  #draw(side: Side): void {
    this.hands[side].push(this.#see(must(this.deck.pop()), side));
  }
}
